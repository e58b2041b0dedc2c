#pragma once

#include "models/Progress.h"
#include "models/goal/GoalEvent.h"

namespace gatehouse {

/// One line for a transcript or a terminal; empty for a change that is not worth one.
QString describeGoalEvent(const GoalEvent &event);
QString describeGrading(const Graded &graded);
QString describeGoalProgress(const GoalProgress &progress);
QString statusWord(CriterionStatus status);

} // namespace gatehouse
