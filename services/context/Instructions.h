#pragma once

#include "models/Event.h"

namespace gatehouse {

/// As the model gets them, in a tag that names their source.
QString describeInstructions(const InstructionsLoaded &loaded);

} // namespace gatehouse
