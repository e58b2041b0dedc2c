#include "services/gate/Gate.h"

#include "models/Tr.h"
#include "services/base/EitherStop.h"
#include "services/gate/Classify.h"
#include "services/gate/ThreadMode.h"

#include <QUuid>

namespace gatehouse {
namespace {

constexpr int MostDenialsInRow = 3;
constexpr int MostDenialsInThread = 20;
constexpr int MostClassifierFailures = 2;
constexpr int MostReleaseAttempts = 5;

Proposal proposalWithoutCall(const Action &action)
{
    return {"action_" + QUuid::createUuid().toString(QUuid::Id128), action};
}

/// Why the classifier is not to be asked for now, if it is not.
std::optional<AskReason> reasonToPassOver(const AutoRecord &record)
{
    if (record.denials >= MostDenialsInThread)
        return AskReason::DenialsInThread;
    return record.denialsInRow >= MostDenialsInRow ? std::optional(AskReason::DenialsInRow) : std::nullopt;
}

} // namespace

/// One pass over a batch, all of it under one mode.
struct Gate::Round {
    quint64 modeEpoch = 0;
    std::stop_token stop; ///< Fires on a stop, and on a switch of mode.
    QList<Proposal> forClassifier;
    QHash<QString, Verdict> forPerson;

    // Not stored yet.
    QList<Payload> events;
    QList<Action> actions;
    QHash<QString, Standing> decided;

    /// `explanation` is what the model is told in place of the stored reason.
    void decide(const ActionDecided &event, const QString &explanation)
    {
        events.append(event);
        decided.insert(event.callId,
                       {{event.digest, event.approved, event.by, explanation, event.category}, modeEpoch});
    }

    void decideAsJudged(const Proposal &proposal, const Verdict &verdict)
    {
        decide({proposal.callId, proposal.action.digest(), verdict.kind == Verdict::Kind::Allow,
                verdict.byHook ? Decider::Hook : Decider::Rule, verdict.rule},
               verdict.explanation);
    }
};

Gate::Gate(Judge judge, EventLog &log, Reviewer &reviewer)
    : Gate(std::move(judge), log, reviewer, std::make_shared<ThreadMode>(), {})
{
}

Gate::Gate(Judge judge, EventLog &log, Reviewer &reviewer, std::shared_ptr<ThreadMode> mode, Classify classify)
    : m_judge(std::move(judge)),
      m_log(log),
      m_reviewer(reviewer),
      m_mode(std::move(mode)),
      m_classify(std::move(classify))
{
}

Gate Gate::forSubagent(Judge judge, EventLog &log, Reviewer &reviewer) const
{
    return {std::move(judge), log, reviewer, m_mode, m_classify};
}

Mode Gate::mode() const
{
    return m_mode->mode();
}

void Gate::beginBatch()
{
    m_standing.clear();
    m_hookSays.clear();
    m_freeCalls.clear();
    m_approvedByUser.clear();
    m_notes.clear();
    m_changesMade.clear();
    m_classifierGaveUp = false;
}

Result<std::optional<EncodingCorrection>> Gate::review(const Batch &batch, std::stop_token stop)
{
    for (const Proposal &proposal : batch.proposals) {
        m_hookSays.insert(proposal.callId, proposal.hook);
        m_freeCalls.remove(proposal.callId);
        if (proposal.isFree)
            m_freeCalls.insert(proposal.callId);
    }
    while (true) {
        // Read before any verdict, so that one which was given under a later mode is void too.
        const ThreadMode::InForce inForce = m_mode->inForce();
        const EitherStop stopOrSwitch(stop, inForce.switched);
        Round round{.modeEpoch = inForce.epoch, .stop = stopOrSwitch.token()};
        Result<std::optional<EncodingCorrection>> reviewed =
            decideByRule(batch, round)
                .and_then([&] { return decideByClassifier(batch, round); })
                .and_then([&] { return decideBeforeAsking(batch, round); })
                .and_then([&] { return decideByPerson(batch, round); });
        const bool mayRepeat = reviewed ? !reviewed->has_value() : reviewed.error().kind == Error::Cancelled;
        if (!mayRepeat || stop.stop_requested() || !inForce.switched.stop_requested())
            return reviewed;
    }
}

std::optional<Decision> Gate::decisionOn(const QString &callId) const
{
    const auto found = m_standing.constFind(callId);
    return found == m_standing.cend() ? std::nullopt : std::optional(found->decision);
}

bool Gate::approves(const Proposal &proposal) const
{
    const auto found = m_standing.constFind(proposal.callId);
    if (found == m_standing.cend())
        return false;
    const Decision &decision = found->decision;
    if (!decision.approved || decision.digest != proposal.action.digest())
        return false;
    // The rules may have changed, or an earlier action may have made a harmless argument into a link to a secret.
    const Verdict::Kind now =
        judge(proposal.callId, decision.replacement ? decision.replacement->action : proposal.action).kind;
    const bool stands = now == Verdict::Kind::Allow ||
                        (now == Verdict::Kind::Classify && decision.by == Decider::Classifier) ||
                        (now != Verdict::Kind::Deny && decision.by == Decider::User);
    return stands && outlastsSwitches(*found);
}

Result<Permit> Gate::release(const Proposal &proposal)
{
    const Error lapsed{Error::Conflict, Tr::tr("An action was about to run without an approval, and was stopped.")};
    if (!approves(proposal))
        return failure(lapsed);
    const Standing standing = m_standing.take(proposal.callId);
    const std::optional<Replacement> &replacement = standing.decision.replacement;
    const Action action = replacement ? replacement->action : proposal.action;
    const bool isPreview = proposal.action.as<Command>() != nullptr && action.as<ChangeSet>() != nullptr;
    if (replacement && isPreview && replacement->basis != m_changesMade.mid(standing.changesBefore))
        return failure(lapsed);
    if (const Result<> stored = m_log.record(ActionStarted{proposal.callId, action.digest()}); !stored)
        return failure(stored.error());
    // Storing the start waits for the disk, which is long enough for a switch.
    if (!outlastsSwitches(standing))
        return failure(lapsed);
    if (action.as<ChangeSet>() != nullptr)
        m_changesMade.append(action.digest());
    return Permit(action);
}

Result<Permit> Gate::permitAlone(const Batch &alone, std::stop_token stop)
{
    const Proposal &proposal = alone.proposals.first();
    for (int attempt = 0; attempt < MostReleaseAttempts; ++attempt) {
        if (const auto reviewed = review(alone, stop); !reviewed)
            return failure(reviewed.error());
        if (const std::optional<Decision> decision = decisionOn(proposal.callId); decision && !decision->approved)
            break;
        if (Result<Permit> permit = release(proposal); permit || permit.error().kind != Error::Conflict)
            return permit;
    }
    return failure(Error::Denied, Tr::tr("It was not approved."));
}

Result<Permit> Gate::requestPermit(const Action &action, const QString &folder, std::stop_token stop)
{
    beginBatch();
    return permitAlone({{proposalWithoutCall(action)}, folder}, std::move(stop));
}

Result<Permit> Gate::permitForUser(const Action &action, const QString &purpose)
{
    const QString id = proposalWithoutCall(action).callId;
    const Digest &digest = action.digest();
    const QList<Payload> events{ActionProposed{id, digest}, ActionDecided{id, digest, true, Decider::User, purpose},
                                ActionStarted{id, digest}};
    return m_log.recordAll(events, {action}).map([&] { return Permit(action); });
}

Verdict Gate::judge(const QString &callId, const Action &action) const
{
    const Verdict byRules = m_freeCalls.contains(callId) ? Verdict{.kind = Verdict::Kind::Allow} : m_judge(action);
    return withHookSay(byRules, m_hookSays.value(callId), mode());
}

bool Gate::isDecided(const Proposal &proposal) const
{
    // A no holds for the call whatever becomes of its action; a yes holds only for the action that was shown.
    const std::optional<Decision> decision = decisionOn(proposal.callId);
    return decision && (!decision->approved || approves(proposal));
}

bool Gate::outlastsSwitches(const Standing &standing) const
{
    return standing.decision.by == Decider::User || standing.modeEpoch == m_mode->inForce().epoch;
}

Result<> Gate::decideByRule(const Batch &batch, Round &round)
{
    for (const Proposal &proposal : batch.proposals) {
        if (isDecided(proposal))
            continue;
        const QString &callId = proposal.callId;
        const Action &action = proposal.action;
        m_standing.remove(callId);
        round.events.append(ActionProposed{callId, action.digest()});

        const Verdict verdict = judge(callId, action);
        // Nobody will look at it, so the store need not hold a copy of the secret.
        if (verdict.kind != Verdict::Kind::Deny || verdict.reason != AskReason::SecretFile)
            round.actions.append(action);
        if (verdict.kind == Verdict::Kind::Allow || verdict.kind == Verdict::Kind::Deny)
            round.decideAsJudged(proposal, verdict);
        else if (verdict.guardedPaths.isEmpty() && !verdict.byHook && m_mode->takeOverruling(action.digest()))
            round.decide({callId, action.digest(), true, Decider::User, {}, ClassifierOverruled}, {});
        else if (verdict.kind == Verdict::Kind::Classify && m_classify)
            round.forClassifier.append(proposal);
        else
            round.forPerson.insert(callId, verdict);
    }
    return store(round);
}

Result<> Gate::decideByClassifier(const Batch &batch, Round &round)
{
    if (round.forClassifier.isEmpty())
        return {};
    const AutoRecord record = m_mode->record();
    if (const std::optional<AskReason> reason = reasonToPassOver(record)) {
        for (const Proposal &proposal : std::as_const(round.forClassifier))
            round.forPerson.insert(proposal.callId, {.reason = *reason});
        return {};
    }

    ClassifierCase question{round.forClassifier, {}, batch.folder, record.authority, m_mode->classifier()};
    for (const auto &[callId, action, hook, isFree] : batch.proposals) {
        const Decision decision = decisionOn(callId).value_or(Decision());
        if (decision.approved && decision.by == Decider::Rule && action.as<ChangeSet>())
            question.routineChanges.append(action);
    }
    const Classification answer = m_classify(question, round.stop);
    if (const Result<> stored = answer.request ? m_log.record(*answer.request) : Result<>(); !stored)
        return stored;
    if (answer.request && !round.stop.stop_requested() && m_mode->record().failuresInRow >= MostClassifierFailures) {
        m_classifierGaveUp = true;
        m_mode->leaveAuto(Tr::tr("The classifier failed twice in a row: %1").arg(answer.request->failure));
    }
    if (round.stop.stop_requested())
        return failure(Error::stopped());

    for (qsizetype index = 0; const auto &[callId, action, hook, isFree] : std::as_const(round.forClassifier)) {
        const auto [kind, category, reason] = answer.assessments.value(index++);
        const bool allowed = kind == Assessment::Kind::Allow;
        if (kind == Assessment::Kind::NotShown)
            round.forPerson.insert(callId, {.reason = AskReason::TooLarge});
        else
            round.decide({callId, action.digest(), allowed, Decider::Classifier, reason, category},
                         allowed ? QString() : reason);
    }
    return store(round);
}

Result<> Gate::decideBeforeAsking(const Batch &batch, Round &round)
{
    for (const Proposal &proposal : batch.proposals) {
        if (!batch.beforeAsking || !round.forPerson.contains(proposal.callId))
            continue;
        const Result<HookSay> say = batch.beforeAsking(proposal);
        if (!say)
            return failure(say.error());
        if (say->kind == HookSay::Kind::Nothing)
            continue;
        m_hookSays[proposal.callId].takeIfStricter(*say);
        const Verdict verdict = judge(proposal.callId, proposal.action);
        if (verdict.kind == Verdict::Kind::Allow || verdict.kind == Verdict::Kind::Deny) {
            round.forPerson.remove(proposal.callId);
            round.decideAsJudged(proposal, verdict);
        }
    }
    return store(round);
}

Result<std::optional<EncodingCorrection>> Gate::decideByPerson(const Batch &batch, Round &round)
{
    ReviewRequest request{.folder = batch.folder,
                          .intent = batch.intent,
                          .followsMode = true,
                          .mayShape = batch.takesReplacements,
                          .isOnThisComputer = batch.takesReplacements && batch.isOnThisComputer};
    QList<Action> allowed;
    for (const auto &[callId, action, hook, isFree] : batch.proposals) {
        const auto verdict = round.forPerson.constFind(callId);
        if (verdict == round.forPerson.cend()) {
            if (const Decision decision = decisionOn(callId).value_or(Decision()); decision.approved)
                allowed.append(decision.replacement ? decision.replacement->action : action);
            continue;
        }
        const bool fellBack = m_classifierGaveUp && verdict->reason == AskReason::Mode;
        request.items.append({callId,
                              action,
                              fellBack ? AskReason::ClassifierFailed : verdict->reason,
                              m_approvedByUser.contains(callId),
                              verdict->guardedPaths,
                              verdict->offers,
                              {},
                              std::exchange(allowed, {}),
                              verdict->byHook ? verdict->rule : QString()});
    }
    if (request.items.isEmpty())
        return std::nullopt;

    const Result<Answer> answer = m_reviewer.ask(request, round.stop);
    if (!answer)
        return failure(answer.error());
    if (const auto *correction = std::get_if<EncodingCorrection>(&*answer))
        return *correction;
    const Result<ReviewAnswer> ruled = rulingsOn(request, *answer);
    if (!ruled)
        return failure(ruled.error());
    for (qsizetype index = 0; const ReviewItem &item : std::as_const(request.items)) {
        if (const Ruling &ruling = ruled->rulings.at(index++); !ruling.undecided)
            takeRuling(batch, round, item, ruling);
    }
    const auto judgeTheRest = [&] {
        return std::ranges::any_of(ruled->rulings, &Ruling::undecided) ? decideByRule(batch, round) : Result<>();
    };
    return store(round).and_then(judgeTheRest).map([] { return std::optional<EncodingCorrection>(); });
}

void Gate::takeRuling(const Batch &batch, Round &round, const ReviewItem &item, const Ruling &ruling)
{
    if (ruling.approved)
        m_approvedByUser.insert(item.callId);
    if (!ruling.approved || !ruling.replacement) {
        round.decide({item.callId, ruling.digest, ruling.approved, Decider::User, ruling.note}, ruling.note);
        return;
    }
    const Action &action = ruling.replacement->action;
    round.events.append(ActionProposed{item.callId, action.digest()});
    round.actions.append(action);
    // A preview must not be a way round a rule or a hook against writing somewhere.
    const Proposal instead{item.callId, action};
    const HookSay say = batch.onReplacement ? batch.onReplacement(instead) : HookSay();
    if (const Verdict verdict = withHookSay(m_judge(action), say, mode()); verdict.kind == Verdict::Kind::Deny) {
        round.decideAsJudged(instead, verdict);
        return;
    }
    round.events.append(
        ActionDecided{item.callId, action.digest(), true, Decider::User, ruling.note, {}, ruling.digest});
    round.decided.insert(item.callId, {{ruling.digest, true, Decider::User, ruling.note, {}, ruling.replacement},
                                       round.modeEpoch,
                                       m_changesMade.size()});
}

/// A decision stands only once it is in the log.
Result<> Gate::store(Round &round)
{
    if (round.events.isEmpty())
        return {};
    return m_log.recordAll(std::exchange(round.events, {}), std::exchange(round.actions, {})).map([&] {
        for (const auto &[callId, standing] : round.decided.asKeyValueRange()) {
            if (standing.decision.approved && !standing.decision.message.isEmpty())
                m_notes.insert(callId, standing.decision.message);
        }
        m_standing.insert(std::exchange(round.decided, {}));
    });
}

} // namespace gatehouse
