#pragma once

#include "models/Action.h"
#include "services/base/LibGit.h"

#include <QCache>
#include <QHash>
#include <QMap>
#include <QSet>

namespace gatehouse {

struct TreeEntry {
    QByteArray id; ///< Of a blob, as raw bytes.
    git_filemode_t mode = GIT_FILEMODE_UNREADABLE;

    bool operator==(const TreeEntry &) const = default;
};

/// Every file and link, by relative path.
using FileTree = QMap<QString, TreeEntry>;

QByteArray rawId(const git_oid &id);

/// Whether the tree has anything under this path.
bool holdsFolder(const FileTree &tree, const QString &path);

/// Sorted.
QStringList differingPaths(const FileTree &before, const FileTree &after);

/// Loose Git objects in a private folder. Each is renamed into place whole and never changes, and there is no index
/// and no reference, so writers need no lock and a killed one spoils nothing.
class ObjectStore {
public:
    static Result<std::unique_ptr<ObjectStore>> open(const QString &folder);

    /// Of a file's mode, only the executable bit is kept.
    Result<TreeEntry> writeState(const FileState &state);
    Result<FileState> readState(const TreeEntry &entry) const;

    /// Ids of trees are in hexadecimal. The empty id stands for no files.
    Result<QString> writeTree(const FileTree &tree);
    Result<FileTree> readTree(const QString &id) const;
    /// Adds the raw ids of a tree and of all under it to `reached`, and gives those that were new to it.
    QByteArrayList reach(const QByteArray &tree, QSet<QByteArray> &reached) const;

private:
    Result<QByteArray> write(const QByteArray &bytes, git_object_t type);
    Result<QByteArray> writeFolder(const FileTree &tree, const QString &prefix);
    Error unreadable(const QString &reason) const;

    QString m_folder;
    GitOwner<git_odb, git_odb_free> m_objects;
    GitOwner<git_repository, git_repository_free> m_repository;
    mutable QCache<QString, FileTree> m_recentTrees{3};
    FileTree m_lastWritten;
    QHash<QString, QByteArray> m_folderIds; ///< In that tree, by the start that a folder's paths share.
};

} // namespace gatehouse
