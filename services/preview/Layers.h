#pragma once

// Linux only. The scratch folders that a preview's command sees in place of the project. Blocking.

#include "models/Action.h"
#include "models/Result.h"

#include <stop_token>

namespace gatehouse {

/// Makes `layer` show these changes, and an empty file for each secret, when it lies on top of the project.
Result<> writeLayer(const QString &layer, const QString &project, const ChangeSet &pending, const QStringList &secrets);

/// Makes `copy` hold all that such an overlay would. Files share their blocks with the originals where that is
/// possible.
Result<> writeCopy(const QString &copy, const QString &project, const ChangeSet &pending, const QStringList &secrets,
                   qint64 mostBytes, const std::stop_token &stop);

/// Whether an entry of an overlay's upper layer stands for a deletion.
bool isWhiteout(const QString &path);
/// Whether such a folder hides all that the layers below have in it.
bool isOpaque(const QString &path);

/// Removes it whatever a command has done to its permissions.
void removeScratch(const QString &folder);

/// Whether this is still the empty file that stands in for a secret one, which has never been written to.
bool isMask(const QString &path);

} // namespace gatehouse
