#pragma once

#include "app/cli/CommandLine.h"
#include "app/terminal/Exit.h"

namespace gatehouse {

/// Prints the configuration's warnings, and judges the flags that name a model, which depend on it.
std::optional<Exit> findConfigFault(const CommandLine &line, Way way);

} // namespace gatehouse
