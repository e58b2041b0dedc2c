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

/// Runs a program in the command's folder and within its time limit. The first argument is the program's path.
Result<CommandResult> runToEnd(const QStringList &arguments, const QStringList &environment, const Command &command,
                               const ChunkSink &take, const std::stop_token &stop);

} // namespace gatehouse
