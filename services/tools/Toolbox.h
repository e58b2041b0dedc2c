#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

/// Every tool that acts on a workspace, in the order in which the model is offered them.
const QList<const Tool *> &workspaceTools();

/// Parses a call's arguments and checks them against the schema. The error tells the model what to mend.
Result<nlohmann::json> parseArguments(const ToolCall &call, const ToolSpec &spec);

} // namespace gatehouse
