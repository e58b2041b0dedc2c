#pragma once

#include "services/memory/InstructionReader.h"

namespace gatehouse {

struct TurnContext;

/// `/remember [--user] [note]`
struct RememberRequest {
    Owner owner = Owner::Project;
    QString note; ///< Empty if the agent is to work out what is worth keeping.

    static std::optional<RememberRequest> parse(const QString &typed);
};

/// Puts the note to the gate, as a change to the memory file on this computer, and tells the model what came of it.
Result<> remember(const RememberRequest &request, const QString &agent, TurnContext &turn);

} // namespace gatehouse
