#pragma once

#include "models/goal/GoalState.h"

namespace gatehouse {

// What models are told about criteria.

/// For the end of the agent's system prompt; empty if no criteria are in force.
QString describeCriteria(const GoalState &goal);
/// What the agent has still to do; empty if that grading asks nothing of it.
QString describeGaps(const Graded &graded);
QString describeRun(const QString &check, const CheckRun &run, qsizetype maxCharacters);

/// The start and, mostly, the end of a long text, with the cut marked.
QString abridge(const QString &text, qsizetype maxCharacters);

} // namespace gatehouse
