#pragma once

#include "models/Action.h"
#include "models/review/Shaping.h"

namespace gatehouse {

/// The files of a change, with each deleted one joined to the new one that has most of its lines. Blocking.
Shaping withRenames(const ChangeSet &changes);

} // namespace gatehouse
