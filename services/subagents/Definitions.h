#pragma once

#include "services/extensions/ProjectTrust.h"

#include <QStringList>

#include <optional>

// The kinds of subagent that people define, each in `agents/NAME/AGENTS.md`. All of this blocks.

namespace gatehouse {

struct SubagentDefinition {
    QString name;
    QString description;
    QString model; ///< Empty for the thread's own, as it is for all of a project's.
    QString prompt;
    QString file;
    QStringList remarks;                ///< On what is ignored in it.
    std::optional<Trustable> trustable; ///< Set for a project's.
    Trust trust = Trust::Trusted;
};

struct SubagentSet {
    QList<SubagentDefinition> definitions; ///< The user's, then the project's, trusted or not.
    QStringList problems;                  ///< One for each file that is left out.

    /// Those that `task` offers. A trusted one of the project's replaces the user's of the same name.
    QList<SubagentDefinition> inForce() const;
    /// For a list: whether it is in force, or why not.
    QString describeState(const SubagentDefinition &definition) const;
};

/// With no `agent`, only the project's.
SubagentSet findSubagents(const QString &folder, const QString &agent);

QList<Trustable> trustableSubagents(const QString &root);

} // namespace gatehouse
