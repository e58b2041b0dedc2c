#pragma once

#include "services/gate/CommandRules.h"
#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// The rules that together cover a command, or else, in words for the model, why they do not.
Result<QStringList> rulesCovering(const Command &command, const CommandRules &rules, const WorkspaceReader &files,
                                  const PathRules &paths);

/// Whether its words name nothing that would keep a rule from covering it, such as a secret file. A line that cannot
/// be parsed is cut into words roughly.
bool namesOnlyOrdinaryPaths(const Command &command, const WorkspaceReader &files, const PathRules &paths);

} // namespace gatehouse
