#include "ui/composer/SkillChoices.h"

#include "services/base/Background.h"
#include "services/config/Config.h"
#include "services/memory/NamedAgents.h"
#include "services/skills/Skills.h"
#include "services/text/Lines.h"

namespace gatehouse {

QFuture<QList<Choice>> loadSkillChoices(const ThreadInfo &thread)
{
    return inBackground([thread] {
        const Config config = loadConfig().value_or(Config());
        const SkillSet set = findSkills({thread.folder, agentInForce(thread.agent, config), config.extraSkillFolders});
        QList<Choice> choices;
        for (const auto &skill : set.skills)
            choices.append({skill.name, "/skill:" + oneLine(skill.name), oneLine(skill.description), {}, "play"});
        return choices;
    });
}

} // namespace gatehouse
