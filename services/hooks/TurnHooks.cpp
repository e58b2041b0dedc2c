#include "services/hooks/TurnHooks.h"

#include "models/ToolName.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/hooks/HookSession.h"
#include "services/llm/Providers.h"
#include "services/script/ScriptTool.h"
#include "services/text/Lines.h"

namespace gatehouse {
namespace {

constexpr int MostContinuations = 8;

HookScope hookScopeOf(const TurnHooks::Surroundings &around)
{
    const QString root = projectRoot(around.thread.folder);
    const bool trustsProject = traitsOf(around.thread.profile).trustsProject;
    if (around.options.hooks.trustProject && trustsProject)
        trustHooksAsTheyAre(root);
    return {around.thread.id, around.thread.folder, root, keyVariables(around.config), around.mode, trustsProject};
}

HookOccasion notification(const char *type, const QString &message)
{
    return {HookEvent::Notification, type, {{"notification_type", type}, {"message", message}, {"title", "Gatehouse"}}};
}

HookOccasion sessionStart(const char *source, const QString &model)
{
    return {HookEvent::SessionStart, source, {{"source", source}, {"model", model}}};
}

Json stopFields(const Conversation &conversation, bool isActive)
{
    return {{"stop_hook_active", isActive}, {"last_assistant_message", conversation.intent()}};
}

QString warningOfTrust(const HookFile &file, bool isHeadless)
{
    if (file.runs() || (file.standing == HookFile::Standing::Declined && !isHeadless))
        return {};
    const QString what = file.standing == HookFile::Standing::Changed
                             ? Tr::tr("The hooks in %1 are skipped: it, or a script that it names, has changed.")
                             : Tr::tr("The hooks in %1 are skipped: they are not trusted.");
    const QString remedy = isHeadless ? Tr::tr("Pass --trust-project-hooks, or run \"gatehouse hooks trust\".")
                                      : Tr::tr("Review them with /hooks in the window, or \"gatehouse hooks trust\".");
    return joinSentences({what.arg(file.trustable.name), remedy});
}

QStringList warningsOfFile(const HookFile &file, bool isHeadless)
{
    QStringList warnings = file.runs() ? file.list.faults + file.list.warnings : QStringList();
    if (const QString warning = warningOfTrust(file, isHeadless); !warning.isEmpty())
        warnings.append(warning);
    if (!file.unguarded().isEmpty() && !warnings.isEmpty()) {
        const QString meanwhile =
            isHeadless ? Tr::tr("Until that is settled, the calls that it should guard are refused.")
                       : Tr::tr("Until that is settled, you are asked about the calls that it should guard.");
        warnings.last() = joinSentences({warnings.last(), meanwhile});
    }
    return warnings;
}

} // namespace

QString hookRemarks(HookEvent event, const HookReply &reply)
{
    QString remarks;
    for (const QString &words : reply.objections + reply.context)
        remarks += "\n\nA " + nameOf(event) + " hook says: " + words;
    return remarks;
}

TurnHooks::TurnHooks(const Surroundings &around)
    : m_scope(hookScopeOf(around)),
      m_session(around.options.hooks.session ? around.options.hooks.session : std::make_shared<HookSession>()),
      m_isHeadless(around.options.headless),
      m_reviewer(around.reviewer),
      m_stop(around.stop),
      m_runner(m_scope, around.progress, around.stop)
{
}

TurnHooks::~TurnHooks()
{
    awaitNotifications();
}

void TurnHooks::beginWork(const Conversation &conversation, const QString &model)
{
    const QString reason = m_isHeadless ? "other" : "prompt_input_exit";
    std::function<void()> end;
    if (listensTo(HookEvent::SessionEnd, reason)) {
        end = [scope = m_scope, reason] {
            HookRunner(scope, {}, {}).run({HookEvent::SessionEnd, reason, {{"reason", reason}}, false});
        };
    }
    warnOfFiles();
    if (m_session->begin(std::move(end))) {
        const char *source = conversation.history().isEmpty() ? "startup" : "resume";
        keepContext({}, HookEvent::SessionStart, run({}, sessionStart(source, model)).context);
    }
}

Result<TurnEnded> TurnHooks::endWork(Result<TurnEnded> ending, AgentLog &log)
{
    if (!log.conversation().isMidTurn())
        return ending;
    if (const Result<> goesOn = mayGoOn(); !ending && !goesOn && goesOn.error().kind == Error::Denied)
        ending = TurnEnded{TurnEnded::Reason::Blocked, goesOn.error()};
    if (ending)
        runWithoutHalting({}, notification("agent_completed", Tr::tr("The agent has finished.")));
    awaitNotifications();

    QList<Payload> notices;
    for (const Payload &event : m_session->takeKept({})) {
        if (std::holds_alternative<Notice>(event))
            notices.append(event);
        else
            m_session->keep({}, event);
    }
    return (notices.isEmpty() ? Result<>() : log.recordAll(notices, {})).and_then([&ending] { return ending; });
}

Result<> TurnHooks::checkPrompt(const UserMessage &message)
{
    const HookReply reply =
        mayGoOn() ? runWithoutHalting({}, {HookEvent::UserPromptSubmit, {}, {{"prompt", message.text}}}) : HookReply();
    if (reply.halt || !reply.objections.isEmpty()) {
        const std::scoped_lock lock(m_mutex);
        const QString why = reply.halt.value_or(reply.objections.join('\n'));
        m_halt = {Error::Denied, Tr::tr("A hook blocked the message: %1").arg(why)};
    }
    Result<> goesOn = mayGoOn();
    m_session->setPromptBlocked(!goesOn && goesOn.error().kind == Error::Denied);
    if (goesOn)
        keepContext({}, HookEvent::UserPromptSubmit, reply.context);
    return goesOn;
}

Result<> TurnHooks::deliverNews(AgentLog &log)
{
    return mayGoOn().and_then([&] {
        const QList<Payload> events = m_session->takeKept(log.conversation().agent());
        return events.isEmpty() ? Result<>() : log.recordAll(events, {});
    });
}

Result<bool> TurnHooks::objectToStop(AgentLog &log)
{
    if (!log.conversation().agent().isEmpty())
        return false;
    const HookReply reply =
        runWithoutHalting({}, {HookEvent::Stop, {}, stopFields(log.conversation(), m_continuations > 0)});
    if (const Result<> goesOn = mayGoOn(); !goesOn)
        return failure(goesOn.error());
    const QStringList words = reply.objections + reply.context;
    // To halt is what the agent was about to do. Whether the work is done is for the criteria to say.
    if (reply.halt || words.isEmpty())
        return false;
    if (m_continuations == MostContinuations) {
        const QString notice = Tr::tr("A Stop hook has sent the agent back %1 times, and is now passed over: %2");
        return log.record(Notice{notice.arg(MostContinuations).arg(oneLine(words.first()))}).map([] { return false; });
    }
    ++m_continuations;
    m_session->keep({}, Notice{Tr::tr("A Stop hook sent the agent back: %1").arg(oneLine(words.join('\n')))});
    keepContext({}, HookEvent::Stop, QStringList("You are not to stop yet.") + words);
    return deliverNews(log).map([] { return true; });
}

Result<> TurnHooks::beforeCompaction(const QString &agent, bool byRequest, const QString &instructions)
{
    const char *trigger = byRequest ? "manual" : "auto";
    const HookReply reply = runWithoutHalting(
        agent, {HookEvent::PreCompact, trigger, {{"trigger", trigger}, {"custom_instructions", instructions}}});
    if (!reply.halt && reply.objections.isEmpty())
        return mayGoOn();
    const QString why = reply.halt.value_or(reply.objections.join('\n'));
    return failure(Error::Denied, Tr::tr("A hook blocked the compaction: %1").arg(why));
}

void TurnHooks::afterCompaction(const QString &agent, const QString &model)
{
    if (agent.isEmpty())
        keepContext({}, HookEvent::SessionStart, run({}, sessionStart("compact", model)).context);
}

void TurnHooks::beginSubagent(const QString &agent, const Permit &delegation)
{
    const auto *task = delegation.effect<Delegation>();
    const QString type = task != nullptr ? task->type : QString();
    {
        const std::scoped_lock lock(m_mutex);
        m_agentTypes.insert(agent, type);
    }
    keepContext(agent, HookEvent::SubagentStart, run(agent, {HookEvent::SubagentStart, type}).context);
}

QString TurnHooks::endSubagent(const Conversation &conversation)
{
    std::unique_lock lock(m_mutex);
    const HookOccasion occasion{HookEvent::SubagentStop, m_agentTypes.value(conversation.agent()),
                                stopFields(conversation, false)};
    lock.unlock();
    return hookRemarks(occasion.event, run(conversation.agent(), occasion));
}

HookReply TurnHooks::run(const QString &agent, HookOccasion occasion)
{
    const HookEvent event = occasion.event;
    HookReply reply = runWithoutHalting(agent, std::move(occasion));
    const std::scoped_lock lock(m_mutex);
    if (reply.halt && !m_halt)
        m_halt = {Error::Denied, Tr::tr("A %1 hook ended the turn: %2").arg(nameOf(event), *reply.halt)};
    return reply;
}

HookReply TurnHooks::runWithoutHalting(const QString &agent, HookOccasion occasion)
{
    const HookEvent event = occasion.event;
    if (!listensTo(event, occasion.subject))
        return {};
    if (!agent.isEmpty()) {
        const std::scoped_lock lock(m_mutex);
        // Only a script works for the main agent without having begun as a subagent.
        occasion.fields.update({{"agent_id", agent}, {"agent_type", m_agentTypes.value(agent, ToolName::Script)}});
    }
    HookReply reply = m_runner.run(occasion);
    if (event == HookEvent::SessionStart || event == HookEvent::SubagentStart || event == HookEvent::Notification)
        reply.notices += std::exchange(reply.objections, {}); // there is nothing to block
    for (const QString &notice : std::as_const(reply.notices))
        m_session->keep({}, Notice{notice});
    warnOfFiles();
    return reply;
}

Result<> TurnHooks::mayGoOn() const
{
    if (m_stop.stop_requested())
        return failure(Error::stopped());
    const std::scoped_lock lock(m_mutex);
    return m_halt ? failure(*m_halt) : Result<>();
}

Result<Answer> TurnHooks::ask(const Request &request, std::stop_token stop)
{
    HookOccasion occasion = std::holds_alternative<ReviewRequest>(request)
                                ? notification("permission_prompt", Tr::tr("An action waits for your review."))
                                : notification("agent_needs_input", Tr::tr("The agent has a question for you."));
    occasion.showsProgress = false;
    if (!m_isHeadless && listensTo(occasion.event, occasion.subject)) { // the question does not wait for it
        m_notifications.emplace_back(QThread::create([this, occasion] { runWithoutHalting({}, occasion); }));
        m_notifications.back()->start();
    }
    return m_reviewer.ask(request, std::move(stop));
}

void TurnHooks::keepContext(const QString &agent, HookEvent event, const QStringList &context)
{
    if (!context.isEmpty())
        m_session->keep(agent,
                        InstructionsLoaded{InstructionsLoaded::Kind::Hook, nameOf(event), {}, context.join("\n\n")});
}

void TurnHooks::warnOfFiles()
{
    for (const HookFile &file : m_runner.files()) {
        for (const QString &warning : warningsOfFile(file, m_isHeadless)) {
            if (m_session->isNews(warning))
                m_session->keep({}, Notice{warning});
        }
    }
}

void TurnHooks::awaitNotifications()
{
    for (const std::unique_ptr<QThread> &thread : std::exchange(m_notifications, {}))
        thread->wait();
}

} // namespace gatehouse
