#pragma once

#include "services/agent/ConversationTools.h"

namespace gatehouse {

struct BackgroundState;

/// Lists, reads and stops the thread's background commands. Starting one is a call of `execute`, and passes the gate.
ConversationTool backgroundTool();

/// How it stands, for a reader who may not know what its number stands for.
QString describeWithCommand(const BackgroundState &state);

/// What it has printed since the model last read it, and how it stands.
ToolOutcome backgroundOutcome(const BackgroundState &state, BackgroundCommands &commands);

} // namespace gatehouse
