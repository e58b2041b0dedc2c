#pragma once

#include "models/Message.h"
#include "models/ToolOutcome.h"

namespace gatehouse {

/// As "Running make test".
QString runningCallLine(const ToolCall &call, const QString &folder);

/// As "Edited src/main.c (+3 −1)", or "Run make (refused by a rule)" followed by the reason.
QString finishedCallLine(const ToolCall &call, const ToolOutcome &outcome, const QString &folder);

/// Sets a subagent's line further in, after its name. The main agent's stays as it is.
QString underAgent(const QString &agent, const QString &line);

} // namespace gatehouse
