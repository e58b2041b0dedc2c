#pragma once

#include "models/Mode.h"
#include "models/Profile.h"
#include "models/ThreadSandbox.h"
#include "models/goal/GoalState.h"
#include "services/gate/CommandRules.h"
#include "services/gate/PathRules.h"
#include "services/gate/Verdict.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// The gate's rules, in the order in which they apply: deny rules; secret files and protected paths; the user's allow
/// rules; the mode. It only reads, and keeps no state.
struct Policy {
    Mode mode = Mode::Manual;
    CommandRules commands;
    const PathRules &paths;
    const WorkspaceReader &files;
    const GoalState &goal;
    QStringList webHosts; ///< From `--allow-web`.
    Isolation isolation = Isolation::None;
    Profile profile = Profile::Trusted;
    QList<Rule> saved;    ///< The user's, as far as they hold for this thread.
    QStringList mcpTools; ///< From `--allow-mcp`.

    Verdict judge(const Action &action) const;
};

} // namespace gatehouse
