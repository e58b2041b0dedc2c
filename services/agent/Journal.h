#pragma once

#include "services/agent/AgentLog.h"
#include "services/store/StoreLock.h"
#include "services/store/ThreadStore.h"

#include <functional>

namespace gatehouse {

class ThreadMode;

/// A thread's log in the hands of its one driver. Each event is stored, then folded, then announced.
class Journal final : public AgentLog {
public:
    using Listener = std::function<void(const QList<Event> &events, const ThreadInfo &info)>;

    /// Takes the thread's lock and reads its log. The listener first gets what is stored after the event `heardUpTo`.
    /// `mode` gets every event, and a switch that the log lacks is stored ahead of whatever is recorded next.
    static Result<std::unique_ptr<Journal>> open(const ThreadInfo &thread, qint64 heardUpTo, Listener listener,
                                                 ThreadMode *mode = nullptr);

    Journal(ThreadStore store, StoreLock lock, ThreadInfo info, Listener listener);

    const ThreadInfo &info() const { return m_info; }
    const Conversation &conversation() const override { return m_conversation; }
    /// The subagents whose calls have no result yet, by the id of that call and in the order in which they started.
    const QList<std::pair<QString, Conversation>> &subagents() const { return m_subagents; }
    ThreadStore &store() { return m_store; }
    /// Of the last event.
    qint64 sequence() const { return m_sequence; }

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
    void fold(const Event &event);

    ThreadStore m_store;
    StoreLock m_lock;
    ThreadInfo m_info;
    Listener m_listener;
    Conversation m_conversation;
    QList<std::pair<QString, Conversation>> m_subagents;
    ThreadMode *m_mode = nullptr;
    qint64 m_sequence = 0;
    std::optional<Error> m_fault;
};

} // namespace gatehouse
