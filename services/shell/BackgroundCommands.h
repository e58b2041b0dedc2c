#pragma once

#include "services/workspace/Workspace.h"

#include <QDateTime>

#include <memory>
#include <mutex>

namespace gatehouse {

/// One background command, as it is at a moment.
struct BackgroundState {
    int id = 0;
    QString command;
    QDateTime started;
    std::optional<Result<CommandResult>> end; ///< Without the output.

    bool isRunning() const { return !end; }
    /// In words for the model.
    QString describe() const;
};

/// The commands of one thread that outlive their calls. Each runs on a thread of its own, and ends with this object at
/// the latest. Every function may be called from any thread.
class BackgroundCommands {
public:
    /// Opens the thread's workspace anew, since the one of a turn ends with that turn.
    using Reach = std::function<Result<std::shared_ptr<Workspace>>(const std::stop_token &)>;

    static constexpr int MostRunning = 8;

    BackgroundCommands() = default;
    ~BackgroundCommands() { endAll(); }
    Q_DISABLE_COPY_MOVE(BackgroundCommands)

    void setReach(Reach reach);
    /// Blocks for a moment, so that a command which fails at once is seen to.
    Result<BackgroundState> start(Permit permit, const QByteArray &legacyEncoding, const std::stop_token &stop);

    QList<BackgroundState> list() const;
    bool hasRunning() const;
    /// All that it has printed, with known keys masked. Slow if that is much.
    QString output(int id) const;
    /// Likewise what the model has not had yet.
    QString takeUnread(int id);
    /// Its last lines.
    QString tail(int id) const;
    /// Those that have ended since the model last heard of them.
    QList<BackgroundState> takeEnded();
    /// For the model, which has then heard of it. Nothing if there is no such command.
    std::optional<BackgroundState> report(int id);

    /// Returns at once.
    void stop(int id);
    /// Blocks until it has ended.
    void awaitEnd(int id, const std::stop_token &stop) const;
    /// Stops them all, and blocks until no process of theirs is left.
    void endAll();

private:
    class Job;

    std::shared_ptr<Job> find(int id) const;
    QList<std::shared_ptr<Job>> jobs() const;

    mutable std::mutex m_mutex;
    Reach m_reach;
    QList<std::shared_ptr<Job>> m_jobs;
    int m_lastId = 0;
};

} // namespace gatehouse
