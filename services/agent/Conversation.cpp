#include "services/agent/Conversation.h"

#include "models/ToolName.h"
#include "services/agent/ConversationTools.h"
#include "services/context/Excerpt.h"
#include "services/context/Instructions.h"
#include "services/goals/Briefing.h"

namespace gatehouse {
namespace {

bool startsTurn(const Payload &payload)
{
    return std::holds_alternative<UserMessage>(payload) || std::holds_alternative<AssistantMessage>(payload) ||
           std::holds_alternative<Hint>(payload) || std::holds_alternative<Overruled>(payload);
}

} // namespace

ToolFinished OpenCall::abandoned() const
{
    if (stage != Stage::Started)
        return {call.id, {ToolStatus::NotRun, "Not run: the turn was stopped first."}};
    return {call.id,
            {ToolStatus::Unknown, "Outcome unknown: this was interrupted when Gatehouse closed, and may have "
                                  "taken effect. Check before you repeat it."}};
}

void Conversation::apply(const Event &event)
{
    if (event.agent != m_agent) {
        overhear(event);
        return;
    }
    m_foldsRewound = event.rewound;
    m_sequence = event.sequence;
    m_turn = event.turn;
    m_midTurn = m_midTurn || startsTurn(event.payload);
    std::visit([this](const auto &payload) { on(payload); }, event.payload);
    if (m_openCalls.isEmpty() && !event.rewound)
        m_context.tell(m_situation, m_sequence);
}

History Conversation::history() const
{
    History history;
    if (m_context.summaryEntry().message)
        history.append(m_context.summaryEntry().message);
    for (const ContextEntry &entry : m_context.entries().sliced(m_context.firstKept()))
        history.append(entry.message);
    return history;
}

int Conversation::turnOf(const Payload &payload) const
{
    return !m_midTurn && startsTurn(payload) ? m_turn + 1 : m_turn;
}

bool Conversation::awaitsPerson() const
{
    const auto anyAt = [this](OpenCall::Stage stage) {
        return std::ranges::find(m_openCalls, stage, &OpenCall::stage) != m_openCalls.end();
    };
    if (m_openCalls.isEmpty() || anyAt(OpenCall::Stage::Started))
        return false;
    return anyAt(OpenCall::Stage::Proposed) || m_openCalls.first().call.name == ToolName::AskUser;
}

void Conversation::on(const UserMessage &message)
{
    if (!m_foldsRewound)
        m_lastRequest = message.text;
    add({.role = Message::Role::User, .text = message.text}, ContextEntry::Kind::Prompt);
}

void Conversation::on(const FileAttached &file)
{
    const QString path = " path=\"" + file.path.toHtmlEscaped() + '"';
    if (file.mediaType.isEmpty())
        add({.role = Message::Role::User, .text = enclosed("attached", path, '\n' + file.content + '\n')});
    else
        add({.role = Message::Role::User,
             .text = enclosed("attached", path, "a picture"),
             .mediaType = file.mediaType,
             .picture = file.content});
}

void Conversation::on(const AssistantMessage &message)
{
    const Reply &reply = message.reply;
    m_intent = reply.text;
    m_repliedInTurn = true;
    if (!m_foldsRewound)
        m_context.setCount({message.model, message.contextWindow, reply.usage.input, m_sequence});
    m_latestCallIds.clear();
    for (const ToolCall &call : reply.calls) {
        m_latestCallIds.append(call.id);
        m_openCalls.append({call});
        m_callIds.insert(call.id);
    }
    if (!reply.text.trimmed().isEmpty() || !reply.calls.isEmpty())
        add({.role = Message::Role::Assistant, .text = reply.text, .reasoning = reply.reasoning, .calls = reply.calls});
}

void Conversation::on(const ToolFinished &finished)
{
    if (m_openCommand && m_openCommand->callId == finished.callId) {
        finishCommand(*m_openCommand, finished.outcome);
        m_openCommand.reset();
    }
    const auto isAnswered = [&finished](const OpenCall &open) { return open.call.id == finished.callId; };
    const auto answered = std::ranges::find_if(m_openCalls, isAnswered);
    if (answered == m_openCalls.end())
        return;
    if (answered->stage == OpenCall::Stage::Started && !finished.outcome.summary.path.isEmpty())
        m_gatedPaths.insert(finished.callId, finished.outcome.summary.path);
    m_openCalls.removeIf(isAnswered);
    add({.role = Message::Role::Tool,
         .text = finished.outcome.content,
         .callId = finished.callId,
         .isError = finished.outcome.status != ToolStatus::Done});
    if (!m_foldsRewound)
        m_context.sortLatestResult(m_latestCallIds);
    addPictures(finished);
}

/// Few protocols take a picture as a result, and none takes anything between a reply's results.
void Conversation::addPictures(const ToolFinished &finished)
{
    const QString source = " call=\"" + finished.callId.toHtmlEscaped() + '"';
    for (const ToolPicture &picture : finished.outcome.pictures) {
        m_waitingPictures.append({.role = Message::Role::User,
                                  .text = enclosed("result", source, "a picture from the tool, not from the user"),
                                  .mediaType = picture.mediaType,
                                  .picture = picture.content});
    }
    if (m_openCalls.isEmpty()) {
        for (const Message &picture : std::exchange(m_waitingPictures, {}))
            add(picture);
    }
}

void Conversation::on(const TodosUpdated &update)
{
    if (!m_foldsRewound)
        m_context.setTodos(update.todos);
}

void Conversation::on(const Hint &hint)
{
    add({.role = Message::Role::User, .text = enclosed("gatehouse", {}, hint.text)});
}

void Conversation::on(const TurnEnded &end)
{
    m_midTurn = false;
    if (m_repliedInTurn || end.reason != TurnEnded::Reason::Completed)
        m_rubricSpent = end.reason != TurnEnded::Reason::Failed;
    m_repliedInTurn = false;
}

void Conversation::on(const GoalEvent &event)
{
    m_goal.apply(event);
    m_situation.criteria = describeCriteria(m_goal);
    if (const auto *accepted = std::get_if<CriteriaAccepted>(&event.change); accepted && !accepted->amends) {
        m_workedSinceAcceptance = false;
        m_rubricSpent = m_rubricSpent && accepted->rubric.kind != Rubric::Kind::NextTurn;
    }
    if (const auto *graded = std::get_if<Graded>(&event.change)) {
        m_actedSinceGrading = false;
        m_actedSinceStandingGrading = m_actedSinceStandingGrading && m_goal.nextTurn.has_value();
        if (const QString gaps = describeGaps(*graded); !gaps.isEmpty())
            on(Hint{gaps});
    }
}

void Conversation::on(const SandboxAttached &attached)
{
    m_sandbox = attached.sandbox;
    if (!m_context.entries().isEmpty()) {
        on(Hint{"Your tools now act in another sandbox, in " + m_sandbox.folder +
                ". What was written or installed earlier may not be there."});
    }
}

void Conversation::on(const Overruled &overruled)
{
    if (const ToolCall call = m_othersCalls.value(overruled.callId); !call.id.isEmpty()) {
        on(Hint{"The user has overruled the denial of a subagent's call and approves it. It has not run: call " +
                call.name + " now, with exactly these arguments: " + call.arguments});
        return;
    }
    on(Hint{"The user has overruled the denial of call " + overruled.callId +
            " and approves it. It has not run: make that call again now, with exactly the same arguments."});
}

void Conversation::on(const Rewound &rewind)
{
    if (rewind.files > 0 && !rewind.conversation)
        on(Hint{"The user has undone some of the changes to files. Read a file again before you rely on it."});
    else if (rewind.files == 0 && rewind.conversation)
        on(Hint{"The user has taken back later messages, but no file was restored. Read a file again before you rely "
                "on it."});
}

void Conversation::on(const Compacted &compacted)
{
    if (!m_foldsRewound)
        m_context.compact(compacted, m_sequence);
}

void Conversation::on(const InstructionsLoaded &loaded)
{
    static constexpr std::array Kinds{ContextEntry::Kind::Skill, ContextEntry::Kind::Memory, ContextEntry::Kind::Other};
    add({.role = Message::Role::User, .text = describeInstructions(loaded)},
        Kinds.at(static_cast<std::size_t>(loaded.kind)));
}

void Conversation::overhear(const Event &event)
{
    if (event.as<SubagentStarted>())
        ++m_subagentCount;
    if (const auto *message = event.as<AssistantMessage>()) {
        for (const ToolCall &call : message->reply.calls) {
            m_callIds.insert(call.id);
            m_othersCalls.insert(call.id, call);
        }
    }
}

void Conversation::finishCommand(const UserCommand &command, const ToolOutcome &outcome)
{
    if (!command.isPrivate) {
        add({.text = enclosed("attached", " source=\"a command that the user ran\"",
                              "\n$ " + command.text + '\n' + outcome.content + '\n')});
    }
}

void Conversation::add(Message message, ContextEntry::Kind kind)
{
    if (!m_foldsRewound)
        m_context.add(std::move(message), m_sequence, kind);
}

void Conversation::advance(const QString &callId, OpenCall::Stage stage)
{
    for (OpenCall &open : m_openCalls) {
        // A redirect is proposed after the first request has gone out, which nothing takes back.
        const bool hasFetched = open.stage == OpenCall::Stage::Started && open.call.name == ToolName::FetchUrl;
        if (open.call.id == callId && !hasFetched) {
            open.stage = stage;
            if (stage == OpenCall::Stage::Started)
                m_actedSinceGrading = m_actedSinceStandingGrading = m_workedSinceAcceptance = true;
        }
    }
}

} // namespace gatehouse
