#pragma once

#include "services/web/FetchTool.h"
#include "services/web/SearchTool.h"

namespace gatehouse {

class ThreadMode;

/// The web tools of one turn.
class WebTools {
public:
    /// The user names a private host in the settings, in `allowedHosts`, or in the typed words that `thread` keeps.
    WebTools(const Config &config, const QStringList &allowedHosts, std::shared_ptr<const ThreadMode> thread);

    QList<const Tool *> offered() const;

private:
    FetchTool m_fetch;
    SearchTool m_search;
};

} // namespace gatehouse
