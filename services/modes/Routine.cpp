#include "services/modes/Routine.h"

#include "services/base/Folders.h"
#include "services/gate/CommandCoverage.h"
#include "services/goals/RunnerPolicy.h"
#include "services/tools/Glob.h"

#include <QDir>

#include <toml++/toml.h>

namespace gatehouse {
namespace {

struct RoutineRules {
    Glob source;
    Glob never;
    Glob gitOptions;
    CommandRules git;
};

/// The file is part of the build, so a fault in it is fatal.
RoutineRules readRoutineRules()
{
    const toml::table table = toml::parse(embeddedFile("policy/routine.toml").toStdString());
    const auto listAt = [&table](const char *key) {
        const toml::array *values = table.at_path(key).as_array();
        if (values == nullptr)
            qFatal("policy/routine.toml lacks the list %s.", key);
        QStringList list;
        for (const toml::node &value : *values)
            list.append(QString::fromStdString(value.value_or(std::string())));
        return list;
    };
    const auto globAt = [&listAt](const char *key, const char *suffix = "") {
        return Glob::parse("**/{" + listAt(key).join(u',') + u'}' + suffix).value();
    };
    QStringList git;
    for (const QString &subcommand : listAt("git.subcommands"))
        git << "git " + subcommand << "git --no-pager " + subcommand;
    return {globAt("edits.source"), globAt("edits.never", "{,/**}"), globAt("git.options"),
            CommandRules::parse(git).value()};
}

const RoutineRules &routineRules()
{
    static const RoutineRules Rules = readRoutineRules();
    return Rules;
}

bool isPlainFile(const FileState &state)
{
    return state.type == FileState::Type::File && (state.mode & 0111U) == 0;
}

bool isSourceEdit(const FileChange &file, const QString &project)
{
    if (!isInside(file.path, project) || file.encoding.isEmpty() || !isPlainFile(file.after) ||
        (file.before.exists() && !isPlainFile(file.before))) {
        return false;
    }
    const QString path = QDir(project).relativeFilePath(file.path);
    const RoutineRules &rules = routineRules();
    return rules.source.matches(path.toLower()) && !rules.never.matches(path.toLower()) && !isRunnerFile(path);
}

bool hasOnlyHarmlessOptions(const SimpleCommand &command)
{
    const RoutineRules &rules = routineRules();
    return std::ranges::all_of(command.sliced(rules.git.prefixOf(command).size()), [&rules](const ShellWord &word) {
        // The patterns are globs, to which a slash in a value would start another name.
        return !word.text.startsWith('-') || rules.gitOptions.matches(QString(word.text).replace('/', '_'));
    });
}

} // namespace

bool isOrdinarySourceEdit(const ChangeSet &changes, const QString &project)
{
    const auto isSource = [&project](const FileChange &file) { return isSourceEdit(file, project); };
    return !changes.files.isEmpty() && std::ranges::all_of(changes.files, isSource);
}

bool isRoutineCommand(const Command &command, const WorkspaceReader &files, const PathRules &paths)
{
    const std::optional<QList<SimpleCommand>> line = parseSimpleCommands(command.text);
    return line && isInside(command.folder, files.folder()) && std::ranges::all_of(*line, hasOnlyHarmlessOptions) &&
           rulesCovering(command, routineRules().git, files, paths).has_value();
}

} // namespace gatehouse
