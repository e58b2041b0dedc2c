#pragma once

#include "services/agent/ConversationTools.h"

namespace gatehouse {

/// Pages through, or searches, a text of which the model has had only an excerpt or a summary. It reads the thread's
/// log, so it is the same in a sandbox, and known keys are masked already.
ConversationTool readResultTool();

} // namespace gatehouse
