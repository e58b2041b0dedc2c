#include "app/cli/CommandLine.h"

#include "app/cli/RunFlags.h"
#include "app/cli/SandboxFlags.h"
#include "models/Tr.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

Error lackingFlag(const Flag &flag)
{
    return {Error::Invalid, Tr::tr("Gatehouse does not have %1. The manual's from-dcode.md says what to use.")
                                .arg(flag.spellings().join('/'))};
}

Error notForEditor(const QString &what)
{
    return {Error::Invalid, Tr::tr("%1 cannot be used with --acp, where the editor chooses the folder and the thread, "
                                   "sends the prompts, and is asked about each action on this computer.")
                                .arg(what)};
}

Result<> checkSuitsEditor(const CommandLine &line)
{
    if (!line.folder.isEmpty())
        return failure(notForEditor("DIR"));
    for (const char *flag : {"--resume", "--skill", "--startup-cmd"}) {
        if (line.given.contains(flag))
            return failure(notForEditor(flag));
    }
    if (line.sandbox || line.run.profile == Profile::Ci)
        return failure(
            notForEditor(line.given.keys().filter("--sandbox").value(0, "--profile " + line.given.value("--profile"))));
    return {};
}

Error misplacedFlag(const RunFlag &entry, Way way)
{
    const QString name = entry.flag.spellings().join('/');
    if (entry.onlyFor == Way::Editor)
        return {Error::Invalid, Tr::tr("%1 opens no window. Use it with gatehouse, not gatehouse-desktop.").arg(name)};
    if (way == Way::Editor)
        return notForEditor(name);
    if (way == Way::Window)
        return {Error::Invalid, Tr::tr("%1 is for headless runs. Give a task with -n TEXT, or pipe one in.").arg(name)};
    if (name == "--goal") {
        return {Error::Invalid, Tr::tr("--goal is for the window, where a person reviews the criteria. Give a headless "
                                       "run its criteria with --rubric TEXT or --rubric @FILE.")};
    }
    if (name == "-m/--message")
        return {Error::Invalid, Tr::tr("%1 is for the window. A headless run takes its task from -n TEXT.").arg(name)};
    return {Error::Invalid, Tr::tr("%1 is for the window. A headless run never asks: it does only what -S and "
                                   "--allow-fs-tools allow.")
                                .arg(name)};
}

Result<> applyFlags(const QList<RunFlag> &table, CommandLine &line)
{
    for (const RunFlag &entry : table) {
        const auto value = line.given.constFind(entry.flag.name());
        if (value == line.given.constEnd())
            continue;
        if (!entry.apply && !entry.onlyFor)
            return failure(lackingFlag(entry.flag));
        if (const Result<> applied = entry.apply ? entry.apply(line, *value) : Result<>(); !applied)
            return failure(Error::Invalid, entry.flag.spellings().join('/') + ": " + applied.error().message);
    }
    return {};
}

/// In `-r ../site`, the word after the flag is DIR. No id holds a dot or a slash.
void separateFolderFromId(Arguments &arguments)
{
    const QString value = arguments.flags.value("--resume");
    if (value.contains('.') || value.contains('/')) {
        arguments.operands.append(value);
        arguments.flags["--resume"].clear();
    }
}

Result<QString> resolveFolder(const QStringList &operands)
{
    if (operands.isEmpty())
        return QString();
    if (operands.size() > 1) {
        return failure(Error::Invalid, Tr::tr("There is a word too many: \"%1\". Give one folder at most, and put a "
                                              "task in quotes after -n or -m.")
                                           .arg(operands.at(1)));
    }
    const QFileInfo folder(operands.first());
    if (folder.isDir())
        return folder.canonicalFilePath();
    if (folder.exists())
        return failure(Error::Invalid, Tr::tr("%1 is a file. Give the folder that holds it.").arg(operands.first()));
    return failure(Error::NotFound, Tr::tr("There is no folder \"%1\".").arg(operands.first()));
}

} // namespace

Result<CommandLine> parseCommandLine(const QStringList &words)
{
    Result<Arguments> arguments = splitArguments(flagsOf(runFlags()), words);
    if (!arguments)
        return failure(arguments.error());
    separateFolderFromId(*arguments);
    separateFolderFromProvider(*arguments);

    CommandLine line{.given = arguments->flags};
    if (const Result<> applied = applyFlags(runFlags(), line); !applied)
        return failure(applied.error());
    if (line.help || line.version)
        return line;
    if (const Result<> settled = settleSandboxFlags(line); !settled)
        return failure(settled.error());
    return resolveFolder(arguments->operands).map([&](const QString &folder) {
        line.folder = folder;
        return line;
    });
}

Result<CommandLine> parseGradeLine(const QStringList &words)
{
    const Result<Arguments> arguments = splitArguments(flagsOf(gradeFlags()), words);
    if (!arguments)
        return failure(arguments.error());
    CommandLine line{.gradeOnly = true, .given = arguments->flags};
    if (const Result<> applied = applyFlags(gradeFlags(), line); !applied)
        return failure(applied.error());
    if (!line.help && (!line.rubric || !arguments->operands.isEmpty())) {
        return failure(Error::Invalid, Tr::tr("The command is written \"gatehouse grade --rubric TEXT|@FILE\", and "
                                              "grades the current folder. See --help."));
    }
    return line;
}

Result<> checkFlagsApply(const CommandLine &line, Way way)
{
    for (const RunFlag &entry : runFlags()) {
        if (!line.given.contains(entry.flag.name()))
            continue;
        if (entry.onlyFor.value_or(way) != way)
            return failure(misplacedFlag(entry, way));
        if (!entry.apply)
            return failure(lackingFlag(entry.flag));
    }
    if (way == Way::Editor)
        return checkSuitsEditor(line);
    for (const char *flag : {"--rubric-model", "--rubric-max-iterations"}) {
        if (line.given.contains(flag) && !line.rubric && !line.resume)
            return failure(Error::Invalid, Tr::tr("%1 needs --rubric, or -r for a thread with a goal.").arg(flag));
    }
    return checkProfileApplies(line.run.profile.value_or(Profile::Trusted), line, way);
}

} // namespace gatehouse
