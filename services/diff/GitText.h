#pragma once

#include "models/Result.h"

#include <QByteArray>

// Pieces of a patch, as Git writes them.

namespace gatehouse {

/// In quotes, and with C's escapes, unless it is printable ASCII with no space, quote or backslash.
QByteArray quotedForGit(const QByteArray &name);

/// Hunks or a binary patch, without any header. Empty if nothing differs.
Result<QByteArray> patchBodyFor(const QByteArray &before, const QByteArray &after);

} // namespace gatehouse
