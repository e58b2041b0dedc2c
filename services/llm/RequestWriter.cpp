#include "services/llm/RequestWriter.h"

#include "services/llm/PlainSchema.h"

namespace gatehouse {
namespace {

qint64 countWords(const QString &text)
{
    qint64 count = 0;
    bool inWord = false;
    for (const QChar c : text) {
        const bool isLetter = c.isLetterOrNumber();
        count += isLetter && !inWord ? 1 : 0;
        inWord = isLetter;
    }
    return count;
}

QString nameOfCall(const Message *caller, const QString &id)
{
    if (caller == nullptr)
        return {};
    const auto call = std::ranges::find(caller->calls, id, &ToolCall::id);
    return call == caller->calls.end() ? QString() : call->name;
}

} // namespace

RequestWriter::RequestWriter(const Protocol &protocol, ModelSpec to)
    : m_protocol(protocol), m_to(std::move(to)), m_withPlainSchemas(protocol.needsPlainSchemas())
{
}

QByteArray RequestWriter::write(const ModelRequest &request, const QByteArray &options)
{
    if (std::ssize(m_written) > request.history.size())
        std::erase_if(m_written, [](const auto &entry) { return entry.first.use_count() == 1; });

    static constexpr qsizetype RoomPerMessage = 48;
    qsizetype size = qsizetype{32} << 10;
    m_wordCount = countWords(request.system);
    QList<WireMessage> messages;
    messages.reserve(request.history.size());
    const Message *caller = nullptr;
    bool followsResult = false;
    for (const std::shared_ptr<const Message> &message : request.history) {
        const auto [entry, isNew] = m_written.try_emplace(message);
        Written &written = entry->second;
        if (isNew)
            written = writeMessage(*message, {m_to, nameOfCall(caller, message->callId), followsResult});
        if (!written.json.isEmpty())
            messages.append({written.role, written.json});
        size += written.json.size() + RoomPerMessage;
        m_wordCount += written.wordCount;
        followsResult = written.role == Message::Role::Tool;
        if (written.role == Message::Role::Assistant)
            caller = message.get();
    }
    m_dropsReasoning = false;

    QByteArray body = options.chopped(1);
    const qsizetype end = body.size();
    body.reserve(size);
    m_protocol.writeConversation(body, m_withPlainSchemas ? withPlainSchemas(request) : request, messages);
    if (options == "{}")
        body.remove(end, 1); // the first comma
    body += '}';
    return body;
}

bool RequestWriter::leaveOutPictures()
{
    if (std::exchange(m_withoutPictures, true))
        return false;
    std::erase_if(m_written, [](const auto &entry) { return !entry.first->mediaType.isEmpty(); });
    return true;
}

bool RequestWriter::leaveOutReasoning()
{
    if (std::exchange(m_hasDroppedReasoning, true))
        return false;
    m_dropsReasoning = std::erase_if(m_written, [this](const auto &entry) {
                           return entry.first->reasoning.provider == m_to.provider;
                       }) > 0;
    return m_dropsReasoning;
}

bool RequestWriter::simplifySchemas()
{
    return !std::exchange(m_withPlainSchemas, true);
}

RequestWriter::Written RequestWriter::writeMessage(Message message, const MessageSetting &setting) const
{
    if (m_dropsReasoning)
        message.reasoning = {};
    if (m_withoutPictures && !message.mediaType.isEmpty()) {
        message.mediaType.clear();
        message.text += "\n[The picture is left out, as you cannot be shown it. Do not guess what it shows.]";
    }
    Written written{message.role, m_protocol.writeMessage(message, setting), countWords(message.text)};
    for (const ToolCall &call : std::as_const(message.calls))
        written.wordCount += countWords(call.arguments);
    return written;
}

ModelRequest RequestWriter::withPlainSchemas(ModelRequest request)
{
    for (ToolSpec &tool : request.tools) {
        QByteArray &plain = m_plainSchemas[tool.parameters];
        if (plain.isEmpty())
            plain = plainSchema(tool.parameters);
        tool.parameters = plain;
    }
    return request;
}

} // namespace gatehouse
