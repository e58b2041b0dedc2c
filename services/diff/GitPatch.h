#pragma once

#include "models/Action.h"
#include "models/Result.h"

namespace gatehouse {

bool isExecutable(quint32 mode);
/// As Git sees it: of the permissions, only being executable counts.
bool isSameContent(const FileState &one, const FileState &other);

/// One path's part of a patch for `git apply`, binary files, modes and links included. Both states hold their bytes.
Result<QByteArray> gitPatchFor(const QString &path, const FileState &before, const FileState &after);

/// Of all the files and links, with paths relative to `folder`. Those whose bytes are not held are left out.
Result<QByteArray> gitPatchFor(const ChangeSet &changes, const QString &folder);

} // namespace gatehouse
