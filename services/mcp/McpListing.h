#pragma once

#include "services/extensions/ProjectTrust.h"
#include "services/extensions/UserFile.h"
#include "services/mcp/McpLaunch.h"

#include <memory>

namespace gatehouse {

class McpServer;
struct Config;
struct McpOptions;

/// One member of an `mcpServers` object.
struct McpEntry {
    enum class Source { User, Project, Flag, Editor };
    enum class Standing { Enabled, Disabled, Broken, Untrusted, Changed, Declined };

    QString name;
    Source source = Source::User;
    QString file;
    Standing standing = Standing::Enabled;
    bool isDisabledByUser = false; ///< It is in `mcp.disabled_servers`.
    QString problem;               ///< For Broken: the file, the line and the fault.
    QString definition;            ///< As JSON, with its variables unexpanded.
    QString summary;               ///< Its command or its address, likewise.
    QString fingerprint;           ///< Of the name, the definition and the scripts.
    McpLaunch launch;
    QStringList secrets;
    std::optional<QStringList> allowedTools;
    QStringList disabledTools;
    std::shared_ptr<McpServer> server; ///< Set by the hub, if it is enabled.

    bool awaitsTrust() const { return standing >= Standing::Untrusted; }
    /// By `allowedTools` and `disabledTools`.
    bool offers(const QString &tool) const;
    Trustable asTrustable(const QString &root) const;
};

/// The servers that are defined for a project.
struct McpListing {
    QString root;
    /// By name. A name comes twice where the project's entry is not trusted to replace the user's.
    QList<McpEntry> entries;
    QStringList problems;    ///< With whole files, and slips that disable nothing.
    QStringList faultyFiles; ///< Where those are.
};

struct McpFile {
    QString path;
    McpEntry::Source source = McpEntry::Source::User;
};

/// In the order of merging: a later entry replaces an earlier one of its name. None of them need exist.
QList<McpFile> mcpFilesOf(const QString &root, const McpOptions &options);

// These block, and start nothing.

/// The file of `--mcp-config`, as it was when this process first read it. It may lie where the agent can write.
Result<UserJson> readFlaggedMcpFile(const QString &path);
/// Without `readsProject`, the project's files are left out, and no other server runs its code.
McpListing listMcpServers(const QString &folder, const McpOptions &options, const Config &config,
                          bool readsProject = true);
QList<Trustable> mcpTrustables(const QString &root);
/// In the user's settings.
Result<> setMcpServerEnabled(const QString &name, bool enabled);

} // namespace gatehouse
