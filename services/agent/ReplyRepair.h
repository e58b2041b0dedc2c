#pragma once

#include "services/llm/ModelClient.h"

#include <QSet>

namespace gatehouse {

/// Moves calls that the model wrote as text to where they belong. False if it tried to write one and failed.
bool recoverCalls(Reply &reply, const QList<ToolSpec> &tools);

/// Servers send ids that are empty or repeat, and a result finds its call by id.
void makeIdsUnique(QList<ToolCall> &calls, const QSet<QString> &earlier);

} // namespace gatehouse
