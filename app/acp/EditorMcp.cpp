#include "app/acp/EditorMcp.h"

#include "models/Tr.h"
#include "services/base/Json.h"

namespace gatehouse {
namespace {

Json objectOfPairs(const Json &pairs)
{
    Json object = Json::object();
    for (const Json &pair : pairs)
        object[textOf(pair, "name").toStdString()] = textOf(pair, "value");
    return object;
}

/// What is wrong with an entry is reported as for any other server, and disables only that one.
Json entryOfServer(const Json &server)
{
    if (const QString type = textOf(server, "type", "stdio"); type != "stdio")
        return {
            {"type", type}, {"url", textOf(server, "url")}, {"headers", objectOfPairs(memberOf(server, "headers"))}};
    const Json &arguments = memberOf(server, "args");
    return {{"command", textOf(server, "command")},
            {"args", arguments.is_null() ? Json::array() : arguments},
            {"env", objectOfPairs(memberOf(server, "env"))}};
}

} // namespace

Result<RunOptions> withEditorsServers(RunOptions options, const Json &servers)
{
    if (!servers.is_null() && !servers.is_array())
        return failure(Error::Invalid, Tr::tr("mcpServers must be a list."));
    Json entries;
    for (const Json &server : servers) {
        const std::string name = textOf(server, "name").toStdString();
        if (name.empty() || entries.contains(name))
            return failure(Error::Invalid, Tr::tr("Each of the mcpServers needs a name of its own."));
        entries[name] = entryOfServer(server);
    }
    if (!entries.empty())
        options.mcp.editorServers = dumpJson(entries);
    return options;
}

} // namespace gatehouse
