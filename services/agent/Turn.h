#pragma once

#include "services/agent/Inbox.h"
#include "services/agent/Journal.h"
#include "services/agent/SystemPrompt.h"
#include "services/agent/TurnPlace.h"
#include "services/gate/RuleOffers.h"
#include "services/goals/GoalKeeper.h"
#include "services/history/Checkpointer.h"
#include "services/hooks/TurnHooks.h"
#include "services/mcp/McpTools.h"
#include "services/script/ScriptTool.h"
#include "services/skills/Repertoire.h"
#include "services/subagents/Crew.h"
#include "services/web/WebTools.h"

namespace gatehouse {

class ContextKeeper;

/// The parts of one turn, put together from today's settings, so that a corrected key or config needs no restart.
class Turn final : private Reviewer {
public:
    /// What the worker lends to a turn.
    struct Surroundings {
        const RunOptions &options;
        Journal &journal;
        Inbox &inbox;
        Reviewer &reviewer;
        ProgressSink progress;
        std::stop_token stop;
        std::shared_ptr<ThreadMode> mode;
        std::function<void(const ContextUse &)> showContext;
    };

    struct Settings {
        Config config;
        CommandRules commands;
        EncodingChoices encodings;
        std::unique_ptr<TurnPlace> place;
        std::shared_ptr<Budget> budget; ///< Null unless the cost has a cap.
    };

    static Result<std::unique_ptr<Turn>> assemble(const Surroundings &around);
    Turn(const Surroundings &around, Settings settings);

    /// Takes up the calls that were waiting for a person when the program ended.
    Result<> resumeOpenCalls();
    /// True if a command asks for the agent to work.
    Result<bool> obeyCommands() { return m_goals.obeyCommands(); }
    /// Runs the user's own commands, and compacts if they ask for it.
    Result<> doChores();
    /// Reports what fills the window, without connecting to the model.
    void measureContext();
    Result<TurnEnded> runAgent();
    /// Call it last, however the work has ended.
    Result<> finish() { return m_checkpoints.pause(); }

private:
    Result<Answer> ask(const Request &request, std::stop_token stop) override;
    ContextKeeper idleContext();
    SystemPrompt systemPrompt() const;
    Verdict judge(const Action &action);
    Result<> refreshMcpTools();
    Result<> saveRules(QList<Rule> rules, RuleScope scope);

    Settings m_settings;
    RunOptions m_options;
    Journal &m_journal;
    Inbox &m_inbox;
    TurnHooks m_hooks;
    RuleSavingReviewer m_reviewer;
    ModelPool m_models;
    Workspace &m_workspace;
    PathRules m_paths;
    Checkpointer m_checkpoints;
    Policy m_policy;
    Gate m_gate;
    WebTools m_web;
    ScriptTool m_scripts;
    Repertoire m_repertoire;
    McpTools m_mcp;
    OfferedTools m_tools;
    Crew m_crew;
    TurnContext m_context;
    GoalKeeper m_goals;
};

} // namespace gatehouse
