#pragma once

#include "models/ThreadInfo.h"
#include "services/agent/AgentLog.h"
#include "services/agent/RunOptions.h"
#include "services/gate/Reviewer.h"
#include "services/hooks/HookRunner.h"

#include <QThread>

namespace gatehouse {

/// The moments of one turn at which hooks run, and what becomes of their replies. CallHooks has those of tool calls.
/// All of the turn's agents share it. It stands before the reviewer, to tell hooks when a person is needed.
class TurnHooks final : public Reviewer {
public:
    struct Surroundings {
        const ThreadInfo &thread;
        const RunOptions &options;
        const Config &config;
        std::shared_ptr<const ThreadMode> mode;
        Reviewer &reviewer;
        ProgressSink progress;
        std::stop_token stop;
    };

    explicit TurnHooks(const Surroundings &around);
    ~TurnHooks() override;
    Q_DISABLE_COPY_MOVE(TurnHooks)

    /// Before the main agent works.
    void beginWork(const Conversation &conversation, const QString &model);
    /// Afterwards. An error that a hook's halt has caused becomes the end Blocked.
    Result<TurnEnded> endWork(Result<TurnEnded> ending, AgentLog &log);

    /// Fails if the message must not be delivered.
    Result<> checkPrompt(const UserMessage &message);
    /// Before each request: records what hooks have for that agent, and for the user. Fails if one has halted the turn.
    Result<> deliverNews(AgentLog &log);
    /// When the main agent has answered. True if it has been told to go on.
    Result<bool> objectToStop(AgentLog &log);

    /// Error::Denied if a hook forbids it.
    Result<> beforeCompaction(const QString &agent, bool byRequest, const QString &instructions);
    void afterCompaction(const QString &agent, const QString &model);

    void beginSubagent(const QString &agent, const Permit &delegation);
    /// Gives what is to be added to its report.
    QString endSubagent(const Conversation &conversation);

    bool listensTo(HookEvent event, const QString &subject) const { return m_runner.listensTo(event, subject); }
    /// Takes care of the reply's notices and its halt.
    HookReply run(const QString &agent, HookOccasion occasion);
    /// Fails after a stop, and once a hook has halted the turn.
    Result<> mayGoOn() const;

    Result<Answer> ask(const Request &request, std::stop_token stop) override;

private:
    HookReply runWithoutHalting(const QString &agent, HookOccasion occasion);
    void keepContext(const QString &agent, HookEvent event, const QStringList &context);
    void warnOfFiles();
    void awaitNotifications();

    HookScope m_scope;
    std::shared_ptr<HookSession> m_session;
    bool m_isHeadless;
    Reviewer &m_reviewer;
    std::stop_token m_stop;
    HookRunner m_runner;
    int m_continuations = 0;
    std::vector<std::unique_ptr<QThread>> m_notifications;

    mutable std::mutex m_mutex; ///< For the rest.
    std::optional<Error> m_halt;
    QHash<QString, QString> m_agentTypes;
};

/// The words of a reply that are for the model, to follow a result. Empty if there are none.
QString hookRemarks(HookEvent event, const HookReply &reply);

} // namespace gatehouse
