#pragma once

#include "services/llm/ModelClient.h"

namespace gatehouse {

struct TextCalls {
    QString text;           ///< The reply without the markup; all of it, if there are no calls.
    QList<ToolCall> calls;  ///< Their ids are empty.
    bool malformed = false; ///< A call was attempted but cannot be read. There are then no calls at all.
};

/// Finds the tool calls that a model wrote as markup in its reply, as happens when a local server does not know the
/// model's template. An example inside a sentence or a code fence is not a call.
TextCalls recoverTextCalls(const QString &text, const QList<ToolSpec> &tools);

} // namespace gatehouse
