#include "services/agent/OfferedTools.h"

#include "models/ToolName.h"
#include "services/base/Suggest.h"
#include "services/mcp/McpTools.h"
#include "services/subagents/TaskTool.h"
#include "services/tools/Toolbox.h"

namespace gatehouse {
namespace {

const ConversationTool *findConversationTool(const QString &name)
{
    const QList<ConversationTool> &tools = conversationTools();
    const auto found = std::ranges::find(tools, name, [](const ConversationTool &tool) { return tool.spec.name; });
    return found == tools.end() ? nullptr : &*found;
}

QList<const Tool *> allowedWorkspaceTools(const RunOptions &options)
{
    QList<const Tool *> tools = workspaceTools();
    tools.removeIf([&](const Tool *tool) {
        return (options.traits().readOnly && tool->kind() != Tool::Kind::Read) ||
               (options.fileTools && !options.fileTools->contains(tool->spec().name));
    });
    return tools;
}

} // namespace

OfferedTools::OfferedTools(QList<const Tool *> tools) : m_tools(std::move(tools))
{
    for (const Tool *tool : std::as_const(m_tools))
        m_specs.append(tool->spec());
    const bool runsCommands = findTool(m_tools, ToolName::Execute) != nullptr;
    for (const ConversationTool &tool : conversationTools()) {
        if (tool.needs == ConversationTool::Needs::Nothing ||
            (tool.needs == ConversationTool::Needs::Commands && runsCommands))
            m_specs.append(tool.spec);
    }
}

OfferedTools::OfferedTools(const RunOptions &options, const QList<const Tool *> &others)
    : OfferedTools(allowedWorkspaceTools(options) + others)
{
    m_readOnly = options.traits().readOnly;
    for (const ConversationTool &tool : conversationTools()) {
        if (tool.needs == ConversationTool::Needs::MainAgent ||
            (tool.needs == ConversationTool::Needs::Person && !options.headless))
            m_specs.append(tool.spec);
    }
}

OfferedTools OfferedTools::forSubagent(bool mayDelegate) const
{
    QList<const Tool *> tools = m_tools;
    if (!mayDelegate)
        tools.removeIf(isTaskTool);
    OfferedTools offered(tools);
    offered.m_readOnly = m_readOnly;
    offered.m_isForSubagent = true;
    return offered;
}

void OfferedTools::setMcpTools(const QList<const Tool *> &tools)
{
    m_specs.resize(m_specs.size() - m_tools.removeIf(isMcpTool));
    for (const Tool *tool : tools) {
        if (std::ranges::find(m_specs, tool->spec().name, &ToolSpec::name) != m_specs.end())
            continue;
        m_tools.append(tool);
        m_specs.append(tool->spec());
    }
}

BoundCall OfferedTools::bind(const ToolCall &call) const
{
    const auto spec = std::ranges::find(specs(), call.name, &ToolSpec::name);
    if (spec == specs().end())
        return {.id = call.id, .mistake = notOffered(call.name)};

    BoundCall bound{
        .id = call.id, .tool = findTool(m_tools, call.name), .conversationTool = findConversationTool(call.name)};
    if (Result<Json> arguments = parseArguments(call, isMcpTool(bound.tool) ? ToolSpec{call.name, {}, "{}"} : *spec))
        bound.arguments = std::move(*arguments);
    else
        bound.mistake = ToolOutcome{ToolStatus::Failed, "Error: " + arguments.error().message};
    return bound;
}

ToolOutcome OfferedTools::notOffered(const QString &name) const
{
    const Tool *tool = findWorkspaceTool(name);
    if (tool && m_readOnly && tool->kind() != Tool::Kind::Read)
        return {ToolStatus::Refused, QString("Refused: the read-only profile has no `%1`.").arg(name)};
    if (tool)
        return {ToolStatus::Refused, QString("Refused: --allow-fs-tools leaves `%1` out of this run.").arg(name)};
    if (name == ToolName::Task)
        return {ToolStatus::Refused, "Refused: subagents go only two levels deep. Do this work yourself."};
    if (name == ToolName::WebSearch) {
        return {ToolStatus::Failed, "Error: no search service is set up. The user can set TAVILY_API_KEY, or "
                                    "web.searxng_url in their settings."};
    }
    if (m_isForSubagent && findConversationTool(name))
        return {ToolStatus::Refused, QString("Refused: a subagent cannot use `%1`. Say it in your report.").arg(name)};
    if (name == ToolName::AskUser)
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
