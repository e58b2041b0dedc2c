#pragma once

#include "models/Result.h"
#include "models/Rule.h"

namespace gatehouse {

class ThreadStore;

/// Every saved rule, oldest first. One that cannot be read is an error, since it might be a deny rule.
Result<QList<Rule>> storedRules(ThreadStore &store);

/// All or none. A rule with an id replaces the stored one, and one that is already there is not added again.
Result<> storeRules(ThreadStore &store, const QList<Rule> &rules);

Result<> removeRule(ThreadStore &store, qint64 id);

} // namespace gatehouse
