#pragma once

#include "models/ToolOutcome.h"

#include <nlohmann/json_fwd.hpp>

// A server's answers as the model is told them. What it cannot be given is named in its place.

namespace gatehouse {

ToolOutcome outcomeOfCall(const nlohmann::json &result);
ToolOutcome outcomeOfRead(const nlohmann::json &result);
/// From resources and templates alike.
ToolOutcome outcomeOfList(const nlohmann::json &resources);

} // namespace gatehouse
