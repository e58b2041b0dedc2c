#pragma once

#include "ui/widgets/Panel.h"

namespace gatehouse {

class GoalSession;
class Label;

/// Says in the thread that criteria wait for review, which the panel cannot while it is closed, and leads to them.
class DraftCard : public Panel {
    Q_OBJECT

public:
    /// Delete it before the session.
    explicit DraftCard(GoalSession &session);

signals:
    void reviewRequested();

private:
    void refresh();

    GoalSession &m_session;
    Label *m_title;
    Label *m_note;
};

} // namespace gatehouse
