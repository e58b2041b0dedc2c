#include "services/subagents/Crew.h"

#include "services/agent/Journal.h"
#include "services/agent/ReplyRepair.h"
#include "services/base/Folders.h"

#include <QScopeGuard>

namespace gatehouse {

Crew::Crew(Shared shared, TurnHooks &hooks, int stepLimit)
    : m_shared(std::move(shared)),
      m_hooks(hooks),
      m_stepLimit(stepLimit),
      m_callIds(m_shared.journal.conversation().callIds())
{
}

void Crew::claimIds(QList<ToolCall> &calls)
{
    const std::scoped_lock lock(m_mutex);
    makeIdsUnique(calls, m_callIds);
    for (const ToolCall &call : std::as_const(calls))
        m_callIds.insert(call.id);
}

Result<> Crew::acceptApproved(const ChangeSet &changes)
{
    const std::scoped_lock lock(m_waitingJob);
    return m_worker.run([&] { return m_shared.acceptApproved(changes); });
}

Result<QString> Crew::enlist(const QString &parent, const QString &kind, const SubagentStarted &start)
{
    return m_worker.run([&]() -> Result<QString> {
        const QString name = kind + '-' + QString::number(m_shared.journal.conversation().subagentCount() + 1);
        QString path = parent.isEmpty() ? name : QString(parent + '/' + name);
        return m_shared.journal.recordFor(path, {start}, {}).map([&path](const QList<Event> &) { return path; });
    });
}

Result<QList<Event>> Crew::record(const QString &agent, const QList<Payload> &payloads, const QList<Action> &actions)
{
    return m_worker.run([&] { return m_shared.journal.recordFor(agent, payloads, actions); });
}

Result<> Crew::chooseEncoding(const QString &path, const QByteArray &encoding)
{
    return m_worker.run([&] { return m_shared.journal.chooseEncoding(path, encoding); });
}

Result<Checkpointer::Cover> Crew::cover(const Action &action)
{
    const std::scoped_lock lock(m_waitingJob);
    return m_worker.run([&] { return m_shared.checkpoints.cover(action); });
}

Result<> Crew::pauseCheckpoints()
{
    const std::scoped_lock lock(m_waitingJob);
    return m_worker.run([&] { return m_shared.checkpoints.pause(); });
}

Verdict Crew::judge(const Action &action)
{
    const std::scoped_lock lock(m_waitingJob);
    return m_worker.run([&] { return m_shared.judge(action); });
}

Result<Answer> Crew::ask(const Reviewer::Request &request, std::stop_token stop)
{
    const auto leaveQueue = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        m_questions.removeOne(&request);
        m_questionDone.notify_all();
    });
    {
        std::unique_lock lock(m_mutex);
        m_questions.append(&request);
        m_questionDone.wait(lock, stop, [&] { return m_questions.first() == &request; });
    }
    if (stop.stop_requested())
        return failure(Error::stopped());
    // The worker waits for the answer in a Wait, and so goes on serving the others. Begun inside another's Wait, it
    // would hold that one up until the person answers.
    m_waitingJob.lock();
    return m_worker.run([&] {
        const Result<> paused = m_shared.checkpoints.pause();
        m_waitingJob.unlock();
        return paused.and_then([&] { return m_shared.reviewer.ask(request, stop); });
    });
}

Result<> Crew::watchSandbox(EventLog &log)
{
    const std::scoped_lock lock(m_waitingJob);
    return m_worker.run([&] { return m_shared.watchSandbox(log); });
}

SystemPrompt Crew::subagentPrompt()
{
    const std::scoped_lock lock(m_waitingJob);
    const QString common = m_worker.run(m_shared.prompt).text;
    return {.text = common + QString::fromUtf8(embeddedFile("prompts/subagent.md"))};
}

} // namespace gatehouse
