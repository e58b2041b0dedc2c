#pragma once

#include "tests/support/ScriptedModel.h"

namespace gatehouse::test {

/// Scripts several agents whose requests may come in any order. Each is known by its first message, a subagent's
/// being its brief, and gets its own replies one after the other.
void scriptAgents(ScriptedModel &model, const QMap<QString, QList<ScriptedReply>> &replies);

/// The requests of the agent whose first message that is.
QList<ScriptedRequest> requestsOf(const ScriptedModel &model, const QString &firstMessage);

ScriptedCall taskCall(const QString &brief);

} // namespace gatehouse::test
