#pragma once

#include "services/extensions/UserFile.h"
#include "services/mcp/McpListing.h"

namespace gatehouse {

/// The entries of one file. One that is faulty comes back as Broken, and takes no other with it. `root` is the
/// project's.
QList<McpEntry> readMcpEntries(const UserJson &json, const McpFile &file, const QString &root, QStringList &problems);

} // namespace gatehouse
