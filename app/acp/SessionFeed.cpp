#include "app/acp/SessionFeed.h"

#include "app/acp/CallCards.h"
#include "models/Overloaded.h"
#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "models/history/RewindWording.h"
#include "models/transcript/CallDescription.h"
#include "services/store/ThreadStore.h"
#include "services/text/Invisible.h"
#include "services/text/OutputBuffer.h"

#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace gatehouse {
namespace {

constexpr const char *AgentChunk = "agent_message_chunk";
constexpr const char *ThoughtChunk = "agent_thought_chunk";
constexpr const char *UserChunk = "user_message_chunk";

/// What is left to show. A reply that was repaired after it had streamed is not shown twice.
QString unstreamed(const QString &whole, const QString &streamed)
{
    return whole.startsWith(streamed) ? whole.sliced(streamed.size()) : QString();
}

/// A result is stored whole, and may be megabytes that an editor would have to lay out.
QString endsOfResult(const QString &content)
{
    if (content.size() <= OutputBuffer::HeadBytes + OutputBuffer::TailBytes)
        return content;
    OutputBuffer ends("UTF-8");
    ends.append(content.toUtf8());
    return ends.text();
}

Json blockOfAttachment(const FileAttached &file)
{
    if (!file.mediaType.isEmpty())
        return {{"type", "image"}, {"mimeType", file.mediaType}, {"data", file.content}};
    const QString uri =
        file.path.startsWith('/') ? QUrl::fromLocalFile(file.path).toString(QUrl::FullyEncoded) : file.path;
    return {{"type", "resource_link"}, {"uri", uri}, {"name", file.path.section('/', -1)}};
}

} // namespace

SessionFeed::SessionFeed(const ThreadInfo &thread, const ThreadStore &store, Send send)
    : m_threadId(thread.id), m_folder(thread.folder), m_store(store), m_send(std::move(send))
{
}

void SessionFeed::show(const Event &event)
{
    std::visit([this, &event](const auto &payload) { this->on(payload, event); }, event.payload);
}

void SessionFeed::show(const Progress &progress)
{
    const auto retry = [this](const RetryScheduled &scheduled) {
        remark(Tr::tr("Retry %1 of %2. %3").arg(scheduled.attempt).arg(scheduled.limit).arg(scheduled.cause));
    };
    const auto output = [this](const CommandOutput &printed) {
        Json content = m_open.value(printed.callId);
        content.push_back(cardVerbatim(printed.tail));
        updateCall(printed.callId, {{"content", content}});
    };
    std::visit(Overloaded{[this](const AwaitingModel &) { m_streamedText = m_streamedReasoning = QString(); },
                          [this](const TextDelta &delta) {
                              m_streamedText += delta.text;
                              chunk(AgentChunk, delta.text);
                          },
                          [this](const ReasoningDelta &delta) {
                              m_streamedReasoning += delta.text;
                              chunk(ThoughtChunk, delta.text);
                          },
                          retry, output, [](const auto &) {}},
               progress);
}

void SessionFeed::replay(const Event &event)
{
    if (event.rewound)
        return;
    if (const auto *message = event.as<UserMessage>())
        chunk(UserChunk, message->text);
    else if (const auto *file = event.as<FileAttached>())
        m_send({{"sessionUpdate", UserChunk}, {"content", blockOfAttachment(*file)}});
    else if (const auto *end = event.as<TurnEnded>(); end != nullptr && end->error)
        remark(end->error->message);
    else
        show(event);
}

void SessionFeed::remark(const QString &text)
{
    // It may quote a server or a file name, which must not become a link or a picture.
    static const QRegularExpression Markup(R"([\\`*_<\[])");
    chunk(AgentChunk, "\n\n> " + revealInvisible(text).replace(Markup, R"(\\0)").replace('\n', "\n> ") + "\n\n");
}

void SessionFeed::openCall(const QString &callId, Json card)
{
    m_open.insert(callId, Json::array());
    card.update({{"sessionUpdate", "tool_call"}, {"toolCallId", callId}, {"status", "pending"}});
    m_send(card);
}

void SessionFeed::closeCall(const QString &callId, bool succeeded, Json card)
{
    card["status"] = succeeded ? "completed" : "failed";
    updateCall(callId, std::move(card));
    m_open.remove(callId);
}

void SessionFeed::closeAllCalls()
{
    for (const QString &callId : m_open.keys())
        closeCall(callId, false);
}

void SessionFeed::on(const AssistantMessage &message, const Event &event)
{
    const Reply &reply = message.reply;
    if (event.agent.isEmpty()) {
        chunk(ThoughtChunk, unstreamed(reply.reasoning.text, std::exchange(m_streamedReasoning, {})));
        chunk(AgentChunk, unstreamed(reply.text, std::exchange(m_streamedText, {})));
        if (const qint64 used = reply.usage.input + reply.usage.output; used > 0 && message.contextWindow > 0)
            m_send({{"sessionUpdate", "usage_update"}, {"used", used}, {"size", message.contextWindow}});
    }
    for (const ToolCall &call : reply.calls)
        openCall(call.id, cardOfCall(call, event.agent, m_folder));
}

void SessionFeed::on(const ActionProposed &proposed, const Event &event)
{
    // The store holds no action that would have shown a secret.
    const Result<Action> action = m_store.action(m_threadId, proposed.digest);
    if (!action || !isOpen(proposed.callId))
        return;
    const Json card = cardOfAction(*action, event.agent, m_folder);
    m_open.insert(proposed.callId, memberOf(card, "content"));
    updateCall(proposed.callId, card);
}

void SessionFeed::on(const ActionStarted &started, const Event & /*event*/)
{
    updateCall(started.callId, {{"status", "in_progress"}});
}

void SessionFeed::on(const ToolFinished &finished, const Event & /*event*/)
{
    const ToolOutcome &outcome = finished.outcome;
    const bool succeeded = outcome.status == ToolStatus::Done;
    Json content = m_open.value(finished.callId);
    const bool diffSaysAll = succeeded && !content.empty() && textOf(content.front(), "type") == "diff";
    if (!diffSaysAll)
        content.push_back(cardVerbatim(endsOfResult(outcome.content)));
    for (const ToolPicture &picture : outcome.pictures)
        content.push_back(
            {{"type", "content"}, {"content", blockOfAttachment({{}, picture.content, picture.mediaType})}});
    closeCall(finished.callId, succeeded, {{"content", content}});
}

void SessionFeed::on(const TodosUpdated &updated, const Event & /*event*/)
{
    static constexpr std::array Statuses{"pending", "in_progress", "completed"};
    Json entries = Json::array();
    for (const Todo &todo : updated.todos) {
        entries.push_back({{"content", todo.text},
                           {"priority", "medium"},
                           {"status", Statuses.at(static_cast<std::size_t>(todo.status))}});
    }
    m_send({{"sessionUpdate", "plan"}, {"entries", entries}});
}

void SessionFeed::on(const Notice &notice, const Event & /*event*/)
{
    remark(notice.text);
}

void SessionFeed::on(const Checkpoint &checkpoint, const Event & /*event*/)
{
    if (!checkpoint.failure.isEmpty())
        remark(describeFailure(checkpoint));
}

void SessionFeed::on(const UserCommand &command, const Event &event)
{
    openCall(command.callId, cardOfCall(callOf(command), event.agent, m_folder));
}

void SessionFeed::on(const Compacted & /*compacted*/, const Event &event)
{
    if (event.agent.isEmpty())
        remark(Tr::tr("Earlier messages were summarised for the model, to make room."));
}

void SessionFeed::on(const GoalEvent &change, const Event & /*event*/)
{
    if (const QString line = describeGoalEvent(change); !line.isEmpty())
        remark(line);
}

void SessionFeed::chunk(const char *kind, const QString &text)
{
    if (!text.isEmpty())
        m_send({{"sessionUpdate", kind}, {"content", {{"type", "text"}, {"text", text}}}});
}

void SessionFeed::updateCall(const QString &callId, Json card)
{
    card.update({{"sessionUpdate", "tool_call_update"}, {"toolCallId", callId}});
    if (isOpen(callId))
        m_send(card);
}

} // namespace gatehouse
