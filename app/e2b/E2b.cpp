#include "app/e2b/E2b.h"

#include "models/Tr.h"
#include "services/sandbox/cloud/CloudProvider.h"
#include "services/sandbox/cloud/Protobuf.h"
#include "services/sandbox/providers/SandboxJson.h"

#include <QUuid>

namespace gatehouse {

namespace {

constexpr quint8 LastEnvelope = 2;

/// Connect ends a stream with a message that may hold an error. Leaves what the process printed.
void interpretConnectStream(HttpResponse &response)
{
    static const QMap<QString, int> statuses{{"invalid_argument", 400},
                                             {"unauthenticated", 401},
                                             {"permission_denied", 403},
                                             {"not_found", 404},
                                             {"resource_exhausted", 429}};
    const QList<Envelope> envelopes = parseEnvelopes(response.body).value_or(QList<Envelope>());
    if (envelopes.isEmpty() || (envelopes.last().flags & LastEnvelope) == 0) {
        rewriteAsFault(response, 502, Tr::tr("the reply was damaged on its way"));
        return;
    }
    response.body.clear();
    for (const Envelope &envelope : envelopes) {
        const Json message = parseJson(envelope.content);
        response.body +=
            QByteArray::fromBase64(textOf(memberOf(memberOf(message, "event"), "data"), "stdout").toLatin1());
        if (const Json &error = memberOf(message, "error"); !error.is_null())
            rewriteAsFault(response, statuses.value(textOf(error, "code"), 503), textOf(error, "message"));
    }
}

class E2b : public CloudProvider {
public:
    explicit E2b(const Config &config)
        : CloudProvider("e2b", config, {.image = "base", .usualTtl = 3600, .longestTtl = 86'400})
    {
    }

protected:
    void authorize(HttpRequest &request, const CloudCredentials &credentials) const override
    {
        // The server in a sandbox has a token of its own, and never gets the account's key.
        if (!request.headers.contains("E2b-Sandbox-Id"))
            request.headers["X-API-KEY"] = credentials.values.first().toLatin1();
    }

    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        Json box{{"templateID", spec.snapshot.isEmpty() ? spec.image : spec.snapshot},
                 {"timeout", spec.ttlSeconds},
                 {"metadata", {{CloudOwnerLabel, spec.id}}},
                 {"network", rulesFor(spec.network)}};
        box["network"]["allowPublicTraffic"] = false;
        if (spec.limits.cpus > 0)
            box["cpuCount"] = qCeil(spec.limits.cpus);
        if (spec.limits.memoryMiB > 0)
            box["memoryMB"] = spec.limits.memoryMiB;
        const HttpHeaders once{{"Idempotency-Key", QUuid::createUuid().toByteArray(QUuid::WithoutBraces)}};
        return call.ask({.path = "/v2/sandboxes", .json = box, .headers = once, .isOnce = true})
            .map([](const Json &made) { return textOf(made, "sandboxID"); });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get("/sandboxes/" + handle).map([this](const Json &box) { return described(box); });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return pageAt<RemoteSandbox>(call, "/v2/sandboxes", cursor, [this](const Json &box) { return described(box); });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("DELETE", pathOf(sandbox));
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        // A login shell, as in the SDKs, since templates set their PATH in profiles.
        const Json start{
            {"process", {{"cmd", "/bin/bash"}, {"args", QStringList{"-l", "-c", "exec " + inPosixShell(script)}}}},
            {"stdin", false}};
        CloudRequest request = toSandbox(sandbox, "/process.Process/Start");
        request.body = enveloped(dumpJson(start));
        request.headers.insert({{"Content-Type", "application/connect+json"}, {"Connect-Protocol-Version", "1"}});
        request.interpret = interpretConnectStream;
        return orGone(call, sandbox,
                      call.send(request).map([](const HttpResponse &response) { return response.body; }));
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        return call.sendFile(toSandbox(sandbox, "/files?path=" + urlPart(path)), {}, "file", bytes);
    }

    Result<> wake(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("POST", "/v2" + pathOf(sandbox) + "/connect", {{"timeout", 3600}});
    }

    Result<> prolong(CloudCall &call, const RemoteSandbox &sandbox, qint64 ttlSeconds) override
    {
        return call.tell("POST", pathOf(sandbox) + "/timeout", {{"timeout", ttlSeconds}});
    }

    Result<> applyNetwork(CloudCall &call, const RemoteSandbox &sandbox, const NetworkPolicy &network) override
    {
        return call.tell("PUT", pathOf(sandbox) + "/network", rulesFor(network));
    }

    /// A snapshot's ID is TEAM/NAME:TAG.
    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        return pageAt<RemoteSnapshot>(call, "/snapshots", cursor, [](const Json &each) {
            const QString id = textOf(each, "snapshotID");
            return RemoteSnapshot{id.section('/', -1).section(':', 0, 0), id};
        });
    }

    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        return call.ask({.path = pathOf(sandbox) + "/snapshots", .json = {{"name", name}}, .isOnce = true})
            .map([](const Json &taken) { return textOf(taken, "snapshotID"); });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        // One of the same name is the same template, which now holds the newer snapshot too.
        return snapshot.name.isEmpty() ? Result<>() : call.tell("DELETE", "/templates/" + urlPart(snapshot.handle));
    }

private:
    static QString pathOf(const RemoteSandbox &sandbox) { return "/sandboxes/" + urlPart(sandbox.handle); }

    static CloudRequest toSandbox(const RemoteSandbox &sandbox, const QString &path)
    {
        return {.path = sandbox.address + path,
                .headers = {{"E2b-Sandbox-Id", urlPart(sandbox.handle).toLatin1()},
                            {"E2b-Sandbox-Port", "49983"},
                            {"X-Access-Token", sandbox.token.simplified().toLatin1()}}};
    }

    /// For a sandbox that has ended, E2B's proxy answers 502, as it does for a passing fault.
    Result<QByteArray> orGone(CloudCall &call, const RemoteSandbox &sandbox, const Result<QByteArray> &printed)
    {
        if (printed || printed.error().kind != Error::Network)
            return printed;
        const Result<RemoteSandbox> now = fetch(call, sandbox.handle);
        const bool hasEnded =
            now ? now->status.state != SandboxStatus::State::Ready : now.error().kind == Error::NotFound;
        return failure(hasEnded ? Error::NotFound : Error::Network, printed.error().message);
    }

    template <typename Item, typename Read>
    static Result<CloudPage<Item>> pageAt(CloudCall &call, const QString &path, const QString &cursor, Read read)
    {
        return call.send({.method = "GET", .path = path + "?limit=100" + queryPart("nextToken", cursor)})
            .and_then([&](const HttpResponse &response) -> Result<CloudPage<Item>> {
                const Json items = parseJson(response.body);
                if (!items.is_array())
                    return failure(call.garbled());
                CloudPage<Item> page{.next = QString::fromLatin1(response.headers.value("x-next-token"))};
                for (const Json &item : items)
                    page.items << read(item);
                return page;
            });
    }

    static Json rulesFor(const NetworkPolicy &network)
    {
        if (network.mode == NetworkPolicy::Mode::Open)
            return Json::object();
        return {{"allowOut", network.hosts}, {"denyOut", QStringList{"0.0.0.0/0"}}};
    }

    RemoteSandbox described(const Json &box) const
    {
        const QString id = textOf(box, "sandboxID");
        RemoteSandbox sandbox{id, textOf(memberOf(box, "metadata"), CloudOwnerLabel),
                              statusFor(textOf(box, "state"), {"running", "paused"}),
                              firstVariable({"E2B_SANDBOX_URL"}), textOf(box, "envdAccessToken")};
        if (sandbox.address.isEmpty())
            sandbox.address = "https://49983-" + urlPart(id) + '.' +
                              urlPart(textOf(box, "domain", qEnvironmentVariable("E2B_DOMAIN", "e2b.app")));
        const Json &rules = memberOf(box, "network");
        const bool isClosed = !flagOf(box, "allowInternetAccess", true) ||
                              textsFromJson(memberOf(rules, "denyOut")).contains("0.0.0.0/0");
        sandbox.status.network = networkOf(isClosed, textsFromJson(memberOf(rules, "allowOut")));
        sandbox.status.folder = "/home/user";
        sandbox.status.expires = QDateTime::fromString(textOf(box, "endAt"), Qt::ISODate);
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> e2bProvider(const Config &config)
{
    return std::make_shared<E2b>(config);
}

} // namespace gatehouse
