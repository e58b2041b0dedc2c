#pragma once

#include <QString>

namespace gatehouse {

/// A text that is longer than `length` ends there, in an ellipsis. The cut never splits a surrogate pair.
QString cutShort(const QString &text, qsizetype length);

} // namespace gatehouse
