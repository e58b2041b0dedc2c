#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

/// The argument for `sh -c` with which a Carrier starts the sandbox's shell. All else travels on its input.
inline constexpr auto ShellBootstrap = R"(IFS= read -r line && eval "$line")";

/// How a carrier ended without a word from the script.
struct CarrierFault {
    bool hadBegun = false; ///< Whether the script was started.
    int exitCode = 0;
    QString complaint;
};

/// A program on this computer, such as ssh, whose streams lead to a shell in a sandbox.
struct Carrier {
    QStringList arguments;
    QString workingFolder;
    Error lost;               ///< For when that folder is gone, or `exists` says no.
    bool ownsSandbox = false; ///< Killing it ends the script too.
    std::function<Result<int>(const CarrierFault &)> explain;
    std::function<bool()> exists; ///< Optional: asked now and then while the script runs.
};

/// SandboxProvider::run() over a carrier, in one round trip. The exit code is the script's and never the carrier's, and
/// the script is ended from within the sandbox on a stop, and when the connection is cut.
Result<int> runCarried(const Carrier &carrier, const SandboxCommand &command, const std::stop_token &stop);

/// Refuses what no shell can be given: a NUL, or a variable whose name is none.
Result<> checkCommand(const SandboxCommand &command);

/// For `sh -c`: becomes the best shell that a person can have there.
inline constexpr auto InteractiveShell = "if command -v bash >/dev/null; then exec bash -i; else exec sh -i; fi";

} // namespace gatehouse
