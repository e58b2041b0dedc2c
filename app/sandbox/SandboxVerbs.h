#pragma once

#include "app/commands/Subcommand.h"
#include "services/sandbox/OpenSandbox.h"

namespace gatehouse {

class Interruptions;

/// What a verb of `gatehouse sandbox` is given.
struct SandboxCall {
    const Arguments &arguments;
    const Interruptions &interruptions;
    std::stop_token stop;

    QString operand(qsizetype index) const { return arguments.operands.value(index); }
    bool has(const QString &flag) const { return arguments.flags.contains(flag); }
    /// The one that the first operand names.
    Result<std::shared_ptr<OpenSandbox>> open() const { return OpenSandbox::open(operand(0), stop); }
};

// About a sandbox as a whole.
Result<Report> listSandboxProviders(const SandboxCall &call);
Result<Report> listSandboxRecords(const SandboxCall &call);
Result<Report> createSandbox(const SandboxCall &call);
Result<Report> extendSandboxLife(const SandboxCall &call);
Result<Report> takeSandboxSnapshot(const SandboxCall &call);
Result<Report> listSandboxSnapshots(const SandboxCall &call);
Result<Report> deleteSandboxSnapshot(const SandboxCall &call);
Result<Report> allowHostInSandbox(const SandboxCall &call);
Result<Report> deleteSandbox(const SandboxCall &call);
Result<Report> verifySandboxProvider(const SandboxCall &call);

// About what is in one.
Result<Report> executeInSandbox(const SandboxCall &call);
Result<Report> openSandboxShell(const SandboxCall &call);
Result<Report> listSandboxFolder(const SandboxCall &call);
Result<Report> pushToSandbox(const SandboxCall &call);
Result<Report> pullFromSandbox(const SandboxCall &call);
Result<Report> diffSandbox(const SandboxCall &call);

QList<Flag> sandboxCreationFlags();

} // namespace gatehouse
