#pragma once

#include "services/llm/ModelClient.h"
#include "services/llm/ReplyDraft.h"
#include "services/net/Http.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// Builds one reply from what a server sends.
class ReplyReader {
public:
    ReplyReader() = default;
    virtual ~ReplyReader() = default;
    Q_DISABLE_COPY_MOVE(ReplyReader)

    /// One event of a stream, or the whole answer of a server that does not stream.
    virtual void read(const nlohmann::json &event) = 0;
    /// Adds to the draft what is known only at the end: the calls, and what reasoning needs to be sent back.
    virtual void finish() = 0;
};

/// A message as a protocol wrote it. Empty if there is nothing to send.
struct WireMessage {
    Message::Role role = Message::Role::User;
    QByteArray json;
};

/// The wire format of one API. It does no I/O and keeps no state. To add one, add a file, and a line in Protocol.cpp.
class Protocol {
public:
    Protocol() = default;
    virtual ~Protocol() = default;
    Q_DISABLE_COPY_MOVE(Protocol)

    virtual QUrl chatUrl(const QUrl &base) const = 0;
    virtual QUrl modelsUrl(const QUrl &base) const = 0;
    virtual HttpHeaders headers(const QByteArray &key) const = 0;

    /// Called once for each message of a thread.
    virtual QByteArray writeMessage(const Message &message, const QString &provider) const = 0;
    /// The request's small members, which the user's parameters may override.
    virtual nlohmann::json options(const ModelRequest &request, bool forceTool) const = 0;
    /// Appends the others, each led by a comma: the system prompt, the tools and the messages.
    virtual void writeConversation(QByteArray &body, const ModelRequest &request,
                                   const QList<WireMessage> &messages) const = 0;

    virtual std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const = 0;
};

const Protocol &openAiChat();
const Protocol &anthropicMessages();

/// By the name that `protocol` has in the settings.
Result<const Protocol *> findProtocol(const QString &name);

// What protocols share.

/// `base` with `path` after its own path.
QUrl withPath(QUrl base, const QString &path);
/// A call's arguments as they were written, or `{}` if those are no JSON object, which servers refuse in a history.
QByteArray argumentsObject(const ToolCall &call);
/// Stands in, always the same way, for an id that the server at hand would refuse.
QString substituteId(const QString &id);

} // namespace gatehouse
