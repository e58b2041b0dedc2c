#pragma once

#include <QStringList>

// Where memory, skills, subagents, MCP servers and hooks are looked for. In each list, dcode's folder comes first and
// Gatehouse's wins. None of them need exist.

namespace gatehouse {

QStringList userExtensionFolders();

/// `root` is the projectRoot() of a thread's folder. Empty if that is the home folder, whose files are the user's own.
QStringList projectExtensionFolders(const QString &root);

} // namespace gatehouse
