#include "services/agent/ThreadPager.h"

#include "services/agent/Conversation.h"
#include "services/base/Background.h"
#include "services/store/ThreadStore.h"

namespace gatehouse {
namespace {

Result<ThreadOpening> readOpening(const QString &id, const ThreadStore &store)
{
    return store.pageBefore(id).and_then([&](const EventPage &page) {
        Conversation tail;
        for (const Event &event : page.events)
            tail.apply(event);
        const qint64 latest = page.events.isEmpty() ? 0 : page.events.last().sequence;
        return store.goalAt(id, latest).and_then([&](const GoalState &goal) {
            return store.lastMode(id).map([&](const ModeChanged &mode) {
                return ThreadOpening{page, goal, latest, tail.isMidTurn() || tail.openCommand(), mode};
            });
        });
    });
}

} // namespace

ThreadPager::ThreadPager(QString threadId, QObject *parent) : QObject(parent), m_threadId(std::move(threadId)) {}

QFuture<Result<ThreadOpening>> ThreadPager::loadOpening() const
{
    return inBackground([id = m_threadId] { return withStore(std::bind_front(readOpening, id)); });
}

void ThreadPager::loadEarlier()
{
    if (m_earliest <= 1 || std::exchange(m_loading, true))
        return;
    const auto load = [id = m_threadId, before = m_earliest] {
        return withStore([&](const ThreadStore &store) { return store.pageBefore(id, before); });
    };
    whenReady(inBackground(load), this, [this, before = m_earliest](const Result<EventPage> &loaded) {
        m_loading = false;
        if (before == m_earliest) // or the reader has let go of what this page leads up to
            show(loaded);
    });
}

void ThreadPager::show(const Result<EventPage> &loaded)
{
    m_loading = false;
    const EventPage page = loaded.value_or(EventPage());
    if (!page.events.isEmpty())
        m_earliest = page.events.first().sequence;
    emit pageLoaded(page);
    if (!loaded)
        emit failed(loaded.error());
}

} // namespace gatehouse
