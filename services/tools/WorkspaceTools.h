#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

// Each is defined in the file of its name.
const Tool &lsTool();
const Tool &readFileTool();
const Tool &globTool();
const Tool &grepTool();
const Tool &writeFileTool();
const Tool &editFileTool();
const Tool &deleteTool();
const Tool &executeTool();

} // namespace gatehouse
