#pragma once

#include "services/config/Config.h"
#include "services/snapshots/Snapshots.h"
#include "services/workspace/Posix.h"

class QDateTime;

namespace gatehouse {

class PathRules;
class WorkspaceReader;

/// One workspace's checkpoints: a store of snapshots apart from those of goals, and a list of when each was taken.
/// While one is open, no process prunes it. Blocking.
class CheckpointStore {
public:
    /// Both references must outlive the result.
    static Result<std::unique_ptr<CheckpointStore>> open(const WorkspaceReader &files, const PathRules &paths);
    CheckpointStore(QString folder, std::unique_ptr<Descriptor> lock, Snapshots snapshots);

    Snapshots &snapshots() { return m_snapshots; }
    /// Takes a snapshot and lists it.
    Result<SnapshotId> take(const SnapshotId &evenIfIgnored, const ScanExtras &extras, const std::stop_token &stop);

private:
    QString m_folder;
    std::unique_ptr<Descriptor> m_lock;
    Snapshots m_snapshots;
};

/// Drops each workspace's checkpoints that are too old, and its oldest while they are too large. A store that is open,
/// or that was pruned less than a day before `now`, is passed over.
void pruneCheckpoints(const CheckpointSettings &settings, const QDateTime &now, const std::stop_token &stop);

} // namespace gatehouse
