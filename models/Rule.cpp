#include "models/Rule.h"

#include "models/Tr.h"

namespace gatehouse {

QString Rule::describe() const
{
    switch (kind) {
    case Kind::CommandPrefix:
        return Tr::tr("commands that start with “%1”").arg(pattern);
    case Kind::ExactCommand:
        return Tr::tr("exactly the command “%1”").arg(pattern);
    case Kind::SourceEdits:
        return Tr::tr("edits of ordinary source files");
    case Kind::PathPattern:
        return Tr::tr("changes to files that match “%1”").arg(pattern);
    case Kind::Host:
        return Tr::tr("requests to %1").arg(pattern);
    case Kind::McpTool:
        if (stance == Stance::Deny)
            return Tr::tr("calls of the MCP tool %1").arg(pattern);
        return folder.isEmpty() ? Tr::tr("calls of the MCP tool %1, even if its definition changes").arg(pattern)
                                : Tr::tr("calls of the MCP tool %1, until its definition changes").arg(pattern);
    case Kind::ClosedSandbox:
        break;
    }
    return Tr::tr("file changes and commands in a closed sandbox");
}

QString RuleOffer::describe() const
{
    QStringList parts;
    for (const Rule &rule : rules)
        parts.append(rule.describe());
    return parts.join(Tr::tr(", and "));
}

} // namespace gatehouse
