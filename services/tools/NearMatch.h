#pragma once

#include <QString>

namespace gatehouse {

/// Tells the model which lines of `text` come closest to `wanted`, which is not in it, and where they first differ.
QString describeNearMatch(const QString &text, const QString &wanted);

} // namespace gatehouse
