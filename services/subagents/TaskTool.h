#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

inline constexpr QLatin1StringView TaskName("task");

/// `task`. It only prepares the Delegation, which runSubagents() carries out.
const Tool &taskTool();

} // namespace gatehouse
