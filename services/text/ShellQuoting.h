#pragma once

#include <QString>

namespace gatehouse {

/// One word for a POSIX shell, whatever the text holds.
QString shellQuoted(const QString &text);

} // namespace gatehouse
