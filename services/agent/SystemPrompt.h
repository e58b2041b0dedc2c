#pragma once

#include "services/gate/Policy.h"

namespace gatehouse {

struct SandboxRecord;

struct SystemPrompt {
    QString text;
    QStringList warnings; ///< For the user, about instructions that were left out.
    QString memory;       ///< This and the next are parts of the text, kept apart to be measured.
    QString skills;
};

/// The standing instructions, where the agent is, and what it may do unasked. A Repertoire adds the rest.
SystemPrompt buildSystemPrompt(const Policy &policy, const SandboxRecord *sandbox);

/// Who reviews the agent's actions. It is apart from the rest, since the mode can change at any time.
QString describeMode(Mode mode);

} // namespace gatehouse
