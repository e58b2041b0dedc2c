#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

struct Config;

// These read folders, and start no program. A provider is cheap to make, and keeps its state on disk.

/// By the user's config, else as `gatehouse-sandbox-NAME` on the PATH, else built in. Otherwise Error::NotFound.
Result<std::shared_ptr<SandboxProvider>> findSandboxProvider(const QString &name, const Config &config);

/// Each name once, as findSandboxProvider() would give it. The built-in names come first.
QList<std::shared_ptr<SandboxProvider>> allSandboxProviders(const Config &config);

/// The usual package registries, for parseNetworkPolicy().
const QList<HostPreset> &hostPresets();

} // namespace gatehouse
