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

/// For a shell that has the script's input as descriptor 3. The variables go on the script's first line, so that its
/// own keep their numbers.
QString scriptWithEnvironment(const SandboxCommand &command);

/// A process is the script's if it is in the group `$leader`, or has `$run` in its environment.
inline constexpr auto ShellSignalFunctions = R"sh(
marked() { grep -l "GATEHOUSE_RUN=$run" /proc/[0-9]*/environ; };
signal_marked() { for file in $(marked); do file=${file#/proc/}; kill -$1 "${file%/*}"; done; };
signal() { signal_marked $1; kill -$1 -$leader; };
end_all() { signal TERM; sleep 0.5 || sleep 1; signal KILL; };
)sh";

/// Refuses what no shell can be given: a NUL, or a variable whose name is none.
Result<> checkCommand(const SandboxCommand &command);

/// A container's first process. While it waits, it reaps orphans.
inline constexpr auto IdleScript = "trap exit TERM; while :; do sleep 3600 & wait $!; done";

/// For `sh -c`: becomes the best shell that a person can have there.
inline constexpr auto InteractiveShell = "if command -v bash >/dev/null; then exec bash -i; else exec sh -i; fi";

} // namespace gatehouse
