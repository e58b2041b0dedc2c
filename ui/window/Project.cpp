#include "ui/window/Project.h"

#include "services/base/Background.h"
#include "services/base/Folders.h"
#include "services/store/ThreadStore.h"
#include "services/text/Invisible.h"
#include "services/tour/TourFolder.h"
#include "services/workspace/ProjectFiles.h"
#include "ui/extensions/ProjectServers.h"

#include <QDir>

namespace gatehouse {

namespace {

struct StoredListing {
    QList<ThreadInfo> threads;
    QStringList recentFolders;
};

/// A tour's scratch project is none of the user's. One that a killed program left is removed.
QStringList withoutTours(QStringList folders)
{
    for (const QString &folder : std::as_const(folders)) {
        if (isTourFolder(folder))
            ioPool().start([folder] { removeAbandonedTour(folder); });
    }
    folders.removeIf(isTourFolder);
    return folders;
}

Result<StoredListing> readListing(const ThreadStore &store, const QString &folder)
{
    const Result<QStringList> recent = store.recentFolders().map(withoutTours);
    if (!recent)
        return failure(recent.error());
    if (folder.isEmpty())
        return StoredListing{.recentFolders = *recent};
    return store.list({.folder = folder}).map([&recent](const QList<ThreadInfo> &threads) {
        return StoredListing{threads, *recent};
    });
}

} // namespace

Project::Project() : m_servers(new ProjectServers)
{
    m_servers->setParent(this);
}

void Project::setFolder(const QString &folder)
{
    if (folder == m_folder)
        return;
    m_folder = folder;
    m_branch.clear();
    m_loading = true;
    m_threads.setStored(folder, {});
    m_servers->setFolder(folder);
    emit changed();
    reload();
}

void Project::reload()
{
    const auto read = [folder = m_folder] {
        return std::pair(withStore([&folder](const ThreadStore &store) { return readListing(store, folder); }),
                         folder.isEmpty() ? QString() : currentBranch(folder));
    };
    whenReady(inBackground(read), this,
              [this, load = ++m_latestLoad](const std::pair<Result<StoredListing>, QString> &found) {
                  if (load != m_latestLoad)
                      return;
                  const auto &[listing, branch] = found;
                  m_branch = branch;
                  m_loading = false;
                  m_fault.reset();
                  if (listing) {
                      m_recentFolders = listing->recentFolders;
                      m_threads.setStored(m_folder, listing->threads);
                  } else {
                      m_fault = listing.error();
                  }
                  emit changed();
              });
}

void Project::renameThread(const QString &id, const QString &title)
{
    const auto write = [id, title] { return withStore([&](ThreadStore &store) { return store.rename(id, title); }); };
    whenReady(inBackground(write), this, [this](const Result<> &written) { afterWriting(written); });
}

void Project::removeThread(const QString &id)
{
    const auto write = [id] { return withStore([&id](ThreadStore &store) { return store.remove(id); }); };
    whenReady(inBackground(write), this, [this, id](const Result<> &written) {
        afterWriting(written);
        if (written)
            emit threadRemoved(id);
    });
}

void Project::afterWriting(const Result<> &written)
{
    if (!written)
        emit failed(written.error());
    reload();
}

Result<QString> resolveProjectFolder(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isDir())
        return failure(Error::Invalid, Project::tr("%1 is a file. Open the folder that holds it.").arg(path));
    if (!info.isDir())
        return failure(Error::NotFound, Project::tr("There is no folder %1. It may have been moved.").arg(path));
    if (!info.isReadable() || !info.isExecutable())
        return failure(Error::Denied, Project::tr("You may not read %1. Check its permissions.").arg(path));
    return info.canonicalFilePath();
}

QString folderName(const QString &folder)
{
    const QString name = folder.section(u'/', -1);
    return revealInvisible(name.isEmpty() ? folder : name);
}

QString abbreviatedPath(const QString &path)
{
    const QString home = QDir::homePath();
    return revealInvisible(home.size() > 1 && isInside(path, home) ? u'~' + path.sliced(home.size()) : path);
}

} // namespace gatehouse
