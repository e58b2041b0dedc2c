#include "services/agent/Worker.h"

#include "models/Tr.h"
#include "services/agent/Agent.h"
#include "services/base/Log.h"
#include "services/workspace/LocalWorkspace.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

/// Answers every open call truthfully, so that the log is whole and the model's history valid.
Result<> closeTurn(Journal &journal, const TurnEnded &end)
{
    QList<Payload> events;
    for (const auto &[call, stage] : journal.conversation().openCalls()) {
        const ToolOutcome unknown{ToolStatus::Unknown,
                                  "Outcome unknown: this was interrupted when Gatehouse closed, and "
                                  "may have taken effect. Check before you repeat it."};
        const ToolOutcome notRun{ToolStatus::NotRun, "Not run: the turn was stopped first."};
        events.append(ToolFinished{call.id, stage == OpenCall::Stage::Started ? unknown : notRun});
    }
    events.append(end);
    return journal.recordAll(events, {});
}

void logEvent(const Event &event, const ThreadInfo &thread)
{
    const QString where = QString("Thread %1, turn %2: ").arg(thread.id).arg(event.turn);
    if (const auto *decision = event.as<ActionDecided>()) {
        const QString decider = decision->by == Decider::User ? "the user" : "the rule " + decision->reason;
        logInfo(where + decision->digest + (decision->approved ? " approved by " : " declined by ") + decider);
    } else if (const auto *end = event.as<TurnEnded>()) {
        logInfo(where + "ended. " + (end->error ? end->error->message : QString()));
    }
}

} // namespace

Worker::Worker(Order order, Inbox &inbox) : m_order(std::move(order)), m_inbox(inbox)
{
    setObjectName("agent");
}

void Worker::stop()
{
    m_stop.request_stop();
}

void Worker::suspend()
{
    m_suspended = !m_stop.stop_requested();
    stop();
}

void Worker::run()
{
    const auto announce = [this](const QList<Event> &events, const ThreadInfo &info) {
        for (const Event &event : events)
            logEvent(event, info);
        emit recorded(events, info);
    };
    const Result<> done =
        Journal::open(m_order.thread, m_order.heardUpTo, announce).and_then([this](std::unique_ptr<Journal> journal) {
            return drive(*journal);
        });
    if (!done) {
        m_endedCalmly = false;
        logWarning("Thread " + m_order.thread.id + ": " + done.error().message);
        emit failed({done.error().kind, maskSecrets(done.error().message)});
    }
}

Result<Answer> Worker::ask(const Request &request, std::stop_token stop)
{
    if (m_order.options.headless)
        return failure(Error::Denied,
                       Tr::tr("An action needs a person's approval, which a headless run cannot ask for."));

    static std::atomic<quint64> questions = 0;
    const Question question{++questions, request};
    emit asked(question);
    std::optional<Answer> answer = m_inbox.awaitAnswer(question.id, std::move(stop));
    if (!answer)
        return failure(Error::Cancelled, Tr::tr("Stopped."));
    return std::move(*answer);
}

Result<> Worker::drive(Journal &journal)
{
    const Conversation &conversation = journal.conversation();
    const bool resuming = m_order.job == Job::Recover && conversation.awaitsPerson() && !m_order.options.headless;
    if (conversation.isMidTurn() && !resuming) {
        const Error cause{Error::Cancelled, Tr::tr("Gatehouse closed before this turn ended.")};
        if (const Result<> closed = closeTurn(journal, {TurnEnded::Reason::Failed, cause}); !closed)
            return closed;
    }
    if (m_order.job == Job::Recover && !resuming) {
        m_endedCalmly = !m_stop.stop_requested();
        return {};
    }

    const Result<TurnEnded> ending = runTurn(journal, resuming);
    // Where nothing of the turn has been stored, or a review is still worth having, the log stays as it is.
    const bool untouched = !conversation.isMidTurn() && (!m_inbox.messages().isEmpty() || !journal.info().stored);
    if (!ending && (untouched || (resuming && conversation.awaitsPerson() && !m_stop.stop_requested())))
        return m_stop.stop_requested() ? Result<>() : failure(ending.error());
    if (m_suspended && conversation.awaitsPerson())
        return {};
    return conclude(journal, ending);
}

/// Puts the parts of a turn together from today's settings, so that a corrected key or config needs no restart.
Result<TurnEnded> Worker::runTurn(Journal &journal, bool resuming)
{
    const RunOptions &options = m_order.options;
    const ThreadInfo thread = journal.info();
    if (!QFileInfo(thread.folder).isDir())
        return failure(Error::NotFound, Tr::tr("This thread's folder, %1, no longer exists.").arg(thread.folder));
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    const Result<CommandRules> commands = CommandRules::parse(options.shellAllowList.value_or(config->shellAllowList));
    if (!commands)
        return failure(commands.error());
    const Result<EncodingChoices> encodings = journal.store().encodings();
    if (!encodings)
        return failure(encodings.error());

    ModelChoice choice = options.model;
    if (choice.spec.isEmpty())
        choice.spec = thread.model;
    const Result<std::unique_ptr<ModelClient>> model = connectModel(choice, *config, m_stop.get_token());

    LocalWorkspace workspace(thread.folder, keyVariables(*config));
    const PathRules paths;
    const Policy policy{options.headless ? Mode::Headless : Mode::Manual, *commands, paths, workspace};
    Gate gate(thread.id, [&policy](const Action &action) { return policy.judge(action); }, journal, *this);
    const OfferedTools tools(options);
    const auto progress = [this](const Progress &step) { emit progressed(step); };
    TurnContext turn{journal, gate, *this, workspace, paths, tools, *encodings, progress, m_stop.get_token()};

    // An open review needs no model, so a missing key does not stand in its way.
    if (const Result<> resumed = resuming ? CallRunner(turn).runOpenCalls() : Result<>(); !resumed)
        return failure(resumed.error());
    if (!model)
        return failure(model.error());
    const int allSteps = options.recursionLimit.value_or(config->recursionLimit);
    return Agent(turn, m_inbox, **model, buildSystemPrompt(policy))
        .run(std::min(allSteps, options.maxTurns.value_or(allSteps)));
}

Result<> Worker::conclude(Journal &journal, const Result<TurnEnded> &ending)
{
    if (ending) {
        m_endedCalmly = ending->reason == TurnEnded::Reason::Completed && !m_stop.stop_requested();
        return closeTurn(journal, *ending);
    }
    if (ending.error().kind == Error::Cancelled)
        return closeTurn(journal, {TurnEnded::Reason::Stopped});
    return closeTurn(journal, {TurnEnded::Reason::Failed, ending.error()});
}

} // namespace gatehouse
