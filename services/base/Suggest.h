#pragma once

#include <QStringList>

namespace gatehouse {

/// The candidate that `typed` is most likely a slip for, or an empty string if none is close.
QString nearestWord(const QString &typed, const QStringList &candidates);

} // namespace gatehouse
