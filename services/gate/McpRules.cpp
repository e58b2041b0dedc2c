#include "services/gate/McpRules.h"

#include "services/mcp/ToolSchema.h"

#include <fnmatch.h>

namespace gatehouse {

bool matchesWildcards(const QString &pattern, const QString &text)
{
    return pattern == text ||
           fnmatch(pattern.toUtf8().constData(), text.toUtf8().replace('\0', ' ').constData(), FNM_NOESCAPE) == 0;
}

QString mcpToolOf(const McpCall &call)
{
    const QStringList tools{call.name, "list_resources", "read_resource"};
    return call.server + u'/' + tools.value(static_cast<int>(call.kind));
}

QString entryCoveringMcp(const QStringList &entries, const McpCall &call)
{
    const QString tool = mcpToolOf(call);
    const QString asOffered = fitName(call.server + u'_' + tool.section(u'/', 1));
    const auto found = std::ranges::find_if(entries, [&](const QString &entry) {
        return entry == "all" || matchesWildcards(entry, entry.contains(u'/') ? tool : asOffered);
    });
    return found == entries.end() ? QString() : *found;
}

Rule ruleTrusting(const McpCall &call)
{
    return {.kind = Rule::Kind::McpTool, .pattern = mcpToolOf(call), .folder = call.definition};
}

bool mcpRuleCovers(const Rule &rule, const McpCall &call)
{
    if (rule.kind != Rule::Kind::McpTool)
        return false;
    if (rule.stance == Rule::Stance::Allow && !rule.folder.isEmpty())
        return rule.folder == call.definition && rule.pattern == mcpToolOf(call);
    return matchesWildcards(rule.pattern, mcpToolOf(call));
}

} // namespace gatehouse
