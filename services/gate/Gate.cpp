#include "services/gate/Gate.h"

#include "models/Tr.h"

#include <QUuid>

namespace gatehouse {
namespace {

Proposal proposalWithoutCall(const Action &action)
{
    return {"action_" + QUuid::createUuid().toString(QUuid::Id128), action};
}

} // namespace

Gate::Gate(QString threadId, Judge judge, EventLog &log, Reviewer &reviewer)
    : m_binding{.threadId = std::move(threadId)}, m_judge(std::move(judge)), m_log(log), m_reviewer(reviewer)
{
}

void Gate::setJudge(Judge judge)
{
    m_judge = std::move(judge);
    ++m_binding.modeEpoch;
}

void Gate::beginBatch()
{
    ++m_binding.batch;
    m_standing.clear();
    m_approvedByUser.clear();
}

Result<std::optional<EncodingCorrection>> Gate::review(const Batch &batch, std::stop_token stop)
{
    ReviewRequest request{.folder = batch.folder, .intent = batch.intent};
    if (const Result<> decided = decideByRule(batch, request); !decided)
        return failure(decided.error());
    if (request.items.isEmpty())
        return std::nullopt;

    const Result<Answer> answer = m_reviewer.ask(request, std::move(stop));
    if (!answer)
        return failure(answer.error());
    if (const auto *correction = std::get_if<EncodingCorrection>(&*answer))
        return *correction;
    const Result<> accepted = rulingsOn(request, *answer).and_then([&](const ReviewAnswer &rulings) {
        return acceptRulings(request, rulings);
    });
    if (!accepted)
        return failure(accepted.error());
    return std::nullopt;
}

std::optional<Decision> Gate::decisionOn(const QString &callId) const
{
    const auto found = m_standing.constFind(callId);
    return found == m_standing.cend() ? std::nullopt : std::optional(found->decision);
}

bool Gate::approves(const Proposal &proposal) const
{
    const auto found = m_standing.constFind(proposal.callId);
    if (found == m_standing.cend() || found->binding != m_binding)
        return false;
    const Decision &decision = found->decision;
    if (!decision.approved || decision.digest != proposal.action.digest())
        return false;
    // An earlier action of the batch may have made a harmless argument into a link to a secret.
    return decision.by == Decider::User || m_judge(proposal.action).kind == Verdict::Kind::Allow;
}

Result<Permit> Gate::release(const Proposal &proposal)
{
    if (!approves(proposal))
        return failure(Error::Denied, Tr::tr("An action was about to run without an approval, and was stopped."));
    m_standing.remove(proposal.callId);
    if (const Result<> stored = m_log.record(ActionStarted{proposal.callId, proposal.action.digest()}); !stored)
        return failure(stored.error());
    return Permit(m_binding, proposal.action);
}

Result<Permit> Gate::requestPermit(const Action &action, const QString &folder, std::stop_token stop)
{
    const Proposal proposal = proposalWithoutCall(action);
    beginBatch();
    if (const auto reviewed = review({{proposal}, folder}, std::move(stop)); !reviewed)
        return failure(reviewed.error());
    if (!approves(proposal))
        return failure(Error::Denied, Tr::tr("It was not approved."));
    return release(proposal);
}

Result<Permit> Gate::permitForUser(const Action &action, const QString &purpose)
{
    const QString id = proposalWithoutCall(action).callId;
    const Digest &digest = action.digest();
    const QList<Payload> events{ActionProposed{id, digest}, ActionDecided{id, digest, true, Decider::User, purpose},
                                ActionStarted{id, digest}};
    return m_log.recordAll(events, {action}).map([&] { return Permit(m_binding, action); });
}

bool Gate::isDecided(const Proposal &proposal) const
{
    // A no holds for the call whatever becomes of its action; a yes holds only for the action that was shown.
    const std::optional<Decision> decision = decisionOn(proposal.callId);
    return decision && (!decision->approved || approves(proposal));
}

Result<> Gate::decideByRule(const Batch &batch, ReviewRequest &undecided)
{
    QList<Payload> events;
    QList<Action> actions;
    QHash<QString, Standing> decided;
    for (const Proposal &proposal : batch.proposals) {
        if (isDecided(proposal))
            continue;
        const auto &[callId, action] = proposal;
        m_standing.remove(callId);
        events.append(ActionProposed{callId, action.digest()});
        actions.append(action);

        const Verdict verdict = m_judge(action);
        if (verdict.kind == Verdict::Kind::Ask) {
            undecided.items.append(
                {callId, action, verdict.reason, m_approvedByUser.contains(callId), verdict.guardedPaths});
            continue;
        }
        const bool allowed = verdict.kind == Verdict::Kind::Allow;
        events.append(ActionDecided{callId, action.digest(), allowed, Decider::Rule, verdict.rule});
        decided.insert(callId, {{action.digest(), allowed, Decider::Rule, verdict.explanation}, m_binding});
    }
    if (events.isEmpty())
        return {};
    return m_log.recordAll(events, actions).map([&] { m_standing.insert(decided); });
}

Result<> Gate::acceptRulings(const ReviewRequest &request, const ReviewAnswer &answer)
{
    QList<Payload> events;
    QHash<QString, Standing> decided;
    for (qsizetype index = 0; index < request.items.size(); ++index) {
        const QString &callId = request.items[index].callId;
        const auto &[digest, approved, note] = answer.rulings[index];
        events.append(ActionDecided{callId, digest, approved, Decider::User, note});
        decided.insert(callId, {{digest, approved, Decider::User, note}, m_binding});
        if (approved)
            m_approvedByUser.insert(callId);
    }
    return m_log.recordAll(events, {}).map([&] { m_standing.insert(decided); });
}

} // namespace gatehouse
