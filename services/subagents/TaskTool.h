#pragma once

#include "services/tools/Tool.h"

#include <memory>

namespace gatehouse {

struct SubagentDefinition;

/// `task`. It only prepares the Delegation, which runSubagents() carries out.
const Tool &taskTool();
/// One that offers these kinds of subagent too.
std::unique_ptr<Tool> taskToolWith(const QList<SubagentDefinition> &definitions);

bool isTaskTool(const Tool *tool);

} // namespace gatehouse
