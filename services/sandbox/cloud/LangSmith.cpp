#include "services/net/EventStream.h"
#include "services/sandbox/cloud/CloudProvider.h"

#include <QRegularExpression>
#include <QUuid>

namespace gatehouse {

namespace {

/// An empty list would allow everything, so a closed network allows one name that can never exist.
constexpr auto NoSuchHost = "none.invalid";
constexpr int MostLangSmithResumes = 200;

class LangSmith : public CloudProvider {
public:
    explicit LangSmith(const Config &config)
        : CloudProvider("langsmith", config, {.lacks = {Capability::Image, Capability::Expiry}})
    {
    }

protected:
    void authorize(HttpRequest &request, const CloudCredentials &credentials) const override
    {
        request.headers["X-Api-Key"] = credentials.values.first().toLatin1();
    }

    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        Json box{{"name", spec.id},
                 {"wait_for_ready", false},
                 {"idle_ttl_seconds", 600},
                 {"labels", {{CloudOwnerLabel, spec.id}}}};
        if (spec.ttlSeconds > 0)
            box["delete_after_stop_seconds"] = wholeMinutes(spec.ttlSeconds);
        if (spec.network.mode != NetworkPolicy::Mode::Open)
            box["proxy_config"] = proxyConfig(spec.network);
        if (!spec.snapshot.isEmpty())
            box["snapshot_id"] = spec.snapshot;
        if (spec.limits.cpus > 0)
            box["vcpus"] = qCeil(spec.limits.cpus);
        if (spec.limits.memoryMiB > 0)
            box["mem_bytes"] = spec.limits.memoryMiB << 20;
        return call.ask({.path = at(call, "/boxes"), .json = box, .isOnce = true}).map([](const Json &made) {
            return textOf(made, "name");
        });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get(at(call, "/boxes/" + handle)).map([this](const Json &box) { return described(box); });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return call.get(at(call, "/boxes?page_size=100" + queryPart("cursor", cursor))).map([this](const Json &reply) {
            CloudPage<RemoteSandbox> page{.next = textOf(reply, "next_cursor")};
            for (const Json &box : memberOf(reply, reply.contains("items") ? "items" : "sandboxes"))
                page.items << described(box);
            return page;
        });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("DELETE", at(call, "/boxes/" + sandbox.handle));
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        const QString id = QUuid::createUuid().toString(QUuid::Id128);
        CloudRequest request{
            .path = sandbox.address + "/execute/stream/start",
            .json = {{"command", script}, {"command_id", id}, {"shell", "/bin/sh"}, {"timeout_seconds", 300}},
            .headers = {{"Accept", "text/event-stream"}}};
        QByteArray printed;
        // The service ends the stream whenever its buffer is full, and goes on once that is acknowledged.
        for (int resumes = 0; resumes < MostLangSmithResumes; ++resumes) {
            const Result<QByteArrayList> events = call.send(request).and_then(
                [](const HttpResponse &response) { return EventStream().feed(response.body); });
            if (!events)
                return failure(events.error());
            Json last;
            for (const QByteArray &event : *events) {
                last = parseJson(event);
                printed += QByteArray::fromBase64(textOf(last, "data").toLatin1());
            }
            if (last.contains("error_type") && textOf(last, "error_type") != "ServerShuttingDown")
                return failure(call.refusal(textOf(last, "error")));
            if (!last.contains("stdout_offset"))
                break;
            request.path = sandbox.address + "/execute/stream/resume";
            request.json = {{"command_id", id},
                            {"stdout_offset", integerOf(last, "stdout_offset")},
                            {"stderr_offset", integerOf(last, "stderr_offset")}};
        }
        return printed;
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        return call.sendFile({.path = sandbox.address + "/upload?path=" + urlPart(path)}, {}, "file", bytes);
    }

    Result<> wake(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("POST", at(call, "/boxes/" + sandbox.handle + "/start"), Json::object());
    }

    Result<> prolong(CloudCall &call, const RemoteSandbox &sandbox, qint64 ttlSeconds) override
    {
        return call.tell("PATCH", at(call, "/boxes/" + sandbox.handle),
                         {{"delete_after_stop_seconds", wholeMinutes(ttlSeconds)}});
    }

    Result<> applyNetwork(CloudCall &call, const RemoteSandbox &sandbox, const NetworkPolicy &network) override
    {
        return call.tell("PATCH", at(call, "/boxes/" + sandbox.handle), {{"proxy_config", proxyConfig(network)}});
    }

    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        return call.get(at(call, "/snapshots?page_size=100&status=ready" + queryPart("cursor", cursor)))
            .map([](const Json &reply) {
                CloudPage<RemoteSnapshot> page{.next = textOf(reply, "next_cursor")};
                for (const Json &each : memberOf(reply, reply.contains("items") ? "items" : "snapshots"))
                    page.items.append({textOf(each, "name"), textOf(each, "id")});
                return page;
            });
    }

    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        const Result<Json> begun = call.ask(
            {.path = at(call, "/boxes/" + sandbox.handle + "/snapshot"), .json = {{"name", name}}, .isOnce = true});
        return begun.and_then([&](const Json &snapshot) {
            return call
                .untilState(at(call, "/snapshots/" + urlPart(textOf(snapshot, "id"))), "status", "ready", {"failed"})
                .map([&snapshot] { return textOf(snapshot, "id"); });
        });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        return call.tell("DELETE", at(call, "/snapshots/" + urlPart(snapshot.handle)));
    }

private:
    /// The address of a self-hosted LangSmith often ends in the prefix of its tracing API.
    static QString at(const CloudCall &call, const QString &path)
    {
        static const QRegularExpression tracingPrefix("(/api)?(/v1)?$");
        return call.credentials().address.toString().remove(tracingPrefix) + "/api/v2/sandboxes" + path;
    }

    static qint64 wholeMinutes(qint64 seconds) { return (seconds + 59) / 60 * 60; }

    static Json proxyConfig(const NetworkPolicy &network)
    {
        const QStringList hosts = network.mode == NetworkPolicy::Mode::Off ? QStringList{NoSuchHost} : network.hosts;
        return {{"access_control", {{"allow_list", hosts}}}};
    }

    RemoteSandbox described(const Json &box) const
    {
        RemoteSandbox sandbox{
            textOf(box, "name"), textOf(memberOf(box, "labels"), CloudOwnerLabel),
            statusFor(textOf(box, "status"), {"ready", "stopped", "failed", "deleting"}, textOf(box, "status_message")),
            textOf(box, "dataplane_url")};
        QStringList hosts = textsOf(memberOf(memberOf(box, "proxy_config"), "access_control"), "allow_list");
        const bool isClosed = !hosts.isEmpty();
        hosts.removeAll(NoSuchHost);
        sandbox.status.network = networkOf(isClosed, hosts);
        sandbox.status.folder = "/root";
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> langSmithProvider(const Config &config)
{
    return std::make_shared<LangSmith>(config);
}

} // namespace gatehouse
