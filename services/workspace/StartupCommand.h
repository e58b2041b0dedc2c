#pragma once

#include "services/workspace/Workspace.h"

namespace gatehouse {

/// `--startup-cmd`. It is the user's own, so it runs unasked and on this computer, and the model is not told of it. A
/// headless run, where nobody could stop it, gives it a minute. Blocking.
Result<CommandResult> runStartupCommand(const QString &text, const QString &folder, bool headless,
                                        const OutputSink &showOutput, const std::stop_token &stop);

/// What went wrong, as a warning; empty if nothing did.
QString startupComplaint(const Result<CommandResult> &ran);

} // namespace gatehouse
