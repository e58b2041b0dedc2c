#pragma once

#include "models/goal/Criterion.h"
#include "models/goal/GoalRequest.h"

#include <functional>

namespace gatehouse {

class GoalSession;

using Refusal = std::function<void(const Error &)>;

/// Carries out a slash command. `refuse` may be called at once or later, but never after the session has gone.
void carryOut(const GoalRequest &request, GoalSession &session, const Refusal &refuse);

/// Replaces the editor's criteria with a file's, as one step that can be undone. With nothing to edit, it starts a
/// rubric.
void importCriteria(const QString &path, GoalSession &session, const Refusal &refuse);
void exportCriteria(const QString &path, GoalSession &session, const Refusal &refuse);

} // namespace gatehouse
