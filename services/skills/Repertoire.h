#pragma once

#include "services/agent/SystemPrompt.h"
#include "services/memory/Memory.h"
#include "services/skills/SkillTool.h"
#include "services/subagents/Definitions.h"

#include <memory>

namespace gatehouse {

struct Config;
struct RunOptions;
struct ThreadInfo;
struct TurnContext;

/// The memory, skills and subagent definitions of one turn. They are read once, so that the start of each request stays
/// the same, and every agent of the turn may use them from its own thread.
class Repertoire {
public:
    /// Blocking.
    Repertoire(const ThreadInfo &thread, const Config &config);
    ~Repertoire() = default;
    Q_DISABLE_COPY_MOVE(Repertoire)

    /// `task`, and `load_skill` if there is a skill.
    QList<const Tool *> tools() const;
    void extend(SystemPrompt &prompt, const RunOptions &options) const;
    /// Empty for one that is not defined, such as the usual general-purpose.
    SubagentDefinition subagent(const QString &name) const;

    /// Fails for a message that would open a turn with a skill that does not exist, so that it can be corrected.
    Result<> admit(const QString &typed, const TurnContext &turn) const;
    /// Records what a stored message calls for: its skill, a note to remember, and the memory for the files it names.
    Result<> followMessage(const QString &typed, TurnContext &turn) const;

private:
    Result<> invoke(const QString &name, TurnContext &turn) const;

    SkillScope m_scope;
    bool m_savesUnasked;
    QList<MemoryFile> m_memory;
    SkillSet m_skills;
    SubagentSet m_subagents;
    SkillTool m_skillTool;
    std::unique_ptr<Tool> m_taskTool; ///< Null unless a subagent is defined.
};

} // namespace gatehouse
