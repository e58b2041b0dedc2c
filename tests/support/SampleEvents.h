#pragma once

#include "models/Event.h"

namespace gatehouse::test {

/// Numbers the payloads from `first`, as one turn.
QList<Event> asEvents(const QList<Payload> &payloads, qint64 first = 1);

} // namespace gatehouse::test
