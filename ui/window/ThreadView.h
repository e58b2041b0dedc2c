#pragma once

#include "services/agent/Conversation.h"

namespace gatehouse {

/// What a thread's page shows, in the order of the header's switch.
enum class ThreadView { Conversation, Changes, Files };

} // namespace gatehouse
