#pragma once

#include "services/diff/TextLines.h"

namespace gatehouse {

/// The function or type that a line belongs to, judged by indentation and the look of a definition. Empty if none.
QString enclosingName(const TextLines &lines, int line);

} // namespace gatehouse
