#include "services/tour/TourFolder.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Log.h"
#include "services/sandbox/Sandboxes.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace gatehouse {

namespace {

/// The folder around the project, which also holds the lock.
QString tourRoot(const QString &folder)
{
    return folder.section(u'/', 0, -2);
}

std::unique_ptr<QLockFile> tourLock(const QString &folder)
{
    auto lock = std::make_unique<QLockFile>(tourRoot(folder) + "/lock");
    lock->setStaleLockTime(0); // stale only once its process has gone
    return lock;
}

Result<> copySample(const QString &folder)
{
    const QDir sample(":/tour");
    for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = sample.relativeFilePath(files.next());
        QFile copy(folder + u'/' + name);
        if (!QDir().mkpath(QFileInfo(copy).path()) || !copy.open(QIODevice::WriteOnly) ||
            copy.write(embeddedFile("tour/" + name)) < 0 || !copy.flush())
            return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(copy.fileName(), copy.errorString()));
    }
    return {};
}

template <typename T>
void logIfLeftBehind(const Result<T> &removed)
{
    if (!removed)
        logWarning("The tour has left something behind. " + removed.error().message);
}

void eraseTour(const QString &folder, QLockFile &lock)
{
    for (const SandboxRecord &record : listSandboxes().value_or(QList<SandboxRecord>())) {
        if (record.project == folder)
            logIfLeftBehind(removeSandbox(record.id, UnreviewedWork::Discard, {}));
    }
    logIfLeftBehind(withStore([&folder](ThreadStore &store) {
        for (const Rule &rule : storedRules(store).value_or(QList<Rule>())) {
            if (rule.project == folder)
                logIfLeftBehind(removeRule(store, rule.id));
        }
        for (const ThreadInfo &thread : store.list({.folder = folder}).value_or(QList<ThreadInfo>()))
            logIfLeftBehind(store.remove(thread.id));
        return Result<>();
    }));
    lock.unlock();
    QDir(tourRoot(folder)).removeRecursively();
}

} // namespace

Result<QString> TourFolder::create()
{
    QTemporaryDir root(QDir::temp().filePath("gatehouse-tour-XXXXXX"));
    if (!root.isValid())
        return failure(Error::Io, Tr::tr("Cannot create the folder %1: %2.")
                                      .arg(QDir::temp().filePath("gatehouse-tour"), root.errorString()));
    root.setAutoRemove(false);
    m_folder = QDir(root.path()).canonicalPath() + "/receipt";
    m_lock = tourLock(m_folder);
    m_lock->tryLock();
    return copySample(m_folder).map([this] { return m_folder; });
}

Result<SandboxRecord> TourFolder::createSandbox(const std::stop_token &stop) const
{
    return provideSandbox({.provider = "local",
                           .project = m_folder,
                           .lifetime = SandboxRecord::Lifetime::Thread,
                           .network = NetworkPolicy{NetworkPolicy::Mode::Off},
                           .upload = true},
                          {}, stop);
}

void TourFolder::remove()
{
    if (!m_folder.isEmpty())
        eraseTour(std::exchange(m_folder, {}), *m_lock);
}

bool isTourFolder(const QString &folder)
{
    static const QRegularExpression ending(R"(/gatehouse-tour-[A-Za-z0-9]{6}/receipt\z)");
    return folder.contains(ending);
}

void removeAbandonedTour(const QString &folder)
{
    // A folder elsewhere that happens to have such a name is the user's.
    if (!isTourFolder(folder) || tourRoot(tourRoot(folder)) != QDir::temp().canonicalPath())
        return;
    const std::unique_ptr<QLockFile> lock = tourLock(folder);
    if (!QFileInfo::exists(tourRoot(folder)) || lock->tryLock())
        eraseTour(folder, *lock);
}

} // namespace gatehouse
