#pragma once

#include "services/agent/RunOptions.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// `options`, with the `mcpServers` of a session's request put as .mcp.json has them.
Result<RunOptions> withEditorsServers(RunOptions options, const nlohmann::json &servers);

} // namespace gatehouse
