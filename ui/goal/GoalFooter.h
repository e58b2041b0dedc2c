#pragma once

#include <QWidget>

namespace gatehouse {
class Button;
class GoalSession;
class Label;
} // namespace gatehouse

namespace gatehouse::goal {

class Field;

/// The buttons at the foot of the panel: for a draft or an amendment those that decide on it, and otherwise those that
/// steer the goal.
class GoalFooter : public QWidget {
    Q_OBJECT

public:
    explicit GoalFooter(GoalSession &session);

    void refresh();
    /// Does nothing unless the button is on offer.
    void pressAccept();

signals:
    /// A button has been used, so an earlier error is out of date.
    void acted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Offer { Nothing, Stop, Feedback, Decision, Steering };

    QLayout *createButtons();
    [[nodiscard]] Offer offer() const;
    [[nodiscard]] QString note(Offer offer) const;
    void setAskingForFeedback(bool asking);
    void sendFeedback();
    void cancel();
    void confirmClearing();

    GoalSession &m_session;
    bool m_askingForFeedback = false;
    Label *m_note;
    Field *m_feedback;
    Button *m_accept = nullptr;
    Button *m_acceptOnce = nullptr;
    Button *m_sendFeedback = nullptr;
    Button *m_revise = nullptr;
    Button *m_stop = nullptr;
    Button *m_pause = nullptr;
    Button *m_grade = nullptr;
    Button *m_cancel = nullptr;
    Button *m_clear = nullptr;
};

} // namespace gatehouse::goal
