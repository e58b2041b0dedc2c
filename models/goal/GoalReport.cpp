#include "models/goal/GoalReport.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// The last verdict, unless the criteria have been changed since.
std::optional<Graded::Verdict> standingVerdict(const GoalState &goal)
{
    const Rubric *rubric = goal.current();
    if (rubric == nullptr || goal.gradings().isEmpty())
        return std::nullopt;
    const Graded &last = goal.gradings().last();
    const bool applies = std::ranges::equal(last.results, rubric->criteria, {}, &CriterionResult::criterion);
    return applies ? std::optional(last.verdict) : std::nullopt;
}

} // namespace

GoalPhase phaseOf(const GoalState &goal, bool agentIsWorking)
{
    const Graded::Verdict verdict = standingVerdict(goal).value_or(Graded::Verdict::NeedsRevision);
    if (!goal.blocker.isEmpty())
        return GoalPhase::Blocked;
    if (!goal.nextTurn && goal.status == GoalStatus::Paused)
        return GoalPhase::Paused;
    if (verdict == Graded::Verdict::GraderError && !agentIsWorking)
        return GoalPhase::GraderError;
    if (!goal.nextTurn && goal.status == GoalStatus::Complete)
        return goal.isMet() ? GoalPhase::Complete : GoalPhase::NoLongerMet;

    switch (agentIsWorking ? Graded::Verdict::NeedsRevision : verdict) {
    case Graded::Verdict::Satisfied:
        // A goal that was proven while paused is completed by its next grading.
        return goal.current()->kind == Rubric::Kind::Goal ? GoalPhase::Active : GoalPhase::Satisfied;
    case Graded::Verdict::Tampered:
        return GoalPhase::Tampered;
    case Graded::Verdict::LimitReached:
        return GoalPhase::LimitReached;
    case Graded::Verdict::Stalled:
        return GoalPhase::Stalled;
    case Graded::Verdict::GraderError:
    case Graded::Verdict::NeedsRevision:
        break;
    }
    return GoalPhase::Active;
}

CriterionReport CriterionReport::from(const Criterion &criterion, const QList<Graded> &gradings)
{
    CriterionReport report{.criterion = criterion};
    for (const Graded &graded : gradings) {
        const auto found = std::ranges::find(graded.results, criterion, &CriterionResult::criterion);
        report.result.reset();
        if (found != graded.results.end()) {
            report.result = *found;
            report.history.append({graded.iteration, *found});
        }
    }
    return report;
}

} // namespace gatehouse
