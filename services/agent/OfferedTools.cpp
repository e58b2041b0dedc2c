#include "services/agent/OfferedTools.h"

#include "services/base/Suggest.h"
#include "services/tools/Toolbox.h"

namespace gatehouse {
namespace {

const ConversationTool *findConversationTool(const QString &name)
{
    const QList<ConversationTool> &tools = conversationTools();
    const auto found = std::ranges::find(tools, name, [](const ConversationTool &tool) { return tool.spec.name; });
    return found == tools.end() ? nullptr : &*found;
}

} // namespace

const Tool *findWorkspaceTool(const QString &name)
{
    const QList<const Tool *> &tools = workspaceTools();
    const auto found = std::ranges::find(tools, name, [](const Tool *tool) { return tool->spec().name; });
    return found == tools.end() ? nullptr : *found;
}

OfferedTools::OfferedTools(const RunOptions &options, const GoalState &goal) : m_goal(goal)
{
    for (const Tool *tool : workspaceTools()) {
        if (!options.fileTools || options.fileTools->contains(tool->spec().name))
            m_specs.append(tool->spec());
    }
    m_specsWithCriteria = m_specs;
    for (const ConversationTool &tool : conversationTools()) {
        if (tool.needs == ConversationTool::Needs::Person && options.headless)
            continue;
        m_specsWithCriteria.append(tool.spec);
        if (tool.needs != ConversationTool::Needs::Criteria)
            m_specs.append(tool.spec);
    }
}

BoundCall OfferedTools::bind(const ToolCall &call) const
{
    const auto spec = std::ranges::find(specs(), call.name, &ToolSpec::name);
    if (spec == specs().end())
        return {.id = call.id, .mistake = notOffered(call.name)};

    BoundCall bound{
        .id = call.id, .tool = findWorkspaceTool(call.name), .conversationTool = findConversationTool(call.name)};
    if (Result<Json> arguments = parseArguments(call, *spec))
        bound.arguments = std::move(*arguments);
    else
        bound.mistake = ToolOutcome{ToolStatus::Failed, "Error: " + arguments.error().message};
    return bound;
}

ToolOutcome OfferedTools::notOffered(const QString &name) const
{
    if (findWorkspaceTool(name))
        return {ToolStatus::Refused, QString("Refused: --allow-fs-tools leaves `%1` out of this run.").arg(name)};
    if (name == AskUserName)
        return {ToolStatus::Refused, "Refused: a headless run has nobody to ask. Decide, and say what you assumed."};

    QStringList names;
    for (const ToolSpec &spec : specs())
        names.append(spec.name);
    const QString nearest = nearestWord(name, names);
    const QString advice =
        nearest.isEmpty() ? "The tools are " + names.join(", ") + '.' : "Did you mean `" + nearest + "`?";
    return {ToolStatus::Failed, QString("Error: there is no tool named `%1`. %2").arg(name, advice)};
}

} // namespace gatehouse
