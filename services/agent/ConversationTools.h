#pragma once

#include "services/gate/Reviewer.h"
#include "services/llm/ModelClient.h"
#include "services/store/EventLog.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

inline constexpr const char *AskUserName = "ask_user";

struct ConversationContext {
    QString callId;
    EventLog &log;
    Reviewer &reviewer;
    std::stop_token stop;
};

/// A tool that acts on the thread alone. It is given no workspace, and so needs no gate.
struct ConversationTool {
    enum class Needs { Nothing, Person, Criteria };

    ToolSpec spec;
    Needs needs = Needs::Nothing;
    /// A mistake in the call is an outcome. An error ends the turn.
    Result<ToolOutcome> (*run)(const nlohmann::json &arguments, const ConversationContext &context) = nullptr;
};

const QList<ConversationTool> &conversationTools();

} // namespace gatehouse
