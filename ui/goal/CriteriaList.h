#pragma once

#include "ui/goal/ProjectIndex.h"

#include <QWidget>

class QVBoxLayout;

namespace gatehouse {
class GoalSession;
class Label;
class Panel;
} // namespace gatehouse

namespace gatehouse::goal {

class CodeBox;
class CriterionRow;
class Remark;

/// The view of a session's criteria: a row for each, those that an amendment drops, and a way to add one.
class CriteriaList : public QWidget {
    Q_OBJECT

public:
    explicit CriteriaList(GoalSession &session);

    void refresh();
    /// Says whether there was anything to focus.
    bool focusFirst();

signals:
    void failed(const QString &message);
    /// This point of the list should be scrolled into view.
    void draggedTo(int y);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addRow();
    void removeLastRow();
    void showForm();
    void focusRow(qsizetype index);
    void moveRow(int from, int to);
    void markGap(int y);
    void reviewTampering();

    GoalSession &m_session;
    ProjectIndex m_files;
    QList<CriterionRow *> m_rows; ///< By position: when criteria move, the rows stay and show others.
    std::optional<int> m_formRow;
    QVBoxLayout *m_rowColumn;
    Panel *m_tail;
    Remark *m_droppedTitle;
    CodeBox *m_dropped;
    Label *m_keys;
    QWidget *m_add;
    Panel *m_gapMark;
    int m_gap = 0; ///< While dragging: the row that the dragged one would be put before.
};

} // namespace gatehouse::goal
