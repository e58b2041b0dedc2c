#pragma once

#include "services/workspace/Workspace.h"

#include <QMap>
#include <QStringList>

namespace gatehouse {

/// The variables that keep programs from waiting on a person.
QMap<QString, QString> unattendedSettings();

/// Runs a command in bash on this computer, with nothing that it could wait on a person for.
Result<CommandResult> runInLocalShell(const Command &command, const QStringList &hiddenVariables, const ChunkSink &take,
                                      const std::stop_token &stop);

} // namespace gatehouse
