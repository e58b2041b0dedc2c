#include "services/agent/Agent.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "services/agent/Chores.h"
#include "services/agent/Mentions.h"
#include "services/agent/ReplyRepair.h"
#include "services/goals/GoalKeeper.h"
#include "services/hooks/TurnHooks.h"
#include "services/memory/NestedMemory.h"
#include "services/skills/Repertoire.h"
#include "services/subagents/Crew.h"

namespace gatehouse {
namespace {

constexpr int MostBadReplies = 3;

} // namespace

Agent::Agent(TurnContext &turn, Inbox &inbox, GoalKeeper &goals, ModelClient &model, SystemPrompt prompt)
    : m_turn(turn),
      m_inbox(inbox),
      m_goals(goals),
      m_model(model),
      m_warnings(prompt.warnings),
      m_context(turn, std::move(prompt), model.spec(), model.contextWindow()),
      m_calls(turn)
{
}

Result<TurnEnded> Agent::run(int stepLimit)
{
    if (const Result<> begun = m_goals.beginWork(); !begun)
        return failure(begun.error());
    int steps = 0;
    for (; steps < stepLimit && m_turn.crew.takeStep(); ++steps) {
        const Result<std::optional<TurnEnded>> ending =
            doChores(m_inbox, m_turn, std::bind_front(&ContextKeeper::compactNow, &m_context))
                .and_then([this] { return deliverMessages(); }) // before any hint, which would open the turn
                .and_then([this] { return reportEndedCommands(m_turn); })
                .and_then([this] { return giveMemoryForCalls(m_turn); })
                .and_then(m_turn.refreshTools)
                .and_then([this] { return m_turn.crew.hooks().deliverNews(m_turn.journal); })
                .and_then([this] { return step(); })
                .and_then([this](Next next) { return endingAfter(next); });
        if (!ending)
            return failure(ending.error());
        if (const std::optional<TurnEnded> &end = *ending)
            return *end;
    }
    const int limit = steps == stepLimit ? stepLimit : m_turn.crew.stepLimit();
    return TurnEnded{TurnEnded::Reason::StepLimit,
                     Error{Error::Timeout, Tr::tr("The agent reached its limit of %n step(s).", nullptr, limit)}};
}

Result<std::optional<TurnEnded>> Agent::endingAfter(Next next)
{
    if (const Result<bool> obeyed = m_goals.obeyCommands(); !obeyed)
        return failure(obeyed.error());
    if (hasMessageForThisTurn() || m_inbox.hasOverrulings())
        return std::nullopt;
    if (const QString &blocker = m_turn.goal().blocker; !blocker.isEmpty())
        return TurnEnded{TurnEnded::Reason::Blocked,
                         Error{Error::Denied, Tr::tr("The agent is blocked: %1").arg(blocker)}};
    if (next != Next::Finish)
        return std::nullopt;
    return m_turn.crew.hooks().objectToStop(m_turn.journal).and_then([this](bool goesOn) {
        return goesOn ? std::nullopt : m_goals.gradeWork();
    });
}

Result<Agent::Next> Agent::step()
{
    Result<Reply> reply = requestReply();
    if (!reply)
        return failure(reply.error());
    const bool readable = recoverCalls(*reply, m_turn.tools.specs());
    m_turn.crew.claimIds(reply->calls);
    if (const Result<> recorded = recordReply(*reply, false); !recorded)
        return failure(recorded.error());

    if (reply->cutOff) {
        return askAgain("Your reply hit the output limit. Go on from there, in smaller pieces.",
                        Tr::tr("The model's replies keep hitting its output limit. Raise the limit, or ask for less."));
    }
    if (!readable) {
        return askAgain("That tool call could not be read, so nothing ran. Send it as a real tool call, not as text.",
                        Tr::tr("The model keeps writing tool calls as text that cannot be read. Turn on tool calling "
                               "in its server (--jinja for llama.cpp), or choose another model."));
    }
    m_badReplies = 0;
    if (!reply->calls.isEmpty())
        return m_calls.runOpenCalls().and_then([this] { return m_turn.crew.pauseCheckpoints(); }).map([] {
            return Next::Continue;
        });
    if (reply->text.trimmed().isEmpty())
        return m_turn.journal.record(Notice{Tr::tr("The model's reply was empty.")}).map([] { return Next::Finish; });
    return Next::Finish;
}

bool Agent::hasMessageForThisTurn() const
{
    return !m_inbox.messages().isEmpty() && !m_goals.holdsMessagesBack();
}

Result<> Agent::deliverMessages()
{
    AgentLog &journal = m_turn.journal;
    const auto store = [this, &journal](const UserMessage &message) {
        return m_turn.crew.pauseCheckpoints()
            .and_then([&] { return m_turn.crew.hooks().checkPrompt(message); })
            .and_then([&] { return m_turn.repertoire->admit(message.typed(), m_turn); })
            .and_then([this] { return m_goals.endSpentRubric(); })
            .and_then([&] { return journal.record(message); });
    };
    while (!m_turn.stop.stop_requested() && hasMessageForThisTurn()) {
        const Result<std::optional<UserMessage>> delivered = m_inbox.deliverMessage(store);
        if (!delivered)
            return failure(delivered.error());
        const std::optional<UserMessage> &message = *delivered;
        if (!message)
            break;
        const Result<> taken =
            m_goals.beginWork().and_then([&] { return attachMentions(message->typed(), m_turn); }).and_then([&] {
                return m_turn.repertoire->followMessage(message->typed(), m_turn);
            });
        if (!taken)
            return taken;
    }
    if (m_turn.stop.stop_requested())
        return failure(Error::stopped());

    for (const Overruled &overruled : m_inbox.takeOverrulings()) {
        if (const Result<> recorded = journal.record(overruled); !recorded)
            return recorded;
    }
    for (const QString &warning : std::exchange(m_warnings, {})) {
        if (const Result<> noticed = journal.noticeOnce(warning); !noticed)
            return noticed;
    }
    // On a retry the model may have had the last word, which servers refuse or take for the start of the reply.
    const QList<ContextEntry> &entries = journal.conversation().context().entries();
    if (!entries.isEmpty() && entries.last().message->role == Message::Role::Assistant)
        return journal.record(Hint{"The user asks you to go on from where you stopped."});
    return {};
}

Result<Reply> Agent::requestReply()
{
    Reply partial;
    const auto relay = [this, &partial](const Progress &progress) {
        std::visit(Overloaded{[&partial](const AwaitingModel &) { partial = {}; },
                              [&partial](const RetryScheduled &) { partial = {}; },
                              [&partial](const TextDelta &delta) { partial.text += delta.text; }, [](const auto &) {}},
                   progress);
        m_turn.progress(progress);
    };
    Result<Reply> reply = m_context.complete(m_model, relay);
    if (!reply && !partial.text.trimmed().isEmpty()) {
        if (const Result<> recorded = recordReply(partial, true); !recorded)
            return failure(recorded.error());
    }
    return reply;
}

Result<> Agent::recordReply(const Reply &reply, bool interrupted)
{
    QList<Payload> events{AssistantMessage{reply, m_model.spec(), m_context.window(), interrupted}};
    for (const QString &warning : m_model.takeWarnings()) {
        if (const Result<> noticed = m_turn.journal.noticeOnce(warning); !noticed)
            return noticed;
    }
    // Arguments that were cut short can still be valid, and write half a file.
    for (const ToolCall &call : reply.cutOff ? reply.calls : QList<ToolCall>())
        events.append(ToolFinished{call.id, {ToolStatus::NotRun, "Not run: the reply was cut off. Send it again."}});
    return m_turn.journal.recordAll(events, {});
}

Result<Agent::Next> Agent::askAgain(const QString &hint, const QString &complaint)
{
    if (++m_badReplies == MostBadReplies)
        return failure(Error::Invalid, complaint);
    return m_turn.journal.record(Hint{hint}).map([] { return Next::Continue; });
}

} // namespace gatehouse
