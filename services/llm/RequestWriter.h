#pragma once

#include "services/llm/Protocol.h"

#include <QHash>

#include <unordered_map>

namespace gatehouse {

/// Writes request bodies. Each message is encoded once, so a step costs a copy of the history and no more.
class RequestWriter {
public:
    RequestWriter(const Protocol &protocol, ModelSpec to);

    /// `options` is a JSON object.
    QByteArray write(const ModelRequest &request, const QByteArray &options);
    /// In the last request's prompt and messages. Each is at least one token, for any model.
    qint64 wordCount() const { return m_wordCount; }

    // For a server that refuses these. Each is false if that has been done already.
    bool leaveOutPictures();
    /// That of the messages so far. What the model thinks from here on goes back to it.
    bool leaveOutReasoning();
    bool simplifySchemas();

    bool leavesOutPictures() const { return m_withoutPictures; }

private:
    struct Written {
        Message::Role role = Message::Role::User;
        QByteArray json;
        qint64 wordCount = 0;
    };

    Written writeMessage(Message message, const MessageSetting &setting) const;
    ModelRequest withPlainSchemas(ModelRequest request);

    const Protocol &m_protocol;
    ModelSpec m_to;
    /// The key keeps the message alive, so that no other can come to have its address.
    std::unordered_map<std::shared_ptr<const Message>, Written> m_written;
    QHash<QByteArray, QByteArray> m_plainSchemas;
    qint64 m_wordCount = 0;
    bool m_withoutPictures = false;
    bool m_withPlainSchemas = false;
    bool m_dropsReasoning = false; ///< During the next write.
    bool m_hasDroppedReasoning = false;
};

} // namespace gatehouse
