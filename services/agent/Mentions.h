#pragma once

#include "services/agent/TurnContext.h"

namespace gatehouse {

/// For one message.
inline constexpr qsizetype MostAttachments = 20;

/// The paths that a message names as `@path` or `@"a path"`, in order. Some may turn out to be no file at all.
QStringList findMentions(const QString &message);

/// How many different files and folders a message mentions. Blocking.
qsizetype countMentioned(const QString &message, const WorkspaceReader &files);

/// Records the content of each file, folder and picture that a message mentions. A secret file goes through the gate.
Result<> attachMentions(const QString &message, TurnContext &turn);

} // namespace gatehouse
