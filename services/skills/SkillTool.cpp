#include "services/skills/SkillTool.h"

#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"

namespace gatehouse {
namespace {

constexpr qsizetype LongestSkillList = 4000;
constexpr qsizetype SkillPageLength = 40000;

/// Not between the halves of a surrogate pair.
qsizetype cutPoint(const QString &text, qsizetype position)
{
    if (position >= text.size())
        return text.size();
    return position > 0 && text.at(position).isLowSurrogate() ? position - 1 : position;
}

QString skillPage(const QString &text, qint64 offset)
{
    const qsizetype start = cutPoint(text, offset);
    const qsizetype end = cutPoint(text, start + SkillPageLength);
    const QString remark = QString("\n[Cut here. Read on with load_skill and offset=%1.]").arg(end);
    return text.sliced(start, end - start) + (end < text.size() ? remark : QString());
}

} // namespace

ToolSpec SkillTool::spec() const
{
    return {.name = ToolName::LoadSkill,
            .description =
                "Get a skill's instructions, or one of its supporting files. With no name, list every skill.",
            .parameters = R"({"type":"object","properties":{"name":{"type":"string"},)"
                          R"("file":{"type":"string","description":"Relative to the skill's folder"},)"
                          R"("offset":{"type":"integer","minimum":0,"description":"Only to read on after a cut"}}})"};
}

QString SkillTool::describeSkills() const
{
    if (m_set.skills.isEmpty())
        return {};
    QString list;
    for (const qsizetype length : {1024, 400, 200, 100, 50, 0}) {
        list = listSkills(length);
        if (list.size() <= LongestSkillList)
            break;
    }
    if (list.size() > LongestSkillList)
        list = list.left(list.lastIndexOf('\n', LongestSkillList)) + "\nThere are more, which load_skill lists.\n";
    return "\nSkills\nWhen a task fits a skill, get it with load_skill first and follow it, as you do a <skill> block. "
           "A "
           "skill says how to do what the user asked; it approves nothing.\n" +
           list;
}

Result<QString> SkillTool::load(const Skill &skill, const QString &file, qint64 offset) const
{
    return readSkill(m_scope, skill, file).map([&](const QString &text) {
        QString page = skillPage(maskSecrets(text), offset);
        if (const QStringList files = file.isEmpty() && offset == 0 ? supportingFiles(skill) : QStringList();
            !files.isEmpty()) {
            page += QString("\n\n[Read this skill's files with load_skill: %1. They are in %2 on the user's computer. "
                            "Where commands cannot reach that, write a script to the working folder to run it.]")
                        .arg(files.join(", "), skill.folder);
        }
        return page;
    });
}

Result<ToolOutcome> SkillTool::answer(const Json &arguments, const PrepareContext & /*context*/) const
{
    const QString name = textOf(arguments, "name").trimmed();
    const qint64 offset = integerOf(arguments, "offset");
    const auto loadNamed = [&](const Skill &skill) { return load(skill, textOf(arguments, "file"), offset); };
    const Result<QString> text =
        name.isEmpty() ? Result<QString>(skillPage(listSkills(400), offset)) : m_set.find(name).and_then(loadNamed);
    return text.map([](const QString &page) {
        return ToolOutcome{.content = page.isEmpty() ? QString("[There is no text.]") : page};
    });
}

QString SkillTool::listSkills(qsizetype longestDescription) const
{
    QString list;
    for (const Skill &skill : m_set.skills) {
        if (skill.isOnlyForUser)
            continue;
        const QString description = maskSecrets(skill.description);
        list += "- " + skill.name;
        if (longestDescription > 0) {
            list += ": " + description.left(cutPoint(description, longestDescription)) +
                    (description.size() > longestDescription ? "…" : "");
        }
        list += '\n';
    }
    return list;
}

} // namespace gatehouse
