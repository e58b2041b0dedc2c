#pragma once

#include "models/Action.h"
#include "models/Rule.h"

namespace gatehouse {

/// With `*`, `?` and `[…]`, as in a shell.
bool matchesWildcards(const QString &pattern, const QString &text);

/// As `server/tool`. Resources go by the tools that list and read them.
QString mcpToolOf(const McpCall &call);

/// The first of `--allow-mcp`'s entries that covers the call, or nothing. Each is `all`, or a pattern for `server/tool`
/// or `server_tool`.
QString entryCoveringMcp(const QStringList &entries, const McpCall &call);

/// The rule that trusts this tool for as long as its definition stays the same.
Rule ruleTrusting(const McpCall &call);

bool mcpRuleCovers(const Rule &rule, const McpCall &call);

} // namespace gatehouse
