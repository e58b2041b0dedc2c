#pragma once

#include <QWidget>

namespace gatehouse {
class GoalSession;
}

namespace gatehouse::goal {

/// What the panel shows while the thread has no criteria: the ways to get some.
class GoalStart : public QWidget {
    Q_OBJECT

public:
    explicit GoalStart(GoalSession &session);

signals:
    void importRequested();
};

} // namespace gatehouse::goal
