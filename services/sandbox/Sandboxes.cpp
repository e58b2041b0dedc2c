#include "services/sandbox/Sandboxes.h"

#include "models/Tr.h"
#include "services/config/Config.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/providers/Registry.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QFile>

namespace gatehouse {
namespace {

/// Hands a sandbox's record and provider to `use`, which returns a Result.
template <typename Use>
auto withSandbox(const QString &id, Use use) -> std::invoke_result_t<Use, const SandboxRecord &, SandboxProvider &>
{
    const Result<SandboxRecord> record = loadRecord(id);
    if (!record)
        return failure(record.error());
    const Result<std::shared_ptr<SandboxProvider>> provider = providerOf(*record);
    if (!provider)
        return failure(provider.error());
    return use(*record, **provider);
}

Result<SandboxRecord> noteNetwork(const QString &id, const NetworkPolicy &network)
{
    return changeRecord(id, [&network](SandboxRecord &record) { record.network = network; });
}

/// Held from reading the policy to noting the new one, so that no change undoes another.
Result<std::unique_ptr<QLockFile>> lockNetwork(const QString &id)
{
    return loadRecord(id).and_then(
        [&id](const SandboxRecord &) { return lockSettingsFile(recordFolder(id) + "/network"); });
}

Result<SandboxRecord> switchNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    return withSandbox(id, [&](const SandboxRecord &before, SandboxProvider &provider) -> Result<SandboxRecord> {
        // A running turn goes by the record, which must never call an open network closed.
        const bool opens = network.mode == NetworkPolicy::Mode::Open;
        if (Result<SandboxRecord> noted = opens ? noteNetwork(id, network) : before; !noted)
            return noted;
        if (const Result<> switched = provider.setNetwork(id, network, stop); !switched) {
            if (const Result<SandboxStatus> now = provider.status(id, stop); opens && now && now->network)
                std::ignore = noteNetwork(id, now->network.value_or(network));
            return failure(switched.error());
        }
        return noteNetwork(id, network);
    });
}

/// Its secrets are noted first, beside those of one that it replaces, so that no snapshot ever exists without them.
Result<> takeSnapshot(const SandboxRecord &record, SandboxProvider &provider, const QString &name,
                      const std::stop_token &stop)
{
    const Result<SandboxContents> contents = loadContents(recordFolder(record.id));
    if (!contents)
        return failure(contents.error());
    const QString folder = snapshotFolder(record.provider, name);
    const bool isNew = !QDir(folder).exists();
    const Result<> taken = loadContents(folder)
                               .and_then([&](const SandboxContents &held) {
                                   return storeContents(folder, {held.secrets + contents->secrets, held.uploaded});
                               })
                               .and_then([&] { return provider.snapshot(record.id, name, stop); });
    if (taken)
        return storeContents(folder, *contents);
    // One whose request went unanswered may be yet to appear.
    if (isNew && !isUnanswered(taken.error()) && taken.error().kind != Error::Network)
        QDir(folder).removeRecursively();
    return failure(taken.error());
}

} // namespace

Result<std::shared_ptr<SandboxProvider>> providerOf(const SandboxRecord &record)
{
    return loadConfig().and_then([&](const Config &config) { return findSandboxProvider(record.provider, config); });
}

Result<QList<SandboxRecord>> listSandboxes()
{
    return loadRecords();
}

Result<SandboxRecord> findSandbox(const QString &id)
{
    return loadRecord(id);
}

Result<SandboxStatus> sandboxStatus(const QString &id, const std::stop_token &stop)
{
    return withSandbox(id, [&](const SandboxRecord &, SandboxProvider &provider) { return provider.status(id, stop); });
}

QString sandboxSetupLog(const QString &id)
{
    QFile file(setupLogFile(id));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Result<SetupScript> previewSetupScript(const QString &path)
{
    return loadConfig().and_then(
        [&path](const Config &config) { return readSetupScript(path, config.sandboxes.passEnvironment); });
}

Result<> checkSandboxSuits(const SandboxRecord &record, const ThreadInfo &thread)
{
    const ProfileTraits traits = traitsOf(thread.profile);
    if (record.uploaded && record.project != thread.folder) {
        return failure(
            Error::Conflict,
            Tr::tr("The sandbox %1 holds %2. Start the thread in that folder.").arg(record.id, record.project));
    }
    if (traits.needsSandbox && !record.uploaded) {
        return failure(Error::Denied, Tr::tr("The %1 profile needs the project uploaded, and the sandbox %2 lacks it.")
                                          .arg(traits.name, record.id));
    }
    if (traits.needsClosedNetwork && record.network.mode == NetworkPolicy::Mode::Open) {
        return failure(Error::Denied, Tr::tr("The %1 profile needs a network that is off or limited to a list, and "
                                             "that of the sandbox %2 is open.")
                                          .arg(traits.name, record.id));
    }
    return {};
}

Result<ThreadSandbox> bindSandbox(const QString &id, const ThreadInfo &thread)
{
    return withSandbox(id, [&](const SandboxRecord &found, const SandboxProvider &provider) {
        // Only that one costs nothing but disk while it waits.
        const bool isLocal = found.provider == "local" && provider.origin().kind == ProviderOrigin::Kind::BuiltIn;
        const auto bind = [&](SandboxRecord &record) {
            if (record.threads.isEmpty())
                record.project = thread.folder;
            if (!record.threads.contains(thread.id))
                record.threads.append(thread.id);
            if (isLocal && record.lifetime == SandboxRecord::Lifetime::Window)
                record.lifetime = SandboxRecord::Lifetime::Thread;
            if (record.lifetime != SandboxRecord::Lifetime::Thread)
                return;
            claimSandbox(id); // a new thread is not stored yet, and a sweep must not take it for deleted
            if (!record.ttlChosen)
                record.expires = {};
        };
        return checkSandboxSuits(found, thread)
            .and_then([&] { return changeRecord(id, bind); })
            .map([](const SandboxRecord &record) { return record.forThread(); });
    });
}

Result<SandboxRecord> extendSandbox(const QString &id, qint64 ttlSeconds, const std::stop_token &stop)
{
    if (ttlSeconds < 1)
        return failure(Error::Invalid, Tr::tr("A TTL must be at least one second."));
    const auto note = [ttlSeconds](SandboxRecord &record) {
        record.expires = QDateTime::currentDateTimeUtc().addSecs(ttlSeconds);
        record.ttlChosen = true;
    };
    return withSandbox(id, [&](const SandboxRecord &, SandboxProvider &provider) {
        return provider.extend(id, ttlSeconds, stop).and_then([&] { return changeRecord(id, note); });
    });
}

Result<QStringList> snapshotsOf(const QString &providerName, const std::stop_token &stop)
{
    return providerOf({.provider = providerName}).and_then([&stop](const auto &provider) {
        return provider->snapshots(stop);
    });
}

Result<> removeSandboxSnapshot(const QString &providerName, const QString &name, const std::stop_token &stop)
{
    const Result<QStringList> names = snapshotsOf(providerName, stop);
    if (!names || !names->contains(name))
        return failure(names ? Error{Error::NotFound, Tr::tr("There is no snapshot %1.").arg(name)} : names.error());
    return providerOf({.provider = providerName})
        .and_then([&](const auto &provider) { return provider->removeSnapshot(name, stop); })
        .map([&] { QDir(snapshotFolder(providerName, name)).removeRecursively(); });
}

Result<> snapshotSandbox(const QString &id, const QString &name, const std::stop_token &stop, bool replace)
{
    return withSandbox(id, [&](const SandboxRecord &record, SandboxProvider &provider) {
        return checkSandboxName(name)
            .and_then([&] { return replace ? QStringList() : provider.snapshots(stop); })
            .and_then([&name](const QStringList &taken) {
                return taken.contains(name)
                           ? failure(Error::Conflict, Tr::tr("There is a snapshot %1 already.").arg(name))
                           : Result<>();
            })
            .and_then([&] { return takeSnapshot(record, provider, name, stop); });
    });
}

Result<QList<RefusedHost>> hostsRefusedTo(const QString &id, const std::stop_token &stop)
{
    return withSandbox(
        id, [&](const SandboxRecord &, SandboxProvider &provider) { return provider.refusedHosts(id, stop); });
}

Result<SandboxRecord> allowSandboxHost(const QString &id, const QString &rule, const std::stop_token &stop)
{
    return parseHostRule(rule).and_then([&](const QString &parsed) -> Result<SandboxRecord> {
        const auto lock = lockNetwork(id);
        if (!lock)
            return failure(lock.error());
        Result<SandboxRecord> record = loadRecord(id);
        // A record whose network cannot be read also counts as open, and that must open nothing.
        if (!record || record->network.mode == NetworkPolicy::Mode::Open)
            return record;
        return switchNetwork(id, record->network.with(parsed), stop);
    });
}

Result<SandboxRecord> setSandboxNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    const auto lock = lockNetwork(id);
    return lock ? switchNetwork(id, network, stop) : failure(lock.error());
}

QList<SandboxRecord> sandboxesToSettle()
{
    QList<SandboxRecord> records = loadRecords();
    records.removeIf([](const SandboxRecord &record) {
        return record.lifetime != SandboxRecord::Lifetime::Window || !isClaimedHere(record.id);
    });
    return records;
}

Result<SandboxRecord> keepSandbox(const QString &id)
{
    return changeRecord(id, [](SandboxRecord &record) {
        if (record.lifetime != SandboxRecord::Lifetime::Attached)
            record.lifetime = SandboxRecord::Lifetime::Kept;
    });
}

} // namespace gatehouse
