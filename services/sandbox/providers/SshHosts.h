#pragma once

#include <QStringList>

namespace gatehouse {

/// The names, less patterns, that an ssh configuration file and those that it includes give to hosts.
QStringList sshHostsIn(const QString &file);

} // namespace gatehouse
