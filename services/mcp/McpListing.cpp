#include "services/mcp/McpListing.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/gate/McpRules.h"
#include "services/llm/Providers.h"
#include "services/mcp/McpEntryReader.h"
#include "services/mcp/ServerScripts.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <map>
#include <mutex>

namespace gatehouse {
namespace {

using Source = McpEntry::Source;
using Standing = McpEntry::Standing;

Result<UserJson> jsonOf(const McpFile &file, const McpOptions &options)
{
    if (file.source == Source::Editor)
        return UserJson::parse("{\"mcpServers\":" + QString::fromUtf8(options.editorServers) + '}', file.path);
    if (file.source == Source::Flag)
        return readFlaggedMcpFile(file.path);
    const QFileInfo info(file.path);
    return info.exists() || info.isSymLink() ? UserJson::read(file.path) : UserJson::parse({}, file.path);
}

McpEntry withFingerprint(McpEntry entry, const QString &root)
{
    const bool isProjects = entry.source == Source::Project;
    if (isProjects && entry.standing != Standing::Broken)
        entry.launch.scripts = scriptsRunBy(entry.launch, root);
    const Json identity = Json::array({entry.name, isProjects ? root : QString(), entry.asTrustable(root).content});
    entry.fingerprint = digestOf(dumpJson(identity));
    return entry;
}

QMap<QString, McpEntry> entriesFrom(const QList<Source> &sources, const McpOptions &options, McpListing &listing)
{
    QMap<QString, McpEntry> entries;
    for (const McpFile &file : mcpFilesOf(listing.root, options)) {
        if (!sources.contains(file.source))
            continue;
        const qsizetype earlierProblems = listing.problems.size();
        if (const Result<UserJson> json = jsonOf(file, options)) {
            for (const McpEntry &entry : readMcpEntries(*json, file, listing.root, listing.problems))
                entries.insert(entry.name, withFingerprint(entry, listing.root));
        } else {
            listing.problems.append(json.error().message);
        }
        if (listing.problems.size() > earlierProblems)
            listing.faultyFiles.append(file.path);
    }
    return entries;
}

/// `--trust-project-mcp` covers a project's servers as this process first finds them, and none that a turn brings
/// about.
QStringList fingerprintsTrustedByFlag(const QString &root, const QMap<QString, McpEntry> &present)
{
    static std::mutex mutex;
    static std::map<QString, QStringList> firstFound;
    QStringList fingerprints;
    std::ranges::transform(present, std::back_inserter(fingerprints), &McpEntry::fingerprint);
    const std::scoped_lock lock(mutex);
    return firstFound.try_emplace(root, fingerprints).first->second;
}

void keepOutOfProject(McpEntry &entry, const QString &root)
{
    if (entry.standing != Standing::Enabled)
        return;
    const bool runsThere = !entry.launch.folder.isEmpty() && isInside(entry.launch.folder, root);
    if (runsThere || !scriptsRunBy(entry.launch, root).isEmpty()) {
        entry.standing = Standing::Broken;
        entry.problem = Tr::tr("It could run the project's code on this computer, which the profile does not allow.");
    }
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
    QString content = definition;
    for (const auto &[path, digest] : launch.scripts.asKeyValueRange())
        content += QString("\n\n==> %1 <==\n%2").arg(QDir(root).relativeFilePath(path), digest);
    return {Trustable::Kind::McpServer, root, name, file, content};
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

Result<UserJson> readFlaggedMcpFile(const QString &path)
{
    static std::mutex mutex;
    static std::map<QString, Result<UserJson>> files;
    const std::scoped_lock lock(mutex);
    if (!files.contains(path))
        files.emplace(path, UserJson::read(path));
    return files.at(path);
}

McpListing listMcpServers(const QString &folder, const McpOptions &options, const Config &config, bool readsProject)
{
    McpListing listing{.root = projectRoot(folder)};
    if (!options.enabled)
        return listing;
    QMap<QString, McpEntry> inForce = entriesFrom({Source::User}, options, listing);
    const auto ofProject = readsProject ? entriesFrom({Source::Project}, options, listing) : decltype(inForce)();
    const auto ofRun = entriesFrom({Source::Flag, Source::Editor}, options, listing);
    const QStringList flagged =
        options.trustProject && readsProject ? fingerprintsTrustedByFlag(listing.root, ofProject) : QStringList();
    for (McpEntry entry : ofProject) {
        if (config.mcp.disabledProjectServers.contains(entry.name))
            entry.standing = Standing::Disabled;
        if (entry.standing == Standing::Enabled && !flagged.contains(entry.fingerprint))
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
    for (McpEntry &entry : listing.entries) {
        applySettings(entry, config);
        if (!readsProject)
            keepOutOfProject(entry, listing.root);
    }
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
