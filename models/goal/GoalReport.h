#pragma once

#include "models/goal/GoalState.h"

namespace gatehouse {

/// How accepted criteria stand: their status and their last grading, taken together.
enum class GoalPhase {
    Active,
    Paused,
    Blocked,
    Complete,
    Satisfied,   ///< A rubric, which goes on grading later turns.
    NoLongerMet, ///< A complete goal that has failed a later grading.
    Tampered,
    LimitReached,
    Stalled,
    GraderError,
};

/// While the agent is at work, the verdict on its earlier work no longer describes the goal.
GoalPhase phaseOf(const GoalState &goal, bool agentIsWorking);

/// All that is known about one criterion.
struct CriterionReport {
    struct Grade {
        int iteration = 0;
        CriterionResult result;

        bool operator==(const Grade &) const = default;
    };

    Criterion criterion;
    std::optional<CriterionResult> result; ///< From the last grading, if that was of exactly this criterion.
    QList<Grade> history;                  ///< Oldest first.
    std::optional<CheckRun> trial;         ///< A try of its check, if that is newer than the result.
    std::optional<QString> liveOutput;     ///< Set while its check runs.
    bool passedBeforeWork = false;
    bool isAdded = false;
    std::optional<Criterion> changedFrom;

    static CriterionReport from(const Criterion &criterion, const QList<Graded> &gradings);
    bool operator==(const CriterionReport &) const = default;
};

} // namespace gatehouse
