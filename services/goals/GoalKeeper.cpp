#include "services/goals/GoalKeeper.h"

#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "services/goals/Drafter.h"
#include "services/goals/Grading.h"

namespace gatehouse {
namespace {

constexpr int IdleIterationsToStall = 2;

bool isForNextTurn(const GoalCommand &command)
{
    const auto *accepted = std::get_if<AcceptCriteria>(&command);
    return accepted != nullptr && accepted->kind == Rubric::Kind::NextTurn && !accepted->amends;
}

Result<> checkAcceptable(const AcceptCriteria &accepted, const TurnContext &turn)
{
    const auto isBlank = [](const Criterion &criterion) { return criterion.text.trimmed().isEmpty(); };
    if (accepted.criteria.isEmpty() || std::ranges::any_of(accepted.criteria, isBlank))
        return failure(Error::Invalid, Tr::tr("Give at least one criterion, and leave none of them empty."));
    for (const Criterion &criterion : accepted.criteria) {
        if (criterion.timeoutSeconds > Criterion::LongestTimeoutSeconds)
            return failure(Error::Invalid, Tr::tr("The timeout of “%1” is longer than a week.").arg(criterion.text));
    }
    // Files that have gone since the base commit, or since the criteria were accepted, are for grading to report.
    if (!accepted.baseRevision.isEmpty())
        return {};
    Criteria fresh = accepted.criteria;
    const Rubric *old = accepted.amends ? turn.goal().current() : nullptr;
    for (Criterion &criterion : fresh) {
        for (const Criterion &known : old ? old->criteria : Criteria())
            criterion.protect.removeIf([&known](const QString &pattern) { return known.protect.contains(pattern); });
    }
    return Protection::unmatchedPattern(turn.workspace, fresh, turn.stop).and_then([](const auto &pattern) -> Result<> {
        if (pattern)
            return failure(Error::Invalid, Tr::tr("No file matches “%1”, so it would protect nothing.").arg(*pattern));
        return {};
    });
}

std::optional<TurnEnded> endingFor(const Graded &graded)
{
    const auto unproven = [](const QString &why) {
        return TurnEnded{TurnEnded::Reason::Unproven, Error{Error::Invalid, why}};
    };
    switch (graded.verdict) {
    case Graded::Verdict::Satisfied:
        return TurnEnded{TurnEnded::Reason::Completed};
    case Graded::Verdict::LimitReached:
        return unproven(Tr::tr("Not done: the limit of %n iteration(s) is reached.", nullptr, graded.limit));
    case Graded::Verdict::Stalled:
        return unproven(Tr::tr("Not done: the work has stalled, as two iterations changed nothing."));
    case Graded::Verdict::GraderError:
        return unproven(Tr::tr("Not proven: the grader failed. %1").arg(graded.explanation));
    case Graded::Verdict::NeedsRevision:
    case Graded::Verdict::Tampered:
        break;
    }
    return std::nullopt;
}

} // namespace

GoalKeeper::GoalKeeper(TurnContext &turn, Inbox &inbox) : m_turn(turn), m_inbox(inbox), m_trusted(turn) {}

Result<bool> GoalKeeper::obeyCommands()
{
    const bool midTurn = m_turn.journal.conversation().isMidTurn();
    const auto isDue = [midTurn](const GoalCommand &command) { return !midTurn || !isForNextTurn(command); };
    while (!m_turn.stop.stop_requested()) {
        const std::optional<GoalCommand> command = m_inbox.takeCommand(isDue);
        if (!command)
            return std::exchange(m_wantsWork, false);
        Result<> obeyed = std::visit([this](const auto &order) { return obey(order); }, *command);
        // A slip in the panel is no reason to end the agent's work.
        if (!obeyed && midTurn && !m_turn.stop.stop_requested())
            obeyed = m_turn.journal.record(Notice{obeyed.error().message});
        if (!obeyed)
            return failure(obeyed.error());
    }
    return failure(Error::stopped());
}

bool GoalKeeper::holdsMessagesBack() const
{
    return m_turn.journal.conversation().isMidTurn() && m_inbox.hasCommand(isForNextTurn);
}

Result<> GoalKeeper::endSpentRubric()
{
    return m_turn.journal.conversation().isRubricSpent() ? obey(GoalEvent{NextTurnRubricEnded()}) : Result<>();
}

Result<> GoalKeeper::beginWork()
{
    m_iterations = 0;
    m_idleIterations = 0;
    if (m_turn.goal().blocker.isEmpty())
        return {};
    // The block may have been a one-turn rubric's, which must not resume a paused goal.
    const GoalStatus status = m_turn.goal().status;
    const bool keeps = status == GoalStatus::Paused || status == GoalStatus::Complete;
    return obey(GoalEvent{GoalStatusChanged{keeps ? status : GoalStatus::Active}});
}

Result<std::optional<TurnEnded>> GoalKeeper::gradeWork()
{
    if (!m_turn.goal().inForce())
        return TurnEnded{TurnEnded::Reason::Completed};
    Result<Graded> graded = gradeAskingAboutTampering();
    if (!graded)
        return failure(graded.error());

    graded->iteration = ++m_iterations;
    m_idleIterations = m_madeProgress || m_iterations == 1 ? 0 : m_idleIterations + 1;
    if (graded->verdict == Graded::Verdict::NeedsRevision || graded->verdict == Graded::Verdict::Tampered) {
        graded->verdict = Graded::Verdict::NeedsRevision;
        if (m_iterations >= graded->limit)
            graded->verdict = Graded::Verdict::LimitReached;
        else if (m_idleIterations >= IdleIterationsToStall)
            graded->verdict = Graded::Verdict::Stalled;
    }
    return recordGrading(*graded).map([&graded] { return endingFor(*graded); });
}

Result<> GoalKeeper::obey(const DraftGoal &request)
{
    GoalDrafted drafted{request.draft};
    const Result<> outcome = obey(GoalEvent{drafted}).and_then([&] { return draftCriteria(request, m_turn, drafted); });
    const Result<> stored = outcome || drafted.usage != Usage() ? obey(GoalEvent{drafted}) : Result<>();
    return outcome ? stored : outcome;
}

Result<> GoalKeeper::obey(const AcceptCriteria &accepted)
{
    const GoalState &goal = m_turn.goal();
    const std::optional<Rubric> &existing = accepted.kind == Rubric::Kind::NextTurn ? goal.nextTurn : goal.standing;
    const std::optional<Rubric> replaces = accepted.amends ? existing : std::nullopt;
    const GraderConfigured &usual = m_turn.options.usualGrader;
    const bool takesUsual = !goal.hasOwnGrader && goal.grader != usual;
    return checkAcceptable(accepted, m_turn)
        .and_then([&] { return takesUsual ? obey(GoalEvent{usual}) : Result<>(); })
        .and_then([&] { return m_trusted.baseline(accepted, replaces); })
        .and_then([&](const Rubric &rubric) {
            const Result<> stored = obey(GoalEvent{CriteriaAccepted{rubric, replaces.has_value()}});
            const bool starts = rubric.kind == Rubric::Kind::Goal && !replaces && accepted.startsWork;
            return stored && starts ? startGoal(rubric) : stored;
        });
}

Result<> GoalKeeper::startGoal(const Rubric &goal)
{
    for (const Criterion &criterion : goal.criteria) {
        const bool known = criterion.check.isEmpty() || m_turn.goal().tries.value(criterion.check).beforeWork;
        if (const Result<> tried = known ? Result<>() : obey(TryCheck{criterion}); !tried)
            return tried;
    }
    m_wantsWork = true;
    return beginWork().and_then([&] { return m_turn.journal.record(Hint{GoalStartedHint + goal.objective}); });
}

Result<> GoalKeeper::obey(const ResumeGoal & /*resume*/)
{
    const GoalState &goal = m_turn.goal();
    if (!goal.standing || goal.status == GoalStatus::Complete)
        return {};
    Result<> resumed = obey(GoalEvent{GoalStatusChanged{GoalStatus::Active}});
    if (!resumed || goal.standing->kind != Rubric::Kind::Goal)
        return resumed;
    m_wantsWork = true;
    return m_turn.journal.record(Hint{GoalResumedHint});
}

Result<> GoalKeeper::obey(const TryCheck &attempt)
{
    const GoalState &goal = m_turn.goal();
    const bool ofNewGoal = goal.draft && !goal.draft->amends;
    const bool beforeWork = ofNewGoal || !m_turn.journal.conversation().workedSinceAcceptance();
    return m_turn.gate.permitForUser(Action(commandOf(attempt.criterion, m_turn)), Tr::tr("Try a check"))
        .and_then([this](Permit permit) { return runCheck(std::move(permit), m_turn); })
        .and_then(
            [&](const CheckRun &run) { return obey(GoalEvent{CheckTried{attempt.criterion.check, run, beforeWork}}); });
}

Result<> GoalKeeper::obey(const GradeNow & /*request*/)
{
    if (!m_turn.goal().current())
        return {};
    return grade(Checks::Afresh).and_then([this](const Graded &graded) { return recordGrading(graded); });
}

Result<> GoalKeeper::obey(const ReviewTampering & /*request*/)
{
    return m_trusted.reviewTampering().and_then([this](bool) { return obey(GradeNow()); });
}

Result<Graded> GoalKeeper::grade(Checks checks)
{
    const GoalState &goal = m_turn.goal();
    std::optional<Graded> previous;
    if (checks == Checks::OnlyIfChanged && !goal.gradings().isEmpty())
        previous = goal.gradings().last();

    return m_trusted.snapshots().and_then([&](Snapshots *snapshots) {
        Grading grading(*goal.current(), *snapshots, m_turn);
        return grading.run(previous).map([&](Graded graded) {
            m_madeProgress = !previous || !grading.foundNoChange() || graded.metCount() > previous->metCount();
            graded.limit = iterationLimit();
            return graded;
        });
    });
}

Result<Graded> GoalKeeper::gradeAskingAboutTampering()
{
    Result<Graded> graded = grade(Checks::OnlyIfChanged);
    while (graded && graded->verdict == Graded::Verdict::Tampered && !m_turn.options.headless) {
        const Result<bool> shown = recordGrading(*graded).and_then([this] { return m_trusted.reviewTampering(); });
        if (!shown)
            return failure(shown.error());
        if (!*shown) // a check changed the files and another put them back, as they would again
            break;
        graded = grade(Checks::OnlyIfChanged);
        m_madeProgress = true;
    }
    return graded;
}

Result<> GoalKeeper::recordGrading(const Graded &graded)
{
    const GoalState &goal = m_turn.goal();
    const bool ofGoal = goal.current() != nullptr && goal.current()->kind == Rubric::Kind::Goal;
    const bool disproved =
        graded.verdict == Graded::Verdict::NeedsRevision || graded.verdict == Graded::Verdict::Tampered;
    QList<Payload> events{GoalEvent{graded}};
    if (ofGoal && goal.inForce() && graded.verdict == Graded::Verdict::Satisfied)
        events.append(GoalEvent{GoalStatusChanged{GoalStatus::Complete}});
    else if (ofGoal && goal.status == GoalStatus::Complete && disproved)
        events.append(GoalEvent{GoalStatusChanged{GoalStatus::Active}});
    return m_turn.journal.recordAll(events, {});
}

int GoalKeeper::iterationLimit() const
{
    return m_turn.options.maxIterations.value_or(m_turn.goal().grader.maxIterations);
}

} // namespace gatehouse
