#include "services/sandbox/cloud/CloudProvider.h"

#include "models/Tr.h"
#include "services/sandbox/cloud/SpooledRun.h"
#include "services/sandbox/providers/SamePlace.h"
#include "services/text/Invisible.h"
#include "services/text/Lines.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {

namespace {

using CloudState = SandboxStatus::State;

constexpr int LooksForLostCreation = 4;
constexpr int MostCloudPages = 1000;
constexpr int MinutesForLostCreation = 10;

QString placeNoteOf(const QString &id)
{
    return id + " place";
}

template <typename Item, typename Ask>
Result<QList<Item>> allPages(CloudCall &call, Ask ask)
{
    QList<Item> items;
    QString cursor;
    for (int count = 0; count < MostCloudPages; ++count) {
        const Result<CloudPage<Item>> page = ask(cursor);
        if (!page)
            return failure(page.error());
        items += page->items;
        if (page->next.isEmpty())
            return items;
        cursor = page->next;
    }
    return failure(call.garbled());
}

Error lostIfUnreachable(const Error &error)
{
    return {error.kind == Error::Network ? Error::Lost : error.kind, error.message};
}

Result<> unlessGoneAlready(const Result<> &removed)
{
    return !removed && removed.error().kind == Error::NotFound ? Result<>() : removed;
}

} // namespace

template <typename Work>
std::invoke_result_t<Work, CloudCall &> CloudProvider::withCall(const std::stop_token &stop, Work work)
{
    return credentials(stop, false).and_then([&](const CloudCredentials &known) {
        const auto sign = [this](HttpRequest &request, const CloudCredentials &with) { authorize(request, with); };
        CloudCall call(m_account, known, m_proxy, sign, stop);
        return work(call);
    });
}

/// What we know of a sandbox may be stale: it may have stopped or expired, or a token may have. So work that fails is
/// tried once more on what the service says now.
template <typename Work>
std::invoke_result_t<Work, const RemoteSandbox &> CloudProvider::reach(CloudCall &call, const QString &id, Work work)
{
    std::optional<RemoteSandbox> known;
    if (const std::scoped_lock lock(m_mutex); m_ready.contains(id))
        known = m_ready.value(id);
    auto done = (known ? *known : findReady(call, id)).and_then(work);
    if (!done && QList<Error::Kind>{Error::NotFound, Error::Auth, Error::Io}.contains(done.error().kind)) {
        done = credentials(call.stopToken(), done.error().kind == Error::Auth)
                   .and_then([&](const CloudCredentials &renewed) {
                       call.renew(renewed);
                       return findReady(call, id);
                   })
                   .and_then(work);
    }
    return done;
}

ProviderInfo CloudProvider::describe(const std::stop_token & /*stop*/)
{
    ProviderInfo info{.origin = origin(),
                      .summary = Tr::tr("A sandbox at %1, which bills your account.").arg(m_account.title),
                      .missing = missing(),
                      .defaults = {.image = parameter("image", m_traits.image),
                                   .limits = m_traits.limits,
                                   .ttlSeconds = m_traits.usualTtl}};
    if (!info.can(Capability::NetworkOff))
        info.defaults.network.mode = NetworkPolicy::Mode::Open;
    if (credentialSource(m_account, m_settings).kind == CredentialSource::Kind::None)
        info.problem = missingCredentials(m_account, m_settings).message;
    return info;
}

Result<SandboxStatus> CloudProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    const auto made = [&](CloudCall &call) -> Result<> {
        // A note means that it has been asked for before.
        const Result<RemoteSandbox> earlier = readNote(spec.id) ? find(call, spec.id) : RemoteSandbox();
        if (!earlier || !earlier->handle.isEmpty())
            return earlier.map([](const RemoteSandbox &) {});
        return resolved(call, spec)
            .and_then([&](const SandboxSpec &whole) { return makeOnce(call, whole); })
            .and_then([&](const QString &handle) { return writeNote(spec.id, handle); });
    };
    return checkSandboxName(spec.id)
        .and_then([&] { return describe(stop).check(spec); })
        .and_then([&] { return checkHosts(spec.network); })
        .and_then([&] { return checkTtl(spec.ttlSeconds); })
        .and_then([&] { return withCall(stop, made); })
        .and_then([&] { return status(spec.id, stop); });
}

Result<SandboxSpec> CloudProvider::resolved(CloudCall &call, SandboxSpec spec)
{
    spec.image = (spec.image.isEmpty() ? parameter("image", m_traits.image) : spec.image).trimmed();
    // Modal and Daytona get it as a line of a Dockerfile, which a backslash would continue.
    if (spec.image.contains(u'\\') || spec.image.contains(u'\n') || revealInvisible(spec.image) != spec.image) {
        return failure(Error::Invalid,
                       Tr::tr("\"%1\" is not the name of an image, which is one line with no backslash.")
                           .arg(oneLine(spec.image)));
    }
    spec.ttlSeconds = spec.ttlSeconds > 0 ? spec.ttlSeconds : m_traits.longestTtl;
    if (spec.snapshot.isEmpty())
        return spec;
    return snapshotsNamed(call, spec.snapshot)
        .and_then([&spec](const QList<RemoteSnapshot> &found) -> Result<SandboxSpec> {
            if (found.isEmpty())
                return failure(Error::NotFound, Tr::tr("There is no snapshot %1.").arg(spec.snapshot));
            spec.snapshot = found.first().handle;
            return spec;
        });
}

/// If the answer is lost, the sandbox is looked for by its label. It is never asked for a second time.
Result<QString> CloudProvider::makeOnce(CloudCall &call, const SandboxSpec &spec)
{
    Result<QString> handle =
        writeNote(placeNoteOf(spec.id), placeOf(call)).and_then([&] { return writeNote(spec.id, {}); }).and_then([&] {
            return make(call, spec);
        });
    if (handle && handle->isEmpty())
        handle = failure(call.garbled());
    if (!handle && !QList<Error::Kind>{Error::Network, Error::Cancelled, Error::Timeout}.contains(handle.error().kind))
        eraseNotesOf(spec.id);
    if (handle || handle.error().kind != Error::Network)
        return handle;
    const Result<RemoteSandbox> found = findPatiently(call, spec.id);
    return found && !found->handle.isEmpty() ? found->handle : handle;
}

/// One whose creation was never answered may be yet to appear.
Result<RemoteSandbox> CloudProvider::findPatiently(CloudCall &call, const QString &id)
{
    for (int look = 1;; ++look) {
        Result<RemoteSandbox> found = find(call, id);
        if (!found || !found->handle.isEmpty() || readNote(id) != QString() || look == LooksForLostCreation)
            return found;
        if (const Result<> paused = call.pause(std::chrono::milliseconds(250 * look)); !paused)
            return failure(paused.error());
    }
}

bool CloudProvider::mayYetAppear(const QString &id) const
{
    const QDateTime asked = QFileInfo(noteFile(id)).lastModified();
    return readNote(id) == QString() && asked.secsTo(QDateTime::currentDateTimeUtc()) / 60 < MinutesForLostCreation;
}

QString CloudProvider::placeOf(const CloudCall &call) const
{
    const CloudCredentials &given = call.credentials();
    const QString address = given.address.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    return QStringList{address, given.region, scope(given)}.join(' ').simplified();
}

void CloudProvider::eraseNotesOf(const QString &id) const
{
    eraseNote(id);
    eraseNote(placeNoteOf(id));
}

Result<RemoteSandbox> CloudProvider::find(CloudCall &call, const QString &id)
{
    static const QRegularExpression plain(R"(\A\w[\w.-]*\z)");
    forgetReadiness(id);
    const QString place = placeOf(call);
    if (const Result<> same = checkSamePlace(id, readNote(placeNoteOf(id)).value_or(place), place); !same)
        return failure(same.error());
    const std::optional<QString> noted = readNote(id);
    QString handle = noted.value_or(id);
    if (noted ? noted->isEmpty() : id.startsWith("gh-")) {
        const Result<QList<RemoteSandbox>> own = ownSandboxes(call);
        if (!own)
            return failure(own.error());
        if (const auto listed = std::ranges::find(*own, id, &RemoteSandbox::ownId); listed != own->end())
            handle = listed->handle;
        else
            handle.clear();
    }
    Result<RemoteSandbox> found = plain.match(handle).hasMatch() ? fetch(call, handle) : RemoteSandbox();
    if (!found && found.error().kind == Error::NotFound)
        found = RemoteSandbox();
    if (found && !found->handle.isEmpty() && !plain.match(found->handle).hasMatch()) // it becomes part of addresses
        return failure(Error::Invalid,
                       Tr::tr("%1 gave the sandbox an id that is not a plain name.").arg(m_account.title));
    if (found && found->status.state == CloudState::Gone)
        found->status.detail = Tr::tr("It has expired, failed or been deleted at %1. Create another. %2")
                                   .arg(m_account.title, found->status.detail)
                                   .trimmed();
    if (const std::scoped_lock lock(m_mutex); found && found->status.state == CloudState::Ready)
        m_ready.insert(id, *found);
    return found;
}

Result<RemoteSandbox> CloudProvider::findLiving(CloudCall &call, const QString &id)
{
    return find(call, id).and_then([&](const RemoteSandbox &found) -> Result<RemoteSandbox> {
        if (found.status.state == CloudState::Gone || found.status.state == CloudState::Failed)
            return failure(Error::Lost, lostError(id).message + ' ' + found.status.detail);
        return found;
    });
}

Result<RemoteSandbox> CloudProvider::findReady(CloudCall &call, const QString &id)
{
    Result<RemoteSandbox> found;
    bool hasWoken = false;
    const auto isReady = [&](const RemoteSandbox &sandbox) -> Result<bool> {
        if (sandbox.status.state == CloudState::Stopped && !std::exchange(hasWoken, true))
            return wake(call, sandbox).map([] { return false; });
        return sandbox.status.state == CloudState::Ready;
    };
    return call
        .until([&] {
            found = findLiving(call, id);
            return found.and_then(isReady);
        })
        .and_then([&found] { return found; });
}

Result<QList<RemoteSandbox>> CloudProvider::ownSandboxes(CloudCall &call)
{
    return allPages<RemoteSandbox>(call, [&](const QString &cursor) { return sandboxPage(call, cursor); })
        .map([](QList<RemoteSandbox> all) {
            all.removeIf([](const RemoteSandbox &each) {
                return each.ownId.isEmpty() || each.status.state == CloudState::Gone;
            });
            return all;
        });
}

Result<SandboxStatus> CloudProvider::status(const QString &id, const std::stop_token &stop)
{
    return withCall(stop, [&](CloudCall &call) { return find(call, id); })
        .map([&](const RemoteSandbox &found) { return statusOf(found, id); })
        .map_error(lostIfUnreachable);
}

Result<QList<SandboxStatus>> CloudProvider::list(const std::stop_token &stop)
{
    return withCall(stop, [this](CloudCall &call) { return ownSandboxes(call); })
        .map([this](const QList<RemoteSandbox> &own) {
            QList<SandboxStatus> all;
            for (const RemoteSandbox &sandbox : own)
                all << statusOf(sandbox, sandbox.ownId);
            return all;
        });
}

Result<> CloudProvider::remove(const QString &id, const std::stop_token &stop)
{
    const auto removed = [&](CloudCall &call) {
        return findPatiently(call, id).and_then([&](const RemoteSandbox &found) -> Result<> {
            if (found.handle.isEmpty() && mayYetAppear(id))
                return failure(Error::Conflict,
                               Tr::tr("%1 did not answer the request for it, and may still make it. Gatehouse looks "
                                      "for it again when it next starts.")
                                   .arg(m_account.title));
            const bool isGone = found.status.state == CloudState::Gone;
            if (found.ownId != id && !isGone)
                return failure(Error::Denied, Tr::tr("Gatehouse did not make %1, and so does not delete it.").arg(id));
            // Some services keep an entry for one that has ended, and others refuse to end it twice.
            const Result<> destroyed = found.ownId == id ? destroy(call, found) : Result<>();
            return isGone ? Result<>() : unlessGoneAlready(destroyed);
        });
    };
    const Result<> done = withCall(stop, removed).map([&] {
        eraseNotesOf(id);
        forgetReadiness(id);
    });
    // Credentials that are refused have made no sandbox either, unless a note says so.
    return !done && done.error().kind == Error::Auth && !readNote(id) ? Result<>() : done;
}

Result<int> CloudProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    return withCall(stop, [&](CloudCall &call) {
        const auto runIn = [&](const QString &folder) {
            const auto executeThere = [&](const QString &script) {
                return reach(call, id, [&](const RemoteSandbox &sandbox) { return execute(call, sandbox, script); });
            };
            const auto putThere = [&](const QString &path, const QByteArray &bytes) {
                return reach(call, id, [&](const RemoteSandbox &sandbox) { return put(call, sandbox, path, bytes); });
            };
            return runSpooled(call, {m_account.title, folder, m_traits.stagingFolder, executeThere, putThere}, command);
        };
        call.shareConnections();
        call.limit(stop, command.deadline);
        return reach(call, id,
                     [&](const RemoteSandbox &sandbox) { return Result<QString>(statusOf(sandbox, id).folder); })
            .and_then(runIn)
            .map_error(lostIfUnreachable);
    });
}

Result<> CloudProvider::withSandbox(const QString &id, Capability needed, const std::stop_token &stop,
                                    const std::function<Result<>(CloudCall &, const RemoteSandbox &)> &work)
{
    if (missing().contains(needed))
        return failure(Error::Invalid, missing().value(needed));
    return withCall(stop, [&](CloudCall &call) {
        return findReady(call, id).and_then([&](const RemoteSandbox &sandbox) { return work(call, sandbox); });
    });
}

Result<> CloudProvider::resume(const QString &id, const std::stop_token &stop)
{
    return withCall(stop, [&](CloudCall &call) {
        return findLiving(call, id).and_then([&](const RemoteSandbox &sandbox) {
            return sandbox.status.state == CloudState::Stopped ? wake(call, sandbox) : Result<>();
        });
    });
}

Result<> CloudProvider::extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop)
{
    return withSandbox(id, Capability::Extend, stop, [&](CloudCall &call, const RemoteSandbox &sandbox) {
        return checkTtl(ttlSeconds).and_then([&] { return prolong(call, sandbox, ttlSeconds); });
    });
}

Result<> CloudProvider::setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    return withSandbox(id, Capability::NetworkSwitch, stop, [&](CloudCall &call, const RemoteSandbox &sandbox) {
        return checkHosts(network)
            .and_then([&] { return applyNetwork(call, sandbox, network); })
            .and_then([&] { return findLiving(call, id); })
            .and_then([&](const RemoteSandbox &now) -> Result<> {
                if (network.mode != NetworkPolicy::Mode::Open &&
                    now.status.network.value_or(network).mode == NetworkPolicy::Mode::Open)
                    return failure(Error::Denied, Tr::tr("%1 left the sandbox's network open.").arg(m_account.title));
                return {};
            });
    });
}

/// All of them, if the name is empty.
Result<QList<RemoteSnapshot>> CloudProvider::snapshotsNamed(CloudCall &call, const QString &name)
{
    return allPages<RemoteSnapshot>(call, [&](const QString &cursor) { return snapshotPage(call, cursor); })
        .map([&name](QList<RemoteSnapshot> all) {
            all.removeIf([&name](const RemoteSnapshot &each) {
                return each.name.isEmpty() || (!name.isEmpty() && each.name != name);
            });
            return all;
        });
}

Result<> CloudProvider::snapshot(const QString &id, const QString &name, const std::stop_token &stop)
{
    return withSandbox(id, Capability::Snapshots, stop, [&](CloudCall &call, const RemoteSandbox &sandbox) -> Result<> {
        const Result<QList<RemoteSnapshot>> earlier =
            checkSandboxName(name).and_then([&] { return snapshotsNamed(call, name); });
        if (!earlier)
            return failure(earlier.error());
        // Deleting the old one first would lose it if the new one failed.
        if (m_traits.hasUniqueSnapshotNames && !earlier->isEmpty())
            return failure(Error::Conflict,
                           Tr::tr("%1 cannot replace a snapshot. Delete %2 first.").arg(m_account.title, name));
        const Result<QString> taken = execute(call, sandbox, spoolClearingScript()).and_then([&](const QByteArray &) {
            return takeSnapshot(call, sandbox, name);
        });
        Result<> done = taken.map([](const QString &) {});
        for (const RemoteSnapshot &old : *earlier) {
            if (done && old.handle != *taken)
                done = unlessGoneAlready(dropSnapshot(call, {.handle = old.handle}));
        }
        return done;
    });
}

Result<QStringList> CloudProvider::snapshots(const std::stop_token &stop)
{
    return withCall(stop, [this](CloudCall &call) { return snapshotsNamed(call, {}); })
        .map([](const QList<RemoteSnapshot> &all) {
            QStringList names;
            for (const RemoteSnapshot &each : all)
                names << each.name;
            names.removeDuplicates();
            return names;
        });
}

Result<> CloudProvider::removeSnapshot(const QString &name, const std::stop_token &stop)
{
    return withCall(stop, [&](CloudCall &call) {
        return checkSandboxName(name)
            .and_then([&] { return snapshotsNamed(call, name); })
            .and_then([&](const QList<RemoteSnapshot> &found) {
                Result<> done;
                for (const RemoteSnapshot &each : found)
                    done = done.and_then([&] { return unlessGoneAlready(dropSnapshot(call, each)); });
                return done;
            });
    });
}

} // namespace gatehouse
