#pragma once

#include "models/Result.h"

#include <QStringList>

// A named agent is a set of the user's own memory, skills and subagents.

namespace gatehouse {

struct Config;

inline constexpr QLatin1StringView DefaultAgent("agent");

Result<> checkAgentName(const QString &name);

/// `chosen`, or else the configured one.
QString agentInForce(const QString &chosen, const Config &config);

/// dcode's folder, then Gatehouse's. Neither need exist.
QStringList agentFolders(const QString &agent);

/// The default agent, then those that have files. Blocking.
QStringList listAgents();

/// What exists of the agent's memory, skills and subagents. Blocking.
QStringList belongingsOf(const QString &agent);

/// Renames those out of the way, and gives their new paths. The agent starts afresh with `memory`. Blocking.
Result<QStringList> resetAgent(const QString &agent, const QString &memory);

} // namespace gatehouse
