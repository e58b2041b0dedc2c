#pragma once

#include "models/Message.h"
#include "models/Profile.h"
#include "models/ThreadSandbox.h"

#include <QDateTime>

namespace gatehouse {

enum class ThreadState { Idle, Working, NeedsReview, NeedsAnswer };

/// What the list of threads shows, without reading any thread's log.
struct ThreadInfo {
    QString id;
    QString folder; ///< The project on this computer, with links resolved.
    QString title;  ///< The start of the first message, until the user renames it.
    QString model;  ///< The one used last.
    QDateTime created;
    QDateTime updated;
    Usage usage;               ///< Summed over the thread.
    bool awaitsPerson = false; ///< A review or a form was open when it was last stored.
    bool goalMet = false;      ///< Its goal is complete.
    bool stored = false;       ///< False until its first message.
    Profile profile = Profile::Trusted;
    ThreadSandbox sandbox;
    QString agent;  ///< The named agent whose memory, skills and subagents it has; empty for the default one.
    QString effort; ///< Of reasoning; empty for the configured one.

    /// The folder that the paths in its events are under.
    QString workingFolder() const { return sandbox.isSet() ? sandbox.folder : folder; }

    /// A new thread with a fresh id.
    static ThreadInfo create(const QString &folder);
};

} // namespace gatehouse
