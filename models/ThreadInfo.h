#pragma once

#include "models/Message.h"

#include <QDateTime>

namespace gatehouse {

enum class ThreadState { Idle, Working, NeedsReview, NeedsAnswer };

/// What the list of threads shows, without reading any thread's log.
struct ThreadInfo {
    QString id;
    QString folder; ///< The working folder, with links resolved.
    QString title;  ///< The start of the first message, until the user renames it.
    QString model;  ///< The one used last.
    QDateTime created;
    QDateTime updated;
    Usage usage;               ///< Summed over the thread.
    bool awaitsPerson = false; ///< A review or a form was open when it was last stored.
    bool goalMet = false;      ///< Its goal is complete.
    bool stored = false;       ///< False until its first message.

    /// A new thread with a fresh id.
    static ThreadInfo create(const QString &folder);
};

} // namespace gatehouse
