#include "services/agent/Journal.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/gate/ThreadMode.h"

#include <QTextBoundaryFinder>

namespace gatehouse {
namespace {

Origin originOf(const Payload &payload)
{
    return std::visit(
        Overloaded{
            [](const UserMessage &) { return Origin::Typed; }, [](const FileAttached &) { return Origin::Attached; },
            [](const AssistantMessage &) { return Origin::Agent; }, [](const ToolFinished &) { return Origin::Agent; },
            [](const TodosUpdated &) { return Origin::Agent; }, [](const SubagentStarted &) { return Origin::Agent; },
            [](const auto &) { return Origin::Gatehouse; }},
        payload);
}

Payload withKeysMasked(Payload payload)
{
    std::visit(Overloaded{[](ToolFinished &tool) { tool.outcome.content = maskSecrets(tool.outcome.content); },
                          [](FileAttached &file) {
                              if (file.mediaType.isEmpty())
                                  file.content = maskSecrets(file.content);
                          },
                          [](TurnEnded &end) {
                              if (end.error)
                                  end.error->message = maskSecrets(end.error->message);
                          },
                          [](auto &) {}},
               payload);
    return payload;
}

QList<Payload> withAttachmentsApart(const QList<Payload> &payloads)
{
    QList<Payload> apart;
    for (Payload payload : payloads) {
        auto *message = std::get_if<UserMessage>(&payload);
        const QList<FileAttached> files =
            message != nullptr ? std::exchange(message->attached, {}) : QList<FileAttached>();
        apart.append(std::move(payload));
        apart.append(QList<Payload>(files.begin(), files.end()));
    }
    return apart;
}

QString titleFrom(const QString &message)
{
    static constexpr qsizetype LongestTitle = 80;
    QString line = redactSecrets(message.trimmed().section('\n', 0, 0)).left(4 * LongestTitle).simplified();
    if (line.size() <= LongestTitle)
        return line;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Grapheme, line);
    breaks.setPosition(LongestTitle);
    return line.left(breaks.toPreviousBoundary()).trimmed() + u'…';
}

void summarise(ThreadInfo &info, const Event &event)
{
    info.updated = event.time;
    info.stored = true;
    if (const auto *message = event.as<UserMessage>(); message && info.title.isEmpty())
        info.title = titleFrom(message->text);
    if (const auto *message = event.as<AssistantMessage>()) {
        if (event.agent.isEmpty()) // a subagent may have a model of its own, and a script has none
            info.model = message->model;
        info.usage += message->reply.usage;
    }
    if (const auto *goal = event.as<GoalEvent>())
        info.usage += goal->usage();
    if (const auto *compacted = event.as<Compacted>())
        info.usage += compacted->usage;
    if (const auto *classified = event.as<Classified>())
        info.usage += classified->usage;
    if (const auto *drafted = event.asGoal<GoalDrafted>(); drafted && info.title.isEmpty())
        info.title = titleFrom(drafted->draft.objective);
    if (const auto *accepted = event.asGoal<CriteriaAccepted>(); accepted && info.title.isEmpty())
        info.title = titleFrom(accepted->rubric.objective);
}

} // namespace

Result<std::unique_ptr<Journal>> Journal::open(const ThreadInfo &thread, qint64 heardUpTo, Listener listener,
                                               ThreadMode *mode, LogFold known)
{
    Result<ThreadStore> store = ThreadStore::open();
    if (!store)
        return failure(store.error());
    Result<StoreLock> lock = StoreLock::onThread(thread.id);
    if (!lock)
        return failure(lock.error());

    auto journal = std::make_unique<Journal>(std::move(*store), std::move(*lock), thread, std::move(listener));
    journal->m_mode = mode;
    journal->m_fold = std::move(known);
    if (journal->sequence() == 0 || journal->sequence() > heardUpTo)
        journal->startOver();
    if (const Result<> loaded = thread.stored ? journal->load(heardUpTo) : Result<>(); !loaded)
        return failure(loaded.error());
    return journal;
}

Journal::Journal(ThreadStore store, StoreLock lock, ThreadInfo info, Listener listener)
    : m_store(std::move(store)), m_lock(std::move(lock)), m_info(std::move(info)), m_listener(std::move(listener))
{
}

Result<> Journal::load(qint64 heardUpTo)
{
    const Result<ThreadInfo> info = m_store.find(m_info.id);
    if (!info && info.error().kind == Error::NotFound)
        return failure(Error::NotFound, Tr::tr("This thread has been deleted. Start a new one."));
    if (!info)
        return failure(info.error());
    m_info = *info;

    // In batches, since the whole of a long log can be far larger than its fold.
    constexpr int Batch = 200;
    bool goesOn = sequence() > 0;
    QList<Event> unheard;
    for (;;) {
        const Result<QList<Event>> events = m_store.eventsAfter(m_info.id, sequence(), Batch);
        if (!events)
            return failure(events.error());
        if (events->isEmpty())
            break;
        const auto isRewind = [](const Event &event) { return event.as<Rewound>() != nullptr; };
        if (goesOn && std::ranges::any_of(*events, isRewind)) { // it takes out what is already folded
            goesOn = false;
            unheard.clear();
            startOver();
            continue;
        }
        for (const Event &event : *events) {
            fold(event);
            if (event.sequence > heardUpTo)
                unheard.append(event);
        }
    }
    m_listener(unheard, m_info);
    return {};
}

void Journal::startOver()
{
    m_fold = {};
    if (m_mode)
        m_mode->forgetLog();
}

void Journal::fold(const Event &event)
{
    m_fold.conversation.apply(event);
    if (const auto *started = event.as<SubagentStarted>())
        m_fold.subagents.emplace_back(started->callId, Conversation(event.agent));
    for (auto &[callId, subagent] : m_fold.subagents)
        subagent.apply(event);
    if (const auto *finished = event.as<ToolFinished>())
        m_fold.subagents.removeIf([finished](const auto &subagent) { return subagent.first == finished->callId; });
    if (m_mode)
        m_mode->apply(event);
    m_fold.sequence = event.sequence;
}

Result<> Journal::recordAll(const QList<Payload> &payloads, const QList<Action> &actions)
{
    return recordFor({}, withAttachmentsApart(payloads), actions).map([](const QList<Event> &) {});
}

Result<QList<Event>> Journal::recordFor(const QString &agent, const QList<Payload> &payloads,
                                        const QList<Action> &actions)
{
    // After a failed write the fold is ahead of the store, so nothing more may be added to either.
    if (m_fault)
        return failure(*m_fault);

    QList<Payload> all = payloads;
    if (const std::optional<ModeChanged> switched = m_mode ? m_mode->unrecorded() : std::nullopt)
        all.prepend(*switched);
    if (m_info.sandbox != m_fold.conversation.sandbox())
        all.prepend(SandboxAttached{m_info.sandbox});

    QList<Event> events;
    for (const Payload &payload : std::as_const(all)) {
        const bool isAboutThread = events.size() < all.size() - payloads.size();
        events.append({.sequence = m_fold.sequence + 1,
                       .turn = m_fold.conversation.turnOf(payload),
                       .agent = isAboutThread ? QString() : agent,
                       .origin = originOf(payload),
                       .time = QDateTime::currentDateTimeUtc(),
                       .payload = withKeysMasked(payload)});
        fold(events.last());
        summarise(m_info, events.last());
    }
    m_info.awaitsPerson = m_fold.conversation.awaitsPerson();
    m_info.goalMet = m_fold.conversation.goal().isMet();

    const Result<> stored = m_store.append(m_info, events, actions);
    if (stored)
        m_listener(events, m_info);
    else
        m_fault = stored.error();
    return stored.map([&events] { return events; });
}

Result<> Journal::recordMode()
{
    return m_info.stored && m_mode && m_mode->unrecorded() ? recordAll({}, {}) : Result<>();
}

Result<> Journal::chooseEncoding(const QString &path, const QByteArray &encoding)
{
    return m_store.chooseEncoding(path, encoding);
}

} // namespace gatehouse
