#pragma once

#include <functional>

class QObject;

namespace gatehouse {

class ThreadController;

/// Stops a thread's turn and its background commands, for which destroying its controller would wait. `then` is called
/// once they have ended, unless `context` has gone; at once if there are none.
void windDown(ThreadController &thread, QObject *context, const std::function<void()> &then);

} // namespace gatehouse
