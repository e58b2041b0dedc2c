#pragma once

#include "models/Result.h"

namespace gatehouse {

/// Blocking. Starts the user's editor, a command to which the absolute path is added, and leaves it running.
Result<> openInEditor(const QString &command, const QString &path);

} // namespace gatehouse
