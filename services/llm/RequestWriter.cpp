#include "services/llm/RequestWriter.h"

namespace gatehouse {

QByteArray RequestWriter::write(const ModelRequest &request, const QByteArray &options)
{
    std::erase_if(m_written, [](const auto &entry) { return entry.first.use_count() == 1; });

    static constexpr qsizetype RoomPerMessage = 48;
    qsizetype size = qsizetype{32} << 10;
    QList<WireMessage> messages;
    messages.reserve(request.history.size());
    for (const std::shared_ptr<const Message> &message : request.history) {
        const auto [entry, isNew] = m_written.try_emplace(message);
        if (isNew)
            entry->second = m_protocol.writeMessage(*message, m_provider);
        if (!entry->second.isEmpty())
            messages.append({message->role, entry->second});
        size += entry->second.size() + RoomPerMessage;
    }

    QByteArray body = options.chopped(1);
    body.reserve(size);
    m_protocol.writeConversation(body, request, messages);
    body += '}';
    return body;
}

} // namespace gatehouse
