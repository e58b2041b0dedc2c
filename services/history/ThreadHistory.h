#pragma once

#include "models/history/Chapter.h"
#include "services/agent/TurnPlace.h"
#include "services/gate/PathRules.h"

namespace gatehouse {

/// What it would take to undo some changes, in the files as they are now.
struct Undoing {
    ChangeSet changes;
    QStringList conflicts; ///< Among those, the paths where that would lose a later edit as well.
    QStringList warnings;  ///< About what cannot be undone.
};

/// What a thread has done to its files, and the way back. Blocking, and for one thread of execution.
class ThreadHistory {
public:
    static Result<std::unique_ptr<ThreadHistory>> open(const ThreadInfo &thread, const std::stop_token &stop);
    ThreadHistory(ThreadInfo thread, Config config, std::unique_ptr<TurnPlace> place, QList<Chapter> chapters,
                  std::stop_token stop);

    const QList<Chapter> &chapters() const { return m_chapters; }

    /// Of the chapter that starts at `sequence`, or with 0 of all. What the user edited in between is not part of it.
    Result<Undoing> changesOf(qint64 sequence);
    /// Undoes all that the thread has done from that event on.
    Result<Undoing> planRewind(qint64 sequence);
    /// Undoes just these changes.
    Result<Undoing> planRevert(const ChangeSet &made);

    /// Makes the changes between two checkpoints, and records the rewind. Error::Conflict, with nothing done, while
    /// the thread is running, if it has gone on since `planned`, or if a file has changed.
    Result<> rewind(const ChangeSet &changes, Rewound rewind, qint64 planned);
    /// The last event when this was opened.
    qint64 sequence() const { return m_sequence; }

private:
    /// The changes of each file, oldest first.
    using Steps = QMap<QString, QList<FileChange>>;

    Result<Steps> stepsBetween(qint64 first, qint64 end, QStringList &warnings);
    Result<Undoing> planUndoing(const Steps &steps, QStringList warnings) const;

    ThreadInfo m_thread;
    Config m_config;
    std::unique_ptr<TurnPlace> m_place;
    PathRules m_paths;
    QList<Chapter> m_chapters;
    std::stop_token m_stop;
    qint64 m_sequence = 0;
};

/// Blocking. A new thread with the conversation up to just before that event, or with 0 all of it. No file changes.
Result<ThreadInfo> forkThread(const ThreadInfo &thread, qint64 sequence);

} // namespace gatehouse
