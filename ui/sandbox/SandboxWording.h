#pragma once

#include "models/sandbox/ProviderInfo.h"
#include "models/sandbox/SandboxRecord.h"

namespace gatehouse {

/// As in "2 hosts allowed".
QString describeNetwork(const NetworkPolicy &network);
/// As in "in 42 min".
QString describeExpiry(const SandboxRecord &record);
/// Where it comes from, with a warning if it is a program.
QString describeOrigin(const ProviderOrigin &origin);

} // namespace gatehouse
