#pragma once

#include "models/Event.h"
#include "models/Progress.h"
#include "models/Question.h"
#include "models/ThreadInfo.h"
#include "models/goal/GoalState.h"
#include "services/agent/Inbox.h"
#include "services/agent/RunOptions.h"
#include "services/agent/ThreadPager.h"
#include "services/agent/Worker.h"

#include <QFuture>
#include <QObject>

namespace gatehouse {

/// One thread, as the window and the headless printer see it. It lives on the main thread and never blocks: its slots
/// write to the inbox of a worker thread, and what the worker does comes back as its signals.
class ThreadController : public QObject {
    Q_OBJECT

public:
    /// Takes a stored thread, or a new one from ThreadInfo::create(), which is stored with its first message.
    ThreadController(ThreadInfo info, RunOptions options, QObject *parent = nullptr);
    /// Ends the work and its processes. An open question stays open in the store, and open() asks it again.
    ~ThreadController() override;
    Q_DISABLE_COPY_MOVE(ThreadController)

    const ThreadInfo &info() const { return m_info; }
    const RunOptions &options() const { return m_options; }
    ThreadState state() const;
    /// What the agent is waiting for, if anything.
    const std::optional<Question> &question() const { return m_question; }
    /// Sent, but not yet stored and delivered: a message or a command typed during a turn waits for the next step.
    QStringList waitingMessages() const;

    const GoalState &goal() const { return m_goal; }

    /// As of the latest request, or of measureContext().
    const std::optional<ContextUse> &contextUse() const { return m_contextUse; }
    /// They end with this object.
    const std::shared_ptr<BackgroundCommands> &background() const { return m_options.background; }

    /// It has a sandbox or waits for one, which rules Auto out.
    bool isSandboxed() const;
    /// The mode in force. A new thread starts in Manual, and so does one that was left in YOLO.
    Mode mode() const;
    /// What `/auto model` chose for this thread, if anything; empty for the thread's own model.
    std::optional<QString> classifierModel() const;

    /// The action behind an ActionProposed event.
    QFuture<Result<Action>> loadAction(const Digest &digest) const;

public slots:
    /// Emits the last page, then picks up where a killed or closed program left off. Call it once, first; a reader
    /// that wants no history can go straight to send().
    void open();
    /// Emits the page before the earliest one so far.
    void loadEarlier() { m_pager.loadEarlier(); }
    /// The reader has let go of all before this event, which starts a page; loadEarlier() brings it back.
    void forgetBefore(qint64 sequence) { m_pager.forgetBefore(sequence); }
    /// Starts afresh from the store, after a rewind. Ignored unless the thread is idle.
    void reopen();

    /// Starts a turn, or joins the running one. `@path` and `@"a path"` in the typed text attach those files.
    void send(const QString &text) { sendMessage({text}); }
    void sendMessage(const gatehouse::UserMessage &message);
    /// Runs the user's own command in the thread's workspace: at once if the thread is idle, and otherwise at the
    /// agent's next step; in either case before any message that waits. The model is told as data, unless `isPrivate`.
    void runCommand(const QString &text, bool isPrivate = false);
    /// Has the conversation summarised, at the same points.
    void compact(const QString &instructions = {});
    /// Brings contextUse() up to date. While the agent works, it does so by itself.
    void measureContext();
    /// Takes a waiting message back, unless it has just been delivered. It comes back through messagesReturned().
    void withdraw(int index);
    /// Goes on from the conversation as it is, after an error, a stop or the step limit.
    void retry();
    void stop();
    void answer(quint64 questionId, const gatehouse::Answer &answer);
    /// Carried out at once if the thread is idle, and otherwise at the agent's next step. If that fails, failed() or
    /// the end of the turn says why.
    void command(const gatehouse::GoalCommand &command);
    /// Takes effect at the next turn.
    void setModel(const QString &spec);
    /// Likewise. Empty for the configured effort.
    void setEffort(const QString &level);
    /// Likewise. In US dollars; infinity for no cap.
    void setMaxCost(double dollars) { m_options.maxCost = dollars; }
    /// Ignored once the thread is stored or working.
    void setProfile(gatehouse::Profile profile);
    /// Likewise.
    void setAgent(const QString &agent);
    /// Takes effect at the next turn. A thread never leaves a sandbox for this computer.
    void setSandbox(const gatehouse::ThreadSandbox &sandbox);
    /// Until setSandbox(), turns fail rather than work on this computer.
    void requireSandbox();
    /// Takes effect at once: what was allowed under the mode before, and has not started, is judged again. The caller
    /// answers for the user's consent to Auto or YOLO.
    void setMode(gatehouse::Mode mode);
    void setClassifierModel(const QString &spec);
    /// Approves an action that the classifier denied, and has the agent try it again.
    void overrule(const gatehouse::Overruled &overruled);
    void rename(const QString &title);

signals:
    /// All that has been emitted is void, and pages follow as after open().
    void cleared();
    /// Older than everything emitted so far.
    void pageLoaded(const gatehouse::EventPage &page);
    void eventAppended(const gatehouse::Event &event);
    void progressed(const gatehouse::Progress &progress);

    void infoChanged();
    void modeChanged();
    void contextMeasured();
    /// After it turns Idle, nothing more comes from that turn.
    void stateChanged(gatehouse::ThreadState state);
    void questionChanged();
    void waitingMessagesChanged();

    /// An error that is not in the log: the turn could not start, or the store itself failed.
    void failed(const gatehouse::Error &error);
    /// Text that was never delivered and belongs to the user again.
    void messagesReturned(const QStringList &texts);

private:
    void addChore(const Chore &chore);
    void attendToInbox();
    bool hasWork() const;
    void start(Worker::Job job);
    void onOpened(const Result<ThreadOpening> &opening);
    void onRecorded(const QList<Event> &events, const ThreadInfo &info);
    void onFinished();
    void limitMode();
    void storeMode();
    void setQuestion(std::optional<Question> question);
    void announceState();
    void returnCommands();
    void returnMessages();

    ThreadInfo m_info;
    RunOptions m_options;
    ThreadPager m_pager;
    GoalState m_goal;
    std::optional<Question> m_question;
    std::optional<ContextUse> m_contextUse;
    ThreadState m_announcedState = ThreadState::Idle;
    std::optional<QString> m_title; ///< The user's, which outranks the one that a running worker knows.

    std::optional<qint64> m_latest; ///< The last event emitted; unset for a reader that wants no history.
    bool m_opening = false;
    bool m_goalStarting = false; ///< A command may have set a goal going that `m_goal` does not show yet.

    std::shared_ptr<ThreadMode> m_mode;
    bool m_retryWaits = false; ///< For a worker that is only storing the mode.
    bool m_measureWaits = false;
    LogFold m_fold; ///< Between workers.
    Inbox m_inbox;
    std::unique_ptr<Worker> m_worker;
};

} // namespace gatehouse
