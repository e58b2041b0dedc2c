#pragma once

#include "models/ThreadInfo.h"
#include "services/sandbox/SandboxRequest.h"
#include "services/sandbox/providers/SandboxProvider.h"

// The life cycle of sandboxes, for the command line and the window alike. Every function blocks, reads the
// configuration afresh, and may be called from any thread but the GUI's.

namespace gatehouse {

/// Newest first. It asks no provider.
Result<QList<SandboxRecord>> listSandboxes();
Result<SandboxRecord> findSandbox(const QString &id);
Result<std::shared_ptr<SandboxProvider>> providerOf(const SandboxRecord &record);
/// What its provider says now.
Result<SandboxStatus> sandboxStatus(const QString &id, const std::stop_token &stop);
/// The provider's progress and the setup script's output, masked.
QString sandboxSetupLog(const QString &id);

/// For review. The variables that `sandboxes.pass_env` names come as permitted.
Result<SetupScript> previewSetupScript(const QString &path);

/// Creates a sandbox or attaches to one, then uploads, runs the setup script and limits the network. A failure or a
/// stop deletes what it created. The exception is Error::Timeout from a slow start, outside a headless run: that
/// sandbox stays listed, and the same request takes it up again.
Result<SandboxRecord> provideSandbox(SandboxRequest request, const SandboxProgressSink &progress,
                                     const std::stop_token &stop);

/// Whether it is of the thread's project, and all that the thread's profile demands.
Result<> checkSandboxSuits(const SandboxRecord &record, const ThreadInfo &thread);
/// Notes that a thread works in it, if the thread's profile allows that. From then on, a `local` one that this window
/// made lasts as long as the thread. The result is for ThreadController::setSandbox().
Result<ThreadSandbox> bindSandbox(const QString &id, const ThreadInfo &thread);

/// Lets it live that long from now.
Result<SandboxRecord> extendSandbox(const QString &id, qint64 ttlSeconds, const std::stop_token &stop);
/// Error::Conflict if the name is taken, unless it is to `replace` that one.
Result<> snapshotSandbox(const QString &id, const QString &name, const std::stop_token &stop, bool replace = false);
Result<QStringList> snapshotsOf(const QString &providerName, const std::stop_token &stop);
Result<> removeSandboxSnapshot(const QString &providerName, const QString &name, const std::stop_token &stop);

Result<QList<RefusedHost>> hostsRefusedTo(const QString &id, const std::stop_token &stop);
Result<SandboxRecord> allowSandboxHost(const QString &id, const QString &rule, const std::stop_token &stop);
Result<SandboxRecord> setSandboxNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop);

enum class UnreviewedWork { Save, Discard };

struct SandboxRemoval {
    QString id;
    QString patch;        ///< Where its unreviewed work was saved. Empty if there was none.
    bool deleted = false; ///< False for an attached one, which is only forgotten.
    bool wasGone = false;
    QStringList omitted; ///< Sentences on changes that the patch could not hold.

    /// Says what happened, in whole sentences.
    QString describe() const;
};

/// If the work cannot be saved, the sandbox stays.
Result<SandboxRemoval> removeSandbox(const QString &id, UnreviewedWork work, const std::stop_token &stop);

/// For edits that were never saved to a sandbox that has gone: writes the texts beside its patch, and gives the folder.
Result<QString> rescueEdits(const QString &id, const QMap<QString, QString> &textsByPath);
/// Drops the record alone, for a sandbox that can no longer be reached.
Result<SandboxRemoval> forgetSandbox(const QString &id);

/// For after a thread has been deleted: removes the sandboxes that lasted only for it.
Result<QList<SandboxRemoval>> releaseSandboxesOf(const QString &threadId, const std::stop_token &stop);

/// Removes those whose TTL is over or whose threads are all gone. One that fails stays for the next sweep.
QList<Result<SandboxRemoval>> sweepSandboxes(const std::stop_token &stop);

/// Those that this process made and that the user must decide about on quitting: removeSandbox() or keepSandbox().
QList<SandboxRecord> sandboxesToSettle();
/// From now on it lasts until it is removed or its TTL is over, and no longer counts as left running.
Result<SandboxRecord> keepSandbox(const QString &id);

} // namespace gatehouse
