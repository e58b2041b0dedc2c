#pragma once

#include "models/goal/GoalReport.h"

#include <QWidget>

class QVBoxLayout;

namespace gatehouse {
class IconLabel;
class Label;
class Panel;
} // namespace gatehouse

namespace gatehouse::goal {

class CriterionForm;
class Evidence;
class ProjectIndex;
class StatusBar;

/// One criterion. Its actions are on keys, in a context menu, and on buttons that show under the pointer.
class CriterionRow : public QWidget {
    Q_OBJECT

public:
    explicit CriterionRow(ProjectIndex &files);

    void present(const CriterionReport &report, bool editable);
    /// Takes a form to show in place of the text, or null to go back to the text.
    void setForm(CriterionForm *form);
    void refresh();

signals:
    void editRequested();
    void tryRequested();
    void removalRequested();
    void moveRequested(int distance);
    void tamperingRequested();
    /// `y` is in the parent's coordinates.
    void dragged(int y);
    void dropped();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void createActions();
    void createTools();
    void showStatus();
    void placeTools();
    void toggleDetails();
    void copyEvidence() const;

    CriterionReport m_report;
    bool m_editable = false;
    bool m_expanded = false;
    bool m_dragging = false;
    std::optional<int> m_pressedAt;

    IconLabel *m_icon;
    Label *m_text;
    StatusBar *m_history;
    Evidence *m_evidence;
    QVBoxLayout *m_column;
    Panel *m_tools;
    CriterionForm *m_form = nullptr;
    QList<QAction *> m_editingActions;
    QAction *m_tryAction = nullptr;
};

} // namespace gatehouse::goal
