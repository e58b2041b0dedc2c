#pragma once

#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// Names the content of a snapshot: two snapshots of the same files have the same id.
using SnapshotId = QString;

/// Pictures of a working folder, kept in a Git repository in Gatehouse's own data. The project and its `.git` are only
/// read. Blocking; each object is for one thread, and several may use one folder at once. Paths are relative to it.
class Snapshots {
public:
    /// Both arguments must outlive the result.
    static Result<Snapshots> open(const WorkspaceReader &files, const PathRules &paths);

    /// Every file and link that is not secret and that Git would not ignore. Files that `evenIfIgnored` has are taken
    /// whatever the ignore rules say by now, so that a new rule can neither hide a change nor fake a deletion.
    Result<SnapshotId> take(const SnapshotId &evenIfIgnored, std::stop_token stop);
    /// The working folder's part of a commit of the project's repository.
    Result<SnapshotId> ofCommit(const QString &revision);
    /// `base` with these changes made.
    Result<SnapshotId> amend(const SnapshotId &base, const ChangeSet &changes);

    /// Missing if the snapshot does not have it.
    Result<FileState> file(const SnapshotId &snapshot, const QString &path) const;
    Result<QStringList> changedPaths(const SnapshotId &from, const SnapshotId &to) const;
    Result<ChangeSet> changes(const SnapshotId &from, const SnapshotId &to, const QStringList &paths) const;
    /// A unified diff as text, for a model. Every changed file is named, even where its hunks no longer fit.
    Result<QString> patch(const SnapshotId &from, const SnapshotId &to, qsizetype maxCharacters) const;
};

} // namespace gatehouse
