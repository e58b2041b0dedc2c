#include "tests/support/SampleEvents.h"

namespace gatehouse::test {

QList<Event> asEvents(const QList<Payload> &payloads, qint64 first)
{
    QList<Event> events;
    for (const Payload &payload : payloads)
        events.append({.sequence = first++, .turn = 1, .time = QDateTime::currentDateTimeUtc(), .payload = payload});
    return events;
}

} // namespace gatehouse::test
