#include "app/cli/CommandLine.h"
#include "app/cli/RunFlags.h"
#include "app/commands/AgentScope.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/text/Lines.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QFileInfo>

namespace gatehouse {
namespace {

constexpr qsizetype ListedDescriptionLength = 56;

std::optional<Owner> ownerAskedFor(const Arguments &arguments)
{
    return arguments.flags.contains("--project") ? std::optional(Owner::Project) : std::nullopt;
}

Json skillToJson(const Skill &skill)
{
    return {{"name", skill.name},   {"description", skill.description}, {"source", ownerName(skill.owner)},
            {"path", skill.file()}, {"remarks", skill.remarks},         {"hides", skill.hidden}};
}

Result<Report> listSkills(const Arguments &arguments, const SkillScope &scope)
{
    const SkillSet set = findSkills(scope, ownerAskedFor(arguments));
    Json skills = Json::array();
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("FROM"), Tr::tr("DESCRIPTION")}};
    for (const Skill &skill : set.skills) {
        skills.push_back(skillToJson(skill));
        rows.append(QStringList{oneLine(skill.name), ownerName(skill.owner),
                                oneLine(skill.description, ListedDescriptionLength)});
    }
    const QString none = Tr::tr("There are no skills. Start one with \"gatehouse skills create NAME\".") + '\n';
    return Report{(set.skills.isEmpty() ? none : alignColumns(rows)) + describeProblems(set.problems),
                  {{"skills", skills}, {"problems", set.problems}}};
}

Result<Report> showSkill(const Arguments &arguments, const SkillScope &scope)
{
    const Result<Skill> skill = findSkills(scope, ownerAskedFor(arguments)).find(arguments.operands.first());
    return skill.and_then([&scope](const Skill &found) { return readSkill(scope, found); })
        .map([&](const QString &body) {
            Json data = skillToJson(*skill);
            data["files"] = supportingFiles(*skill);
            data["instructions"] = body;
            return Report{describeSkill(*skill) + "\n\n" + body + '\n', data};
        });
}

Result<Report> makeSkill(const Arguments &arguments, const SkillScope &scope)
{
    const QString &name = arguments.operands.first();
    if (const Result<> named = checkSkillName(name); !named)
        return Report{.exit = Exit::usage(named.error().message)};
    return createSkill(scope, name, ownerAskedFor(arguments).value_or(Owner::User)).map([&name](const QString &file) {
        return Report{Tr::tr("Created %1. Fill it in.").arg(file) + '\n', {{"name", name}, {"path", file}}};
    });
}

Result<Report> deleteSkill(const Arguments &arguments, const SkillScope &scope)
{
    const Result<Skill> skill = findSkills(scope, ownerAskedFor(arguments)).find(arguments.operands.first());
    if (!skill)
        return failure(skill.error());
    Json data{{"name", skill->name}, {"path", skill->folder}, {"deleted", false}};
    if (arguments.flags.contains("--dry-run"))
        return Report{Tr::tr("Would delete %1").arg(skill->folder) + '\n', data};
    if (!arguments.flags.contains("--force"))
        return Report{
            {}, data, Exit::usage(Tr::tr("This deletes %1 for good. Add -f to go ahead.").arg(skill->folder))};
    // Of a folder that is a link, only the link goes.
    LocalWorkspace source(parentOf(skill->folder));
    data["deleted"] = true;
    return deletePath(source, childOf(source.folder(), nameOf(skill->folder)), {}).map([&] {
        return Report{Tr::tr("Deleted %1").arg(skill->folder) + '\n', data};
    });
}

/// The folders outside a project that its skills may link to.
Result<Report> trustFolders(const Arguments &arguments, const SkillScope &scope)
{
    const QString verb = arguments.operands.value(0, "list");
    const QString typed = arguments.operands.value(1);
    const QString folder = QDir::cleanPath(QDir().absoluteFilePath(typed));
    const QStringList verbs = typed.isEmpty() ? QStringList{"list", "ls", "clear"} : QStringList{"add", "revoke"};
    if (!verbs.contains(verb))
        return Report{.exit = Exit::usage(Tr::tr("After \"trust\" comes list, add DIR, revoke DIR or clear."))};
    if (verb == "add" && !QFileInfo(folder).isDir())
        return failure(Error::NotFound, Tr::tr("There is no folder \"%1\".").arg(typed));

    QStringList folders = verb == "clear" ? QStringList() : scope.extraFolders;
    const auto isMeant = [&](const QString &listed) {
        return listed == typed || QDir(expandHome(listed)) == QDir(folder);
    };
    if (!typed.isEmpty() && folders.removeIf(isMeant) == 0 && verb == "revoke")
        return failure(Error::NotFound, Tr::tr("%1 is not among the trusted folders.").arg(folder));
    if (verb == "add")
        folders.append(folder);
    const Result<> saved =
        folders == scope.extraFolders ? Result<>() : saveSettings({{{"skills", "extra_allowed_dirs"}, folders}});
    return saved.map([&folders] {
        const QString none = Tr::tr("No folder outside a project is trusted for its skills to link to.");
        return Report{(folders.isEmpty() ? none : folders.join('\n')) + '\n', folders};
    });
}

} // namespace

Subcommand skillsCommand()
{
    const QList<Flag> flags{agentFlag(), {"--project", "", Tr::tr("The project's own")}};
    const QList<Flag> deleteFlags{{"-f,--force", "", Tr::tr("Go ahead")}, {"--dry-run", "", Tr::tr("Only say which")}};
    return {"skills",
            Tr::tr("List, create and delete skills"),
            {{"list,ls", "", Tr::tr("List the skills, and name broken ones"), inScope(listSkills), flags},
             {"info", "NAME", Tr::tr("Print a skill"), inScope(showSkill), flags},
             {"create", "NAME", Tr::tr("Write an outline to fill in"), inScope(makeSkill), flags},
             {"delete", "NAME", Tr::tr("Delete a skill's folder for good"), inScope(deleteSkill), flags + deleteFlags},
             {"trust", "[VERB] [DIR]", Tr::tr("list, add, revoke or clear link targets"), inScope(trustFolders)}},
            {},
            '\n' + describeFlagsOfRun(agentFlags())};
}

} // namespace gatehouse
