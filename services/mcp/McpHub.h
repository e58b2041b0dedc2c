#pragma once

#include "services/mcp/McpListing.h"

#include <QHash>

#include <mutex>

namespace gatehouse {

/// The servers that are running, shared by all threads whose RunOptions hold this hub. A server is started once for
/// each definition, and ends when no project lists it and no turn uses it, or with the hub. All of it blocks, though
/// never on a server that is starting, and is safe from any thread.
class McpHub {
public:
    McpHub() = default;
    ~McpHub();
    Q_DISABLE_COPY_MOVE(McpHub)

    /// Reads the files afresh, starts what they enable, and stops what they no longer do.
    McpListing servers(const QString &folder, const McpOptions &options, const Config &config,
                       bool readsProject = true);
    /// Lets go of the servers of every other project.
    void releaseAllBut(const QString &root);
    /// Ends those that nobody holds.
    void sweep();

private:
    /// A project, with one way of running in it.
    using Scope = std::pair<QString, QByteArray>;

    void retire(const std::shared_ptr<McpServer> &server);
    bool isListed(const std::shared_ptr<McpServer> &server) const;

    std::mutex m_mutex;
    QHash<QString, std::shared_ptr<McpServer>> m_running;
    QList<std::shared_ptr<McpServer>> m_retired;
    QHash<Scope, QList<std::shared_ptr<McpServer>>> m_listed;
};

} // namespace gatehouse
