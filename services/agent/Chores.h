#pragma once

#include "services/agent/Inbox.h"
#include "services/agent/TurnContext.h"

namespace gatehouse {

using Compactor = std::function<Result<>(const QString &instructions)>;

/// Runs the commands and compactions that the user has asked for, in their order. No call may be open.
Result<> doChores(Inbox &inbox, TurnContext &turn, const Compactor &compact);

/// Tells the model of the background commands that have ended without its knowing.
Result<> reportEndedCommands(TurnContext &turn);

} // namespace gatehouse
