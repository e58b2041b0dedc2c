#include "services/sandbox/providers/SandboxProvider.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/text/Invisible.h"

#include <chrono>

namespace gatehouse {
namespace {

constexpr int NoSuchFileCode = 44;

// A stream that is cut off looks like one that has ended, so the file gets its name in a second step.
constexpr auto ReceiveScript = R"(mkdir -p "${target%/*}/" && cat >"$staged")";
constexpr auto PublishScript = R"(
if [ -d "$target" ]; then echo "It is a folder" >&2; false; else mv -f "$staged" "$target"; fi)";
constexpr auto DiscardScript = R"(rm -f "$staged")";

/// Runs one step of a transfer, and puts its failure into words.
Result<> runTransfer(SandboxProvider &provider, const QString &id, const QString &path, SandboxCommand command,
                     const std::stop_token &stop)
{
    if (!path.startsWith('/'))
        return failure(Error::Invalid, Tr::tr("%1 is not an absolute path.").arg(path));
    QByteArray complaint;
    command.folder = "/";
    command.environment.insert("target", path);
    command.errors = sinkInto(complaint, 1 << 16);
    // A cloud provider may put a file operation's input into the text of a command, and an upload may be a secret.
    command.isFileOperation = !command.input;
    const Result<int> code = provider.run(id, command, stop);
    if (!code)
        return failure(code.error());
    if (*code == NoSuchFileCode)
        return failure(Error::NotFound, Tr::tr("There is no file %1 in the sandbox.").arg(path));
    if (*code != 0) {
        return failure(Error::Io, Tr::tr("%1 could not be transferred: %2.")
                                      .arg(path, revealInvisible(QString::fromUtf8(complaint).simplified())));
    }
    return {};
}

} // namespace

ByteSource sourceOf(QByteArray bytes)
{
    return [rest = std::make_shared<QByteArray>(std::move(bytes))]() -> Result<QByteArray> {
        return std::exchange(*rest, {});
    };
}

ByteSink sinkInto(QByteArray &bytes, qsizetype limit)
{
    return [&bytes, limit](const QByteArray &piece) -> Result<> {
        if (bytes.size() + piece.size() > limit)
            return failure(Error::TooLarge, Tr::tr("The sandbox sent more than the %1 bytes expected.").arg(limit));
        bytes += piece;
        return {};
    };
}

Result<> SandboxProvider::upload(const QString &id, const QString &path, const ByteSource &content,
                                 const std::stop_token &stop)
{
    const QMap<QString, QString> names{{"staged", path.section('/', 0, -2) + "/." + newSandboxId() + ".part"}};
    const Result<> sent =
        runTransfer(*this, id, path, {.script = ReceiveScript, .environment = names, .input = content}, stop)
            .and_then(
                [&] { return runTransfer(*this, id, path, {.script = PublishScript, .environment = names}, stop); });
    if (!sent && sent.error().kind != Error::Lost) {
        const QDeadlineTimer soon(std::chrono::seconds(2));
        (void)runTransfer(*this, id, path, {.script = DiscardScript, .environment = names, .deadline = soon}, {});
    }
    return sent;
}

Result<> SandboxProvider::download(const QString &id, const QString &path, const ByteSink &content,
                                   const std::stop_token &stop)
{
    const QString script = QString(R"([ -f "$target" ] || exit %1; exec cat "$target")").arg(NoSuchFileCode);
    return runTransfer(*this, id, path, {.script = script, .output = content}, stop);
}

Result<> SandboxProvider::resume(const QString &id, const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, Tr::tr("%1 cannot start the sandbox %2 again.").arg(m_origin.name, id));
}

Result<> SandboxProvider::extend(const QString & /*id*/, qint64 /*ttlSeconds*/, const std::stop_token & /*stop*/)
{
    return {};
}

Result<> SandboxProvider::setNetwork(const QString & /*id*/, const NetworkPolicy & /*network*/,
                                     const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, Tr::tr("%1 cannot change the network of a sandbox.").arg(m_origin.name));
}

Result<> SandboxProvider::confirmClosed(const QString & /*id*/, const std::stop_token & /*stop*/)
{
    return {};
}

Result<QList<RefusedHost>> SandboxProvider::refusedHosts(const QString & /*id*/, const std::stop_token & /*stop*/)
{
    return QList<RefusedHost>();
}

Result<> SandboxProvider::snapshot(const QString & /*id*/, const QString & /*name*/, const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, Tr::tr("%1 has no snapshots.").arg(m_origin.name));
}

Result<QStringList> SandboxProvider::snapshots(const std::stop_token & /*stop*/)
{
    return QStringList();
}

Result<> SandboxProvider::removeSnapshot(const QString & /*name*/, const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, Tr::tr("%1 has no snapshots.").arg(m_origin.name));
}

Result<SandboxShell> SandboxProvider::shell(const QString & /*id*/, const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, Tr::tr("%1 has no interactive shell.").arg(m_origin.name));
}

Error SandboxProvider::lostError(const QString &id) const
{
    return {Error::Lost, Tr::tr("The %1 sandbox %2 no longer exists.").arg(m_origin.name, revealInvisible(id))};
}

Result<SandboxStatus> awaitReady(SandboxProvider &provider, const QString &id, QDeadlineTimer deadline,
                                 const std::function<void(const QString &detail)> &report, const std::stop_token &stop)
{
    using namespace std::chrono_literals;
    using State = SandboxStatus::State;
    QString detail;
    bool hasResumed = false;
    for (auto pause = 50ms;; pause = std::min(pause * 2, 1000ms)) {
        Result<SandboxStatus> status = provider.status(id, stop);
        if (!status || status->state == State::Ready)
            return status;
        if (status->state == State::Gone)
            return failure(Error::Lost,
                           Tr::tr("The sandbox %1 no longer exists. %2").arg(id, status->detail).trimmed());
        if (status->state == State::Failed)
            return failure(Error::Lost, Tr::tr("The sandbox %1 has failed. %2").arg(id, status->detail).trimmed());
        if (std::exchange(detail, status->detail) != status->detail && report)
            report(detail);
        if (status->state == State::Stopped && !std::exchange(hasResumed, true)) {
            if (const Result<> resumed = provider.resume(id, stop); !resumed)
                return failure(resumed.error());
            continue;
        }
        if (deadline.hasExpired()) {
            return failure(Error::Timeout, Tr::tr("The sandbox %1 was not ready in time. Try again, or raise "
                                                  "sandboxes.start_timeout in config.toml.")
                                               .arg(id));
        }
        if (!Wait(stop).pause(std::min(deadline, QDeadlineTimer(pause))))
            return failure(Error::stopped());
    }
}

} // namespace gatehouse
