#pragma once

#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

// What Auto lets through unasked, from resources/policy/routine.toml.

namespace gatehouse {

/// Whether it only creates or edits source files inside `project`. Secret and protected paths are not looked at here.
bool isOrdinarySourceEdit(const ChangeSet &changes, const QString &project);

/// Whether it is nothing but read-only Git commands with harmless options.
bool isRoutineCommand(const Command &command, const WorkspaceReader &files, const PathRules &paths);

} // namespace gatehouse
