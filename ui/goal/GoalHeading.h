#pragma once

#include <QWidget>

namespace gatehouse {
class Button;
class Chip;
class GoalSession;
class Label;
class Panel;
} // namespace gatehouse

namespace gatehouse::goal {

class StatusBar;

/// The top of the panel: status, objective and progress, and what to do when the work has come to a halt.
class GoalHeading : public QWidget {
    Q_OBJECT

public:
    explicit GoalHeading(GoalSession &session);

    void refresh();

private:
    void createCard();
    void showProgress();
    /// Whether going on means another turn of the agent, which only an idle thread can start.
    [[nodiscard]] bool goesOnWithTurn() const;
    void goOn();

    GoalSession &m_session;
    Chip *m_status;
    Label *m_iteration;
    Label *m_objective;
    Label *m_formerObjective;
    StatusBar *m_bar;
    Label *m_score;
    Label *m_activity;
    Panel *m_card;
    Label *m_explanation;
    Button *m_goOn;
};

} // namespace gatehouse::goal
