#include "services/sandbox/RecordStore.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/providers/SandboxJson.h"
#include "services/store/StoreLock.h"

#include <QDir>
#include <QUrl>

#include <map>
#include <mutex>

namespace gatehouse {
namespace {

/// Masking anything shorter would garble ordinary text, and hide next to nothing.
constexpr qsizetype ShortestSetupSecret = 4;

const QStringList LifetimeNames{"run", "window", "thread", "kept", "attached"};
const QStringList StageNames{"starting", "preparing", "ready"};

/// An ID that was made elsewhere may hold anything.
QString asFileName(const QString &id)
{
    const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(id));
    return encoded.startsWith('.') ? QString("%2E" + encoded.sliced(1)) : encoded;
}

QString recordFile(const QString &id)
{
    return recordFolder(id) + "/record.json";
}

Json textsToJson(const QStringList &texts)
{
    return std::vector<QString>(texts.begin(), texts.end());
}

Result<> writeRecord(const SandboxRecord &record)
{
    const Json json{{"id", record.id},
                    {"provider", record.provider},
                    {"lifetime", nameOf(record.lifetime)},
                    {"stage", nameOf(record.stage)},
                    {"folder", record.folder},
                    {"project", record.project},
                    {"uploaded", record.uploaded},
                    {"threads", textsToJson(record.threads)},
                    {"network", record.network.toText()},
                    {"created", record.created.toString(Qt::ISODateWithMs)},
                    {"expires", record.expires.toString(Qt::ISODateWithMs)},
                    {"ttl_chosen", record.ttlChosen},
                    {"recipe", record.recipe}};
    return writeSettingsFile(recordFile(record.id), dumpJson(json, 2));
}

std::optional<SandboxRecord> recordFromJson(const Json &json)
{
    const qsizetype lifetime = LifetimeNames.indexOf(textOf(json, "lifetime"));
    const qsizetype stage = StageNames.indexOf(textOf(json, "stage"));
    const Result<NetworkPolicy> network = parseNetworkPolicy(textOf(json, "network"));
    if (lifetime < 0 || stage < 0)
        return std::nullopt;
    return SandboxRecord{.id = textOf(json, "id"),
                         .provider = textOf(json, "provider"),
                         .lifetime = static_cast<SandboxRecord::Lifetime>(lifetime),
                         .stage = static_cast<SandboxRecord::Stage>(stage),
                         .folder = textOf(json, "folder"),
                         .project = textOf(json, "project"),
                         .uploaded = flagOf(json, "uploaded"),
                         .threads = textsFromJson(memberOf(json, "threads")),
                         .network = network.value_or(NetworkPolicy{NetworkPolicy::Mode::Open}),
                         .created = QDateTime::fromString(textOf(json, "created"), Qt::ISODateWithMs),
                         .expires = QDateTime::fromString(textOf(json, "expires"), Qt::ISODateWithMs),
                         .ttlChosen = flagOf(json, "ttl_chosen"),
                         .recipe = textOf(json, "recipe")};
}

SandboxRecord withOwnership(SandboxRecord record)
{
    const bool needsOwner = record.stage != SandboxRecord::Stage::Ready ||
                            record.lifetime == SandboxRecord::Lifetime::Run ||
                            record.lifetime == SandboxRecord::Lifetime::Window;
    record.leftRunning = needsOwner && !isClaimed(record.id);
    return record;
}

Result<> makeDataFolder(const QString &folder)
{
    return makePrivateFolder(dataFolder()).and_then([&folder] { return makePrivateFolder(folder); });
}

struct SandboxClaims {
    std::mutex mutex;
    std::map<QString, StoreLock> locks;
};

SandboxClaims &sandboxClaims()
{
    static SandboxClaims claims;
    return claims;
}

} // namespace

QString nameOf(SandboxRecord::Lifetime lifetime)
{
    return LifetimeNames.at(static_cast<qsizetype>(lifetime));
}

QString nameOf(SandboxRecord::Stage stage)
{
    return StageNames.at(static_cast<qsizetype>(stage));
}

QString sandboxDataFolder()
{
    return dataFolder() + "/sandboxes";
}

QString recordFolder(const QString &id)
{
    return sandboxDataFolder() + "/records/" + asFileName(id);
}

QString setupLogFile(const QString &id)
{
    return recordFolder(id) + "/setup.log";
}

QString savedPatchFile(const QString &id)
{
    return sandboxDataFolder() + "/patches/" + asFileName(id) + ".patch";
}

QString snapshotFolder(const QString &provider, const QString &name)
{
    return sandboxDataFolder() + "/snapshots/" + asFileName(provider) + '/' + asFileName(name);
}

Result<> addRecord(const SandboxRecord &record)
{
    return makeDataFolder(recordFolder(record.id)).and_then([&record] { return writeRecord(record); });
}

Result<SandboxRecord> loadRecord(const QString &id)
{
    const QString file = recordFile(id);
    if (id.isEmpty() || !QFileInfo::exists(file)) {
        return failure(Error::NotFound,
                       Tr::tr("No sandbox has the ID “%1”. “gatehouse sandbox list” shows them.").arg(id));
    }
    const Result<QByteArray> bytes = readSettingsFile(file);
    if (!bytes)
        return failure(bytes.error());
    const std::optional<SandboxRecord> record = recordFromJson(parseJson(*bytes));
    if (!record || record->id != id) {
        return failure(Error::Io, Tr::tr("The record %1 is damaged. Delete the sandbox at its provider, then run "
                                         "“gatehouse sandbox rm --forget %2”.")
                                      .arg(file, id));
    }
    return withOwnership(*record);
}

QList<SandboxRecord> loadRecords()
{
    QList<SandboxRecord> records;
    for (const QString &name : QDir(sandboxDataFolder() + "/records").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const Result<SandboxRecord> record = loadRecord(QUrl::fromPercentEncoding(name.toUtf8())))
            records.append(*record);
        else if (record.error().kind != Error::NotFound)
            logWarning(record.error().message);
    }
    std::ranges::sort(records, std::greater(), &SandboxRecord::created);
    return records;
}

Result<SandboxRecord> changeRecord(const QString &id, const std::function<void(SandboxRecord &)> &change)
{
    // One lock for each record: those who wait for a lock pause ever longer, so a crowd would starve at a shared one.
    const Result<std::unique_ptr<QLockFile>> lock = lockSettingsFile(recordFolder(id));
    if (!lock)
        return failure(lock.error());
    return loadRecord(id).and_then([&change](SandboxRecord record) {
        change(record);
        return writeRecord(record).map([&record] { return withOwnership(record); });
    });
}

Result<> eraseRecord(const QString &id)
{
    if (id.isEmpty() || !QFileInfo::exists(recordFolder(id)))
        return {};
    if (!QDir(recordFolder(id)).removeRecursively())
        return failure(Error::Io, Tr::tr("Cannot delete %1. Check its permissions.").arg(recordFolder(id)));
    disclaimSandbox(id);
    return {};
}

Result<SandboxContents> loadContents(const QString &folder)
{
    QFile file(folder + "/contents.json");
    if (!file.exists())
        return SandboxContents();
    const Json json = parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (!json.is_object())
        return failure(Error::Io, Tr::tr("Cannot read %1, which says what to mask.").arg(file.fileName()));
    SandboxContents contents{textsFromJson(memberOf(json, "secrets")), textsFromJson(memberOf(json, "uploaded"))};
    for (const QString &secret : std::as_const(contents.secrets))
        registerSecret(secret, ShortestSetupSecret);
    return contents;
}

Result<> storeContents(const QString &folder, const SandboxContents &contents)
{
    for (const QString &secret : contents.secrets)
        registerSecret(secret, ShortestSetupSecret);
    const Json json{{"secrets", textsToJson(contents.secrets)}, {"uploaded", textsToJson(contents.uploaded)}};
    return makeDataFolder(folder).and_then(
        [&] { return writeSettingsFile(folder + "/contents.json", dumpJson(json)); });
}

bool claimSandbox(const QString &id)
{
    SandboxClaims &claims = sandboxClaims();
    const std::scoped_lock guard(claims.mutex);
    if (claims.locks.contains(id) || !makePrivateFolder(dataFolder()))
        return false;
    Result<StoreLock> lock = StoreLock::onSandbox(id);
    if (lock)
        claims.locks.emplace(id, std::move(*lock));
    return lock.has_value();
}

void disclaimSandbox(const QString &id)
{
    SandboxClaims &claims = sandboxClaims();
    const std::scoped_lock guard(claims.mutex);
    claims.locks.erase(id);
}

bool isClaimedHere(const QString &id)
{
    SandboxClaims &claims = sandboxClaims();
    const std::scoped_lock guard(claims.mutex);
    return claims.locks.contains(id);
}

bool isClaimed(const QString &id)
{
    const std::scoped_lock guard(sandboxClaims().mutex); // or two looks at once would each see the other
    return !StoreLock::onSandbox(id);
}

} // namespace gatehouse
