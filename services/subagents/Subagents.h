#pragma once

#include "services/agent/TurnContext.h"

#include <vector>

namespace gatehouse {

/// How many subagents one agent runs at a time.
inline constexpr std::size_t MostSubagentsAtOnce = 6;

struct Assignment {
    QString callId;
    Permit permit; ///< For a Delegation.
};

/// Runs a subagent for each, every one on a thread of its own, and blocks until all have ended. `finish` is called on
/// this thread as each one ends.
void runSubagents(std::vector<Assignment> assignments, TurnContext &parent,
                  const std::function<void(const QString &callId, const ToolOutcome &)> &finish);

} // namespace gatehouse
