#pragma once

#include "services/llm/ModelClient.h"
#include "services/llm/Providers.h"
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

/// What a protocol may need to know of a message, beyond the message itself.
struct MessageSetting {
    const ModelSpec &to;
    QString toolName;           ///< Of the call that a result answers.
    bool followsResult = false; ///< The message before it is a result.
};

/// A message as a protocol wrote it. Empty if there is nothing to send.
struct WireMessage {
    Message::Role role = Message::Role::User;
    QByteArrayView json;
};

/// The wire format of one API. It does no I/O and keeps no state. To add one, add a file, and a line in Protocol.cpp.
class Protocol {
public:
    Protocol() = default;
    virtual ~Protocol() = default;
    Q_DISABLE_COPY_MOVE(Protocol)

    virtual QUrl chatUrl(const QUrl &base, const QString &model) const = 0;
    virtual QUrl modelsUrl(const QUrl &base) const = 0;
    /// The names in the answer from modelsUrl(); nothing if it is no such list.
    virtual std::optional<QStringList> readModels(const nlohmann::json &answer) const;
    virtual HttpHeaders headers(const QByteArray &key) const;

    /// Called once for each message of a thread.
    virtual QByteArray writeMessage(const Message &message, const MessageSetting &setting) const = 0;
    /// The request's small members, which the user's parameters may override.
    virtual nlohmann::json options(const ModelRequest &request, const QString &model, bool forceTool) const = 0;
    /// A patch to the options, for one of effortLevels().
    virtual nlohmann::json effortOptions(const QString &level, const ModelSpec &to) const = 0;
    /// The user's parameters as a patch to the options, with the usual names moved to where this API has them.
    virtual nlohmann::json placeParameters(const nlohmann::json &parameters) const;
    /// Whether tools' schemas must be put through plainSchema().
    virtual bool needsPlainSchemas() const { return false; }
    /// Appends the other members, each led by a comma: the system prompt, the tools and the messages.
    virtual void writeConversation(QByteArray &body, const ModelRequest &request,
                                   const QList<WireMessage> &messages) const = 0;

    /// Whether a stream is one JSON value to a line, and not server-sent events.
    virtual bool streamsLines() const { return false; }
    virtual std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const = 0;
};

const Protocol &openAiChat();
const Protocol &openAiResponses();
const Protocol &azureChat();
const Protocol &azureResponses();
const Protocol &anthropicMessages();
const Protocol &geminiContents();
const Protocol &ollamaChat();

/// By the name that `protocol` has in the settings.
Result<const Protocol *> findProtocol(const QString &name);

// What protocols share.

/// `base` with `path` after its own path.
QUrl withPath(QUrl base, const QString &path);
QUrl withQueryItem(QUrl url, const QString &item);
/// A local server's address without the `/v1` of its OpenAI-compatible part.
QUrl serverRoot(QUrl base);
/// People give a local server's address as it prints it, without the version.
QUrl openAiRoot(const QUrl &base);
/// A call's arguments as they were written, or `{}` if those are no JSON object, which servers refuse in a history.
QByteArray argumentsObject(const ToolCall &call);
/// Stands in, always the same way, for an id that the server at hand would refuse.
QString substituteId(const QString &id);
/// As integerOf(), but a count that no request could have is not believed: it would upset costs and their cap.
qint64 tokenCountOf(const nlohmann::json &object, std::string_view key, qint64 fallback = 0);
QString pictureDataUrl(const Message &message);
/// What Reasoning::opaque holds, if that provider wrote it; else null.
nlohmann::json keptFor(const Message &message, const QString &provider);
/// Appends tools and messages in the form of Chat Completions, which Ollama has too.
void writeChatConversation(QByteArray &body, const ModelRequest &request, const QList<WireMessage> &messages);

/// Merges objects at every depth; any other value, null too, replaces what was there.
void mergeParameters(nlohmann::json &parameters, const nlohmann::json &over);

} // namespace gatehouse
