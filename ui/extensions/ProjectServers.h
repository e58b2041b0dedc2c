#pragma once

#include "services/agent/RunOptions.h"
#include "services/mcp/McpListing.h"

#include <QObject>

namespace gatehouse {

/// The MCP servers of the project that the window is on. They start when it is opened, so that a first message seldom
/// waits for them.
class ProjectServers : public QObject {
    Q_OBJECT

public:
    /// Goes by the window's flags, and puts into them the hub that its threads share.
    void serve(RunOptions &options);
    void setFolder(const QString &folder);
    /// Reads the files and the settings again, in the background.
    void reload();

    [[nodiscard]] const McpListing &listing() const { return m_listing; }
    [[nodiscard]] bool isTurnedOff() const { return !m_options.enabled; }

signals:
    void listed();

private:
    McpOptions m_options;
    bool m_readsProject = true;
    QString m_folder;
    McpListing m_listing;
    quint64 m_latestLoad = 0;
};

} // namespace gatehouse
