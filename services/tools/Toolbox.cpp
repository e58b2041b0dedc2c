#include "services/tools/Toolbox.h"

#include "models/ToolName.h"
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

QStringList workspaceToolNames()
{
    QStringList names;
    for (const Tool *tool : workspaceTools())
        names.append(tool->spec().name);
    return names;
}

QStringList gatedToolNames()
{
    return workspaceToolNames() + QStringList{ToolName::Task, ToolName::FetchUrl, ToolName::WebSearch};
}

const Tool *findTool(const QList<const Tool *> &tools, const QString &name)
{
    const auto found = std::ranges::find(tools, name, [](const Tool *tool) { return tool->spec().name; });
    return found == tools.end() ? nullptr : *found;
}

const Tool *findWorkspaceTool(const QString &name)
{
    return findTool(workspaceTools(), name);
}

} // namespace gatehouse
