#pragma once

#include "models/Message.h"
#include "models/goal/Criterion.h"

#include <variant>

namespace gatehouse {

/// A goal that waits for a person's review. Nothing in it has any force, and none of its checks runs unless tried.
struct GoalDraft {
    QString objective;
    Criteria criteria;   ///< Empty until the drafter has answered.
    bool amends = false; ///< It is a new version of the standing goal or rubric.

    bool operator==(const GoalDraft &) const = default;
};

/// Criteria that a person has accepted.
struct Rubric {
    enum class Kind { Goal, Sticky, NextTurn };

    Kind kind = Kind::Goal;
    QString objective; ///< Goals only.
    Criteria criteria;
    QString startSnapshot;   ///< The folder before the work, for the grader's diff.
    QString trustedSnapshot; ///< Holds the protected files as a person last accepted them.

    bool operator==(const Rubric &) const = default;
};

enum class GoalStatus { Active, Paused, Blocked, Complete, Cleared };

/// Replaces any earlier draft.
struct GoalDrafted {
    GoalDraft draft;
    Usage usage;
    QString model; ///< The drafter's, as `provider:model`.

    bool operator==(const GoalDrafted &) const = default;
};

struct DraftDiscarded {
    bool operator==(const DraftDiscarded &) const = default;
};

struct CriteriaAccepted {
    Rubric rubric;
    bool amends = false; ///< The history of gradings goes on, and a pause holds.

    bool operator==(const CriteriaAccepted &) const = default;
};

struct GoalStatusChanged {
    GoalStatus status = GoalStatus::Active;
    QString reason; ///< For Blocked.

    bool operator==(const GoalStatusChanged &) const = default;
};

struct NextTurnRubricEnded {
    bool operator==(const NextTurnRubricEnded &) const = default;
};

struct GraderConfigured {
    static constexpr int DefaultMaxIterations = 5;

    QString model; ///< Empty for the thread's own.
    int maxIterations = DefaultMaxIterations;

    bool operator==(const GraderConfigured &) const = default;
};

struct CheckTried {
    QString check;
    CheckRun run;
    bool beforeWork = false; ///< If it passed then, it cannot show that the work was done.

    bool operator==(const CheckTried &) const = default;
};

struct Graded {
    enum class Verdict {
        Satisfied,
        NeedsRevision,
        Tampered, ///< Only tampered criteria remain, and a person is asked. No iteration is spent.
        LimitReached,
        Stalled,
        GraderError,
    };

    Verdict verdict = Verdict::NeedsRevision;
    int iteration = 0; ///< From 1; 0 when the user asked for the grading.
    int limit = 0;
    QString explanation; ///< The grader's, or why it failed.
    QList<CriterionResult> results;
    QString snapshot; ///< The folder as the checks left it.
    Usage usage;
    QString model; ///< The grader's, if one was asked.

    qsizetype metCount() const;
    bool operator==(const Graded &) const = default;
};

struct ProtectedFilesAccepted {
    QStringList paths;
    QString trustedSnapshot;
    bool forNextTurn = false; ///< Which of the two rubrics it is about.

    bool operator==(const ProtectedFilesAccepted &) const = default;
};

/// A change of a thread's goal or rubric. These may come between turns as well as in them.
struct GoalEvent {
    using Change = std::variant<GoalDrafted, DraftDiscarded, CriteriaAccepted, GoalStatusChanged, NextTurnRubricEnded,
                                GraderConfigured, CheckTried, Graded, ProtectedFilesAccepted>;

    Change change;

    /// What the drafter or the grader used for it.
    Usage usage() const;
    bool operator==(const GoalEvent &) const = default;
};

} // namespace gatehouse
