#include "services/tools/Toolbox.h"

#include "services/tools/WorkspaceTools.h"

namespace gatehouse {

const QList<const Tool *> &workspaceTools()
{
    static const QList<const Tool *> Tools{
        &lsTool(),        &readFileTool(), &globTool(),   &grepTool(),
        &writeFileTool(), &editFileTool(), &deleteTool(), &executeTool(),
    };
    return Tools;
}

} // namespace gatehouse
