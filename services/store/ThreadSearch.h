#pragma once

#include "models/Result.h"
#include "models/ThreadInfo.h"

namespace gatehouse {

class ThreadStore;

struct ThreadHit {
    ThreadInfo thread;
    QString excerpt; ///< One line from around the words.
};

/// Blocking. The threads in which the user or the agent wrote these words: those of `folder` first, and then the most
/// recently updated. Case is ignored in Latin letters without accents.
Result<QList<ThreadHit>> searchThreads(ThreadStore &store, const QString &words, const QString &folder, int limit);

} // namespace gatehouse
