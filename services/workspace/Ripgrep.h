#pragma once

#include "services/workspace/Workspace.h"

namespace gatehouse {

/// Answers a query on this computer. `folder` is the query's root, or the folder that holds it if that is a file.
Result<SearchResult> searchWithRipgrep(const SearchQuery &query, const QString &folder, const std::stop_token &stop);

} // namespace gatehouse
