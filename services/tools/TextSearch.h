#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

/// Like WorkspaceReader::search(), but matches text rather than bytes, whatever a file's encoding.
Result<SearchResult> searchText(const SearchQuery &query, const PrepareContext &context);

} // namespace gatehouse
