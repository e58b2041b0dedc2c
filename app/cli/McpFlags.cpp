#include "app/cli/McpFlags.h"

#include "models/Tr.h"
#include "services/mcp/McpListing.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

Result<> setAllowedMcp(CommandLine &line, const QString &value)
{
    line.run.mcp.allowed = commaList(value);
    if (line.run.mcp.allowed.isEmpty())
        return failure(Error::Invalid, Tr::tr("Name the tools, such as git/git_log or git/*, or all."));
    return {};
}

Result<> setMcpFile(CommandLine &line, const QString &value)
{
    line.run.mcp.file = QFileInfo(value).absoluteFilePath();
    return readFlaggedMcpFile(line.run.mcp.file).map([](const UserJson &) {});
}

Result<> setNoMcp(CommandLine &line, const QString & /*value*/)
{
    line.run.mcp.enabled = false;
    if (line.given.contains("--mcp-config"))
        return failure(Error::Invalid, Tr::tr("It would leave --mcp-config unused. Give one or the other."));
    return {};
}

Result<> setProjectMcpTrusted(CommandLine &line, const QString & /*value*/)
{
    line.run.mcp.trustProject = true;
    return {};
}

} // namespace

QList<RunFlag> mcpFlags()
{
    return {{{"--allow-mcp", "TOOLS", Tr::tr("MCP tools called unasked: \"git/git_log,db/*\"")}, {}, setAllowedMcp},
            {{"--mcp-config", "FILE", Tr::tr("Also use the servers in this file")}, {}, setMcpFile},
            {{"--trust-project-mcp", "", Tr::tr("Start the project's servers, this once")}, {}, setProjectMcpTrusted},
            {{"--no-mcp", "", Tr::tr("Start no server")}, {}, setNoMcp}};
}

QList<Flag> mcpFlagsNamed(const QStringList &names)
{
    QList<Flag> flags = flagsOf(mcpFlags());
    flags.removeIf([&names](const Flag &flag) { return !names.contains(flag.name()); });
    return flags;
}

Result<McpOptions> mcpOptionsFrom(const QMap<QString, QString> &given)
{
    CommandLine line{.given = given};
    for (const RunFlag &entry : mcpFlags()) {
        const QString name = entry.flag.name();
        if (const Result<> set = given.contains(name) ? entry.apply(line, given.value(name)) : Result<>(); !set)
            return failure(Error::Invalid, name + ": " + set.error().message);
    }
    return line.run.mcp;
}

} // namespace gatehouse
