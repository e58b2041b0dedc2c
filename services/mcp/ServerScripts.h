#pragma once

#include "services/mcp/McpLaunch.h"

// The project's files that a server runs. Trust in a project's server is bound to them. All of these block.

namespace gatehouse {

/// The program and the scripts that the command names, as far as they lie under `root`. What they load in turn is not
/// followed.
ScriptDigests scriptsRunBy(const McpLaunch &launch, const QString &root);

/// Error::Denied if one of them is no longer what it was.
Result<> checkScriptsUnchanged(const ScriptDigests &scripts);

} // namespace gatehouse
