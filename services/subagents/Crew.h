#pragma once

#include "services/agent/SystemPrompt.h"
#include "services/gate/Gate.h"
#include "services/history/Checkpointer.h"
#include "services/subagents/HomeThread.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <semaphore>

namespace gatehouse {

class Journal;
class TurnHooks;

/// What the agents of one turn share: the log, the rules, the person and the budget of steps. It is made on the
/// worker's thread, and every function may be called from any agent's.
class Crew {
public:
    /// These are only ever used on the worker's thread.
    struct Shared {
        Journal &journal;
        Reviewer &reviewer;
        Checkpointer &checkpoints;
        Judge judge;
        std::function<Result<>(const ChangeSet &)> acceptApproved;
        std::function<Result<>(EventLog &)> watchSandbox;
        std::function<SystemPrompt()> prompt;
    };

    Crew(Shared shared, TurnHooks &hooks, int stepLimit);

    TurnHooks &hooks() { return m_hooks; }
    int stepLimit() const { return m_stepLimit; }
    /// Uses one step up. False once none is left.
    bool takeStep() { return m_steps++ < m_stepLimit; }
    /// Renames the calls whose ids another call of the thread has.
    void claimIds(QList<ToolCall> &calls);
    /// To hold while files are checked and written, so that no agent overwrites another's change.
    std::mutex &editing() { return m_editing; }
    /// Tells the goal that a person has seen and approved these changes.
    Result<> acceptApproved(const ChangeSet &changes);

    /// Records a subagent's start, and gives its path, which ends in `kind` and a number.
    Result<QString> enlist(const QString &parent, const QString &kind, const SubagentStarted &start);
    /// Gives the events as they were stored.
    Result<QList<Event>> record(const QString &agent, const QList<Payload> &payloads, const QList<Action> &actions);
    Result<> chooseEncoding(const QString &path, const QByteArray &encoding);
    /// See Checkpointer.
    Result<Checkpointer::Cover> cover(const Action &action);
    Result<> pauseCheckpoints();
    Verdict judge(const Action &action);
    /// Waits until those who asked before have been answered.
    Result<Answer> ask(const Reviewer::Request &request, std::stop_token stop);
    Result<> watchSandbox(EventLog &log);
    SystemPrompt subagentPrompt();

private:
    /// A lock that another thread may open.
    struct Turnstile {
        std::binary_semaphore places{1};

        void lock() { places.acquire(); }
        void unlock() { places.release(); }
    };

    Shared m_shared;
    TurnHooks &m_hooks;
    HomeThread m_worker;
    int m_stepLimit;
    std::atomic<int> m_steps = 0;
    std::mutex m_editing;
    Turnstile m_waitingJob; ///< Held for a job that may wait, in which time the worker's thread would start another.
    std::mutex m_mutex;     ///< For the rest.
    QSet<QString> m_callIds;
    QList<const Reviewer::Request *> m_questions;
    std::condition_variable_any m_questionDone;
};

} // namespace gatehouse
