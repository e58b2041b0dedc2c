#pragma once

#include "models/Result.h"

namespace gatehouse {

/// Starts `gatehouse sandbox shell` in `$TERMINAL`, or else in the first usual terminal that is installed. Blocking.
Result<> openShellInTerminal(const QString &sandboxId);

} // namespace gatehouse
