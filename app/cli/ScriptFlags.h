#pragma once

#include "app/cli/RunFlags.h"

namespace gatehouse {

/// `--interpreter` and its kin.
QList<RunFlag> scriptFlags();

} // namespace gatehouse
