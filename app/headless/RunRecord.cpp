#include "app/headless/RunRecord.h"

#include "models/Tr.h"

namespace gatehouse {
namespace {

Exit stepLimitExit(const Error &error, const RunOptions &options, int mainSteps)
{
    const bool byTurns = options.maxTurns && mainSteps >= *options.maxTurns;
    const QString remedy = Tr::tr("Raise %1, or go on with -r.").arg(byTurns ? "--max-turns" : "--recursion-limit");
    return Exit::maxTurns({error.kind, error.message + ' ' + remedy});
}

} // namespace

void RunRecord::begin(const ThreadInfo &thread, GoalState goal, const Criteria &required)
{
    if (thread.stored)
        m_summary.threadId = thread.id;
    m_goal = std::move(goal);
    if (required.isEmpty())
        expectWhatIsInForce();
    else
        expect(required);
}

void RunRecord::apply(const Event &event, const ThreadInfo &thread)
{
    m_summary.threadId = thread.id;
    if (!m_config)
        m_config = loadConfig().value_or(Config());
    m_summary.bill.add(event, *m_config);
    if (const auto *message = event.as<AssistantMessage>()) {
        m_mainSteps += event.agent.isEmpty() ? 1 : 0;
        if (event.agent.isEmpty())
            keepWords(message->reply);
    } else if (const auto *change = event.as<GoalEvent>()) {
        m_goal.apply(*change);
        m_accepted = m_accepted || event.asGoal<CriteriaAccepted>() != nullptr;
        if (const auto *graded = event.asGoal<Graded>()) {
            m_graded = *graded;
            m_summary.criteria = graded->results;
        }
    } else if (event.as<UserMessage>() != nullptr) {
        m_delivered = true;
        if (!m_accepted)
            expectWhatIsInForce();
    } else if (const auto *ended = event.as<TurnEnded>(); ended != nullptr && (m_delivered || m_accepted)) {
        // One that comes earlier closes the turn of a run that was killed.
        m_ended = *ended;
    }
}

bool RunRecord::needsGrader() const
{
    return std::ranges::any_of(m_summary.criteria,
                               [](const CriterionResult &result) { return result.criterion.check.isEmpty(); });
}

std::optional<Exit> RunRecord::exitAfterTurn(const RunOptions &options) const
{
    if (m_failure)
        return m_failure;
    if (!m_ended || m_ended->reason == TurnEnded::Reason::Stopped)
        return std::nullopt;

    const Error error = m_ended->error.value_or(Error{Error::Invalid, Tr::tr("The work was not graded.")});
    switch (m_ended->reason) {
    case TurnEnded::Reason::Completed:
    case TurnEnded::Reason::Unproven:
        if (m_graded)
            return Exit::graded(m_graded->verdict, error);
        return m_summary.criteria.isEmpty() && !m_ended->error ? Exit() : Exit::failed(error);
    case TurnEnded::Reason::StepLimit:
        return error.kind == Error::Quota ? Exit::maxCost(error) : stepLimitExit(error, options, m_mainSteps);
    case TurnEnded::Reason::Blocked:
        return Exit::blocked(error);
    case TurnEnded::Reason::Failed:
    case TurnEnded::Reason::Stopped:
        break;
    }
    return Exit::failed(error);
}

std::optional<Exit> RunRecord::exitAfterGrading() const
{
    if (m_failure)
        return m_failure;
    if (const std::optional<Error> error = m_ended ? m_ended->error : std::nullopt)
        return Exit::failed(*error);
    if (!m_graded)
        return std::nullopt;
    const QString why = m_graded->verdict == Graded::Verdict::GraderError
                            ? Tr::tr("Not proven: the grader failed. %1").arg(m_graded->explanation)
                            : Tr::tr("The rubric is not satisfied.");
    return Exit::graded(m_graded->verdict, {Error::Invalid, why});
}

/// The pieces of a reply that the output limit cut off are joined, as in plain output.
void RunRecord::keepWords(const Reply &reply)
{
    const bool hasText = !reply.text.trimmed().isEmpty();
    QString &text = m_summary.text;
    if (hasText && m_textGoesOn)
        text += (text.endsWith('\n') ? "" : "\n") + reply.text;
    else if (hasText)
        text = reply.text;
    m_textGoesOn = reply.cutOff && reply.calls.isEmpty() && (hasText || m_textGoesOn);
}

void RunRecord::expect(const Criteria &criteria)
{
    m_summary.criteria.clear();
    for (const Criterion &criterion : criteria)
        m_summary.criteria.append({criterion});
}

void RunRecord::expectWhatIsInForce()
{
    const Rubric *rubric = m_goal.inForce();
    expect(rubric != nullptr ? rubric->criteria : Criteria());
}

} // namespace gatehouse
