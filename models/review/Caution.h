#pragma once

#include "models/Question.h"

namespace gatehouse {

/// What a person should know before they decide; empty if only the mode asks.
QString cautionFor(AskReason reason);

} // namespace gatehouse
