#include "services/context/WholeText.h"

#include "services/store/ThreadStore.h"

namespace gatehouse {

Result<QString> wholeText(const ContextEntry &entry, const QString &threadId)
{
    if (entry.shelvedSize == 0)
        return entry.message->text;
    return withStore([&](const ThreadStore &store) { return store.eventsAfter(threadId, entry.number - 1, 1); })
        .and_then([](const QList<Event> &events) -> Result<QString> {
            const ToolFinished *finished = events.isEmpty() ? nullptr : events.first().as<ToolFinished>();
            if (finished == nullptr)
                return failure(Error::NotFound, "That result is no longer in the store.");
            return finished->outcome.content;
        });
}

} // namespace gatehouse
