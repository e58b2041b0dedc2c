#include "models/Tr.h"
#include "services/sandbox/cloud/CloudProvider.h"

namespace gatehouse {

namespace {

/// It speaks the API of Daytona's 0.x SDKs, which later ones call v0.
class Daytona : public CloudProvider {
public:
    explicit Daytona(const Config &config) : CloudProvider("daytona", config, {.hasUniqueSnapshotNames = true}) {}

protected:
    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        Json box{
            {"name", spec.id}, {"labels", {{CloudOwnerLabel, spec.id}}}, {"ttlMinutes", (spec.ttlSeconds + 59) / 60}};
        if (spec.network.mode != NetworkPolicy::Mode::Open)
            box.update(networkSettings(spec.network));
        if (const QString target = parameter("target", firstVariable({"DAYTONA_TARGET"})); !target.isEmpty())
            box["target"] = target;
        if (!spec.snapshot.isEmpty())
            box["snapshot"] = spec.snapshot;
        else if (!spec.image.isEmpty())
            box["buildInfo"] = {{"dockerfileContent", QString("FROM " + spec.image + '\n')}};
        if (spec.limits.cpus > 0)
            box["cpu"] = qCeil(spec.limits.cpus);
        if (spec.limits.memoryMiB > 0)
            box["memory"] = (spec.limits.memoryMiB + 1023) / 1024;
        if (spec.limits != SandboxLimits() && !box.contains("buildInfo"))
            return failure(Error::Invalid, Tr::tr("Daytona takes limits only with an image. A snapshot has its own."));
        return call.ask({.path = "/sandbox", .json = box, .isOnce = true}).map([](const Json &made) {
            return textOf(made, "id");
        });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get("/sandbox/" + handle).map([this](const Json &box) { return described(box); });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return call.get("/sandbox?limit=100" + queryPart("cursor", cursor)).map([this](const Json &reply) {
            CloudPage<RemoteSandbox> page{.next = textOf(reply, "nextCursor")};
            for (const Json &box : memberOf(reply, "items"))
                page.items << described(box);
            return page;
        });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("DELETE", "/sandbox/" + sandbox.handle);
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        return call
            .ask({.path = sandbox.address + "/process/execute",
                  .json = {{"command", inPosixShell(script)}, {"timeout", 300}}})
            .map([](const Json &ran) { return textOf(ran, "result").toUtf8(); });
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        return call.sendFile({.path = sandbox.address + "/files/bulk-upload"}, {{"files[0].path", path.toUtf8()}},
                             "files[0].file", bytes);
    }

    Result<> wake(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("POST", "/sandbox/" + sandbox.handle + "/start");
    }

    Result<> prolong(CloudCall &call, const RemoteSandbox &sandbox, qint64 ttlSeconds) override
    {
        return call.tell("POST", "/sandbox/" + sandbox.handle + "/ttl/" + QString::number((ttlSeconds + 59) / 60));
    }

    Result<> applyNetwork(CloudCall &call, const RemoteSandbox &sandbox, const NetworkPolicy &network) override
    {
        return call.tell("POST", "/sandbox/" + sandbox.handle + "/network-settings", networkSettings(network));
    }

    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        const int number = std::max(cursor.toInt(), 1);
        return call.get("/snapshots?limit=100&page=" + QString::number(number)).map([number](const Json &reply) {
            CloudPage<RemoteSnapshot> page{.next = number < integerOf(reply, "totalPages") ? QString::number(number + 1)
                                                                                           : QString()};
            for (const Json &each : memberOf(reply, "items")) {
                if (textOf(each, "state") != "removing")
                    page.items.append({textOf(each, "name"), textOf(each, "id")});
            }
            return page;
        });
    }

    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        return call.send({.path = "/sandbox/" + sandbox.handle + "/snapshot", .json = {{"name", name}}, .isOnce = true})
            .and_then([&](const HttpResponse &) {
                return call.untilState("/sandbox/" + sandbox.handle, "state", "started",
                                       {"error", "stopped", "destroyed"});
            })
            .and_then(
                [&] { return call.untilState("/snapshots/" + name, "state", "active", {"error", "build_failed"}); })
            .map([&name] { return name; });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        return call.tell("DELETE", "/snapshots/" + urlPart(snapshot.handle));
    }

private:
    static Json networkSettings(const NetworkPolicy &network)
    {
        if (network.mode == NetworkPolicy::Mode::Off)
            return {{"networkBlockAll", true}};
        return {{"networkBlockAll", false}, {"domainAllowList", network.hosts.join(',')}};
    }

    RemoteSandbox described(const Json &box) const
    {
        const QStringList states{"started", "stopped paused archived", "error build_failed", "destroyed destroying"};
        RemoteSandbox sandbox{textOf(box, "id"), textOf(memberOf(box, "labels"), CloudOwnerLabel),
                              statusFor(textOf(box, "state"), states, textOf(box, "errorReason"))};
        const QString proxy = textOf(box, "toolboxProxyUrl");
        sandbox.address = proxy + (proxy.endsWith('/') ? "" : "/") + urlPart(sandbox.handle);
        const QStringList hosts = textOf(box, "domainAllowList").split(',', Qt::SkipEmptyParts);
        sandbox.status.network = flagOf(box, "networkBlockAll") ? NetworkPolicy() : networkOf(!hosts.isEmpty(), hosts);
        const QString user = textOf(box, "user", "daytona");
        sandbox.status.folder = user == "root" ? QString("/root") : "/home/" + user;
        sandbox.status.expires = QDateTime::fromString(textOf(box, "autoDestroyAt"), Qt::ISODate);
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> daytonaProvider(const Config &config)
{
    return std::make_shared<Daytona>(config);
}

} // namespace gatehouse
