#include "models/goal/GoalEvent.h"

namespace gatehouse {

qsizetype Graded::metCount() const
{
    return std::ranges::count(results, CriterionStatus::Met, &CriterionResult::status);
}

Usage GoalEvent::usage() const
{
    if (const auto *drafted = std::get_if<GoalDrafted>(&change))
        return drafted->usage;
    const auto *graded = std::get_if<Graded>(&change);
    return graded ? graded->usage : Usage();
}

} // namespace gatehouse
