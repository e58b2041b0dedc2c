#pragma once

#include "services/sandbox/providers/Bubblewrap.h"

namespace gatehouse {

/// The folder with its links resolved, or why no sandbox may see it: it holds credentials, or the system's sockets.
Result<QString> checkToolchain(const QString &folder);

/// Shows resolved folders read-only, and puts their programs on the PATH. One that has gone is left out.
void showToolchains(Confinement &confinement, const QStringList &folders);

} // namespace gatehouse
