#pragma once

#include "models/ContextUse.h"
#include "services/agent/AgentLog.h"
#include "services/agent/ModelPool.h"
#include "services/agent/OfferedTools.h"
#include "services/base/Masking.h"
#include "services/gate/Gate.h"

namespace gatehouse {

class Crew;
class Repertoire;

/// What the parts of one agent share in a running turn.
struct TurnContext {
    const RunOptions &options;
    AgentLog &journal;
    ModelPool &models;
    Gate &gate;
    Reviewer &reviewer;
    Workspace &workspace;
    const PathRules &paths;
    const OfferedTools &tools;
    EncodingChoices encodings;
    ProgressSink progress;
    std::stop_token stop;
    Crew &crew;
    /// For after a command or a failed call: records the hosts that were refused, and fails if the sandbox is lost.
    std::function<Result<>(EventLog &)> watchSandbox = [](EventLog &) { return Result<>(); };
    QString project; ///< The thread's folder on this computer, for its memory and the files that the user attaches.
    const Repertoire *repertoire = nullptr;
    ContextSettings compaction;
    /// Hears what fills the main agent's window.
    std::function<void(const ContextUse &)> showContext = [](const ContextUse &) {};
    /// For before each request. A subagent keeps the tools that it started with.
    std::function<Result<>()> refreshTools = [] { return Result<>(); };

    const GoalState &goal() const { return journal.conversation().goal(); }
    PrepareContext preparing(const WorkspaceReader &files) const
    {
        return {files, paths, encodings, stop, options.contain};
    }

    CommitContext committing(const QString &callId) const
    {
        const auto showOutput = [this, callId](const QString &tail) {
            progress(CommandOutput{callId, maskSecrets(tail)});
        };
        return {workspace, paths, encodings, showOutput, stop, options.background.get()};
    }
};

} // namespace gatehouse
