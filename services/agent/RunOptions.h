#pragma once

#include "models/Profile.h"
#include "models/ThreadSandbox.h"
#include "models/goal/GoalEvent.h"
#include "services/llm/Connect.h"

namespace gatehouse {

class BackgroundCommands;
class HookSession;
class McpHub;

struct McpOptions {
    bool enabled = true;       ///< False with `--no-mcp`.
    QString file;              ///< From `--mcp-config`.
    QByteArray editorServers;  ///< An editor's, as the object that `mcpServers` holds in .mcp.json; or empty.
    QStringList allowed;       ///< From `--allow-mcp`.
    bool trustProject = false; ///< `--trust-project-mcp`.
    std::shared_ptr<McpHub> hub;
};

struct HookOptions {
    bool trustProject = false; ///< `--trust-project-hooks`.
    std::shared_ptr<HookSession> session;
};

struct ScriptOptions {
    std::optional<bool> enabled;      ///< `--interpreter` or `--no-interpreter`.
    std::optional<QStringList> tools; ///< From `--interpreter-tools`.
};

/// How a thread is run: the command line's say, over the configuration's.
struct RunOptions {
    bool headless = false; ///< Nobody can be asked, so the allowlists decide.
    ModelChoice model;
    std::optional<QStringList> shellAllowList; ///< From `-S`.
    std::optional<QStringList> fileTools;      ///< From `--allow-fs-tools`: the workspace tools on offer.
    QStringList allowedWeb;                    ///< From `--allow-web`.
    std::optional<int> maxTurns;               ///< The main agent's model calls in one turn.
    std::optional<int> recursionLimit;         ///< All steps of one turn.
    std::optional<QString> graderModel;        ///< From `--rubric-model`.
    std::optional<int> maxIterations;          ///< From `--rubric-max-iterations`.
    std::optional<QString> classifierModel;    ///< From `--auto-classifier-model`; empty for the thread's own.
    GraderConfigured usualGrader;              ///< In a turn: the settings', for a thread that has chosen none.
    bool contain = false;           ///< `--contain`. In a turn, whether commands are contained for any reason.
    std::optional<Profile> profile; ///< `--profile`, for new threads. In a turn, the thread's own.
    /// The one that the thread moves to with its next event. If it is empty, the thread waits for one.
    std::optional<ThreadSandbox> sandbox;
    std::optional<double> maxCost; ///< From `--max-cost`, in US dollars.
    QString agent;                 ///< From `-a`, for new threads.
    QString skill;                 ///< From `-s`.
    QString startupCommand;        ///< From `--startup-cmd`.
    McpOptions mcp;
    HookOptions hooks;
    ScriptOptions scripts;
    std::shared_ptr<BackgroundCommands> background; ///< The thread's, which outlive its turns.

    ProfileTraits traits() const { return traitsOf(profile.value_or(Profile::Trusted)); }
};

} // namespace gatehouse
