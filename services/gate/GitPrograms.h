#pragma once

#include "services/workspace/Workspace.h"

namespace gatehouse {

/// A repository that someone else prepared can make even `git status` run a program of theirs. This gives the setting
/// by which `git SUBCOMMAND` in `folder` would do so, or the file that could not be checked; else an empty string.
QString gitSettingThatRuns(const WorkspaceReader &files, const QString &folder, const QString &subcommand);

} // namespace gatehouse
