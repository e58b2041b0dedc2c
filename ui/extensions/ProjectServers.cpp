#include "ui/extensions/ProjectServers.h"

#include "services/base/Background.h"
#include "services/mcp/McpHub.h"
#include "ui/extensions/TrustDialog.h"

namespace gatehouse {

void ProjectServers::serve(RunOptions &options)
{
    options.mcp.hub = std::make_shared<McpHub>();
    m_options = options.mcp;
    m_readsProject = options.traits().trustsProject;
    connect(&TrustNews::instance(), &TrustNews::changed, this, &ProjectServers::reload);
}

void ProjectServers::setFolder(const QString &folder)
{
    m_folder = folder;
    m_listing = {};
    emit listed();
    reload();
}

void ProjectServers::reload()
{
    if (!m_options.hub || m_folder.isEmpty())
        return;
    const auto read = [options = m_options, folder = m_folder, readsProject = m_readsProject] {
        const Result<Config> config = loadConfig();
        if (!config) // it may disable a server
            return McpListing{.problems = {config.error().message}};
        registerKnownKeys(*config);
        return options.hub->servers(folder, options, *config, readsProject);
    };
    whenReady(inBackground(read), this, [this, load = ++m_latestLoad](const McpListing &listing) {
        if (load != m_latestLoad)
            return;
        m_listing = listing;
        emit listed();
        // Only now, so that a server which the earlier project used too keeps running.
        if (!listing.root.isEmpty())
            ioPool().start([hub = m_options.hub, root = listing.root] { hub->releaseAllBut(root); });
    });
}

} // namespace gatehouse
