#include "services/skills/Repertoire.h"

#include "models/ThreadInfo.h"
#include "models/Tr.h"
#include "services/agent/Mentions.h"
#include "services/agent/TurnContext.h"
#include "services/config/Config.h"
#include "services/context/Excerpt.h"
#include "services/memory/NamedAgents.h"
#include "services/memory/NestedMemory.h"
#include "services/memory/Remember.h"
#include "services/skills/Invocation.h"
#include "services/subagents/TaskTool.h"
#include "services/workspace/Paths.h"

namespace gatehouse {

Repertoire::Repertoire(const ThreadInfo &thread, const Config &config)
    : m_scope{thread.folder, agentInForce(thread.agent, config), config.extraSkillFolders},
      m_savesUnasked(config.autoSaveMemory),
      m_memory(standingMemory(InstructionReader(thread.folder), m_scope.agent)),
      m_skills(findSkills(m_scope)),
      m_subagents(findSubagents(thread.folder, m_scope.agent)),
      m_skillTool(m_scope, m_skills)
{
    if (!traitsOf(thread.profile).trustsProject)
        m_subagents.definitions.removeIf([](const SubagentDefinition &each) { return each.trustable.has_value(); });
    if (const QList<SubagentDefinition> defined = m_subagents.inForce(); !defined.isEmpty())
        m_taskTool = taskToolWith(defined);
}

QList<const Tool *> Repertoire::tools() const
{
    QList<const Tool *> tools{m_taskTool ? m_taskTool.get() : &taskTool()};
    if (!m_skills.skills.isEmpty())
        tools.append(&m_skillTool);
    return tools;
}

void Repertoire::extend(SystemPrompt &prompt, const RunOptions &options) const
{
    QString memory;
    for (const MemoryFile &file : m_memory) {
        if (!file.text.isEmpty()) {
            memory += "\nFollow these conventions, from " + file.path + ":\n" +
                      enclosed("conventions", {}, '\n' + file.text + '\n') + '\n';
        }
        prompt.warnings.append(file.problem);
    }
    if (!memory.isEmpty() && m_savesUnasked && !options.headless)
        memory += "When the user states a lasting preference or rule, add a line to the fitting file of conventions.\n";
    prompt.memory = memory;
    prompt.skills = m_skillTool.describeSkills();
    prompt.text += prompt.memory + prompt.skills;

    prompt.warnings += m_skills.problems + m_subagents.problems;
    for (const SubagentDefinition &definition : m_subagents.definitions) {
        if (definition.trust == Trust::Trusted) {
            prompt.warnings += definition.remarks;
        } else if (options.headless && definition.trust != Trust::Declined) { // the window offers to trust it
            prompt.warnings.append(Tr::tr("The project's subagent %1 is not trusted, and so not offered. Read %2, then "
                                          "run \"gatehouse agents trust %1\".")
                                       .arg(definition.name, definition.file));
        }
    }
    if (m_scope.agent != DefaultAgent && belongingsOf(m_scope.agent).isEmpty()) {
        prompt.warnings.append(Tr::tr("The agent %1 has no memory, skills or subagents yet. The agents are: %2.")
                                   .arg(m_scope.agent, listAgents().join(", ")));
    }
    prompt.warnings.removeAll(QString());
}

SubagentDefinition Repertoire::subagent(const QString &name) const
{
    const QList<SubagentDefinition> defined = m_subagents.inForce();
    const auto found = std::ranges::find(defined, name, &SubagentDefinition::name);
    return found == defined.end() ? SubagentDefinition() : *found;
}

Result<> Repertoire::admit(const QString &typed, const TurnContext &turn) const
{
    const std::optional<QString> name = invokedSkill(typed);
    if (!name || turn.journal.conversation().isMidTurn())
        return {};
    return m_skills.find(*name).map([](const Skill &) {});
}

Result<> Repertoire::followMessage(const QString &typed, TurnContext &turn) const
{
    if (const std::optional<RememberRequest> request = RememberRequest::parse(typed))
        return remember(*request, m_scope.agent, turn);
    const std::optional<QString> name = invokedSkill(typed);
    return (name ? invoke(*name, turn) : Result<>()).and_then([&] {
        return giveNestedMemory(findMentions(typed).mid(0, MostAttachments), turn);
    });
}

/// A slip in a message that joins a running turn must not end that turn.
Result<> Repertoire::invoke(const QString &name, TurnContext &turn) const
{
    const Result<InstructionsLoaded> loaded = m_skills.find(name).and_then([this](const Skill &skill) {
        return m_skillTool.load(skill).map([&](const QString &text) {
            return InstructionsLoaded{InstructionsLoaded::Kind::Skill, skill.name,
                                      relativeTo(m_scope.folder, skill.file()), text};
        });
    });
    if (loaded)
        return turn.journal.record(*loaded);
    return turn.journal.recordAll(
        {Notice{loaded.error().message}, Hint{"That skill could not be loaded. Do not guess at what it says."}}, {});
}

} // namespace gatehouse
