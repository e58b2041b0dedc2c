#include "ui/extensions/AgentTabs.h"

#include "models/Tr.h"
#include "services/memory/Memory.h"
#include "services/subagents/Definitions.h"
#include "services/text/Lines.h"
#include "services/workspace/Paths.h"
#include "ui/extensions/FilesTab.h"
#include "ui/widgets/Prompts.h"
#include "ui/window/Project.h"

#include <QMenu>

namespace gatehouse {
namespace {

constexpr qsizetype LongestShownSkill = 100'000;

RowTable::Cell fileCell(const QString &file, const SkillScope &scope)
{
    return {oneLine(abbreviatedPath(relativeTo(scope.folder, file))), &Theme::muted};
}

RowTable::Cell stateCell(const QString &state, bool isInForce)
{
    return {state, isInForce ? &Theme::good : &Theme::muted, FontRole::Body, true};
}

FilesTab::Entries loadSkillEntries(const SkillScope &scope)
{
    const SkillSet set = findSkills(scope);
    FilesTab::Entries found{.problems = set.problems};
    for (const auto &skill : set.skills) {
        found.entries.append(
            {{{oneLine(skill.name)},
              {oneLine(skill.description), &Theme::muted},
              fileCell(parentOf(skill.folder), scope)},
             skill.file(),
             describeSkill(skill) + "\n\n" + readSkill(scope, skill).value_or(QString()).left(LongestShownSkill)});
    }
    return found;
}

FilesTab::Entries loadAgentEntries(const SkillScope &scope)
{
    const SubagentSet set = findSubagents(scope.folder, scope.agent);
    FilesTab::Entries found{.problems = set.problems};
    for (const MemoryFile &file : standingMemory(InstructionReader(scope.folder), scope.agent)) {
        const QString what = file.owner == Owner::User ? Tr::tr("Your memory") : Tr::tr("The project's memory");
        found.entries.append(
            {{{what}, stateCell(describeState(file), !file.text.isEmpty()), fileCell(file.path, scope)},
             file.path,
             file.text});
        found.problems.append(file.problem);
    }
    for (const SubagentDefinition &definition : set.definitions) {
        const bool isTrusted = definition.trust == Trust::Trusted;
        const QStringList parts{definition.description, definition.model, definition.prompt};
        found.entries.append({{{Tr::tr("Subagent %1").arg(oneLine(definition.name))},
                               stateCell(set.describeState(definition), isTrusted),
                               fileCell(definition.file, scope)},
                              definition.file,
                              definition.trustable ? definition.trustable->content : parts.join("\n\n"),
                              definition.trustable,
                              isTrusted});
        found.problems += definition.remarks;
    }
    found.problems.removeAll(QString());
    return found;
}

void askForSkill(FilesTab &tab, Owner owner)
{
    askForLine(tab, {Tr::tr("Name the new skill"), {}, Tr::tr("Create")}, [&tab, owner](const QString &typed) {
        const QString name = typed.simplified().toLower().replace(u' ', u'-');
        tab.follow(inBackground([scope = tab.scope(), name, owner] { return createSkill(scope, name, owner); }));
    });
}

} // namespace

QWidget *createSkillsTab(const Project &project)
{
    auto *tab = new FilesTab(
        project, {.name = "skills",
                  .title = Tr::tr("Skills"),
                  .note = Tr::tr("The agent loads a skill when it fits, or when you type /skill:NAME."),
                  .whenEmpty = Tr::tr("There are no skills yet. A skill is a folder with a SKILL.md, which tells the "
                                      "agent how to do one kind of task."),
                  .columns = {{Tr::tr("Name"), 3}, {Tr::tr("Description"), 8}, {Tr::tr("Folder"), 4}},
                  .load = loadSkillEntries});
    Button *add = controls::button("newSkill", Tr::tr("New skill"));
    add->setDropsDown(true);
    tab->addButton(add);
    QObject::connect(add, &Button::clicked, tab, [tab, add] {
        QMenu *menu = controls::passingMenu("newSkillMenu", *tab);
        menu->addAction(Tr::tr("For this project"), tab, [tab] { askForSkill(*tab, Owner::Project); });
        menu->addAction(Tr::tr("For all of my projects"), tab, [tab] { askForSkill(*tab, Owner::User); });
        controls::popUpBelow(*menu, *add);
    });
    return tab;
}

QWidget *createAgentsTab(const Project &project)
{
    return new FilesTab(
        project, {.name = "agents",
                  .title = Tr::tr("Memory and subagents"),
                  .note = Tr::tr("A subfolder's AGENTS.md joins these when the agent first works there."),
                  .whenEmpty = Tr::tr("There is no memory yet. Write an AGENTS.md, or type /remember and a note."),
                  .columns = {{Tr::tr("What"), 4}, {Tr::tr("State"), 4}, {Tr::tr("File"), 7}},
                  .load = loadAgentEntries});
}

} // namespace gatehouse
