#pragma once

#include "services/sandbox/providers/Bubblewrap.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// Runs a command on the real project, where it can write nowhere else, nor to Git's configuration and hooks, and has
/// no network.
Result<CommandResult> runContained(const Command &command, const ChunkSink &take, const std::stop_token &stop);

/// Runs a command in bash under bubblewrap. If that cannot be set up, nothing has run and the error says why.
Result<CommandResult> runConfined(const Command &command, const Confinement &confinement, const ChunkSink &take,
                                  const std::stop_token &stop);

} // namespace gatehouse
