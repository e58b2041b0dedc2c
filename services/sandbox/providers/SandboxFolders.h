#pragma once

#include "models/Result.h"

#include <QStringList>

#include <stop_token>

// Folders that a sandbox has written to, and may be writing to still. Any name in them may be a link to the host's
// files, so Gatehouse itself opens nothing there.

namespace gatehouse {

/// Copies the named folders of `from` into `to`, which is made. Links stay links.
Result<> copySandboxFolders(const QString &from, const QStringList &names, const QString &to,
                            const std::stop_token &stop);

/// With all that it holds, whatever the permissions. Succeeds if there is none.
Result<> removeSandboxFolder(const QString &folder, const std::stop_token &stop);

} // namespace gatehouse
