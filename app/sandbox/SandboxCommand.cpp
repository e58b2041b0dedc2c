#include "app/cli/CommandLine.h"
#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"

namespace gatehouse {
namespace {

using SandboxVerb = Result<Report> (*)(const SandboxCall &);

enum class Sweep { Never, First, Beside };

auto runner(SandboxVerb verb, Sweep when = Sweep::Never)
{
    return [verb, when](const Arguments &arguments) -> Result<Report> {
        const Interruptions interruptions;
        std::optional<BackgroundSweep> sweep;
        if (when != Sweep::Never)
            sweep.emplace(interruptions.token());
        if (when == Sweep::First)
            sweep.reset();
        Result<Report> report = verb({arguments, interruptions, interruptions.token()});
        if (const std::optional<Exit> interrupted = interruptions.exit(); interrupted && !report)
            return Report{.exit = interrupted->withRemarksOf(report.error())};
        return report;
    };
}

} // namespace

Subcommand sandboxCommand()
{
    const QList<Flag> execFlags{{"--stdin", "", Tr::tr("Pass standard input on to it")},
                                {"--timeout", "TIME", Tr::tr("Stop it after this long, and exit 124")}};
    const QList<Flag> copyFlags{{"-f,--force", "", Tr::tr("Replace what is there")}};
    const QList<Flag> removalFlags{{"--discard", "", Tr::tr("Save no patch of its unreviewed work")},
                                   {"--forget", "", Tr::tr("Only drop Gatehouse's record of it")}};
    // clang-format off
    return {"sandbox", Tr::tr("Create, use and delete sandboxes"), {
        {"providers", "", Tr::tr("List the types, and what each can do"), runner(listSandboxProviders, Sweep::Beside)},
        {"list", "", Tr::tr("List sandboxes, newest first"), runner(listSandboxRecords, Sweep::First)},
        {"create", "[TYPE]", Tr::tr("Create one, and print its ID"), runner(createSandbox, Sweep::Beside),
         sandboxCreationFlags()},
        {"exec", "ID -- CMD...", Tr::tr("Run a command, and exit with its code"),
         runner(executeInSandbox, Sweep::Beside), execFlags},
        {"shell", "ID", Tr::tr("Open a shell on this terminal"), runner(openSandboxShell)},
        {"ls", "ID [PATH]", Tr::tr("List a folder"), runner(listSandboxFolder, Sweep::Beside)},
        {"push", "ID LOCAL REMOTE", Tr::tr("Copy a file or folder into it"), runner(pushToSandbox, Sweep::Beside),
         copyFlags},
        {"pull", "ID REMOTE LOCAL", Tr::tr("Copy a file or folder out of it"), runner(pullFromSandbox, Sweep::Beside),
         copyFlags},
        {"diff", "ID", Tr::tr("Print its changes, for git apply"), runner(diffSandbox)},
        {"allow", "ID HOST", Tr::tr("Let it connect to one more host"), runner(allowHostInSandbox)},
        {"extend", "ID TIME", Tr::tr("Let it live that long from now"), runner(extendSandboxLife)},
        {"snapshot", "ID NAME", Tr::tr("Save it, to start others from"), runner(takeSandboxSnapshot), copyFlags},
        {"snapshots", "TYPE", Tr::tr("List that provider's snapshots"), runner(listSandboxSnapshots)},
        {"rm-snapshot", "TYPE NAME", Tr::tr("Delete one"), runner(deleteSandboxSnapshot)},
        {"verify", "TYPE", Tr::tr("Try a provider out, on a sandbox of its own"), runner(verifySandboxProvider)},
        {"rm,delete", "ID", Tr::tr("Save its unreviewed work, and delete it"), runner(deleteSandbox), removalFlags}},
        {}, '\n' + describeSandboxFlags()};
    // clang-format on
}

} // namespace gatehouse
