#pragma once

#include "models/Action.h"
#include "models/Message.h"

#include <nlohmann/json_fwd.hpp>

// What an editor shows of a tool call, in the members of ACP's ToolCall.

namespace gatehouse {

/// From the model's words: its title, kind, locations and raw input. `agent` is the subagent that makes it, if any.
nlohmann::json cardOfCall(const ToolCall &call, const QString &agent, const QString &folder);

/// From what would really happen: its title, kind, locations, and content, such as diffs.
nlohmann::json cardOfAction(const Action &action, const QString &agent, const QString &folder);

/// An entry of `content`, which editors read as Markdown.
nlohmann::json cardProse(const QString &markdown);
/// One that they show letter for letter.
nlohmann::json cardVerbatim(const QString &text);

} // namespace gatehouse
