#pragma once

#include "models/Message.h"
#include "models/Result.h"

namespace gatehouse {

struct ModelRequest;

/// The steps of the tour, in order. Each is a thread of its own, and needs nothing from those before it.
enum class TourScene { Review, Goal, Sandbox };

/// What the user is invited to send.
QString tourRequest(TourScene scene);

/// The scripted model's next reply. It follows from the conversation alone, so it fits whatever the user has rejected,
/// dropped or stopped.
Result<Reply> scriptedReply(TourScene scene, const ModelRequest &request);

} // namespace gatehouse
