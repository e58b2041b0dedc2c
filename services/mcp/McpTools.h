#pragma once

#include "services/agent/RunOptions.h"
#include "services/tools/Tool.h"

#include <map>

namespace gatehouse {

struct McpListing;
struct McpServerView;

/// The MCP tools of one turn. No file is read and no server started until they are first asked for.
class McpTools {
public:
    /// With no hub in `options`, the servers last as long as this does. `config` must outlive it.
    McpTools(const RunOptions &options, const Config &config, QString folder);
    ~McpTools();
    Q_DISABLE_COPY_MOVE(McpTools)

    /// Blocking: waits for servers that are starting. In an order that depends only on their names. Each stays valid
    /// as long as this object.
    QList<const Tool *> current(const ProgressSink &progress, const std::stop_token &stop);
    /// For the user: what was left out the last time, and why.
    const QStringList &notices() const { return m_notices; }

private:
    void awaitServers(const ProgressSink &progress, const std::stop_token &stop) const;
    void noteTrouble(const McpServerView &view);

    McpOptions m_options;
    ProfileTraits m_profile;
    bool m_isHeadless;
    const Config &m_config;
    QString m_folder;
    std::unique_ptr<McpListing> m_listing;
    std::map<QString, std::unique_ptr<const Tool>> m_made;
    QStringList m_notices;
};

/// Its server checks its arguments, by all of JSON Schema.
bool isMcpTool(const Tool *tool);

} // namespace gatehouse
