#pragma once

#include "services/base/Json.h"
#include "services/tools/Toolbox.h"
#include "services/workspace/LocalWorkspace.h"
#include "tests/support/Scratch.h"

namespace gatehouse::test {

/// The real tools over a scratch project, with every action approved through the real gate.
struct ToolBench : Scratch {
    LocalWorkspace workspace{project()};
    PathRules rules;
    EncodingChoices encodings;
    std::stop_source stop;
    OutputSink showOutput;

    Prepared prepare(const QString &tool, const Json &arguments, const WorkspaceReader *files = nullptr) const;
    /// Error::Invalid if `prepared` is not an action.
    Result<ToolOutcome> commit(const QString &tool, const Json &arguments, const Prepared &prepared);
    ToolOutcome call(const QString &tool, const Json &arguments);

    ToolOutcome edit(const QString &name, const QString &oldText, const QString &newText);
    ToolOutcome overwrite(const QString &name, const QString &content);
};

/// The effect that was prepared, or an empty one if it is not of that kind.
template <typename Kind>
Kind effectOf(const Prepared &prepared)
{
    const auto *action = std::get_if<Action>(&prepared);
    return action != nullptr && action->as<Kind>() != nullptr ? *action->as<Kind>() : Kind();
}

} // namespace gatehouse::test
