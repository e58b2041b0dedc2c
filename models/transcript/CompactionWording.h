#pragma once

#include "models/Event.h"

namespace gatehouse {

/// One sentence. `agent` is a subagent's path, or empty.
QString describeCompaction(const Compacted &compacted, const QString &agent = {});

} // namespace gatehouse
