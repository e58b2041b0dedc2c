#include "models/Tr.h"
#include "services/sandbox/cloud/CloudProvider.h"
#include "services/sandbox/files/LibArchive.h"

#include <QUrlQuery>

namespace gatehouse {

namespace {

/// Empty if it cannot be made.
QByteArray gzippedTarOf(const QString &name, const QByteArray &bytes)
{
    QByteArray packed(bytes.size() + bytes.size() / 8 + 65'536, Qt::Uninitialized);
    size_t used = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> tar(LIBARCHIVE(archive_write_new)(),
                                                                      LIBARCHIVE(archive_write_free));
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(LIBARCHIVE(archive_entry_new)(),
                                                                              LIBARCHIVE(archive_entry_free));
    LIBARCHIVE(archive_entry_set_pathname)(entry.get(), name.toUtf8().constData());
    LIBARCHIVE(archive_entry_set_mode)(entry.get(), S_IFREG | 0600);
    LIBARCHIVE(archive_entry_set_size)(entry.get(), bytes.size());
    const bool isWhole =
        LIBARCHIVE(archive_write_set_format_ustar)(tar.get()) == ARCHIVE_OK &&
        LIBARCHIVE(archive_write_add_filter_gzip)(tar.get()) == ARCHIVE_OK &&
        LIBARCHIVE(archive_write_open_memory)(tar.get(), packed.data(), static_cast<size_t>(packed.size()), &used) ==
            ARCHIVE_OK &&
        LIBARCHIVE(archive_write_header)(tar.get(), entry.get()) == ARCHIVE_OK &&
        LIBARCHIVE(archive_write_data)(tar.get(), bytes.constData(), static_cast<size_t>(bytes.size())) ==
            bytes.size() &&
        LIBARCHIVE(archive_write_close)(tar.get()) == ARCHIVE_OK;
    return isWhole ? packed.left(static_cast<qsizetype>(used)) : QByteArray();
}

/// A sandbox has a name, and its files and processes belong to its present session.
class Vercel : public CloudProvider {
public:
    explicit Vercel(const Config &config)
        : CloudProvider("vercel", config, {.lacks = {Capability::MemoryLimit}, .usualTtl = 2700, .longestTtl = 86'400})
    {
    }

protected:
    void authorize(HttpRequest &request, const CloudCredentials &credentials) const override
    {
        CloudProvider::authorize(request, credentials);
        QUrlQuery query(request.url);
        query.addQueryItem("teamId", urlPart(credentials.values.at(1)));
        request.url.setQuery(query);
    }

    QString scope(const CloudCredentials &credentials) const override
    {
        return credentials.values.at(1) + '/' + credentials.values.at(2);
    }

    Result<QString> make(CloudCall &call, const SandboxSpec &spec) override
    {
        Json box{{"projectId", project(call)},
                 {"name", spec.id},
                 {"persistent", false},
                 {"timeout", spec.ttlSeconds * 1000},
                 {"tags", {{CloudOwnerLabel, spec.id}}},
                 {"networkPolicy", policyOf(spec.network)}};
        if (!spec.snapshot.isEmpty())
            box["source"] = {{"type", "snapshot"}, {"snapshotId", spec.snapshot}};
        else if (!spec.image.isEmpty())
            box["image"] = spec.image;
        if (spec.limits.cpus > 0)
            box["resources"] = {{"vcpus", qCeil(spec.limits.cpus)}};
        return call.ask({.path = "/v3/sandboxes", .json = box, .isOnce = true}).map([](const Json &made) {
            return textOf(memberOf(made, "sandbox"), "name");
        });
    }

    Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) override
    {
        return call.get(pathOf(call, handle) + "&resume=false").map([this](const Json &reply) {
            return described(memberOf(reply, "sandbox"),
                             memberOf(reply, reply.contains("session") ? "session" : "sandbox"));
        });
    }

    Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) override
    {
        return call.get("/v2/sandboxes" + pageQuery(call, cursor)).map([this](const Json &reply) {
            CloudPage<RemoteSandbox> page{.next = textOf(memberOf(reply, "pagination"), "next")};
            for (const Json &box : memberOf(reply, "sandboxes"))
                page.items << described(box, box);
            return page;
        });
    }

    Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        return call.tell("DELETE", pathOf(call, sandbox.handle));
    }

    Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) override
    {
        const Json command{{"command", "sh"}, {"args", QStringList{"-c", script}}, {"wait", true}, {"logs", true}};
        return call.send({.path = sandbox.address + "/cmd?wait=true&logs=true", .json = command})
            .and_then([&call](const HttpResponse &response) -> Result<QByteArray> {
                QByteArray printed;
                for (const QByteArray &line : response.body.split('\n')) {
                    const Json record = parseJson(line);
                    if (textOf(record, "stream") == "error")
                        return failure(call.refusal(textOf(memberOf(record, "data"), "message")));
                    printed += textOf(record, "data").toUtf8();
                }
                return printed;
            });
    }

    Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path, const QByteArray &bytes) override
    {
        const QByteArray packed = gzippedTarOf(path.sliced(1), bytes);
        if (packed.isEmpty())
            return failure(Error::Io, Tr::tr("%1 could not be transferred: %2.").arg(path, "libarchive"));
        return call
            .send({.path = sandbox.address + "/fs/write",
                   .body = packed,
                   .headers = {{"Content-Type", "application/gzip"}, {"x-cwd", "/"}}})
            .map([](const HttpResponse &) {});
    }

    Result<> wake(CloudCall &call, const RemoteSandbox &sandbox) override
    {
        if (!readNote(snapshottingNote(sessionOf(sandbox))))
            return startSession(call, sandbox);
        return snapshotOfSession(call, sessionOf(sandbox)).and_then([&](const QString &id) {
            return restart(call, sandbox, id);
        });
    }

    Result<> prolong(CloudCall &call, const RemoteSandbox &sandbox, qint64 ttlSeconds) override
    {
        // It adds to the time that is left, so this must not happen twice. Gatehouse itself keeps a shorter TTL.
        const qint64 more =
            ttlSeconds * 1000 - std::max<qint64>(QDateTime::currentDateTimeUtc().msecsTo(sandbox.status.expires), 0);
        if (more < 1000)
            return {};
        return call.send({.path = sandbox.address + "/extend-timeout", .json = {{"duration", more}}, .isOnce = true})
            .map([](const HttpResponse &) {});
    }

    Result<> applyNetwork(CloudCall &call, const RemoteSandbox &sandbox, const NetworkPolicy &network) override
    {
        // The first is for sessions to come, which would otherwise get the network that the sandbox was made with.
        return call.tell("PATCH", pathOf(call, sandbox.handle), {{"networkPolicy", policyOf(network)}}).and_then([&] {
            return call.tell("POST", sandbox.address + "/network-policy", policyOf(network));
        });
    }

    /// Snapshots have no names there, so only those that this computer has named are listed.
    Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor) override
    {
        return call.get("/v2/sandboxes/snapshots" + pageQuery(call, cursor)).map([this](const Json &reply) {
            CloudPage<RemoteSnapshot> page{.next = textOf(memberOf(reply, "pagination"), "next")};
            for (const Json &each : memberOf(reply, "snapshots")) {
                const QString id = textOf(each, "id");
                const QString asked = readNote(snapshottingNote(textOf(each, "sourceSessionId"))).value_or(QString());
                if (textOf(each, "status") == "created")
                    page.items.append({readNote(id).value_or(asked), id});
            }
            return page;
        });
    }

    /// That ends the session, so another is started from the snapshot. If this is broken off, wake() does the rest.
    Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name) override
    {
        const auto hasStopped = [&] {
            return fetch(call, sandbox.handle).map([](const RemoteSandbox &now) {
                return now.status.state != SandboxStatus::State::Starting;
            });
        };
        return writeNote(snapshottingNote(sessionOf(sandbox)), name)
            .and_then([&] {
                return call.ask({.path = sandbox.address + "/snapshot", .json = Json::object(), .isOnce = true});
            })
            .and_then([&](const Json &reply) {
                QString id = textOf(memberOf(reply, "snapshot"), "id");
                return call.until(hasStopped).and_then([&] { return restart(call, sandbox, id); }).map([&id] {
                    return id;
                });
            });
    }

    Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot) override
    {
        return call.tell("DELETE", "/v2/sandboxes/snapshots/" + urlPart(snapshot.handle)).map([&] {
            eraseNote(snapshot.handle);
        });
    }

private:
    /// Holds the name of the snapshot that a session was asked for, until another session has its files.
    static QString snapshottingNote(const QString &session) { return "snapshotting-" + session; }
    static QString sessionOf(const RemoteSandbox &sandbox)
    {
        return QUrl::fromPercentEncoding(sandbox.address.section('/', -1).toLatin1());
    }

    static Result<> startSession(CloudCall &call, const RemoteSandbox &sandbox)
    {
        return call.tell("GET", pathOf(call, sandbox.handle) + "&resume=true");
    }

    /// Empty if it left none.
    static Result<QString> snapshotOfSession(CloudCall &call, const QString &session)
    {
        QString id;
        QString cursor;
        const auto isLastPage = [&](const Json &reply) {
            for (const Json &each : memberOf(reply, "snapshots")) {
                if (textOf(each, "sourceSessionId") == session && textOf(each, "status") == "created")
                    id = textOf(each, "id");
            }
            cursor = textOf(memberOf(reply, "pagination"), "next");
            return !id.isEmpty() || cursor.isEmpty();
        };
        return call.until([&] { return call.get("/v2/sandboxes/snapshots" + pageQuery(call, cursor)).map(isLastPage); })
            .map([&id] { return id; });
    }

    /// Starts a session from the snapshot that ended the last one. A stop does not leave that half done.
    Result<> restart(const CloudCall &stoppable, const RemoteSandbox &sandbox, const QString &snapshot) const
    {
        CloudCall call = stoppable;
        call.limit({}, QDeadlineTimer(std::chrono::minutes(1)));
        const QString note = snapshottingNote(sessionOf(sandbox));
        const auto choose = [&] {
            return call.tell("PATCH", pathOf(call, sandbox.handle), {{"currentSnapshotId", snapshot}});
        };
        const Result<> chosen =
            snapshot.isEmpty() ? Result<>() : writeNote(snapshot, readNote(note).value_or(QString())).and_then(choose);
        Result<> started = chosen.and_then([&] { return startSession(call, sandbox); });
        if (started || (snapshot.isEmpty() && started.error().kind == Error::NotFound))
            eraseNote(note);
        return started;
    }

    static QString project(const CloudCall &call) { return call.credentials().values.at(2); }
    static QString pathOf(const CloudCall &call, const QString &name)
    {
        return "/v2/sandboxes/" + urlPart(name) + "?projectId=" + urlPart(project(call));
    }
    static QString pageQuery(const CloudCall &call, const QString &cursor)
    {
        return "?limit=50" + queryPart("project", project(call)) + queryPart("cursor", cursor);
    }

    static Json policyOf(const NetworkPolicy &network)
    {
        if (network.mode != NetworkPolicy::Mode::Allowlist)
            return {{"mode", network.mode == NetworkPolicy::Mode::Open ? "allow-all" : "deny-all"}};
        Json hosts = Json::object();
        for (const QString &host : network.hosts)
            hosts[host.toStdString()] = Json::array();
        return {{"allow", hosts}};
    }

    /// It is reported as it was sent, or in a normal form.
    static NetworkPolicy networkIn(const Json &policy)
    {
        QStringList hosts = textsOf(policy, "allowedDomains") + textsOf(policy, "allowedCIDRs");
        for (const auto &item : memberOf(policy, "allow").items())
            hosts << (item.value().is_string() ? item.value().get<QString>() : QString::fromStdString(item.key()));
        return networkOf(policy.contains("allow") || textOf(policy, "mode", "allow-all") != "allow-all", hosts);
    }

    RemoteSandbox described(const Json &box, const Json &session) const
    {
        // Unless it is persistent or a snapshot holds them, its files end with its session.
        const bool lasts =
            flagOf(box, "persistent") || readNote(snapshottingNote(textOf(box, "currentSessionId"))).has_value();
        const QStringList states = lasts ? QStringList{"running", "stopped", "failed aborted"}
                                         : QStringList{"running", "", "", "stopped failed aborted"};
        RemoteSandbox sandbox{textOf(box, "name"), textOf(memberOf(box, "tags"), CloudOwnerLabel),
                              statusFor(textOf(session, "status"), states),
                              "/v2/sandboxes/sessions/" + urlPart(textOf(box, "currentSessionId"))};
        sandbox.status.folder = textOf(session, "cwd", "/vercel/sandbox");
        sandbox.status.network =
            networkIn(memberOf(session.contains("networkPolicy") ? session : box, "networkPolicy"));
        if (const qint64 start = integerOf(session, "startedAt", integerOf(session, "requestedAt")); start > 0)
            sandbox.status.expires = QDateTime::fromMSecsSinceEpoch(start).addMSecs(integerOf(session, "timeout"));
        return sandbox;
    }
};

} // namespace

std::shared_ptr<SandboxProvider> vercelProvider(const Config &config)
{
    return std::make_shared<Vercel>(config);
}

} // namespace gatehouse
