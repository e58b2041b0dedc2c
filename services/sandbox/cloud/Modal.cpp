#include "models/Tr.h"
#include "services/sandbox/cloud/AccountFiles.h"
#include "services/sandbox/cloud/CloudProvider.h"
#include "services/sandbox/cloud/Grpc.h"
#include "services/text/ShellQuoting.h"

#include <QRegularExpression>
#include <QUuid>

namespace gatehouse {

namespace {

constexpr auto ModalExpiryTag = "gatehouse-expires";
constexpr qsizetype ModalInputPiece = 1 << 20;
constexpr qint64 ModalSnapshotSeconds = 2'592'000;

// Fields go by their numbers in Modal's api.proto and task_command_router.proto. The comments give their names.
class Modal : public CloudProvider {
public:
    explicit Modal(const Config &config)
        : CloudProvider("modal", config,
                        {.lacks = {Capability::Extend, Capability::NetworkSwitch},
                         .image = "debian:stable-slim",
                         .limits = {.cpus = 2, .memoryMiB = 4096},
                         .longestTtl = 86'400})
    {
    }

protected:
    void authorize(HttpRequest &request, const CloudCredentials &credentials) const override
    {
        // A sandbox's router has a token of its own, and never gets the account's.
        if (request.headers.contains("authorization"))
            return;
        request.headers.insert({{"x-modal-token-id", credentials.values.at(0).toLatin1()},
                                {"x-modal-token-secret", credentials.values.at(1).toLatin1()},
                                {"x-modal-client-type", "7"},
                                {"x-modal-client-version", "1.0.0"},
                                {"x-modal-host", request.url.host().toLatin1()}});
    }

    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        const Result<QString> app = appId(call);
        const Result<QString> image = app.and_then(
            [&](const QString &id) { return spec.snapshot.isEmpty() ? imageOf(call, id, spec.image) : spec.snapshot; });
        if (!image)
            return failure(image.error());
        Proto request = Proto().addText(1, *app).add(2, definitionOf(spec, *image)); // app_id, definition
        const QMap<QString, QString> tags{
            {CloudOwnerLabel, spec.id},
            {CloudNetworkLabel, spec.network.toText()},
            {ModalExpiryTag, QDateTime::currentDateTimeUtc().addSecs(spec.ttlSeconds).toString(Qt::ISODate)}};
        for (const auto &[name, value] : tags.asKeyValueRange())
            request.add(4, Proto().addText(1, name).addText(2, value));
        return control(call, "SandboxCreateV2", request, true).map([](const Proto &made) { return made.text(1); });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        const Proto id = Proto().addText(1, handle);
        const Result<Proto> ended = control(call, versioned("SandboxWait", handle), id);
        const Result<Proto> tags =
            ended.and_then([&](const Proto &) { return control(call, versioned("SandboxTagsGet", handle), id); });
        if (!tags)
            return failure(tags.error());
        RemoteSandbox sandbox = described(handle, tags->messages(1), ended->message(1));
        if (sandbox.status.state != SandboxStatus::State::Ready)
            return sandbox;
        const Result<Proto> task = control(call, versioned("SandboxGetTaskId", handle), id);
        if (!task || task->text(1).isEmpty()) {
            sandbox.status.state = SandboxStatus::State::Starting;
            sandbox.status.detail = statusFor("pending", {}).detail;
            return task.map([&sandbox](const Proto &) { return sandbox; });
        }
        // The two replies both have jwt and url. The task travels with the token.
        return (isFirstGeneration(handle)
                    ? control(call, "TaskGetCommandRouterAccess", Proto().addText(1, task->text(1)))
                    : control(call, "SandboxGetCommandRouterAccess", id))
            .map([&](const Proto &access) {
                sandbox.token = task->text(1) + ' ' + access.text(1).simplified();
                sandbox.address = access.text(2);
                return sandbox;
            });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return appId(call)
            .and_then([&](const QString &app) {
                return control(call, "SandboxListPage", Proto().addText(1, app).addText(4, cursor));
            })
            .map([this](const Proto &reply) {
                CloudPage<RemoteSandbox> page{.next = reply.text(2)};
                for (const Proto &entry : reply.messages(1)) {
                    const Proto info = entry.message(1); // id, tags, task_info.result
                    page.items << described(info.text(1), info.messages(6), info.message(4).message(4));
                }
                return page;
            });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return control(call, versioned("SandboxTerminate", sandbox.handle), Proto().addText(1, sandbox.handle))
            .map([](const Proto &) {});
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        return start(call, sandbox, script)
            .and_then([&](const Proto &execution) { return route(call, sandbox, "TaskExecStdioRead", execution); })
            .map([](const QList<Proto> &pieces) {
                QByteArray printed;
                for (const Proto &piece : pieces)
                    printed += piece.bytes(1);
                return printed;
            });
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        const Result<Proto> execution = start(call, sandbox, "cat >" + shellQuoted(path) + " && echo whole");
        if (!execution)
            return failure(execution.error());
        for (qsizetype at = 0; at < bytes.size(); at += ModalInputPiece) {
            // offset, data, eof
            const Proto piece = Proto(*execution)
                                    .addNumber(3, at)
                                    .addBytes(4, bytes.mid(at, ModalInputPiece))
                                    .addNumber(5, at + ModalInputPiece >= bytes.size() ? 1 : 0);
            if (const Result<QList<Proto>> written = route(call, sandbox, "TaskExecStdinWrite", piece); !written)
                return failure(written.error());
        }
        return route(call, sandbox, "TaskExecStdioRead", *execution)
            .and_then([&](const QList<Proto> &printed) -> Result<> {
                if (printed.isEmpty() || printed.first().bytes(1).isEmpty())
                    return failure(Error::Io, Tr::tr("%1 could not be transferred: %2.").arg(path, "Modal"));
                return {};
            });
    }

    /// A snapshot is an image, published under its name.
    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        return control(call, "ImageListTags", Proto().addText(1, environment()).addText(4, cursor))
            .map([](const Proto &reply) {
                CloudPage<RemoteSnapshot> page{.next = reply.text(2)};
                for (const Proto &item : reply.messages(1)) { // tag, image_id
                    if (item.text(1).endsWith(":latest"))
                        page.items.append({item.text(1).section('/', -1).section(':', 0, 0), item.text(2)});
                }
                return page;
            });
    }

    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        const Proto request = withNewId(sandbox).addNumber(3, ModalSnapshotSeconds); // ttl_seconds
        return route(call, sandbox, "TaskSnapshotFilesystem", request, true).and_then([&](const QList<Proto> &replies) {
            QString image = replies.value(0).text(1);
            return control(call, "ImagePublish", Proto().addText(1, image).addText(2, tagOf(name)))
                .map([&image](const Proto &) { return image; });
        });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        return (snapshot.name.isEmpty() ? Proto()
                                        : control(call, "ImageNameDelete", Proto().addText(1, tagOf(snapshot.name))))
            .and_then([&](const Proto &) { return control(call, "ImageDelete", Proto().addText(1, snapshot.handle)); })
            .map([](const Proto &) {});
    }

private:
    static bool isFirstGeneration(const QString &handle)
    {
        static const QRegularExpression shape(R"(\Asb-[A-Za-z0-9]{22}\z)");
        return shape.match(handle).hasMatch();
    }

    static QString versioned(const QString &method, const QString &handle)
    {
        return isFirstGeneration(handle) ? method : method + "V2";
    }

    QString environment() const { return modalEnvironment(settings()); }
    QString tagOf(const QString &name) const
    {
        return (environment().isEmpty() ? name : environment() + '/' + name) + ":latest";
    }

    /// Gives the last reply. Calls about sandboxes also need a short-lived token.
    Result<Proto> control(CloudCall &call, const QString &method, const Proto &message, bool isOnce = false)
    {
        CloudRequest request{.path = "/modal.client.ModalClient/" + method, .isOnce = isOnce};
        if (method.startsWith("Sandbox")) {
            const Result<QByteArray> token = authToken(call);
            if (!token)
                return failure(token.error());
            request.headers["x-modal-auth-token"] = *token;
        }
        return callGrpc(call, request, message).map([](const QList<Proto> &replies) {
            return replies.value(replies.size() - 1);
        });
    }

    Result<QByteArray> authToken(CloudCall &call)
    {
        if (const std::scoped_lock lock(m_tokenMutex); !m_tokenLife.hasExpired())
            return m_token;
        return control(call, "AuthTokenGet", {}).map([this](const Proto &reply) {
            const std::scoped_lock lock(m_tokenMutex);
            m_token = reply.bytes(1).simplified();
            m_tokenLife.setRemainingTime(std::chrono::minutes(1));
            return m_token;
        });
    }

    static Result<QList<Proto>> route(CloudCall &call, const RemoteSandbox &sandbox, const QString &method,
                                      const Proto &message, bool isOnce = false)
    {
        return callGrpc(call,
                        {.path = sandbox.address + "/modal.task_command_router.TaskCommandRouter/" + method,
                         .headers = {{"authorization", "Bearer " + sandbox.token.section(' ', 1).toLatin1()}},
                         .isOnce = isOnce},
                        message);
    }

    /// task_id, and exec_id or snapshot_id: how each request to the router begins.
    static Proto withNewId(const RemoteSandbox &sandbox)
    {
        return Proto()
            .addText(1, sandbox.token.section(' ', 0, 0))
            .addText(2, QUuid::createUuid().toString(QUuid::WithoutBraces));
    }

    static Result<Proto> start(CloudCall &call, const RemoteSandbox &sandbox, const QString &script)
    {
        Proto execution = withNewId(sandbox);
        // command_args, and stdout_config as a pipe
        const Proto request = Proto(execution).addText(3, "sh").addText(3, "-c").addText(3, script).addNumber(4, 1);
        return route(call, sandbox, "TaskExecStart", request).map([&execution](const QList<Proto> &) {
            return execution;
        });
    }

    Result<QString> appId(CloudCall &call)
    {
        // app_name, environment_name, and object_creation_type as "create if missing"
        return control(call, "AppGetOrCreate",
                       Proto().addText(1, parameter("app", "gatehouse")).addText(2, environment()).addNumber(3, 1))
            .map([](const Proto &app) { return app.text(1); });
    }

    Result<QString> imageOf(CloudCall &call, const QString &app, const QString &name)
    {
        const Result<Proto> image = control(call, "EnvironmentGetOrCreate", Proto().addText(1, environment()))
                                        .and_then([&](const Proto &found) {
                                            // image.dockerfile_commands, app_id, and builder_version from
                                            // metadata.settings
                                            return control(call, "ImageGetOrCreate",
                                                           Proto()
                                                               .add(2, Proto().addText(6, "FROM " + name))
                                                               .addText(4, app)
                                                               .addText(9, found.message(2).message(2).text(1)));
                                        });
        if (!image)
            return failure(image.error());
        Proto result = image->message(2); // status, exception
        Proto join = Proto().addText(1, image->text(1));
        const auto isBuilt = [&]() -> Result<bool> {
            if (result.number(1) != 0)
                return true;
            return callGrpc(call, {.path = "/modal.client.ModalClient/ImageJoinStreaming"}, Proto(join).addFloat(2, 30))
                .map([&](const QList<Proto> &replies) {
                    for (const Proto &reply : replies)
                        result = reply.message(1).number(1) != 0 ? reply.message(1) : result;
                    return result.number(1) != 0;
                });
        };
        return call.until(isBuilt).and_then([&]() -> Result<QString> {
            if (result.number(1) != 1)
                return failure(call.refusal(result.text(2)));
            return image->text(1);
        });
    }

    static Proto definitionOf(const SandboxSpec &spec, const QString &image)
    {
        // Modal bills the larger of what is reserved and what is used, so the limits are ceilings alone.
        Proto resources;
        if (spec.limits.memoryMiB > 0) // memory_mb, memory_mb_max
            resources.addNumber(2, std::min<qint64>(spec.limits.memoryMiB, 128)).addNumber(5, spec.limits.memoryMiB);
        if (const qint64 most = qRound64(spec.limits.cpus * 1000); most > 0) // milli_cpu, milli_cpu_max
            resources.addNumber(3, std::min<qint64>(most, 125)).addNumber(7, most);

        static const QMap<NetworkPolicy::Mode, int> accessTypes{
            {NetworkPolicy::Mode::Open, 1}, {NetworkPolicy::Mode::Off, 2}, {NetworkPolicy::Mode::Allowlist, 3}};
        Proto network = Proto().addNumber(1, accessTypes.value(spec.network.mode));
        for (const QString &host : spec.network.hosts)
            network.addText(3, host); // allowed_domains

        // entrypoint_args, image_id, resources, timeout_secs, network_access, name
        return Proto()
            .addText(1, "sleep")
            .addText(1, QString::number(spec.ttlSeconds + 60))
            .addText(3, image)
            .add(5, resources)
            .addNumber(7, spec.ttlSeconds)
            .add(22, network)
            .addText(30, spec.id);
    }

    RemoteSandbox described(const QString &handle, const QList<Proto> &tagList, const Proto &result) const
    {
        static const QStringList states{"running", "success",      "failure",         "terminated",
                                        "timeout", "init_failure", "internal_failure"};
        QMap<QString, QString> tags;
        for (const Proto &tag : tagList)
            tags.insert(tag.text(1), tag.text(2));
        const QStringList meanings{"running", "", "",
                                   "success terminated timeout failure init_failure internal_failure"};
        RemoteSandbox sandbox{handle, tags.value(CloudOwnerLabel),
                              statusFor(states.value(result.number(1), "terminated"), meanings, result.text(2))};
        sandbox.status.folder = "/workspace";
        sandbox.status.network = parseNetworkPolicy(tags.value(CloudNetworkLabel, "open"))
                                     .value_or(NetworkPolicy{NetworkPolicy::Mode::Open});
        sandbox.status.expires = QDateTime::fromString(tags.value(ModalExpiryTag), Qt::ISODate);
        return sandbox;
    }

    std::mutex m_tokenMutex;
    QByteArray m_token;
    QDeadlineTimer m_tokenLife;
};

} // namespace

std::shared_ptr<SandboxProvider> modalProvider(const Config &config)
{
    return std::make_shared<Modal>(config);
}

} // namespace gatehouse
