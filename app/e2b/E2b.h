#pragma once

#include "services/config/Config.h"
#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

struct Config;

std::shared_ptr<SandboxProvider> e2bProvider(const Config &config);

} // namespace gatehouse
