#include "app/launch/Launch.h"

#include "app/acp/EditorServer.h"
#include "app/cli/CommandLine.h"
#include "app/cli/ConfigFault.h"
#include "app/commands/Dispatch.h"
#include "app/headless/HeadlessRun.h"
#include "app/terminal/Desktop.h"
#include "app/terminal/Input.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/agent/WarmUp.h"
#include "services/mcp/McpHub.h"
#include "services/skills/Invocation.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

QString helpText()
{
    const QString usage = Tr::tr("Gatehouse is a coding agent that shows what will happen before it happens.\n"
                                 "Usage:\n"
                                 "  gatehouse [DIR] [FLAGS]           Open the window on DIR\n"
                                 "  gatehouse [DIR] -n TEXT [FLAGS]   Run one task, typed or piped, with no window\n"

                                 "  gatehouse COMMAND [--help]        Each help also lists related flags for runs\n");
    const QString exits = Tr::tr("Exit codes: 0 completed or satisfied, 1 error, 2 usage error, 3 not satisfied,\n"
                                 "4 blocked, 5 grader error, 124 a limit reached, 128+N stopped by signal N.\n");
    return usage + describeSubcommands() + describeRunFlags() + exits;
}

/// A first word that is no folder may be a misspelt subcommand, or a task that lacks its flag.
QString explainBadLine(const Error &error, const QStringList &words)
{
    const QString &first = words.at(words.size() > 1 && words.first() == "help" ? 1 : 0);
    if (first.startsWith('-') || first.contains('/') || QFileInfo::exists(first))
        return error.message;
    const QString problem = Tr::tr("There is no command or folder \"%1\".").arg(first);
    if (first.contains(' '))
        return problem + ' ' + Tr::tr("A task goes after -n, or after -m for the window.");
    return withSuggestion(problem, first, subcommandNames());
}

/// Unless the flags settle it, piped text does.
std::optional<Way> wayByFlags(const CommandLine &line)
{
    if (line.task || line.awaitStdin)
        return Way::Headless;
    return line.message || !line.run.skill.isEmpty() ? std::optional(Way::Window) : std::nullopt;
}

/// Whatever can be found wrong before any input is waited for.
std::optional<Exit> findFault(const CommandLine &line)
{
    if (const std::optional<Way> way = wayByFlags(line)) {
        if (const Result<> applies = checkFlagsApply(line, *way); !applies)
            return Exit::usage(applies.error().message);
    }
    if (line.awaitStdin && inputIsTerminal())
        return Exit::failed({Error::Invalid, Tr::tr("--stdin needs piped input, but the input is a terminal.")});
    return std::nullopt;
}

EmptyPipe emptyPipeRule(const CommandLine &line)
{
    if (line.awaitStdin)
        return EmptyPipe::Wait;
    const bool hasWork = line.task || line.message || line.goal || !line.run.skill.isEmpty();
    return hasWork ? EmptyPipe::LeaveUnread : EmptyPipe::WaitAndSaySo;
}

/// Piped text alone is the task. Beside a typed one it is material, such as a log or a diff that others wrote.
UserMessage joinPrompt(const QString &piped, const QString &typed)
{
    if (piped.isEmpty() || typed.isEmpty())
        return {piped + typed};
    const QString material = piped + "\n\n";
    return {material + typed, material.size()};
}

Exit runForEditor(const CommandLine &line)
{
    if (const Result<> applies = checkFlagsApply(line, Way::Editor); !applies)
        return Exit::usage(applies.error().message);
    if (const std::optional<Exit> fault = findConfigFault(line, Way::Editor))
        return *fault;
    const Interruptions interruptions;
    RunOptions options = line.run;
    options.mcp.hub = std::make_shared<McpHub>();
    return serveEditor(options, interruptions);
}

Exit runAgent(const CommandLine &line, HeadlessRun &headless, const Interruptions &interruptions)
{
    if (const std::optional<Exit> fault = findFault(line))
        return *fault;
    const Result<QString> piped = readPipedText(emptyPipeRule(line), interruptions.token());
    if (!piped)
        return interruptions.exit().value_or(Exit::failed(piped.error()));

    const Way way = wayByFlags(line).value_or(piped->isEmpty() ? Way::Window : Way::Headless);
    if (const Result<> applies = checkFlagsApply(line, way); !applies)
        return Exit::usage(applies.error().message);
    if (const std::optional<Exit> fault = findConfigFault(line, way))
        return *fault;

    const UserMessage prompt = joinPrompt(*piped, line.task.value_or(line.message.value_or(QString())).trimmed());
    if (way == Way::Window)
        return Exit::failed(openWindow(line, prompt));
    if (prompt.text.isEmpty() && line.run.skill.isEmpty())
        return Exit::usage(Tr::tr("The task is empty. Give it with -n TEXT, or pipe it in."));
    return headless.run(withSkill(prompt, line.run.skill), interruptions);
}

} // namespace

int launch(const QStringList &words)
{
    if (const std::optional<int> exitCode = runSubcommand(words))
        return *exitCode;
    if (words == QStringList{"help"})
        return printAsWholeOutput(helpText());

    const bool isRun = !words.contains("--help") && !words.contains("--version");
    const std::jthread warmUp = isRun ? warmUpForFirstTurn() : std::jthread();
    const Result<CommandLine> line = parseCommandLine(words);
    if (!line)
        return HeadlessRun({.json = words.contains("--json")}).finish(Exit::usage(explainBadLine(line.error(), words)));
    if (line->help || line->version)
        return printAsWholeOutput(line->help ? helpText() : versionText() + '\n');
    if (line->acp)
        return runForEditor(*line).report();

    const Interruptions interruptions(line->timeoutSeconds);
    HeadlessRun headless(*line);
    return headless.finish(runAgent(*line, headless, interruptions));
}

} // namespace gatehouse
