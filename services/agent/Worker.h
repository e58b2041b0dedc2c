#pragma once

#include "models/ContextUse.h"
#include "models/Event.h"
#include "models/Progress.h"
#include "models/ThreadInfo.h"
#include "services/agent/Journal.h"
#include "services/agent/RunOptions.h"
#include "services/gate/Reviewer.h"

#include <QThread>

#include <atomic>

namespace gatehouse {

class Turn;
class Inbox;
class Journal;
class ThreadMode;

/// The thread on which one turn runs. It reads its inbox, and speaks only through signals.
class Worker final : public QThread, private Reviewer {
    Q_OBJECT

public:
    enum class Job {
        Recover, ///< Ask an open question again, or else close a turn that the program's end broke off.
        Obey,    ///< Carry out the inbox's commands, and run the agent if they or a message ask for it.
        Proceed, ///< Likewise, but run the agent in any case.
        Note,    ///< Only store a switch of mode and, at the program's end, plain changes to the goal; or measure.
    };

    struct Order {
        Job job = Job::Obey;
        ThreadInfo thread;
        RunOptions options;
        qint64 heardUpTo = 0; ///< Stored events after this one are announced before any new ones.
        std::shared_ptr<ThreadMode> mode;
        bool measures = false; ///< Report what fills the window.
        LogFold known;         ///< What the worker before has left.
    };

    Worker(Order order, Inbox &inbox);

    Job job() const { return m_order.job; }
    /// Once it has finished: spares the next worker reading the whole log again.
    LogFold takeFold() { return std::exchange(m_order.known, {}); }

    void stop();
    /// Stops too, but leaves an open question open in the log.
    void suspend();

    /// Once it has finished: whether it ended by itself and without an error.
    bool endedCalmly() const { return m_endedCalmly; }
    /// Whether it gave up with an error that is not in the log, and would do so again.
    bool gaveUp() const { return m_gaveUp; }

signals:
    void recorded(const QList<gatehouse::Event> &events, const gatehouse::ThreadInfo &info);
    void progressed(const gatehouse::Progress &progress);
    void measured(const gatehouse::ContextUse &use);
    void asked(const gatehouse::Question &question);
    /// That question needs no answer any more.
    void withdrawn(quint64 questionId);
    void failed(const gatehouse::Error &error);

private:
    void run() override;
    Result<Answer> ask(const Request &request, std::stop_token stop) override;

    Result<std::unique_ptr<Turn>> assembleTurn(Journal &journal);
    Result<> note(Journal &journal);
    Result<> drive(Journal &journal);
    /// Nothing if the agent had no reason to run.
    Result<std::optional<TurnEnded>> work(Journal &journal, bool resuming);
    Result<std::optional<TurnEnded>> workIn(Turn &turn, const Journal &journal, bool resuming) const;
    Result<> fail(Journal &journal, const Error &error);
    Result<> closeTurn(Journal &journal, const TurnEnded &end) const;
    Result<> storePlainCommands(Journal &journal);

    Order m_order;
    Inbox &m_inbox;
    std::stop_source m_stop;
    std::atomic<bool> m_suspended = false;
    bool m_endedCalmly = false;
    bool m_gaveUp = false;
};

} // namespace gatehouse
