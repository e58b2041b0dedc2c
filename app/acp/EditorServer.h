#pragma once

#include "app/terminal/Exit.h"

namespace gatehouse {

class Interruptions;
struct RunOptions;

/// Serves the Agent Client Protocol on the standard streams, until the input ends or a signal comes.
Exit serveEditor(const RunOptions &options, const Interruptions &interruptions);

} // namespace gatehouse
