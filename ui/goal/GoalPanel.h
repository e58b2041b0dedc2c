#pragma once

#include "models/Result.h"
#include "ui/widgets/Panel.h"

#include <QFileDialog>

class QScrollArea;

namespace gatehouse {

class Banner;
class Button;
class GoalSession;

namespace goal {
class CriteriaList;
class GoalFooter;
class GoalHeading;
class GoalStart;
class GraderSettings;
} // namespace goal

/// The panel beside a thread in which its goal or rubric is written, reviewed and followed.
class GoalPanel : public Panel {
    Q_OBJECT

public:
    static constexpr int Width = 348;

    /// Delete it before the session.
    explicit GoalPanel(GoalSession &session, QWidget *parent = nullptr);

    /// Moves the focus to where the keyboard is most useful.
    void enter();

signals:
    void closeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createTabBar();
    Button *createMenuButton();
    QWidget *createBody();
    /// A hairline that shows while the body scrolls.
    QWidget *createFold();
    void bindKeys();
    void refresh();
    void reveal(QWidget *focused);
    void showError(const Error &error);
    void chooseFile(QFileDialog::AcceptMode mode);
    void editObjective();

    GoalSession &m_session;
    Button *m_undo;
    Button *m_redo;
    Banner *m_banner;
    QScrollArea *m_scroller;
    goal::GoalStart *m_start;
    goal::GoalHeading *m_heading;
    goal::CriteriaList *m_list;
    goal::GraderSettings *m_grader;
    goal::GoalFooter *m_footer;
};

} // namespace gatehouse
