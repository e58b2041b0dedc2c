#include "services/skills/Skills.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Suggest.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/memory/NamedAgents.h"
#include "services/skills/FrontMatter.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype MostSupportingFiles = 60;
constexpr qsizetype MostFoldersInSkill = 40;

struct SkillSource {
    QString folder;
    Owner owner = Owner::User;
};

/// A later one wins.
QList<SkillSource> skillSources(const QString &root, const QString &agent)
{
    const QStringList projects = projectExtensionFolders(root);
    QList<SkillSource> sources;
    const auto add = [&](const QStringList &folders, Owner owner) {
        for (const QString &folder : owner == Owner::User || !projects.isEmpty() ? folders : QStringList())
            sources.append({childOf(folder, "skills"), owner});
    };
    add(agentFolders(agent) << QDir::home().filePath(".agents"), Owner::User);
    add(projects + QStringList{childOf(root, ".agents")}, Owner::Project);
    add({QDir::home().filePath(".claude")}, Owner::User);
    add({childOf(root, ".claude")}, Owner::Project);
    return sources;
}

Result<FrontMatter> readSkillFile(const InstructionReader &reader, const Skill &skill)
{
    const Result<QString> text = reader.read(skill.file(), skill.owner);
    if (!text)
        return failure(text.error().kind, leftOut(skill.file(), text.error()));
    return FrontMatter::parse(*text, skill.file());
}

Skill described(Skill skill, const FrontMatter &matter)
{
    skill.name = matter.name();
    skill.description = matter.description();
    skill.isOnlyForUser = QStringList{"true", "yes", "on"}.contains(matter.value("disable-model-invocation").toLower());
    if (const Result<> named = checkSkillName(skill.name); !named)
        skill.remarks.append(matter.remarkOn("name", named.error().message));
    else if (skill.name != nameOf(skill.folder))
        skill.remarks.append(matter.remarkOn("name", Tr::tr("The name differs from the folder's.")));
    if (!matter.value("allowed-tools").isEmpty()) {
        skill.remarks.append(
            matter.remarkOn("allowed-tools", Tr::tr("allowed-tools allows nothing: every action passes the gate.")));
    }
    return skill;
}

} // namespace

Result<Skill> SkillSet::find(const QString &name) const
{
    if (const auto exact = std::ranges::find(skills, name, &Skill::name); exact != skills.end())
        return *exact;
    QStringList names;
    for (const Skill &skill : skills) {
        if (skill.name.compare(name, Qt::CaseInsensitive) == 0)
            return skill;
        names.append(skill.name);
    }
    if (const QStringList broken = problems.filter('/' + name + "/SKILL.md"); !broken.isEmpty())
        return failure(Error::Invalid, broken.last());
    if (const QString nearest = nearestWord(name, names); !nearest.isEmpty())
        return failure(Error::NotFound, Tr::tr("There is no skill \"%1\". Did you mean %2?").arg(name, nearest));
    return failure(Error::NotFound, Tr::tr(R"(There is no skill "%1". See "gatehouse skills list".)").arg(name));
}

SkillSet findSkills(const SkillScope &scope, std::optional<Owner> only)
{
    const InstructionReader reader(scope.folder, scope.extraFolders);
    QMap<QString, Skill> byName;
    QStringList problems;
    for (const auto &[source, owner] : skillSources(reader.root(), scope.agent)) {
        for (const QString &entry : QDir(source).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            const Skill found{.folder = childOf(source, entry), .owner = owner};
            if (only.value_or(owner) != owner || !isPresent(found.file()))
                continue;
            const Result<FrontMatter> matter = readSkillFile(reader, found);
            if (!matter) {
                problems.append(matter.error().message);
                continue;
            }
            Skill skill = described(found, *matter);
            if (const auto earlier = byName.constFind(skill.name); earlier != byName.constEnd())
                skill.hidden = earlier->hidden + QStringList{earlier->folder};
            byName.insert(skill.name, skill);
        }
    }
    return {byName.values(), problems};
}

Result<QString> readSkill(const SkillScope &scope, const Skill &skill, const QString &file)
{
    const InstructionReader reader(scope.folder, scope.extraFolders);
    if (file.isEmpty())
        return readSkillFile(reader, skill).map(&FrontMatter::body);
    const QString folder = reader.files().resolve(skill.folder).value_or(skill.folder);
    return reader.files().resolve(QDir(folder).filePath(file)).and_then([&](const QString &path) -> Result<QString> {
        if (!isInside(path, folder))
            return failure(Error::Denied, Tr::tr("It is not in the skill's folder."));
        return reader.read(path, skill.owner, folder);
    });
}

QStringList supportingFiles(const Skill &skill)
{
    const QDir top(skill.folder);
    QStringList files;
    QStringList folders{skill.folder};
    for (qsizetype next = 0; next < std::min(folders.size(), MostFoldersInSkill); ++next) {
        const QDir folder(folders.at(next));
        for (const QFileInfo &entry :
             folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name)) {
            if (!entry.isDir())
                files.append(top.relativeFilePath(entry.filePath()));
            else if (!entry.isSymLink())
                folders.append(entry.filePath());
        }
    }
    files.removeOne("SKILL.md");
    return files.mid(0, MostSupportingFiles);
}

QString describeSkill(const Skill &skill)
{
    QStringList lines{skill.file(), skill.description};
    if (const QStringList files = supportingFiles(skill); !files.isEmpty())
        lines.append(Tr::tr("Supporting files: %1").arg(files.join(", ")));
    for (const QString &folder : skill.hidden)
        lines.append(Tr::tr("It takes the place of %1.").arg(folder));
    return (lines + skill.remarks).join('\n');
}

Result<> checkSkillName(const QString &name)
{
    static const QRegularExpression Fit(R"(\A(?=.{1,64}\z)[\p{Ll}\p{Lo}0-9]+(-[\p{Ll}\p{Lo}0-9]+)*\z)");
    if (Fit.match(name).hasMatch())
        return {};
    return failure(Error::Invalid, Tr::tr("A skill's name should be lower-case letters and digits, with single hyphens "
                                          "between them, and at most 64 characters long."));
}

Result<QString> createSkill(const SkillScope &scope, const QString &name, Owner owner)
{
    const InstructionReader reader(scope.folder);
    const QStringList homes = owner == Owner::User ? agentFolders(scope.agent) : projectExtensionFolders(reader.root());
    if (homes.isEmpty())
        return failure(Error::Invalid, Tr::tr("The home folder is no project. Change to a project's folder."));
    QString file = homes.last() + "/skills/" + name + "/SKILL.md";
    const QByteArray outline = embeddedFile("prompts/new-skill.md").replace("NAME", name.toUtf8());
    return checkSkillName(name)
        .and_then([&]() -> Result<QString> {
            if (isPresent(file))
                return failure(Error::Conflict, Tr::tr("%1 exists already. Choose another name.").arg(file));
            return reader.locate(file, owner);
        })
        .and_then([&outline](const QString &path) { return saveAs(path, outline, Tr::tr("Create a skill")); })
        .map([&file] { return std::move(file); });
}

} // namespace gatehouse
