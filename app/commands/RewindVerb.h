#pragma once

#include "app/commands/Subcommand.h"

namespace gatehouse {

Verb rewindVerb();

} // namespace gatehouse
