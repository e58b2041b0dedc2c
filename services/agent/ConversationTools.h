#pragma once

#include "services/agent/AgentLog.h"
#include "services/gate/Reviewer.h"
#include "services/llm/ModelClient.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

class BackgroundCommands;

struct ConversationContext {
    QString callId;
    AgentLog &log;
    Reviewer &reviewer;
    std::stop_token stop;
    BackgroundCommands *background = nullptr;
};

/// A tool that acts on the thread alone. It is given no workspace, and so needs no gate.
struct ConversationTool {
    enum class Needs { Nothing, Commands, MainAgent, Person };

    ToolSpec spec;
    Needs needs = Needs::Nothing;
    /// A mistake in the call is an outcome. An error ends the turn.
    Result<ToolOutcome> (*run)(const nlohmann::json &arguments, const ConversationContext &context) = nullptr;
};

const QList<ConversationTool> &conversationTools();

} // namespace gatehouse
