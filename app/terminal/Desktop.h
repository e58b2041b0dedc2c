#pragma once

#include "app/cli/CommandLine.h"
#include "models/Event.h"

namespace gatehouse {

/// Fails where Qt would abort for want of a display.
Result<> checkDisplay();

/// The path of `gatehouse-desktop`, or what keeps a window from opening.
Result<QString> findDesktop();

/// Turns this process into `gatehouse-desktop`, so it returns only on failure. `message` replaces `-m`.
Error openWindow(const CommandLine &line, const UserMessage &message);
/// In the window's program: how much of its first message was piped in.
qint64 takePipedLength();

/// As opposed to a launcher.
bool startedFromTerminal();

} // namespace gatehouse
