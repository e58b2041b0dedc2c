#pragma once

#include "models/Result.h"
#include "services/gate/Permit.h"

// Decisions that belong to no turn. They are stored like any other. Blocking.

namespace gatehouse {

class EventLog;

/// Leave for something that the user does by hand, such as saving a file in the browser.
Result<Permit> permitUserAct(const Action &action, const QString &purpose);
/// Likewise for one that belongs in a thread's log.
Result<Permit> permitUserAct(const Action &action, const QString &purpose, EventLog &log);

Result<> recordUserRefusal(const Action &action, const QString &purpose);

} // namespace gatehouse
