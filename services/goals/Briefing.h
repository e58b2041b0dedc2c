#pragma once

#include "models/goal/GoalState.h"

namespace gatehouse {

// What models are told about criteria.

inline constexpr const char *CriteriaChanged = "The criteria have changed. ";
inline constexpr const char *WorkIsGraded = "Whenever you stop, your work is graded against the criteria below";

/// For the end of the agent's system prompt; empty if no criteria are in force.
QString describeCriteria(const GoalState &goal);
/// The same for a conversation that is under way.
QString describeChangeOfCriteria(const QString &criteria);
/// What the agent has still to do; empty if that grading asks nothing of it.
QString describeGaps(const Graded &graded);
QString describeRun(const QString &check, const CheckRun &run, qsizetype maxCharacters);

/// The start and, mostly, the end of a long text, with the cut marked.
QString abridge(const QString &text, qsizetype maxCharacters);

} // namespace gatehouse
