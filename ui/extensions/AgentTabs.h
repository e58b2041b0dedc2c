#pragma once

class QWidget;

namespace gatehouse {

class Project;

QWidget *createSkillsTab(const Project &project);

/// The memory files in force, the subagents, and the trust in the project's.
QWidget *createAgentsTab(const Project &project);

} // namespace gatehouse
