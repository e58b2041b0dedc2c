#pragma once

#include "models/ThreadSandbox.h"
#include "models/sandbox/NetworkPolicy.h"

namespace gatehouse {

/// What Gatehouse remembers of a sandbox. It is stored before the sandbox exists, and goes only after it.
struct SandboxRecord {
    /// What ends it, besides the user and its TTL.
    enum class Lifetime {
        Run,      ///< The end of the headless run that made it.
        Window,   ///< The user's choice, on quitting the window that made it.
        Thread,   ///< The deletion of its last thread.
        Kept,     ///< Nothing else.
        Attached, ///< It was made elsewhere, and Gatehouse never deletes it.
    };
    enum class Stage { Starting, Preparing, Ready };

    QString id;
    QString provider;
    Lifetime lifetime = Lifetime::Kept;
    Stage stage = Stage::Starting;
    QString folder;  ///< The working folder inside it. Known once it has started.
    QString project; ///< The folder on this computer that its work returns to.
    bool uploaded = false;
    QStringList threads; ///< The IDs of those that work in it.
    NetworkPolicy network;
    QDateTime created;
    QDateTime expires;      ///< Null for never.
    bool ttlChosen = false; ///< The user named the TTL, so it holds even for one that lasts with its thread.
    QString recipe;         ///< A digest of what was asked for, by which a retry finds it.

    /// Not stored: the program that was to finish or delete it has ended.
    bool leftRunning = false;

    bool hasExpired() const { return expires.isValid() && expires <= QDateTime::currentDateTimeUtc(); }
    ThreadSandbox forThread() const { return {id, provider, folder}; }
    bool operator==(const SandboxRecord &) const = default;
};

} // namespace gatehouse
