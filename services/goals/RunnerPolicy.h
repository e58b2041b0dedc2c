#pragma once

#include "models/Action.h"

#include <QStringList>

// What resources/policy/runners.toml says. Paths are relative to the working folder.

namespace gatehouse {

bool isRunnerFile(const QString &path);

/// Whether a change to a runner file touches what decides how tests run. `check` is the command that runs them.
bool changesTestRun(const QString &path, const FileState &before, const FileState &after, const QString &check);

/// The programs that a check runs and whose names say that they are there to check, such as `./run_tests.sh`.
QStringList checkScriptsIn(const QString &check);

// Whether the path, or a folder on the way to it, is named so.
bool isInCache(const QString &path);
bool isInDependencies(const QString &path);
bool isInOutput(const QString &path);

/// The names of the files by which a virtual environment or a build tree is known.
QStringList dependencyMarkers();

} // namespace gatehouse
