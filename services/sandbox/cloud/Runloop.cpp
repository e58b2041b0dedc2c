#include "models/Digest.h"
#include "services/net/EventStream.h"
#include "services/sandbox/cloud/CloudProvider.h"

#include <QUuid>

namespace gatehouse {

namespace {

/// Runloop wants version 7, which Qt 6.4 cannot make: the time, then random bits.
QString timeOrderedUuid()
{
    const QString time = QString("%1").arg(QDateTime::currentMSecsSinceEpoch(), 12, 16, QChar('0'));
    return time.left(8) + '-' + time.sliced(8) + "-7" + QUuid::createUuid().toString(QUuid::WithoutBraces).sliced(15);
}

class Runloop : public CloudProvider {
public:
    explicit Runloop(const Config &config)
        : CloudProvider("runloop", config,
                        {.lacks = {Capability::Extend, Capability::NetworkSwitch}, .longestTtl = 172'800})
    {
    }

protected:
    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        Json launch{{"keep_alive_time_seconds", spec.ttlSeconds}};
        if (spec.limits != SandboxLimits()) {
            // It wants both, and from 2 to 8 GiB for each processor.
            const qint64 gibibytes = (spec.limits.memoryMiB + 1023) / 1024;
            const qint64 cpus = spec.limits.cpus > 0 ? qCeil(spec.limits.cpus) : (gibibytes + 7) / 8;
            launch.update({{"resource_size_request", "CUSTOM_SIZE"},
                           {"custom_cpu_cores", cpus},
                           {"custom_gb_memory", gibibytes > 0 ? gibibytes : 2 * cpus}});
        }
        if (spec.network.mode != NetworkPolicy::Mode::Open) {
            const Result<QString> policy = policyFor(call, spec.network);
            if (!policy || policy->isEmpty())
                return failure(policy ? call.garbled() : policy.error());
            launch["network_policy_id"] = *policy;
        }
        Json box{{"name", spec.id},
                 {"launch_parameters", launch},
                 {"metadata", {{CloudOwnerLabel, spec.id}, {CloudNetworkLabel, spec.network.toText()}}}};
        if (!spec.snapshot.isEmpty())
            box["snapshot_id"] = spec.snapshot;
        else if (!spec.image.isEmpty())
            box["blueprint_name"] = spec.image;
        return call
            .ask({.path = "/v1/devboxes",
                  .json = box,
                  .headers = {{"x-request-id", timeOrderedUuid().toLatin1()}},
                  .isOnce = true})
            .map([](const Json &made) { return textOf(made, "id"); });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get("/v1/devboxes/" + handle).map([this](const Json &box) { return described(box); });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return call.get("/v1/devboxes?limit=1000" + queryPart("starting_after", cursor)).map([this](const Json &reply) {
            CloudPage<RemoteSandbox> page;
            for (const Json &box : memberOf(reply, "devboxes"))
                page.items << described(box);
            page.next = flagOf(reply, "has_more") && !page.items.isEmpty() ? page.items.last().handle : QString();
            return page;
        });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("POST", sandbox.address + "/shutdown");
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        Result<Json> ran = call.ask({.path = sandbox.address + "/execute",
                                     .json = {{"command", inPosixShell(script)},
                                              {"command_id", timeOrderedUuid()},
                                              {"optimistic_timeout", 25}}});
        const QString execution =
            sandbox.address + "/executions/" + urlPart(textOf(ran.value_or(Json()), "execution_id"));
        if (ran && textOf(*ran, "status") != "completed")
            ran = call.ask({.path = execution + "/wait_for_status",
                            .json = {{"statuses", QStringList{"completed"}}, {"timeout_seconds", 25}}});
        if (!ran || !flagOf(*ran, "stdout_truncated"))
            return ran.map([](const Json &whole) { return textOf(whole, "stdout").toUtf8(); });
        return call
            .send({.method = "GET",
                   .path = execution + "/stream_stdout_updates",
                   .headers = {{"Accept", "text/event-stream"}}})
            .and_then([](const HttpResponse &response) { return EventStream().feed(response.body); })
            .map([](const QByteArrayList &events) {
                QByteArray printed;
                for (const QByteArray &event : events)
                    printed += textOf(parseJson(event), "output").toUtf8();
                return printed;
            });
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        return call.sendFile({.path = sandbox.address + "/upload_file"}, {{"path", path.toUtf8()}}, "file", bytes);
    }

    Result<> wake(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("POST", sandbox.address + "/resume");
    }

    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        return call.get("/v1/devboxes/disk_snapshots?limit=1000" + queryPart("starting_after", cursor))
            .map([](const Json &reply) {
                CloudPage<RemoteSnapshot> page;
                for (const Json &each : memberOf(reply, "snapshots")) {
                    page.items.append({textOf(each, "name"), textOf(each, "id")});
                    page.next = flagOf(reply, "has_more") ? textOf(each, "id") : QString();
                }
                return page;
            });
    }

    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        return call.ask({.path = sandbox.address + "/snapshot_disk_async", .json = {{"name", name}}, .isOnce = true})
            .and_then([&call](const Json &begun) {
                QString id = textOf(begun, "id");
                return call
                    .untilState("/v1/devboxes/disk_snapshots/" + urlPart(id) + "/status", "status", "complete",
                                {"error", "deleted"})
                    .map([&id] { return id; });
            });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        return call.tell("POST", "/v1/devboxes/disk_snapshots/" + urlPart(snapshot.handle) + "/delete");
    }

private:
    /// A policy is an object of the account. Sandboxes with the same hosts share one, unless somebody has changed it.
    static Result<QString> policyFor(CloudCall &call, const NetworkPolicy &network)
    {
        const QString name = "gatehouse-" + digestOf(network.toText().toUtf8()).left(12);
        Json wanted{{"allow_all", false},
                    {"allow_devbox_to_devbox", false},
                    {"allow_agent_gateway", false},
                    {"allow_mcp_gateway", false},
                    {"allow_runloop_mirrors", false},
                    {"allowed_cidrs", Json::array()},
                    {"allowed_hostnames", network.hosts}};
        return call.get("/v1/network-policies?name=" + name).and_then([&](const Json &reply) -> Result<QString> {
            for (const Json &policy : memberOf(reply, "network_policies")) {
                Json egress = memberOf(policy, "egress");
                egress.merge_patch(wanted);
                if (egress == memberOf(policy, "egress"))
                    return textOf(policy, "id");
            }
            wanted["name"] = name;
            return call.ask({.path = "/v1/network-policies", .json = wanted, .isOnce = true}).map([](const Json &made) {
                return textOf(made, "id");
            });
        });
    }

    RemoteSandbox described(const Json &box) const
    {
        const Json &labels = memberOf(box, "metadata");
        const Json &launch = memberOf(box, "launch_parameters");
        RemoteSandbox sandbox{textOf(box, "id"), textOf(labels, CloudOwnerLabel),
                              statusFor(textOf(box, "status"), {"running", "suspended", "", "shutdown failure"},
                                        textOf(box, "failure_reason")),
                              "/v1/devboxes/" + urlPart(textOf(box, "id"))};
        const NetworkPolicy open{NetworkPolicy::Mode::Open};
        sandbox.status.network = textOf(launch, "network_policy_id").isEmpty()
                                     ? open
                                     : parseNetworkPolicy(textOf(labels, CloudNetworkLabel, "open")).value_or(open);
        const QString user = textOf(memberOf(launch, "user_parameters"), "username", "user");
        sandbox.status.folder = user == "root" ? QString("/root") : "/home/" + user;
        if (const qint64 ttl = integerOf(launch, "keep_alive_time_seconds"); ttl > 0)
            sandbox.status.expires = QDateTime::fromMSecsSinceEpoch(integerOf(box, "create_time_ms")).addSecs(ttl);
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> runloopProvider(const Config &config)
{
    return std::make_shared<Runloop>(config);
}

} // namespace gatehouse
