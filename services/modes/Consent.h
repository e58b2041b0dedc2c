#pragma once

#include "models/Mode.h"
#include "models/Result.h"

// What the user has agreed to, once and for all threads. These block.

namespace gatehouse {

/// Auto needs the opt-in in the configuration, and YOLO an acknowledgement.
Result<bool> hasConsentedTo(Mode mode);
Result<> saveConsentTo(Mode mode);

} // namespace gatehouse
