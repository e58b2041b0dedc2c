#pragma once

#include "services/gate/CommandRules.h"
#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// The rules that together cover a command, or else, in words for the model, why they do not.
Result<QStringList> rulesCovering(const Command &command, const CommandRules &rules, const WorkspaceReader &files,
                                  const PathRules &paths);

} // namespace gatehouse
