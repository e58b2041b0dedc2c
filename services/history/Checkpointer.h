#pragma once

#include "models/Event.h"
#include "models/Progress.h"
#include "services/config/Config.h"
#include "services/history/CheckpointStore.h"
#include "services/snapshots/Snapshots.h"

#include <QSemaphore>
#include <QSet>
#include <QThread>

namespace gatehouse {

class Action;
class EventLog;
class PathRules;
class WorkspaceReader;

/// Brackets each stretch in which the agent changes files with two checkpoints. A stretch ends whenever the model
/// or the user is waited for, so that what the user edits meanwhile is not taken for the agent's work.
///
/// For the worker's thread. A checkpoint that fails is no error, but is recorded as such, except after insist().
class Checkpointer {
public:
    /// While one lives, an effect is under way and its stretch cannot end. It may die on any thread.
    using Cover = std::shared_ptr<void>;
    /// Which ignored files of a change go into the checkpoints. Deleting a whole cache is not worth a copy of it.
    enum class Ignored { KeepSingle, KeepAll };

    Checkpointer(const WorkspaceReader &files, const PathRules &paths, EventLog &log, CheckpointSettings settings,
                 ProgressSink progress, std::stop_token stop);
    ~Checkpointer();
    Q_DISABLE_COPY_MOVE(Checkpointer)

    /// Makes cover() fail, and record nothing, if its checkpoint does.
    void insist() { m_insists = true; }
    /// Begins to read the project in the background, so that the first checkpoint has little left to do.
    void warmUp();
    /// Call it before an action takes effect.
    Result<Cover> cover(const Action &action, Ignored ignored = Ignored::KeepSingle);
    /// Ends the stretch, if there is one and nothing is running.
    Result<> pause();

private:
    Result<CheckpointStore *> store();
    void awaitWarmUp();
    /// True if the stretch's first checkpoint lacks one of the files.
    bool adoptIgnoredFiles(const ChangeSet &changes);
    Result<> take(Checkpoint::Moment moment);
    ScanExtras extrasToBegin();
    ScanExtras extrasToEnd() const;
    QStringList lostFiles() const;

    const WorkspaceReader &m_files;
    const PathRules &m_paths;
    EventLog &m_log;
    CheckpointSettings m_settings;
    ProgressSink m_progress;
    std::stop_token m_stop;
    std::unique_ptr<CheckpointStore> m_store;
    std::unique_ptr<QThread> m_warming;
    std::stop_source m_stopWarming;
    QSemaphore m_hurry;
    Cover m_running = std::make_shared<int>();
    SnapshotId m_begun;        ///< The stretch's first checkpoint; empty between stretches.
    QSet<QString> m_ignored;   ///< What that left out as ignored.
    QList<FileInfo> m_leftOut; ///< Those, and the secret files.
    QStringList m_adopted;     ///< Ignored files that file tools have changed.
    bool m_failed = false;     ///< It is said once in a turn, and not tried again.
    bool m_insists = false;
};

} // namespace gatehouse
