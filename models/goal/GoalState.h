#pragma once

#include "models/goal/GoalEvent.h"

#include <QHash>

namespace gatehouse {

/// A thread's goal and rubrics: the fold over its goal events. The agent and the window each keep one.
struct GoalState {
    std::optional<GoalDraft> draft;
    std::optional<Rubric> standing;          ///< The goal or the sticky rubric. Accepting one replaces the other.
    std::optional<Rubric> nextTurn;          ///< Outranks the standing one for one turn, and cannot complete it.
    GoalStatus status = GoalStatus::Cleared; ///< Of the standing one.
    QString blocker;                         ///< The agent's reason, while it is blocked.

    QList<Graded> standingGradings;   ///< Oldest first.
    QList<Graded> nextTurnGradings;   ///< Kept after that turn, until anything else is accepted or graded.
    QHash<QString, CheckTried> tries; ///< The latest try of each command.
    GraderConfigured grader;
    bool hasOwnGrader = false; ///< Until then, an acceptance takes that of the settings.

    void apply(const GoalEvent &event);

    /// What the agent's work is graded against now, or null.
    const Rubric *inForce() const;
    /// What a grading that the user asks for is about, even if paused or complete; or null.
    const Rubric *current() const;
    const QList<Graded> &gradings() const { return nextTurn ? nextTurnGradings : standingGradings; }

    /// Whether the goal is complete, and no later grading says otherwise.
    bool isMet() const;

    /// Whether a person has approved exactly this command, by accepting a criterion that it checks.
    bool hasAcceptedCheck(const QString &command) const;
};

} // namespace gatehouse
