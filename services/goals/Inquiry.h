#pragma once

#include "services/agent/TurnContext.h"

namespace gatehouse {

/// A question for a model with a fresh context and tools that only read, answered by one call of a given tool.
struct Inquiry {
    QString system;
    QString question;
    ToolSpec answerTool;
    /// Takes the answer's arguments, or says in words for the model what is wrong with them.
    std::function<Result<>(const Json &)> accept;
    GoalProgress::Stage stage = GoalProgress::Stage::Drafting;
    /// Texts that the model may page through by number, with `read_result`.
    QList<ContextEntry> results;
};

/// Blocks until `accept` has succeeded. The tokens used are added to `usage` either way.
Result<> inquire(const Inquiry &inquiry, ModelClient &model, TurnContext &turn, Usage &usage);

/// Fences outside text in tags that it cannot close, because it cannot guess them.
QString quoteAsData(const QString &label, const QString &text);

} // namespace gatehouse
