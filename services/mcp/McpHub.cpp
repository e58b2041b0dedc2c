#include "services/mcp/McpHub.h"

#include "services/agent/RunOptions.h"
#include "services/mcp/McpServer.h"

namespace gatehouse {
namespace {

/// The same definition makes another server where `cwd` or `${workspaceFolder}` ties it to a project.
QString identityOf(const McpEntry &entry)
{
    const McpLaunch &launch = entry.launch;
    return QStringList{entry.fingerprint,
                       launch.folder,
                       launch.command.join(u' '),
                       launch.environment.values().join(u' '),
                       launch.url.toString(),
                       launch.headers.values().join(u' '),
                       launch.proxy.address,
                       launch.proxy.exceptions.join(u','),
                       QString::number(launch.startTimeout.count()),
                       QString::number(launch.callTimeout.count())}
        .join(u'\n');
}

/// All are asked before any is waited for.
void endTogether(const QList<std::shared_ptr<McpServer>> &servers)
{
    for (const std::shared_ptr<McpServer> &server : servers)
        server->retire();
    for (const std::shared_ptr<McpServer> &server : servers)
        server->awaitEnd();
}

} // namespace

McpHub::~McpHub()
{
    endTogether(m_running.values() + m_retired);
}

McpListing McpHub::servers(const QString &folder, const McpOptions &options, const Config &config, bool readsProject)
{
    std::unique_lock lock(m_mutex);
    McpListing listing = listMcpServers(folder, options, config, readsProject);
    QList<std::shared_ptr<McpServer>> listed;
    for (McpEntry &entry : listing.entries) {
        if (entry.standing != McpEntry::Standing::Enabled) {
            if (entry.isDisabledByUser || entry.source == McpEntry::Source::Project)
                retire(m_running.value(identityOf(entry)));
            continue;
        }
        std::shared_ptr<McpServer> &running = m_running[identityOf(entry)];
        if (!running)
            running = std::make_shared<McpServer>(entry.launch, entry.fingerprint);
        entry.server = running;
        listed.append(running);
    }

    const Scope scope{listing.root, options.editorServers + (readsProject ? '+' : '-')};
    for (const std::shared_ptr<McpServer> &earlier : std::exchange(m_listed[scope], listed)) {
        if (!isListed(earlier))
            retire(earlier);
    }
    lock.unlock();
    sweep();
    return listing;
}

void McpHub::releaseAllBut(const QString &root)
{
    std::unique_lock lock(m_mutex);
    m_listed.removeIf([&root](const auto &scope) { return scope.key().first != root; });
    lock.unlock();
    sweep();
}

void McpHub::sweep()
{
    QList<std::shared_ptr<McpServer>> unheld;
    const auto takeIfUnheld = [&unheld](const std::shared_ptr<McpServer> &server) {
        if (server.use_count() > 1)
            return false;
        unheld.append(server);
        return true;
    };
    std::unique_lock lock(m_mutex);
    m_running.removeIf([&](const auto &running) { return takeIfUnheld(running.value()); });
    for (const std::shared_ptr<McpServer> &server : std::exchange(m_retired, {})) {
        if (!takeIfUnheld(server))
            m_retired.append(server);
    }
    lock.unlock();
    endTogether(unheld);
}

/// At once, even in the middle of a turn that uses it.
void McpHub::retire(const std::shared_ptr<McpServer> &server)
{
    if (!server)
        return;
    server->retire();
    m_running.remove(m_running.key(server));
    m_retired.append(server);
    for (QList<std::shared_ptr<McpServer>> &listed : m_listed)
        listed.removeAll(server);
}

bool McpHub::isListed(const std::shared_ptr<McpServer> &server) const
{
    return std::ranges::any_of(m_listed, [&server](const auto &listed) { return listed.contains(server); });
}

} // namespace gatehouse
