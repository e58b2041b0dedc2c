#pragma once

#include "services/agent/TurnContext.h"

namespace gatehouse {

/// Has a model decide the results in `graded` that are still Unverified, and no others. It sees the diff, the checks'
/// results and all that the agent's tools returned. What it leaves out or gives no evidence for stays Unverified.
Result<> askGrader(Graded &graded, const Rubric &rubric, const QString &diff, TurnContext &turn);

} // namespace gatehouse
