#include "services/reports/ThreadExport.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/llm/Connect.h"
#include "services/reports/ThreadText.h"
#include "services/store/EventJson.h"
#include "services/store/ThreadStore.h"
#include "services/workspace/FileActs.h"

namespace gatehouse {

namespace {

void redactTexts(Json &value)
{
    if (value.is_string())
        value = redactSecrets(value.get<QString>());
    else if (value.is_structured())
        for (Json &part : value)
            redactTexts(part);
}

} // namespace

Result<QList<Event>> withoutSecrets(QList<Event> events)
{
    registerKnownKeys(loadConfig().value_or(Config()));
    for (Event &event : events) {
        Json stored = eventToJson(event);
        redactTexts(stored);
        Result<Event> redacted = eventFromJson(stored);
        if (!redacted)
            return failure(redacted.error());
        event.payload = std::move(redacted->payload);
    }
    return events;
}

Result<> exportThreadTo(const QString &threadId, const QString &path)
{
    const Result<QString> text = withStore([&threadId](const ThreadStore &store) {
        return store.find(threadId).and_then([&store](const ThreadInfo &thread) {
            return store.eventsAfter(thread.id).and_then(withoutSecrets).map([&thread](QList<Event> events) {
                events.removeIf(std::mem_fn(&Event::rewound));
                return threadAsMarkdown(thread, events);
            });
        });
    });
    return text ? saveAs(path, text->toUtf8(), Tr::tr("Export thread")) : failure(text.error());
}

} // namespace gatehouse
