#pragma once

#include "app/cli/RunFlags.h"

namespace gatehouse {

/// `--profile` and every `--sandbox*` flag.
QList<RunFlag> sandboxFlags();

/// In `--sandbox site`, the word after the flag is DIR if it names a folder and no provider.
void separateFolderFromProvider(Arguments &arguments);

/// Whether `--sandbox` or `--sandbox-id` asks for one, which `--sandbox none` does not.
bool flagsNameSandbox(const CommandLine &line);

/// Once every flag is read: decides whether a sandbox is asked for, and finds the flags that contradict each other.
Result<> settleSandboxFlags(CommandLine &line);

/// A usage error unless the command line has what the profile demands.
Result<> checkProfileApplies(Profile profile, const CommandLine &line, Way way);

/// What the command line asks for on behalf of that thread, if anything. Blocking.
Result<std::optional<SandboxRequest>> sandboxRequestFor(const CommandLine &line, const ThreadInfo &thread, Way way);

} // namespace gatehouse
