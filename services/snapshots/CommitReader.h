#pragma once

#include "services/gate/PathRules.h"
#include "services/snapshots/ObjectStore.h"

namespace gatehouse {

/// Copies a commit's files into a store as a checkout would have them, submodules included. Reads the repository on
/// this computer with libgit2, which runs no hook, filter or other program.
class CommitReader {
public:
    /// `working` is a snapshot of `folder` now. All arguments must outlive this.
    CommitReader(ObjectStore &store, const PathRules &paths, QString folder, const FileTree &working,
                 qint64 largestFile);

    Result<FileTree> read(const QString &revision);

private:
    /// `inner` is a path from the root of a repository, and `path` the same from the working folder.
    struct Place {
        git_repository *repository = nullptr;
        QByteArray inner;
        QString path;
    };

    Result<> addRevision(const QString &path, const QString &revision);
    Result<> addTree(const Place &folder, const git_tree *tree);
    Result<> addEntry(const Place &place, const git_tree_entry *entry);
    Result<> addFile(const Place &place, const git_tree_entry *entry);
    bool isAsCommitted(const Place &place, const git_oid &id) const;
    Result<FileState> checkedOut(const Place &place, const git_oid &id, bool isLink) const;

    ObjectStore &m_store;
    const PathRules &m_paths;
    QString m_folder;
    const FileTree &m_working;
    qint64 m_largestFile;
    FileTree m_tree;
};

} // namespace gatehouse
