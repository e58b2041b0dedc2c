#include "models/goal/GoalState.h"

namespace gatehouse {
namespace {

void foldInto(GoalState &state, const GoalDrafted &drafted)
{
    if (!state.draft && !drafted.draft.amends)
        state.tries.clear(); // they were about an earlier goal
    state.draft = drafted.draft;
}

void foldInto(GoalState &state, const DraftDiscarded & /*discarded*/)
{
    state.draft.reset();
}

void foldInto(GoalState &state, const CriteriaAccepted &accepted)
{
    if (accepted.rubric.kind == Rubric::Kind::NextTurn) {
        state.nextTurn = accepted.rubric;
        if (!accepted.amends)
            state.nextTurnGradings.clear();
        return;
    }
    state.standing = accepted.rubric;
    state.draft.reset();
    if (!state.nextTurn)
        state.nextTurnGradings.clear();
    if (!accepted.amends) {
        state.standingGradings.clear();
        state.blocker.clear();
    }
    // Changed criteria have not been proven, so a complete goal opens again.
    if (!accepted.amends || state.status == GoalStatus::Complete)
        state.status = GoalStatus::Active;
}

void foldInto(GoalState &state, const GoalStatusChanged &changed)
{
    if (changed.status == GoalStatus::Cleared) {
        state = {.grader = state.grader, .hasOwnGrader = state.hasOwnGrader};
        return;
    }
    state.blocker = changed.reason;
    const bool aboutNextTurn = state.nextTurn && changed.status == GoalStatus::Blocked;
    if (state.standing && !aboutNextTurn)
        state.status = changed.status;
}

void foldInto(GoalState &state, const NextTurnRubricEnded & /*ended*/)
{
    state.nextTurn.reset();
    if (state.status != GoalStatus::Blocked)
        state.blocker.clear();
}

void foldInto(GoalState &state, const GraderConfigured &grader)
{
    state.grader = grader;
    state.hasOwnGrader = true;
}

void foldInto(GoalState &state, const CheckTried &tried)
{
    state.tries.insert(tried.check, tried);
}

void foldInto(GoalState &state, const Graded &graded)
{
    static constexpr qsizetype GradingsKept = 50;
    if (!state.nextTurn)
        state.nextTurnGradings.clear();
    QList<Graded> &gradings = state.nextTurn ? state.nextTurnGradings : state.standingGradings;
    gradings.append(graded);
    if (gradings.size() > GradingsKept)
        gradings.removeFirst();
}

void foldInto(GoalState &state, const ProtectedFilesAccepted &accepted)
{
    if (std::optional<Rubric> &rubric = accepted.forNextTurn ? state.nextTurn : state.standing)
        rubric->trustedSnapshot = accepted.trustedSnapshot;
}

} // namespace

void GoalState::apply(const GoalEvent &event)
{
    std::visit([this](const auto &change) { foldInto(*this, change); }, event.change);
}

const Rubric *GoalState::inForce() const
{
    return nextTurn || status == GoalStatus::Active || status == GoalStatus::Blocked ? current() : nullptr;
}

const Rubric *GoalState::current() const
{
    if (nextTurn)
        return &*nextTurn;
    return standing ? &*standing : nullptr;
}

bool GoalState::isMet() const
{
    return status == GoalStatus::Complete && !standingGradings.isEmpty() &&
           standingGradings.last().verdict == Graded::Verdict::Satisfied;
}

bool GoalState::hasAcceptedCheck(const QString &command) const
{
    const auto checks = [&command](const std::optional<Rubric> &rubric) {
        return rubric && std::ranges::find(rubric->criteria, command, &Criterion::check) != rubric->criteria.end();
    };
    return !command.isEmpty() && (checks(standing) || checks(nextTurn));
}

} // namespace gatehouse
