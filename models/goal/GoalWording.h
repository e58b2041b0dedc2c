#pragma once

#include "models/Progress.h"
#include "models/goal/GoalEvent.h"

namespace gatehouse {

/// What the agent is told when the user starts or resumes a goal. A transcript says that in its own words.
inline constexpr QLatin1String GoalStartedHint("The user has set this goal: ");
inline constexpr QLatin1String GoalResumedHint("The user has resumed the goal. Go on from where things stand.");

/// One line for a transcript or a terminal; empty for a change that is not worth one.
QString describeGoalEvent(const GoalEvent &event);
QString describeGrading(const Graded &graded);
QString describeGoalProgress(const GoalProgress &progress);
QString statusWord(CriterionStatus status);

} // namespace gatehouse
