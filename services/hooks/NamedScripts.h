#pragma once

#include <QStringList>

namespace gatehouse {

/// The files under `root` that a command, run there, plainly runs: as a program, or as the first file that it gives to
/// an interpreter. What those files go on to load is not followed. Blocking.
QStringList scriptsNamedBy(const QString &command, const QString &root);

} // namespace gatehouse
