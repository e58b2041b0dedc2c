#pragma once

#include "services/agent/TurnContext.h"

namespace gatehouse {

/// The paths that a message names as `@path` or `@"a path"`, in order. Some may turn out to be no file at all.
QStringList findMentions(const QString &message);

/// Records the content of each file and folder that a message mentions. A secret file goes through the gate.
Result<> attachMentions(const QString &message, TurnContext &turn);

} // namespace gatehouse
