#pragma once

#include "services/gate/PathRules.h"
#include "services/snapshots/FolderScan.h"
#include "services/workspace/Workspace.h"

#include <memory>

namespace gatehouse {

class ObjectStore;
class StampCache;
struct TreeEntry;

/// Names the content of a snapshot: two snapshots of the same files have the same id.
using SnapshotId = QString;

/// The name of the folder that holds what is kept about one workspace.
QString storeNameOf(const WorkspaceReader &files);

/// Empty unless every side that exists is text in one encoding.
QByteArray sharedEncoding(const FileState &before, const FileState &after);

struct SnapshotLimits {
    qint64 largestFile = qint64{8} << 20; ///< A larger file is known only by its stamp.
    qint64 mostBytes = qint64{4} << 30;
    qsizetype mostFiles = MostScannedFiles;
};

/// Pictures of a working folder, kept as Git objects in Gatehouse's own data. The project and its `.git` are only
/// read. Blocking; each object is for one thread, and several may use one folder at once. Paths are relative to it.
///
/// A file that is huge, unreadable or secret has a stamp in place of its bytes: a change shows, but cannot be undone.
class Snapshots {
public:
    /// Both references must outlive the result.
    static Result<Snapshots> open(const WorkspaceReader &files, const PathRules &paths, SnapshotLimits limits = {});
    /// Likewise over a store of the caller's own, which is for this one workspace.
    static Result<Snapshots> openIn(const QString &storeFolder, const WorkspaceReader &files, const PathRules &paths);

    Snapshots(Snapshots &&other) noexcept;
    Snapshots &operator=(Snapshots &&other) noexcept;
    ~Snapshots();
    Q_DISABLE_COPY(Snapshots)

    /// Every file and link that is not secret and that Git would not ignore. Files that `evenIfIgnored` has are taken
    /// whatever the ignore rules say by now, so that a new rule can neither hide a change nor fake a deletion.
    Result<SnapshotId> take(const SnapshotId &evenIfIgnored, std::stop_token stop);
    Result<SnapshotId> take(const SnapshotId &evenIfIgnored, ScanExtras extras, const std::stop_token &stop);
    /// The working folder's part of a commit of the project's repository, which must be on this computer.
    Result<SnapshotId> ofCommit(const QString &revision);
    /// `base` with these changes made.
    Result<SnapshotId> amend(const SnapshotId &base, const ChangeSet &changes);

    /// Missing if the snapshot does not have it.
    Result<FileState> file(const SnapshotId &snapshot, const QString &path) const;
    /// Sorted.
    Result<QStringList> paths(const SnapshotId &snapshot) const;
    /// Each link's target, as written.
    Result<QMap<QString, QString>> links(const SnapshotId &snapshot) const;
    Result<QStringList> changedPaths(const SnapshotId &from, const SnapshotId &to) const;
    /// Those of `paths` that differ. If `from` is the folder as it is now, a workspace can apply the result.
    Result<ChangeSet> changes(const SnapshotId &from, const SnapshotId &to, const QStringList &paths) const;
    /// A unified diff as text, for a model. Every changed file is named, even where its hunks no longer fit. Only if
    /// the names alone are too long are the last ones counted instead.
    Result<QString> patch(const SnapshotId &from, const SnapshotId &to, qsizetype maxCharacters) const;

private:
    Snapshots(const WorkspaceReader &files, const PathRules &paths, SnapshotLimits limits, QString storeFolder,
              std::unique_ptr<ObjectStore> store);

    StampCache &stamps() const;
    Result<> checkTotalSize(const QMap<QString, FileInfo> &found) const;
    Result<SnapshotId> record(const QMap<QString, FileInfo> &found, const std::stop_token &stop);
    Result<> addTo(QMap<QString, TreeEntry> &tree, const FileInfo &info, const Result<FileState> &state);
    /// Asks the workspace nothing, so its mode is only 644 or 755.
    Result<FileState> storedFile(const SnapshotId &snapshot, const QString &path) const;
    FileState storable(const QString &absolutePath, FileState state) const;
    quint32 likelyMode(const QString &path, bool executable) const;

    const WorkspaceReader *m_files;
    const PathRules *m_paths;
    SnapshotLimits m_limits;
    QString m_storeFolder;
    std::unique_ptr<ObjectStore> m_store;
    mutable std::unique_ptr<StampCache> m_stamps; ///< Read on first use.
};

} // namespace gatehouse
