#pragma once

#include "models/sandbox/ProviderInfo.h"

#include <QDeadlineTimer>

#include <functional>
#include <memory>
#include <stop_token>

namespace gatehouse {

/// Gives the next piece of a stream, or an empty one at its end. An error ends the operation, and is its result.
using ByteSource = std::function<Result<QByteArray>()>;
/// Takes the next piece of a stream. An error ends the operation, and is its result.
using ByteSink = std::function<Result<>(const QByteArray &piece)>;

ByteSource sourceOf(QByteArray bytes);
/// Appends to `bytes`, which must outlive it. Fails as TooLarge beyond `limit`, since a sandbox may send without end.
ByteSink sinkInto(QByteArray &bytes, qsizetype limit = qsizetype{64} << 20);

/// A script to run in a sandbox. Whatever it leaves running ends with it.
struct SandboxCommand {
    QString script;                     ///< For a POSIX `sh`. It may be long, and no process list shows it.
    QString folder;                     ///< Empty for the working folder.
    QMap<QString, QString> environment; ///< On top of the sandbox's own. Nothing of this computer's is passed.
    ByteSource input;                   ///< Unset for none.
    ByteSink output;                    ///< Unset to discard it.
    ByteSink errors;
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    /// It needs no network and leaves no process behind, which lets a provider start it faster.
    bool isFileOperation = false;
};

/// How to give a person a shell in a sandbox. Run it as a child, on their terminal, and hold this until it ends.
struct SandboxShell {
    QStringList arguments;        ///< The first is the program's path.
    std::shared_ptr<void> needed; ///< What the shell depends on meanwhile, such as its proxy.
};

/// Makes sandboxes and runs scripts in them. All else is built on that, and is the same for every provider.
///
/// Every call blocks, may come from any thread but the GUI's, and may overlap with others. Streams are served on the
/// calling thread. A stop gives Error::Cancelled. A sandbox that is gone or cannot be reached gives Error::Lost, which
/// nothing else does. Nothing here asks the gate: callers do.
class SandboxProvider {
public:
    explicit SandboxProvider(ProviderOrigin origin) : m_origin(std::move(origin)) {}
    virtual ~SandboxProvider() = default;
    Q_DISABLE_COPY_MOVE(SandboxProvider)

    /// Known without starting anything.
    const ProviderOrigin &origin() const { return m_origin; }
    /// Tries the provider out, which starts a program.
    virtual ProviderInfo describe(const std::stop_token &stop) = 0;

    /// If `spec.id` exists already, this gives its status and makes no second one. Follow it with awaitReady().
    virtual Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) = 0;
    /// Gone is a state, not an error: Error::Lost here means that the provider could not find out.
    virtual Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) = 0;
    /// Those that Gatehouse made and has not removed.
    virtual Result<QList<SandboxStatus>> list(const std::stop_token &stop) = 0;
    /// Removing one that is gone succeeds.
    virtual Result<> remove(const QString &id, const std::stop_token &stop) = 0;

    /// Gives the exit code, which is 128 + N after signal N. A stop, or the deadline (Error::Timeout), ends the script
    /// in the sandbox too. A missing `folder` is Error::NotFound.
    virtual Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) = 0;
    /// Replaces the file at an absolute path once all of it has arrived, and makes its folders. By default through
    /// run().
    virtual Result<> upload(const QString &id, const QString &path, const ByteSource &content,
                            const std::stop_token &stop);
    /// What is no regular file is Error::NotFound. By default through run().
    virtual Result<> download(const QString &id, const QString &path, const ByteSink &content,
                              const std::stop_token &stop);

    // What follows is optional. By default it fails as Error::Invalid, unless a comment says otherwise.

    /// Starts a Stopped sandbox again, with its files.
    virtual Result<> resume(const QString &id, const std::stop_token &stop);
    /// Lets it live that long from now. Succeeds by default, as the caller then keeps the time.
    virtual Result<> extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop);
    /// Also changes the allowlist of commands that are running.
    virtual Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop);
    /// Tries from within whether a closed network is closed, where that is in doubt. Succeeds by default.
    virtual Result<> confirmClosed(const QString &id, const std::stop_token &stop);
    /// The latest first, less those that are allowed by now. None by default.
    virtual Result<QList<RefusedHost>> refusedHosts(const QString &id, const std::stop_token &stop);
    /// Replaces a snapshot of that name.
    virtual Result<> snapshot(const QString &id, const QString &name, const std::stop_token &stop);
    /// None by default.
    virtual Result<QStringList> snapshots(const std::stop_token &stop);
    virtual Result<> removeSnapshot(const QString &name, const std::stop_token &stop);
    virtual Result<SandboxShell> shell(const QString &id, const std::stop_token &stop);

protected:
    Error lostError(const QString &id) const;

private:
    ProviderOrigin m_origin;
};

/// Asks until the sandbox is Ready, resumes it if it is Stopped, and reports each new `detail`. One that is Gone or
/// Failed gives Error::Lost, and one that is still starting at the deadline Error::Timeout.
Result<SandboxStatus> awaitReady(SandboxProvider &provider, const QString &id, QDeadlineTimer deadline,
                                 const std::function<void(const QString &detail)> &report, const std::stop_token &stop);

} // namespace gatehouse
