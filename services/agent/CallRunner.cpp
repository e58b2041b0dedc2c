#include "services/agent/CallRunner.h"

#include "services/base/Translations.h"
#include "services/subagents/Crew.h"
#include "services/subagents/Subagents.h"
#include "services/subagents/TaskTool.h"
#include "services/workspace/PendingChanges.h"

#include <QtConcurrentMap>

namespace gatehouse {
namespace {

constexpr int ParallelReads = 4;
/// A file that something keeps rewriting would otherwise be shown for ever.
constexpr int MostShowings = 5;

ToolOutcome declined(const Decision &decision)
{
    if (decision.by == Decider::Rule)
        return {ToolStatus::Refused, "Refused: " + decision.message};
    if (decision.by == Decider::Hook)
        return {ToolStatus::Refused, "Refused by a hook: " + decision.message};
    if (decision.category == ClassifierUnavailable) {
        return {ToolStatus::Refused, "Not run (classifier_unavailable): the safety classifier gave no verdict. " +
                                         decision.message + " You may make the same call once more."};
    }
    if (decision.by == Decider::Classifier) {
        return {ToolStatus::Refused, "Denied by the safety classifier (" + decision.category +
                                         "): " + decision.message +
                                         "\nDo not try it by another way. Go on without it, or tell the user, who can "
                                         "overrule this."};
    }
    const QString advice = decision.message.isEmpty()
                               ? "Do not try it again by another way; ask if you cannot tell what they want."
                               : "Their note: " + decision.message;
    return {ToolStatus::Rejected, "The user rejected this, and nothing was done. " + advice};
}

Prepared prepareCall(const BoundCall &call, const PrepareContext &context)
{
    const InEnglish forTheModel;
    return call.tool->prepare(call.arguments, context);
}

/// What the user types into a secret file, or keeps there, is not for the model.
QString accountOf(const Replacement &replacement, const PathRules &paths)
{
    const auto *changes = replacement.action.as<ChangeSet>();
    const auto isSecret = [&paths](const FileChange &file) { return paths.isSecret(file.path); };
    if (changes != nullptr && std::ranges::any_of(changes->files, isSecret))
        return "The user altered this change before it was written. The file is secret, so you are not told how.";
    return replacement.account;
}

} // namespace

CallRunner::CallRunner(TurnContext &turn) : m_turn(turn), m_hooks(turn)
{
    m_readers.setMaxThreadCount(ParallelReads);
}

Result<> CallRunner::runOpenCalls()
{
    m_calls.clear();
    m_remarks.clear();
    m_editFailed = false;
    m_editDeclined = false;
    for (const OpenCall &open : m_turn.journal.conversation().openCalls())
        m_calls.append(m_turn.tools.bind(open.call));

    Result<> done;
    while (done && !m_calls.isEmpty()) {
        m_turn.gate.beginBatch();
        done = runLeadingCalls().and_then([this] { return runBatch(); });
    }
    return done;
}

/// Answers the calls that come before the first gated one. Neighbouring reads that no hook guards run at the same time.
Result<> CallRunner::runLeadingCalls()
{
    while (!m_calls.isEmpty() && !m_calls.first().is(Tool::Kind::Edit) && !m_calls.first().is(Tool::Kind::Run)) {
        const auto end = std::ranges::find_if(m_calls, [this](const BoundCall &call) {
            return !call.is(Tool::Kind::Read) || call.mistake || m_hooks.guards(call);
        });
        const QList<BoundCall> reads(m_calls.begin(), end);
        if (reads.size() < 2) {
            const Result<bool> finished = tryFirst();
            if (finished != true)
                return finished.map([](bool) {});
            continue;
        }

        const PrepareContext context = m_turn.preparing(m_turn.workspace);
        const auto prepare = [&context](const BoundCall &call) { return prepareCall(call, context); };
        for (const Prepared &prepared : QtConcurrent::blockingMapped<QList<Prepared>>(&m_readers, reads, prepare)) {
            const auto *outcome = std::get_if<ToolOutcome>(&prepared);
            if (outcome == nullptr || !m_hooks.mayGoOn())
                return {};
            if (const Result<> finished = finishFirst(*outcome); !finished)
                return finished;
        }
    }
    return {};
}

/// Reviews the batch, then commits call after call. One that has changed meanwhile sends the rest back to review.
Result<> CallRunner::runBatch()
{
    const qsizetype later = m_calls.size() - batchSize();
    int showings = 0; // of the call that is now first
    Result<bool> finished = false;
    while (finished && m_calls.size() > later) {
        if (*finished) {
            showings = 1;
            finished = tryFirst();
        } else if (showings++ < MostShowings) {
            finished = review(m_calls.size() - later).and_then([this] { return tryFirst(); });
        } else {
            const QString why = "Error: nothing was done, because what this call acts on changed after every review.";
            finished = finishFirst({ToolStatus::Failed, why}).map([] { return true; });
        }
    }
    return finished.map([](bool) {});
}

/// Nobody knows what a command will do to the files, so a file call after one cannot be prepared yet.
qsizetype CallRunner::batchSize() const
{
    const auto isCommand = [](const BoundCall &call) { return call.is(Tool::Kind::Run); };
    const auto isFileCall = [](const BoundCall &call) {
        return call.is(Tool::Kind::Read) || call.is(Tool::Kind::Edit);
    };
    return std::find_if(std::ranges::find_if(m_calls, isCommand), m_calls.end(), isFileCall) - m_calls.begin();
}

/// What the next `size` calls would do, each on top of those before it that have not been declined.
Batch CallRunner::plan(qsizetype size)
{
    Batch batch{.folder = m_turn.workspace.folder(),
                .intent = m_turn.journal.conversation().intent(),
                .takesReplacements = true,
                .isOnThisComputer = m_turn.workspace.isOnThisComputer()};
    m_hooks.attend(batch, m_calls);
    PendingChanges files(m_turn.workspace);
    bool editFails = m_editFailed;
    for (const BoundCall &call : m_calls.first(size)) {
        const std::optional<Decision> decision = m_turn.gate.decisionOn(call.id);
        editFails = editFails || (call.is(Tool::Kind::Edit) && call.mistake);
        if (!call.tool || call.mistake || (decision && !decision->approved) || (editFails && call.is(Tool::Kind::Run)))
            continue;

        const Prepared prepared = prepareCall(call, m_turn.preparing(files));
        if (const auto *outcome = std::get_if<ToolOutcome>(&prepared)) {
            editFails = editFails || (call.is(Tool::Kind::Edit) && outcome->status == ToolStatus::Failed);
            continue;
        }
        const auto &action = std::get<Action>(prepared);
        batch.proposals.append(m_hooks.propose(call, action));
        if (batch.proposals.last().hook.kind == HookSay::Kind::Deny)
            continue;
        const bool isReplaced = decision && decision->replacement && decision->digest == action.digest();
        if (const auto *changes = (isReplaced ? decision->replacement->action : action).as<ChangeSet>())
            files.add(*changes);
    }
    return batch;
}

Result<> CallRunner::review(qsizetype size)
{
    while (true) {
        const Batch batch = plan(size);
        if (const Result<> goesOn = m_hooks.mayGoOn(); !goesOn)
            return goesOn;
        const Result<std::optional<EncodingCorrection>> corrected = m_turn.gate.review(batch, m_turn.stop);
        if (!corrected)
            return failure(corrected.error());

        const std::optional<EncodingCorrection> &correction = *corrected;
        if (!correction)
            return {};
        // The file on screen gets an entry of its own either way, or an earlier choice for it would still win.
        for (const QString &path : {correction->path, correction->wholeProject ? batch.folder : correction->path}) {
            m_turn.encodings.insert(path, correction->encoding);
            if (const Result<> stored = m_turn.journal.chooseEncoding(path, correction->encoding); !stored)
                return stored;
        }
    }
}

Result<bool> CallRunner::tryFirst()
{
    const auto finishWith = [this](const ToolOutcome &outcome) {
        return finishFirst(outcome).map([] { return true; });
    };
    const BoundCall call = m_calls.first();
    if (const Result<> goesOn = m_hooks.mayGoOn(); !goesOn)
        return failure(goesOn.error());
    if (const std::optional<ToolOutcome> skipped = reasonToSkip(call))
        return finishWith(*skipped);

    const bool isDeniedRead = m_hooks.before(call).kind == HookSay::Kind::Deny && call.is(Tool::Kind::Read);
    m_hooks.noteStart();
    // Prepared afresh from the real files: they may have changed since the review, or an earlier call was declined.
    const Prepared prepared =
        call.tool != nullptr && !isDeniedRead ? prepareCall(call, m_turn.preparing(m_turn.workspace)) : Prepared();
    if (const Result<> goesOn = m_hooks.mayGoOn(); !goesOn)
        return failure(goesOn.error());
    if (const auto *action = std::get_if<Action>(&prepared))
        return commit(call, *action);
    return refusalOfFreeCall(call).and_then([&](const std::optional<ToolOutcome> &refusal) {
        if (refusal || call.tool != nullptr)
            return finishWith(refusal.value_or(std::get<ToolOutcome>(prepared)));
        return call.conversationTool
            ->run(call.arguments,
                  {call.id, m_turn.journal, m_turn.reviewer, m_turn.stop, m_turn.options.background.get()})
            .and_then(finishWith);
    });
}

Result<std::optional<ToolOutcome>> CallRunner::refusalOfFreeCall(const BoundCall &call)
{
    const HookSay say = m_hooks.said(call);
    if (call.is(Tool::Kind::Read) && say.kind >= HookSay::Kind::Ask) {
        const Result<Permit> permit = permitAlone(call, m_hooks.proposeRead(call));
        if (std::optional<ToolOutcome> refusal = refusalOf(call))
            return refusal;
        return permit.map([](const Permit &) { return std::optional<ToolOutcome>(); });
    }
    // What else has no effect, such as a to-do list or an edit that cannot be made, gives a person nothing to approve.
    if (say.kind != HookSay::Kind::Deny)
        return std::nullopt;
    return m_turn.journal.record(ActionDecided{.callId = call.id, .by = Decider::Hook, .reason = say.reason}).map([&] {
        return std::optional(declined({.by = Decider::Hook, .message = say.reason}));
    });
}

Result<bool> CallRunner::commit(const BoundCall &call, const Action &action)
{
    const Proposal proposal{call.id, action};
    const Decision decision = m_turn.gate.decisionOn(call.id).value_or(Decision());
    const Action &approved = decision.replacement ? decision.replacement->action : action;
    // Before the release, since a checkpoint takes time in which the mode can change.
    const Result<Checkpointer::Cover> cover = decision.approved ? m_turn.crew.cover(approved) : Checkpointer::Cover();
    if (!cover)
        return failure(cover.error());
    Result<Permit> permit = m_turn.gate.release(proposal);
    if (!permit && permit.error().kind == Error::Conflict)
        return false;
    if (!permit)
        return failure(permit.error());

    if (action.as<Delegation>())
        return delegate(std::move(*permit)).map([] { return true; });
    const Result<ToolOutcome> committed = carryOut(call, std::move(*permit));
    if (!committed && committed.error().kind == Error::Conflict)
        return false;
    ToolOutcome outcome =
        committed ? *committed : ToolOutcome{ToolStatus::Failed, "Error: " + committed.error().message};
    if (decision.replacement && outcome.status != ToolStatus::Failed)
        addRemark(outcome, "\n\n" + accountOf(*decision.replacement, m_turn.paths));
    Result<> recorded = finishFirst(outcome);
    // The review marks the files that criteria rest on only in what was proposed, and so not in a preview.
    const ChangeSet *changes = action.as<ChangeSet>() != nullptr ? approved.as<ChangeSet>() : nullptr;
    if (recorded && changes != nullptr && decision.by == Decider::User && outcome.status == ToolStatus::Done)
        recorded = m_turn.crew.acceptApproved(*changes);
    return recorded.map([] { return true; });
}

Result<ToolOutcome> CallRunner::carryOut(const BoundCall &call, Permit permit)
{
    std::unique_lock editing(m_turn.crew.editing(), std::defer_lock);
    if (permit.effect<ChangeSet>() != nullptr)
        editing.lock();
    CommitContext context = m_turn.committing(call.id);
    context.permitNext = [&](const Action &next) { return permitAlone(call, m_hooks.propose(call, next)); };
    const InEnglish forTheModel;
    Result<ToolOutcome> outcome = call.tool->commit(std::move(permit), call.arguments, context);
    if (const std::optional<ToolOutcome> refusalOfNext = refusalOf(call); outcome && refusalOfNext)
        outcome->status = refusalOfNext->status;
    return outcome;
}

Result<Permit> CallRunner::permitAlone(const BoundCall &call, const Proposal &proposal)
{
    Batch alone{{proposal}, m_turn.workspace.folder(), m_turn.journal.conversation().intent()};
    m_hooks.attend(alone, {call});
    Result<Permit> permit = m_turn.gate.permitAlone(alone, m_turn.stop);
    if (const std::optional<ToolOutcome> refusal = refusalOf(call))
        return failure(Error::Denied, refusal->content);
    return permit;
}

Result<> CallRunner::delegate(Permit first)
{
    std::vector<Assignment> assignments;
    assignments.push_back({m_calls.first().id, std::move(first)});
    for (const BoundCall &call : m_calls.sliced(1)) {
        if (!isTaskTool(m_calls.first().tool) || !isTaskTool(call.tool) || assignments.size() == MostSubagentsAtOnce)
            break;
        const Prepared prepared =
            reasonToSkip(call) ? Prepared() : prepareCall(call, m_turn.preparing(m_turn.workspace));
        if (const auto *action = std::get_if<Action>(&prepared)) {
            // One that is not released now has its own turn afterwards.
            if (Result<Permit> permit = m_turn.gate.release({call.id, *action}))
                assignments.push_back({call.id, std::move(*permit)});
        }
    }

    Result<> recorded;
    runSubagents(std::move(assignments), m_turn, [&](const QString &callId, const ToolOutcome &outcome) {
        const BoundCall call = m_calls.takeAt(std::ranges::find(m_calls, callId, &BoundCall::id) - m_calls.begin());
        const Result<> finished = finish(call, outcome);
        recorded = recorded ? finished : recorded;
    });
    return recorded;
}

std::optional<ToolOutcome> CallRunner::refusalOf(const BoundCall &call) const
{
    const std::optional<Decision> decision = m_turn.gate.decisionOn(call.id);
    return decision && !decision->approved ? std::optional(declined(*decision)) : std::nullopt;
}

std::optional<ToolOutcome> CallRunner::reasonToSkip(const BoundCall &call) const
{
    if (call.mistake)
        return call.mistake;
    if (std::optional<ToolOutcome> refusal = refusalOf(call))
        return refusal;
    const std::optional<Decision> decision = m_turn.gate.decisionOn(call.id);
    // A user who rejects an edit and approves the command after it has seen both. Nothing else has.
    const bool allowedBlindly = m_editDeclined && decision && decision->by != Decider::User;
    if (call.is(Tool::Kind::Run) && (m_editFailed || allowedBlindly))
        return ToolOutcome{ToolStatus::NotRun, "Not run, because a file change before it was not made."};
    return std::nullopt;
}

void CallRunner::addRemark(ToolOutcome &outcome, const QString &remark)
{
    outcome.content += remark;
    m_remarks += remark;
}

Result<> CallRunner::finishFirst(ToolOutcome outcome)
{
    return finish(m_calls.takeFirst(), std::move(outcome));
}

Result<> CallRunner::finish(const BoundCall &call, ToolOutcome outcome)
{
    addRemark(outcome, m_hooks.after(call, outcome));
    if (call.is(Tool::Kind::Edit)) {
        m_editFailed = m_editFailed || outcome.status == ToolStatus::Failed;
        m_editDeclined = m_editDeclined || outcome.status != ToolStatus::Done;
    }
    if (const QString note = m_turn.gate.noteOn(call.id); !note.isEmpty())
        addRemark(outcome, "\n\nThe user approved this with a note: " + note);
    const bool needsWatch = call.is(Tool::Kind::Run) || outcome.status == ToolStatus::Failed;
    const Result<> recorded = m_turn.journal.record(ToolFinished{call.id, std::move(outcome)});
    return recorded && needsWatch ? m_turn.watchSandbox(m_turn.journal) : recorded;
}

} // namespace gatehouse
