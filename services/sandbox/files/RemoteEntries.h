#pragma once

#include "services/sandbox/files/SandboxLink.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

// What is at paths in a sandbox. Each of these is one round trip, however much there is.

Result<QList<Result<FileInfo>>> statRemotely(const SandboxLink &link, const QStringList &paths);

Result<QList<Result<Listing>>> listRemotely(const SandboxLink &link, const QStringList &folders,
                                            WorkspaceReader::Depth depth, qsizetype limit);

} // namespace gatehouse
