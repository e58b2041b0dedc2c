#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

struct TurnContext;

/// Gives the agent the nested memory for these paths, as the tools take them, unless its context still holds that.
Result<> giveNestedMemory(const QStringList &paths, TurnContext &turn);

/// Likewise for the paths in the agent's latest calls. Call it only once they all have their results.
Result<> giveMemoryForCalls(TurnContext &turn);

} // namespace gatehouse
