#pragma once

#include "models/goal/Criterion.h"
#include "services/goals/ProtectPattern.h"
#include "services/snapshots/Snapshots.h"

namespace gatehouse {

/// Watches the files that criteria rest on: those that they `protect`, and test runners' configuration anywhere.
/// `trusted` is a snapshot that holds these files as a person last accepted them. Paths are relative to the folder.
class Protection {
public:
    /// All arguments must outlive it.
    Protection(Snapshots &snapshots, const WorkspaceReader &files, const Criteria &criteria);

    /// The first `protect` pattern that matches no file now, if there is one.
    static Result<std::optional<QString>> unmatchedPattern(const WorkspaceReader &files, const Criteria &criteria,
                                                           std::stop_token stop);

    /// A snapshot of the folder now, with every guarded file in it, ignored or not. `trusted` is empty the first time.
    Result<SnapshotId> take(const SnapshotId &trusted, std::stop_token stop);

    /// For each criterion, its protected files that have changed or gone. For one with a check, also any runner
    /// configuration that has changed, gone or appeared.
    Result<QList<QStringList>> tampered(const SnapshotId &trusted, const SnapshotId &now) const;

    /// The absolute paths of those changes that would, each by itself, be tampering.
    QStringList guardedPaths(const ChangeSet &changes, const SnapshotId &trusted) const;

private:
    /// Those of the criterion, and one for each place that a link among its files leads to.
    Result<QList<ProtectPattern>> patternsOf(const Criterion &criterion, const SnapshotId &snapshot) const;
    Result<QList<ProtectPattern>> allPatterns(const SnapshotId &snapshot) const;
    Result<QStringList> tamperedFor(const Criterion &criterion, const QStringList &changed, const SnapshotId &trusted,
                                    const SnapshotId &now) const;

    Snapshots &m_snapshots;
    const WorkspaceReader &m_files;
    const Criteria &m_criteria;
};

} // namespace gatehouse
