#pragma once

#include "models/goal/GoalEvent.h"

namespace gatehouse {

/// Stores `draft` at once, then has the drafter propose criteria in its place. With `feedback`, the drafter revises
/// the objective as well: that is a revision in words, or with `draft.amends` an amendment.
struct DraftGoal {
    GoalDraft draft;
    QString feedback;
};

/// A new goal has its untried checks run and then starts the work; anything else waits for the next message.
struct AcceptCriteria {
    Rubric::Kind kind = Rubric::Kind::Goal;
    QString objective;
    Criteria criteria;
    bool amends = false;
    QString baseRevision; ///< Take the protected files and the start of the diff from this commit, not from the folder.
    bool startsWork = true; ///< False once the user has pressed Stop or Pause while this still waited.
};

/// Makes a paused or blocked goal active, and goes on from the conversation as it is.
struct ResumeGoal {};

struct TryCheck {
    Criterion criterion;
};

/// Grades the folder as it is, running every check afresh. It spends no iteration, and may complete the goal.
struct GradeNow {};

/// Shows how the protected files differ from the accepted ones, for the user to accept or restore each.
struct ReviewTampering {};

/// What only the user can do to a goal. A GoalEvent is stored as it is: a draft saved or discarded, a pause, a
/// clearing, or the grader's settings. A pause or a clearing also stops the turn that the goal is driving.
using GoalCommand = std::variant<GoalEvent, DraftGoal, AcceptCriteria, ResumeGoal, TryCheck, GradeNow, ReviewTampering>;

bool startsGoal(const GoalCommand &command);
bool haltsGoal(const GoalCommand &command);

} // namespace gatehouse
