#include "services/agent/Worker.h"

#include "models/Tr.h"
#include "services/agent/Turn.h"
#include "services/base/Log.h"
#include "services/store/EventJson.h"

namespace gatehouse {
namespace {

void logEvent(const Event &event, const ThreadInfo &thread)
{
    const QString where = QString("Thread %1, turn %2: ").arg(thread.id).arg(event.turn);
    if (const auto *decision = event.as<ActionDecided>()) {
        const QString judge =
            QStringList{"the user", "a rule", "the classifier", "a hook"}.at(static_cast<int>(decision->by));
        const QString decider = decision->by == Decider::Rule ? "the rule " + decision->reason : judge;
        logInfo(where + decision->digest + (decision->approved ? " approved by " : " declined by ") + decider);
    } else if (const auto *switched = event.as<ModeChanged>()) {
        logInfo(where + "the mode is " + nameOf(switched->mode) + ". " + switched->reason);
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
    const Result<> done = Journal::open(m_order.thread, m_order.heardUpTo, announce, m_order.mode.get(), takeFold())
                              .and_then([this](std::unique_ptr<Journal> journal) {
                                  const Result<> driven = m_order.job == Job::Note ? note(*journal) : drive(*journal);
                                  Result<> noted = driven.and_then([&journal] { return journal->recordMode(); });
                                  m_order.known = journal->foldSoFar();
                                  return noted;
                              });
    if (!done) {
        m_endedCalmly = false;
        m_gaveUp = true;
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
    if (!answer) {
        emit withdrawn(question.id);
        return failure(Error::stopped());
    }
    return std::move(*answer);
}

Result<std::unique_ptr<Turn>> Worker::assembleTurn(Journal &journal)
{
    const auto progress = [this](const Progress &step) { emit progressed(step); };
    const auto showContext = [this](const ContextUse &use) { emit measured(use); };
    return Turn::assemble(
        {m_order.options, journal, m_inbox, *this, progress, m_stop.get_token(), m_order.mode, showContext});
}

Result<> Worker::note(Journal &journal)
{
    if (m_suspended)
        return storePlainCommands(journal);
    if (!m_order.measures)
        return {};
    return assembleTurn(journal).map([](const std::unique_ptr<Turn> &turn) { turn->measureContext(); });
}

Result<> Worker::drive(Journal &journal)
{
    const Conversation &conversation = journal.conversation();
    const bool resuming = m_order.job == Job::Recover && conversation.awaitsPerson() && !m_order.options.headless;
    if (const std::optional<UserCommand> command = conversation.openCommand()) {
        const OpenCall broken{{.id = command->callId}, OpenCall::Stage::Started};
        if (const Result<> closed = journal.record(broken.abandoned()); !closed)
            return closed;
    }
    if (conversation.isMidTurn() && !resuming) {
        const Error cause{Error::Cancelled, Tr::tr("Gatehouse closed before this turn ended.")};
        if (const Result<> closed = closeTurn(journal, {TurnEnded::Reason::Failed, cause}); !closed)
            return closed;
    }
    if (m_order.options.sandbox && m_order.options.sandbox->isSet() && !resuming)
        journal.moveTo(*m_order.options.sandbox);
    if (const Result<> stored = storePlainCommands(journal); !stored)
        return stored;

    const Result<std::optional<TurnEnded>> ending = work(journal, resuming);
    Result<> done = ending ? Result<>() : fail(journal, ending.error());
    if (ending) {
        const std::optional<TurnEnded> &end = *ending;
        m_endedCalmly = !m_stop.stop_requested() && (!end || end->reason == TurnEnded::Reason::Completed);
        done = end ? closeTurn(journal, *end) : Result<>();
    }
    return storePlainCommands(journal).and_then([&done] { return done; });
}

Result<std::optional<TurnEnded>> Worker::work(Journal &journal, bool resuming)
{
    const bool mustRun = resuming || m_order.job == Job::Proceed;
    if (!mustRun && !m_inbox.hasWork())
        return std::nullopt;

    const Result<std::unique_ptr<Turn>> assembled = assembleTurn(journal);
    if (!assembled)
        return failure(assembled.error());
    Result<std::optional<TurnEnded>> ending = workIn(**assembled, journal, resuming);
    return (*assembled)->finish().and_then([&ending] { return ending; });
}

Result<std::optional<TurnEnded>> Worker::workIn(Turn &turn, const Journal &journal, bool resuming) const
{
    const Result<bool> wantsWork =
        (resuming ? turn.resumeOpenCalls() : turn.doChores()).and_then([&turn] { return turn.obeyCommands(); });
    if (!wantsWork)
        return failure(wantsWork.error());
    if (resuming || m_order.job == Job::Proceed || *wantsWork || m_inbox.hasNews())
        return turn.runAgent();
    // A command may have left a word for the agent, which opens a turn.
    return journal.conversation().isMidTurn() ? std::optional(TurnEnded()) : std::nullopt;
}

Result<> Worker::fail(Journal &journal, const Error &error)
{
    const Conversation &conversation = journal.conversation();
    const bool stopped = m_stop.stop_requested();
    // A review outlasts the program's end, and an error that comes before it could be shown again.
    if (conversation.awaitsPerson() && (m_suspended || (m_order.job == Job::Recover && !stopped)))
        return stopped ? Result<>() : failure(error);
    if (!conversation.isMidTurn() && m_order.job != Job::Proceed)
        return stopped ? Result<>() : failure(error);
    return closeTurn(journal,
                     stopped ? TurnEnded{TurnEnded::Reason::Stopped} : TurnEnded{TurnEnded::Reason::Failed, error});
}

/// Answers every open call truthfully, so that the log is whole and the model's history valid.
Result<> Worker::closeTurn(Journal &journal, const TurnEnded &end) const
{
    const auto abandonCalls = [](const Conversation &conversation) {
        QList<Payload> results;
        for (const OpenCall &open : conversation.openCalls())
            results.append(open.abandoned());
        return results;
    };
    // Only the program's end leaves subagents behind. The innermost come first.
    for (QList subagents = journal.subagents(); !subagents.isEmpty(); subagents.removeLast()) {
        const Conversation &subagent = subagents.last().second;
        if (const auto closed = journal.recordFor(subagent.agent(), abandonCalls(subagent), {}); !closed)
            return failure(closed.error());
    }
    QList<Payload> events = abandonCalls(journal.conversation());
    // In the window, Retry and Continue go on with the same work, and so with the same rubric.
    const bool mayBeRetried = end.reason != TurnEnded::Reason::Completed && !m_order.options.headless;
    const bool heldNoWork = end.reason == TurnEnded::Reason::Completed && !journal.conversation().hasRepliedInTurn();
    if (journal.conversation().goal().nextTurn && !mayBeRetried && !heldNoWork)
        events.append(GoalEvent{NextTurnRubricEnded()});
    events.append(end);
    return journal.recordAll(events, {});
}

/// These need no settings and take no time, so a pause or a draft is kept even on a stop, or with a broken config.
Result<> Worker::storePlainCommands(Journal &journal)
{
    bool first = true; // any that follow another kind of command wait for it, unless the program is ending
    const auto isPlain = [this, &first](const GoalCommand &command) {
        return (std::exchange(first, false) || m_suspended) && std::holds_alternative<GoalEvent>(command);
    };
    for (; const std::optional<GoalCommand> command = m_inbox.takeCommand(isPlain); first = true) {
        if (const Result<> stored = journal.record(std::get<GoalEvent>(*command)); !stored)
            return stored;
    }
    return {};
}

} // namespace gatehouse
