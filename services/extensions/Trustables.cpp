#include "services/extensions/ProjectTrust.h"
#include "services/hooks/HookFile.h"
#include "services/mcp/McpListing.h"
#include "services/subagents/Definitions.h"

namespace gatehouse {

QList<Trustable> trustablesOf(const QString &root)
{
    QList<Trustable> things;
    things += mcpTrustables(root);
    things += trustableSubagents(root);
    things += hookTrustables(root);
    return things;
}

} // namespace gatehouse
