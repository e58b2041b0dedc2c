#pragma once

#include "services/gate/HookSay.h"
#include "services/hooks/Hook.h"
#include "services/hooks/HookProcess.h"

namespace gatehouse {

/// What one hook answered, or all that ran for one occasion.
struct HookReply {
    HookSay say;                 ///< Of hooks that guard tools.
    QStringList objections;      ///< From exit code 2 or `"decision": "block"`, on the other events.
    QStringList context;         ///< For the model.
    QStringList notices;         ///< For the user.
    std::optional<QString> halt; ///< From `"continue": false`: why the turn is to end.

    void add(const HookReply &later);
};

/// An error says, as a sentence about the hook, how it failed.
Result<HookReply> readHookReply(const Hook &hook, const HookOutput &output);

} // namespace gatehouse
