#pragma once

#include "services/gate/Policy.h"

namespace gatehouse {

struct SandboxRecord;

struct SystemPrompt {
    QString text;
    QStringList warnings; ///< For the user, about instructions that were left out.
};

/// The standing instructions, where the agent is, what it may do unasked, and every AGENTS.md that applies. With a
/// `sandbox`, those files are still read on this computer, out of reach of what runs there.
SystemPrompt buildSystemPrompt(const Policy &policy, const QString &project, const SandboxRecord *sandbox);

/// Who reviews the agent's actions. It is added to each request, since the mode can change at any time.
QString describeMode(Mode mode);

} // namespace gatehouse
