#pragma once

#include "services/snapshots/Snapshots.h"
#include "services/workspace/LocalWorkspace.h"
#include "tests/support/Scratch.h"

namespace gatehouse::test {

/// A scratch project with its snapshots. A step that fails here fails the test.
struct SnapshotProject : Scratch {
    LocalWorkspace files{project()};
    PathRules rules;
    Snapshots snapshots = Snapshots::open(files, rules).value();

    /// Runs a shell script in the project, with a name for Git to commit under, and gives its output.
    QString shell(const QString &script) const;
    SnapshotId take(const SnapshotId &evenIfIgnored = {});
    QStringList pathsNow();
    QStringList changedSince(const SnapshotId &before);
};

} // namespace gatehouse::test
