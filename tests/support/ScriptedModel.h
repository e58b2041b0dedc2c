#pragma once

#include "models/Message.h"
#include "services/base/Json.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace gatehouse::test {

struct ScriptedCall {
    QString name;
    Json arguments = Json::object(); ///< A JSON string is sent as it is, which is how to script broken arguments.
    QString id;                      ///< Made up if empty.
};

/// One answer of the server, written in whichever protocol the request used.
struct ScriptedReply {
    enum class Hold { Never, BeforeFirstByte, BeforeEnd };

    QString text;
    QList<ScriptedCall> calls;
    QString reasoning;
    Usage usage{.input = 100, .output = 10};
    bool cutOff = false;

    Hold hold = Hold::Never; ///< Where it waits for release(). BeforeEnd comes after all text and calls.
    int pieceSize = 0;       ///< Characters of text per event; 0 for all at once.
    int pauseMs = 0;         ///< Between events, or between raw pieces.
    bool hangUp = false;     ///< Closes the connection in place of the end.

    int status = 200; ///< Any other status sends `text` as the protocol's error message.
    QMap<QByteArray, QByteArray> headers;
    QList<QByteArray> raw; ///< If not empty, the body itself, written piece by piece.
};

struct ScriptedResult {
    QString callId;
    QString text;
};

/// A request as it arrived. The accessors read both protocols.
struct ScriptedRequest {
    QByteArray method;
    QByteArray path;
    QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
    int connection = 0; ///< Counted from 1.

    bool isAnthropic() const;
    Json json() const;
    QString system() const;
    QStringList toolNames() const;
    QStringList userTexts() const;
    QList<ScriptedResult> toolResults() const;
    /// The texts of the results that follow the last assistant message.
    QStringList lastToolResults() const;
    /// Why a real server would refuse this history, or an empty string.
    QString historyFault() const;
};

/// A fake model server on loopback, with a thread of its own, that speaks OpenAI Chat Completions and Anthropic
/// Messages. Replies are used in the order in which they were scripted. A malformed history, or a request for which
/// no reply is left, gets a 400 that says so. Other protocols need raw(). Every function may be called from any thread.
class ScriptedModel {
public:
    static constexpr const char *Spec = "openai:scripted";
    static constexpr const char *AnthropicSpec = "anthropic:scripted";
    static constexpr const char *Key = "scripted-dummy-key";

    ScriptedModel();
    ~ScriptedModel();
    Q_DISABLE_COPY_MOVE(ScriptedModel)

    /// As `http://127.0.0.1:PORT/v1`.
    QString baseUrl() const;
    /// Points both providers of this process and its children here, with Key, while this object lives.
    void useInThisProcess();
    /// Likewise makes this the one local server that findLocalServers() tries, posing as `provider`.
    void useAsLocalServer(const QString &provider = "ollama");

    void say(const QString &text);
    /// As `call({{"read_file", {{"file_path", "a.txt"}}}})`.
    void call(const QList<ScriptedCall> &calls, const QString &text = {});
    void fail(int status, const QString &message, const QMap<QByteArray, QByteArray> &headers = {});
    /// An event stream of exactly these bytes.
    void raw(const QList<QByteArray> &pieces);
    /// Streams `text`, or with none sends nothing at all, and then waits for release().
    void hold(const QString &text = {});
    void saySlowly(const QString &text, int pieceSize, int pauseMs);
    void reply(const ScriptedReply &reply);
    /// Computes, on the server's thread, each reply for which nothing is scripted.
    void replyWith(std::function<ScriptedReply(const ScriptedRequest &)> compute);
    /// Lets the oldest held reply go on. If none is held yet, the next will not wait.
    void release();

    /// What `/v1/models` lists: at first, "scripted".
    void setModels(const QStringList &models);
    /// Answers every request for `path` with this JSON.
    void serve(const QByteArray &path, const Json &body);
    /// From now on, a request with any other key gets a 401.
    void requireKey(const QString &key);
    /// For benchmarks: requests are counted, but neither parsed, checked nor kept.
    void skipChecks();

    /// The requests for a reply, oldest first.
    QList<ScriptedRequest> requests() const;
    int requestCount() const;
    /// The latest of requests(), or an empty one.
    ScriptedRequest lastRequest() const;
    QStringList lastToolResults() const;
    /// The others, such as those for the list of models.
    QList<ScriptedRequest> otherRequests() const;
    /// Why each request that got an unscripted 400 was refused.
    QStringList refusals() const;
    int repliesLeft() const;
    int openConnections() const;

private:
    class Server;
    std::unique_ptr<Server> m_server;
};

} // namespace gatehouse::test
