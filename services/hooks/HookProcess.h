#pragma once

#include "models/Result.h"
#include "services/gate/Permit.h"
#include "services/workspace/Workspace.h"

#include <QStringList>

namespace gatehouse {

struct HookOutput {
    CommandResult result;
    QByteArray out; ///< The start of each stream.
    QByteArray err;
    QByteArray outEnd; ///< The last of what `out` had no room for.
};

/// The environment of a hook in the project at `root`: Gatehouse's own, less whatever is or looks like a key.
QStringList hookEnvironment(const QString &root, const QStringList &keyVariables);

/// Runs the permitted command under the supervisor, on this computer, with `input` as its standard input. Blocking.
Result<HookOutput> runHookProcess(Permit permit, const QByteArray &input, const QStringList &environment,
                                  const std::stop_token &stop);

} // namespace gatehouse
