#pragma once

#include "services/agent/AgentLog.h"
#include "services/store/StoreLock.h"
#include "services/store/ThreadStore.h"

#include <functional>

namespace gatehouse {

class ThreadMode;

/// What a log amounts to, up to one of its events.
struct LogFold {
    Conversation conversation{QString()}; ///< The main agent's.
    /// The subagents whose calls have no result yet, by the id of that call and in the order in which they started.
    QList<std::pair<QString, Conversation>> subagents;
    qint64 sequence = 0;
};

/// A thread's log in the hands of its one driver. Each event is stored, then folded, then announced.
class Journal final : public AgentLog {
public:
    using Listener = std::function<void(const QList<Event> &events, const ThreadInfo &info)>;

    /// Takes the thread's lock and reads its log. The listener first gets what is stored after the event `heardUpTo`.
    /// `mode` gets every event, and a switch that the log lacks is stored ahead of whatever is recorded next.
    /// Given the fold of the last journal that had this `mode`, it reads only what has been stored since.
    static Result<std::unique_ptr<Journal>> open(const ThreadInfo &thread, qint64 heardUpTo, Listener listener,
                                                 ThreadMode *mode = nullptr, LogFold known = {});

    Journal(ThreadStore store, StoreLock lock, ThreadInfo info, Listener listener);

    const ThreadInfo &info() const { return m_info; }
    QString threadId() const override { return m_info.id; }
    const Conversation &conversation() const override { return m_fold.conversation; }
    const QList<std::pair<QString, Conversation>> &subagents() const { return m_fold.subagents; }
    /// For the next journal. Empty after a failed write, which leaves the fold ahead of the store.
    LogFold foldSoFar() const { return m_fault ? LogFold() : m_fold; }
    ThreadStore &store() { return m_store; }
    /// Of the last event.
    qint64 sequence() const { return m_fold.sequence; }

    Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) override;
    /// Likewise under a subagent's path. Gives the events as they were stored.
    Result<QList<Event>> recordFor(const QString &agent, const QList<Payload> &payloads, const QList<Action> &actions);
    Result<> chooseEncoding(const QString &path, const QByteArray &encoding) override;
    /// Takes effect at once, and is stored before the next event, so that it never makes a thread of its own.
    void moveTo(const ThreadSandbox &sandbox) { m_info.sandbox = sandbox; }
    /// Stored with the next event, so that a later change of the default agent leaves this thread alone.
    void keepAgent(const QString &agent) { m_info.agent = agent; }
    /// Stored with the next event.
    void setEffort(const QString &effort) { m_info.effort = effort; }
    /// Stores a switch of mode that nothing has followed yet.
    Result<> recordMode();

private:
    Result<> load(qint64 heardUpTo);
    void startOver();
    void fold(const Event &event);

    ThreadStore m_store;
    StoreLock m_lock;
    ThreadInfo m_info;
    Listener m_listener;
    LogFold m_fold;
    ThreadMode *m_mode = nullptr;
    std::optional<Error> m_fault;
};

} // namespace gatehouse
