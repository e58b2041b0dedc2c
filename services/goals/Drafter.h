#pragma once

#include "models/goal/GoalCommand.h"
#include "services/agent/TurnContext.h"

namespace gatehouse {

/// Has the thread's model read the project and propose criteria. Nothing is run, and nothing takes force.
Result<GoalDrafted> draftCriteria(const DraftGoal &request, TurnContext &turn);

} // namespace gatehouse
