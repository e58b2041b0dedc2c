#pragma once

#include "app/cli/RunFlags.h"

namespace gatehouse {

/// Those of a run.
QList<RunFlag> mcpFlags();

/// The same for a subcommand, and what they come to. An error is one of usage.
QList<Flag> mcpFlagsNamed(const QStringList &names);
Result<McpOptions> mcpOptionsFrom(const QMap<QString, QString> &given);

} // namespace gatehouse
