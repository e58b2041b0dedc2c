#pragma once

#include <QString>

namespace gatehouse {

/// Where a program is, or nothing. Relative entries of PATH are passed over, so a project cannot supply the program.
QString findProgram(const QString &name);

} // namespace gatehouse
