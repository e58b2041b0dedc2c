#pragma once

#include "models/Result.h"

#include <QFuture>
#include <QStringList>

#include <chrono>

namespace gatehouse {

/// Asks the user's login shell for its PATH, which a program that is started from a menu lacks. Until the answer
/// comes, or `patience` ends, the functions below wait on any thread but the main one.
QFuture<Result<>> adoptLoginPath(std::chrono::milliseconds patience = std::chrono::seconds(5));

/// The PATH that commands get.
QString commandPath();

/// Its absolute entries. Relative ones are passed over, so that a project cannot supply a program.
QStringList searchPath();

/// Where a program is on searchPath(), or nothing.
QString findProgram(const QString &name);

} // namespace gatehouse
