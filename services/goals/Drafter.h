#pragma once

#include "models/goal/GoalCommand.h"
#include "services/agent/TurnContext.h"

namespace gatehouse {

/// Has the thread's model read the project and propose criteria. Nothing is run, and nothing takes force.
/// `drafted` gets what the model has used even if it fails.
Result<> draftCriteria(const DraftGoal &request, TurnContext &turn, GoalDrafted &drafted);

} // namespace gatehouse
