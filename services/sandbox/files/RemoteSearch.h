#pragma once

#include "services/sandbox/files/SandboxWorkspace.h"

namespace gatehouse {

/// Answers a query with the sandbox's ripgrep, or else by fetching the files that may match. `folder` is the query's
/// root, or the folder that holds it if that is a file. A .gitignore counts without a repository, which is not
/// uploaded.
Result<SearchResult> searchRemotely(const SandboxWorkspace &sandbox, const SearchQuery &query, const QString &folder,
                                    const std::stop_token &stop);

} // namespace gatehouse
