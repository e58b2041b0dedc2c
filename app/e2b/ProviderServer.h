#pragma once

#include "services/config/Config.h"
#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

struct SandboxProviderSettings;

using ProviderFactory = std::function<std::shared_ptr<SandboxProvider>(const SandboxProviderSettings &)>;

/// The program's side of the protocol in docs/sandbox-providers.md, on the standard streams. Gives the exit code.
int serveProvider(const ProviderFactory &make);

} // namespace gatehouse
