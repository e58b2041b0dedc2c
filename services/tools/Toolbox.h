#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

/// Every tool that acts on a workspace, in the order in which the model is offered them.
const QList<const Tool *> &workspaceTools();
QStringList workspaceToolNames();
/// Those, and the built-in tools that start a subagent or reach the web.
QStringList gatedToolNames();

/// Null if none has that name.
const Tool *findTool(const QList<const Tool *> &tools, const QString &name);
const Tool *findWorkspaceTool(const QString &name);

/// Parses a call's arguments and checks them against the schema. The error tells the model what to mend.
Result<nlohmann::json> parseArguments(const ToolCall &call, const ToolSpec &spec);

} // namespace gatehouse
