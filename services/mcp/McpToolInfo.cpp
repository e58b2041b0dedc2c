#include "services/mcp/McpToolInfo.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Json.h"

namespace gatehouse {
namespace {

constexpr qsizetype LongestDescription = 8000;

bool saysItOnlyReads(const Json &hints)
{
    const auto isSound = [&hints](const char *key) {
        return memberOf(hints, key).is_null() || memberOf(hints, key).is_boolean();
    };
    return flagOf(hints, "readOnlyHint") && !flagOf(hints, "destructiveHint") && isSound("destructiveHint") &&
           isSound("idempotentHint") && isSound("openWorldHint");
}

McpToolInfo describeTool(const Json &tool, McpCall::Kind use, const QString &serverFingerprint)
{
    Json meaning = Json::array({serverFingerprint, static_cast<int>(use)});
    for (const char *key : {"name", "title", "description", "inputSchema", "outputSchema", "annotations"})
        meaning.push_back(memberOf(tool, key));
    McpToolInfo info{.name = textOf(tool, "name"),
                     .use = use,
                     .description = textOf(tool, "description", textOf(tool, "title")).left(LongestDescription),
                     .ownSchema = dumpJson(memberOf(tool, "inputSchema")),
                     .claimsReadOnly = saysItOnlyReads(memberOf(tool, "annotations")),
                     .fingerprint = digestOf(dumpJson(meaning))};
    const Result<FittedSchema> schema = fitSchema(memberOf(tool, "inputSchema"));
    if (!schema)
        info.fault = schema.error().message;
    else if (textOf(memberOf(tool, "execution"), "taskSupport") == "required")
        info.fault = Tr::tr("It runs only as an MCP task, which Gatehouse does not support.");
    else
        info.schema = *schema;
    return info;
}

Json resourceTool(const char *name, const char *description, const char *schema)
{
    return {{"name", name},
            {"description", description},
            {"inputSchema", parseJson(schema)},
            {"annotations", {{"readOnlyHint", true}}}};
}

} // namespace

QList<McpToolInfo> describeTools(const Json &listed, bool hasResources, const QString &serverFingerprint)
{
    QMap<QString, McpToolInfo> tools;
    for (const Json &tool : listed) {
        if (const QString name = textOf(tool, "name"); !name.isEmpty() && !tools.contains(name))
            tools.insert(name, describeTool(tool, McpCall::Kind::Tool, serverFingerprint));
    }
    const auto addUnlessTaken = [&](const Json &tool, McpCall::Kind use) {
        if (hasResources && !tools.contains(textOf(tool, "name")))
            tools.insert(textOf(tool, "name"), describeTool(tool, use, serverFingerprint));
    };
    addUnlessTaken(resourceTool("list_resources", "List this server's resources and URI templates.", "{}"),
                   McpCall::Kind::ListResources);
    addUnlessTaken(resourceTool("read_resource", "Read one of this server's resources.",
                                R"({"properties":{"uri":{"type":"string"}},"required":["uri"]})"),
                   McpCall::Kind::ReadResource);
    return tools.values();
}

} // namespace gatehouse
