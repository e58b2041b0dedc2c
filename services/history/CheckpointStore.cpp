#include "services/history/CheckpointStore.h"

#include "services/base/Folders.h"
#include "services/snapshots/ObjectStore.h"
#include "services/workspace/Paths.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>

#include <fcntl.h>
#include <ranges>
#include <sys/file.h>
#include <sys/stat.h>

namespace gatehouse {
namespace {

/// A line for each checkpoint, oldest first: seconds since 1970, a space, and the snapshot.
constexpr auto ListName = "/taken";

QString allCheckpoints()
{
    return dataFolder() + "/checkpoints";
}

/// Null if it is held and `how` says not to wait. The file's time is that of the last pruning.
std::unique_ptr<Descriptor> lockStore(const QString &folder, int how)
{
    auto lock = std::make_unique<Descriptor>(
        ::open(QString(folder + "/lock").toUtf8().constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    return lock->isOpen() && flock(lock->number(), how) == 0 ? std::move(lock) : nullptr;
}

QString objectFile(const QString &folder, const QByteArray &id)
{
    return folder + "/objects/" + QString::fromLatin1(id.toHex().insert(2, '/'));
}

void pruneStore(const QString &folder, const CheckpointSettings &settings, const QDateTime &now,
                const std::stop_token &stop)
{
    const auto objects = ObjectStore::open(folder + "/objects");
    QFile list(folder + ListName);
    if (!objects || (list.exists() && !list.open(QIODevice::ReadOnly)))
        return;
    const QByteArrayList lines = list.isOpen() ? list.readAll().trimmed().split('\n') : QByteArrayList();
    QSet<QByteArray> kept;
    QByteArray keptLines;
    qint64 bytes = 0;
    for (const QByteArray &line : lines | std::views::reverse) {
        const QByteArrayList fields = line.split(' ');
        if (fields.size() != 2 || fields[0].toLongLong() < now.addDays(-settings.maxAgeDays).toSecsSinceEpoch())
            continue;
        const QByteArrayList added = (*objects)->reach(QByteArray::fromHex(fields[1]), kept);
        for (const QByteArray &id : added)
            bytes += QFileInfo(objectFile(folder, id)).size();
        if (stop.stop_requested())
            return;
        if (bytes > settings.maxMebibytes << 20) {
            kept.subtract({added.begin(), added.end()});
            break;
        }
        keptLines.prepend(line + '\n');
    }

    // The stamps vouch for objects, so they go first.
    bool forgotStamps = false;
    for (QDirIterator file(folder + "/objects", QDir::Files, QDirIterator::Subdirectories);
         file.hasNext() && !stop.stop_requested();) {
        const QString path = file.next();
        if (kept.contains(QByteArray::fromHex(path.section(u'/', -2).toLatin1())))
            continue;
        if (!std::exchange(forgotStamps, true))
            QFile::remove(folder + "/stamps");
        QFile::remove(path);
    }
    if (QSaveFile rewritten(list.fileName()); rewritten.open(QIODevice::WriteOnly) && rewritten.write(keptLines) >= 0)
        rewritten.commit();
}

} // namespace

Result<std::unique_ptr<CheckpointStore>> CheckpointStore::open(const WorkspaceReader &files, const PathRules &paths)
{
    const QString folder = childOf(allCheckpoints(), storeNameOf(files));
    for (const QString &each : {dataFolder(), allCheckpoints(), folder}) {
        if (const Result<> made = makePrivateFolder(each); !made)
            return failure(made.error());
    }
    std::unique_ptr<Descriptor> lock = lockStore(folder, LOCK_SH);
    if (!lock)
        return failure(systemError(errno, Attempt::Write, folder));
    return Snapshots::openIn(folder, files, paths).map([&](Snapshots snapshots) {
        return std::make_unique<CheckpointStore>(folder, std::move(lock), std::move(snapshots));
    });
}

CheckpointStore::CheckpointStore(QString folder, std::unique_ptr<Descriptor> lock, Snapshots snapshots)
    : m_folder(std::move(folder)), m_lock(std::move(lock)), m_snapshots(std::move(snapshots))
{
}

Result<SnapshotId> CheckpointStore::take(const SnapshotId &evenIfIgnored, const ScanExtras &extras,
                                         const std::stop_token &stop)
{
    return m_snapshots.take(evenIfIgnored, extras, stop).and_then([this](const SnapshotId &id) -> Result<SnapshotId> {
        QFile list(m_folder + ListName);
        const QByteArray line = QByteArray::number(QDateTime::currentSecsSinceEpoch()) + ' ' + id.toLatin1() + '\n';
        if (!list.open(QIODevice::Append) || list.write(line) != line.size() || !list.flush())
            return failure(systemError(errno, Attempt::Write, list.fileName()));
        return id;
    });
}

void pruneCheckpoints(const CheckpointSettings &settings, const QDateTime &now, const std::stop_token &stop)
{
    for (const QFileInfo &store : QDir(allCheckpoints()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = store.filePath();
        if (QFileInfo(folder + "/lock").lastModified().addDays(1) > now)
            continue;
        if (const std::unique_ptr<Descriptor> lock = lockStore(folder, LOCK_EX | LOCK_NB)) {
            pruneStore(folder, settings, now, stop);
            if (!stop.stop_requested())
                futimens(lock->number(), nullptr);
        }
    }
}

} // namespace gatehouse
