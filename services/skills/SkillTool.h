#pragma once

#include "services/skills/Skills.h"
#include "services/tools/ToolSupport.h"

namespace gatehouse {

/// `load_skill`. It reads on this computer wherever the other tools act, and only within a skill's folder.
class SkillTool final : public FreeTool {
public:
    /// Both must outlive it.
    SkillTool(const SkillScope &scope, const SkillSet &set) : m_scope(scope), m_set(set) {}

    ToolSpec spec() const override;

    /// The system prompt's part, whose size is limited however many skills there are.
    QString describeSkills() const;
    /// A page of the skill's instructions, or of one of its files, from that character on.
    Result<QString> load(const Skill &skill, const QString &file = {}, qint64 offset = 0) const;

protected:
    Result<ToolOutcome> answer(const nlohmann::json &arguments, const PrepareContext &context) const override;

private:
    QString listSkills(qsizetype longestDescription) const;

    const SkillScope &m_scope;
    const SkillSet &m_set;
};

} // namespace gatehouse
