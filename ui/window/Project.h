#pragma once

#include "models/Result.h"
#include "models/threads/ThreadListModel.h"

#include <QObject>

#include <optional>

namespace gatehouse {

class ProjectServers;

/// What the disk and the store say about the folder that the window is on.
class Project : public QObject {
    Q_OBJECT

public:
    Project();

    /// Empty until one is chosen.
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] const QString &branch() const { return m_branch; }
    [[nodiscard]] const QStringList &recentFolders() const { return m_recentFolders; }
    [[nodiscard]] bool isLoading() const { return m_loading; }
    /// Why the store could not be read the last time.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }
    ThreadListModel &threads() { return m_threads; }
    ProjectServers &servers() { return *m_servers; }

    void setFolder(const QString &folder);
    void reload();

    void renameThread(const QString &id, const QString &title);
    void removeThread(const QString &id);

signals:
    void changed();
    void threadRemoved(const QString &id);
    void failed(const gatehouse::Error &error);

private:
    void afterWriting(const Result<> &written);

    QString m_folder;
    QString m_branch;
    QStringList m_recentFolders;
    ThreadListModel m_threads;
    ProjectServers *m_servers;
    std::optional<Error> m_fault;
    bool m_loading = true;
    quint64 m_latestLoad = 0;
};

/// Blocking. The folder with its links resolved, or why it cannot be worked in.
Result<QString> resolveProjectFolder(const QString &path);

QString folderName(const QString &folder);
/// With `~` for the home folder.
QString abbreviatedPath(const QString &path);

} // namespace gatehouse
