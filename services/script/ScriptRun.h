#pragma once

#include "services/agent/TurnContext.h"

namespace gatehouse {

/// Runs a script as the agent that `turn` belongs to: each of its calls is stored as a reply of that agent's, and takes
/// the usual road. `latestResult` gives the result that was stored last. A stop may leave a call open.
ToolOutcome runScript(const QString &code, TurnContext &turn, const std::function<ToolOutcome()> &latestResult);

} // namespace gatehouse
