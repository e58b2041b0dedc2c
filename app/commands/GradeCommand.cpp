#include "app/cli/ConfigFault.h"
#include "app/commands/Subcommand.h"
#include "app/headless/HeadlessRun.h"
#include "app/terminal/Interruptions.h"
#include "models/Tr.h"

namespace gatehouse {
namespace {

QString gradeHelp()
{
    const QString usage = Tr::tr("Grade the current folder against a rubric, with no agent turn.\n\n"
                                 "Usage:\n"
                                 "  gatehouse grade --rubric TEXT|@FILE [FLAGS]\n");
    const QString exits = Tr::tr("Exit codes: 0 satisfied, 1 error, 2 usage error, 3 not satisfied,\n"
                                 "5 grader error, 124 time limit, 128+N stopped by signal N.\n");
    return QStringList{usage, describeGradeFlags(), exits}.join('\n');
}

int runGrade(const QStringList &words)
{
    const Result<CommandLine> line = parseGradeLine(words);
    if (!line)
        return HeadlessRun({.json = words.contains("--json")}).finish(Exit::usage(line.error().message));
    if (line->help)
        return printAsWholeOutput(gradeHelp());

    const Interruptions interruptions(line->timeoutSeconds);
    HeadlessRun headless(*line);
    const std::optional<Exit> fault = findConfigFault(*line, Way::Headless);
    return headless.finish(fault ? *fault : headless.run({}, interruptions));
}

} // namespace

Subcommand gradeCommand()
{
    return {.name = "grade", .help = Tr::tr("Grade this folder against a rubric"), .runAlone = runGrade};
}

} // namespace gatehouse
