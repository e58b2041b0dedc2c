#include "services/mcp/McpListing.h"

#include "models/Tr.h"
#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/gate/McpRules.h"
#include "services/llm/Providers.h"
#include "services/mcp/McpEntryReader.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

using Source = McpEntry::Source;
using Standing = McpEntry::Standing;

Result<UserJson> jsonOf(const McpFile &file, const McpOptions &options)
{
    if (file.source == Source::Editor)
        return UserJson::parse("{\"mcpServers\":" + QString::fromUtf8(options.editorServers) + '}', file.path);
    const bool isOptional = file.source != Source::Flag && !QFileInfo::exists(file.path);
    return isOptional ? UserJson::parse({}, file.path) : UserJson::read(file.path);
}

QMap<QString, McpEntry> entriesFrom(const QList<Source> &sources, const McpOptions &options, McpListing &listing)
{
    QMap<QString, McpEntry> entries;
    for (const McpFile &file : mcpFilesOf(listing.root, options)) {
        if (!sources.contains(file.source))
            continue;
        const Result<UserJson> json = jsonOf(file, options);
        if (!json) {
            listing.problems.append(json.error().message);
            continue;
        }
        for (const McpEntry &entry : readMcpEntries(*json, file, listing.root, listing.problems))
            entries.insert(entry.name, entry);
    }
    return entries;
}

Standing standingByTrust(const McpEntry &entry, McpListing &listing)
{
    const Result<Trust> trust = trustIn(entry.asTrustable(listing.root));
    if (!trust)
        listing.problems.append(trust.error().message);
    switch (trust.value_or(Trust::New)) {
    case Trust::Trusted:
        return Standing::Enabled;
    case Trust::Changed:
        return Standing::Changed;
    case Trust::Declined:
        return Standing::Declined;
    case Trust::New:
        break;
    }
    return Standing::Untrusted;
}

void applySettings(McpEntry &entry, const Config &config)
{
    entry.isDisabledByUser = config.mcp.disabledServers.contains(entry.name);
    if (entry.isDisabledByUser)
        entry.standing = Standing::Disabled;
    // Or a project could have words of its choice hidden from the classifier.
    if (entry.source != Source::Project || entry.standing == Standing::Enabled) {
        for (const QString &secret : std::as_const(entry.secrets))
            registerSecret(secret);
    }
    McpLaunch &launch = entry.launch;
    launch.hiddenVariables = keyVariables(config);
    launch.proxy = {config.proxy, config.noProxy};
    launch.startTimeout = std::chrono::seconds(config.mcp.startTimeoutSeconds);
    launch.callTimeout = std::chrono::seconds(config.mcp.callTimeoutSeconds);
}

} // namespace

bool McpEntry::offers(const QString &tool) const
{
    const auto names = [&](const QString &pattern) {
        return matchesWildcards(pattern, tool) || matchesWildcards(pattern, name + u'_' + tool);
    };
    return allowedTools ? std::ranges::any_of(*allowedTools, names) : std::ranges::none_of(disabledTools, names);
}

Trustable McpEntry::asTrustable(const QString &root) const
{
    return {Trustable::Kind::McpServer, root, name, file, definition};
}

QList<McpFile> mcpFilesOf(const QString &root, const McpOptions &options)
{
    QList<McpFile> files;
    for (const QString &folder : userExtensionFolders())
        files.append({folder + "/.mcp.json", Source::User});
    for (const QString &folder : projectExtensionFolders(root) + QStringList{root})
        files.append({folder + "/.mcp.json", Source::Project});
    if (!options.file.isEmpty())
        files.append({options.file, Source::Flag});
    if (!options.editorServers.isEmpty())
        files.append({Tr::tr("the editor's settings"), Source::Editor});
    return files;
}

McpListing listMcpServers(const QString &folder, const McpOptions &options, const Config &config, bool readsProject)
{
    McpListing listing{.root = projectRoot(folder)};
    if (!options.enabled)
        return listing;
    QMap<QString, McpEntry> inForce = entriesFrom({Source::User}, options, listing);
    const auto ofProject = readsProject ? entriesFrom({Source::Project}, options, listing) : decltype(inForce)();
    const auto ofRun = entriesFrom({Source::Flag, Source::Editor}, options, listing);
    for (McpEntry entry : ofProject) {
        if (config.mcp.disabledProjectServers.contains(entry.name))
            entry.standing = Standing::Disabled;
        if (entry.standing == Standing::Enabled && !options.trustProject)
            entry.standing = standingByTrust(entry, listing);
        // Nor may a project that is not trusted take a server of the user's away.
        if (entry.standing == Standing::Enabled)
            inForce.insert(entry.name, entry);
        else if (!ofRun.contains(entry.name))
            listing.entries.append(entry);
    }
    inForce.insert(ofRun);
    listing.entries = inForce.values() + listing.entries;
    std::ranges::sort(listing.entries, {}, [](const McpEntry &entry) { return std::pair(entry.name, entry.source); });
    for (McpEntry &entry : listing.entries)
        applySettings(entry, config);
    listing.problems.removeDuplicates();
    return listing;
}

QList<Trustable> mcpTrustables(const QString &root)
{
    McpListing listing{.root = root};
    QList<Trustable> things;
    for (const McpEntry &entry : entriesFrom({Source::Project}, {}, listing)) {
        if (entry.standing == Standing::Enabled)
            things.append(entry.asTrustable(root));
    }
    return things;
}

Result<> setMcpServerEnabled(const QString &name, bool enabled)
{
    return loadConfig().and_then([&](const Config &config) {
        QStringList disabled = config.mcp.disabledServers;
        if ((disabled.removeAll(name) == 0) == enabled)
            return Result<>();
        if (!enabled)
            disabled.append(name);
        return saveSettings({{{"mcp", "disabled_servers"}, disabled}});
    });
}

} // namespace gatehouse
