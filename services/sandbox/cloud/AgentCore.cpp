#include "models/Tr.h"
#include "services/sandbox/cloud/AwsWire.h"
#include "services/sandbox/cloud/CloudProvider.h"

#include <QUuid>

namespace gatehouse {

namespace {

/// A session has no labels, so its name says that it is ours.
constexpr QLatin1String SessionPrefix("gatehouse-");

/// Leaves the stream's results as a JSON array.
void interpretAwsStream(HttpResponse &response)
{
    static const QMap<QByteArray, int> statuses{{"validationexception", 400},   {"servicequotaexceededexception", 402},
                                                {"accessdeniedexception", 403}, {"resourcenotfoundexception", 404},
                                                {"conflictexception", 409},     {"throttlingexception", 429}};
    const std::optional<QList<AwsEvent>> events = parseAwsEvents(response.body);
    if (!events || events->isEmpty()) {
        rewriteAsFault(response, 502, Tr::tr("the reply was damaged on its way"));
        return;
    }
    Json results = Json::array();
    for (const AwsEvent &event : *events) {
        if (event.headers.value(":message-type") != "event") {
            response.status = statuses.value(event.headers.value(":exception-type").toLower(), 500);
            response.body = event.payload;
            return;
        }
        if (const Json result = parseJson(event.payload); result.is_object())
            results.push_back(result);
    }
    response.body = dumpJson(results);
}

/// A sandbox is a session of a code interpreter. Its size and its network are the interpreter's.
class AgentCore : public CloudProvider {
public:
    explicit AgentCore(const Config &config)
        : CloudProvider("agentcore", config,
                        {.lacks = {Capability::Image, Capability::Snapshots, Capability::CpuLimit,
                                   Capability::MemoryLimit, Capability::Extend, Capability::NetworkOff,
                                   Capability::NetworkAllowlist, Capability::NetworkSwitch},
                         .usualTtl = 28'800,
                         .longestTtl = 28'800,
                         .stagingFolder = ""})
    {
    }

protected:
    void authorize(HttpRequest &request, const CloudCredentials &credentials) const override
    {
        signForAws(request, credentials, "bedrock-agentcore");
    }

    QString scope(const CloudCredentials & /*credentials*/) const override { return parameter("interpreter"); }

    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        const Json session{{"name", QString(SessionPrefix + spec.id)},
                           {"sessionTimeoutSeconds", spec.ttlSeconds},
                           {"clientToken", newToken()}};
        return call.ask({.method = "PUT", .path = at("/sessions/start"), .json = session, .isOnce = true})
            .map([](const Json &made) { return textOf(made, "sessionId"); });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get(at("/sessions/get?sessionId=" + handle)).map([this](const Json &session) {
            return described(session);
        });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        Json query{{"maxResults", 100}, {"status", "READY"}};
        if (!cursor.isEmpty())
            query["nextToken"] = cursor;
        return call.ask({.path = at("/sessions/list"), .json = query}).map([this](const Json &reply) {
            CloudPage<RemoteSandbox> page{.next = textOf(reply, "nextToken")};
            for (const Json &session : memberOf(reply, "items"))
                page.items << described(session);
            return page;
        });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("PUT", at("/sessions/stop?sessionId=" + urlPart(sandbox.handle)),
                         {{"clientToken", newToken()}});
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        return invoke(call, sandbox, "executeCommand", {{"command", inPosixShell(script)}})
            .map([](const Json &results) {
                QByteArray printed;
                for (const Json &result : results)
                    printed += textOf(memberOf(result, "structuredContent"), "stdout", plainContent(result)).toUtf8();
                return printed;
            });
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        const Json file{{"path", path}, {"blob", bytes.toBase64().toStdString()}};
        return invoke(call, sandbox, "writeFiles", {{"content", Json::array({file})}})
            .and_then([&call](const Json &results) -> Result<> {
                for (const Json &result : results) {
                    if (flagOf(result, "isError"))
                        return failure(call.refusal(plainContent(result)));
                }
                return {};
            });
    }

private:
    static QString newToken() { return QUuid::createUuid().toString(QUuid::WithoutBraces); }

    static QString plainContent(const Json &result)
    {
        QString text;
        for (const Json &block : memberOf(result, "content"))
            text += textOf(block, "text");
        return text;
    }

    QString at(const QString &path) const
    {
        return "/code-interpreters/" + urlPart(parameter("interpreter", "aws.codeinterpreter.v1")) + path;
    }

    Result<Json> invoke(CloudCall &call, const RemoteSandbox &sandbox, const char *tool, const Json &arguments) const
    {
        return call.ask({.path = at("/tools/invoke"),
                         .json = {{"name", tool}, {"arguments", arguments}},
                         .headers = {{"x-amzn-code-interpreter-session-id", urlPart(sandbox.handle).toLatin1()}},
                         .interpret = interpretAwsStream});
    }

    RemoteSandbox described(const Json &session) const
    {
        const QString name = textOf(session, "name");
        RemoteSandbox sandbox{textOf(session, "sessionId"),
                              name.startsWith(SessionPrefix) ? name.sliced(SessionPrefix.size()) : QString(),
                              statusFor(textOf(session, "status"), {"READY", "", "", "TERMINATED"})};
        sandbox.status.folder = "/tmp";
        if (const qint64 ttl = integerOf(session, "sessionTimeoutSeconds"); ttl > 0)
            sandbox.status.expires = QDateTime::fromString(textOf(session, "createdAt"), Qt::ISODate).addSecs(ttl);
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> agentCoreProvider(const Config &config)
{
    return std::make_shared<AgentCore>(config);
}

} // namespace gatehouse
