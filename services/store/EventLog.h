#pragma once

#include "models/Event.h"

namespace gatehouse {

/// Where a running thread's events go. Once record() has succeeded they are stored; if it fails, the turn must stop.
class EventLog {
public:
    EventLog() = default;
    virtual ~EventLog() = default;
    Q_DISABLE_COPY_MOVE(EventLog)

    /// All or none, along with the actions that they name.
    virtual Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) = 0;

    Result<> record(const Payload &payload) { return recordAll({payload}, {}); }
};

} // namespace gatehouse
