#include "models/goal/GoalCommand.h"

namespace gatehouse {

bool startsGoal(const GoalCommand &command)
{
    const auto *accepted = std::get_if<AcceptCriteria>(&command);
    return accepted ? accepted->kind == Rubric::Kind::Goal : std::holds_alternative<ResumeGoal>(command);
}

bool haltsGoal(const GoalCommand &command)
{
    const auto *event = std::get_if<GoalEvent>(&command);
    return event != nullptr && std::holds_alternative<GoalStatusChanged>(event->change);
}

} // namespace gatehouse
