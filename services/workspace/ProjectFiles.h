#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

/// Blocking. The first `limit` files under a folder that Git does not ignore, relative to it and sorted.
Result<QStringList> listProjectFiles(const QString &folder, qsizetype limit);

/// Blocking. The branch checked out at or above a folder, the short name of a detached commit, or else nothing.
QString currentBranch(const QString &folder);

} // namespace gatehouse
