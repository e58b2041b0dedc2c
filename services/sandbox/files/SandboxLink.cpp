#include "services/sandbox/files/SandboxLink.h"

#include "models/Tr.h"
#include "services/gate/UserActs.h"
#include "services/text/Invisible.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Paths.h"

#include <QRandomGenerator>

#include <chrono>

namespace gatehouse {
namespace {

constexpr std::chrono::minutes FileScriptTimeLimit{2};
constexpr std::chrono::seconds DiscardTimeLimit{3};
constexpr qsizetype LongestComplaint = 2000;

} // namespace

SandboxLink::SandboxLink(std::shared_ptr<SandboxProvider> provider, QString id, std::stop_token stop)
    : m_provider(std::move(provider)), m_id(std::move(id)), m_stop(std::move(stop))
{
}

QString SandboxLink::name() const
{
    return m_provider->origin().name + u':' + m_id;
}

std::optional<Error> SandboxLink::lost() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lost;
}

void SandboxLink::notice(const Error &error) const
{
    const std::scoped_lock lock(m_mutex);
    if (error.kind == Error::Lost)
        m_lost = error;
}

Result<ScriptEnding> SandboxLink::run(const FileScript &script, const std::stop_token &stop) const
{
    QByteArray complaint;
    const auto keepStart = [&complaint](const QByteArray &piece) {
        complaint += piece.left(LongestComplaint - complaint.size());
        return Result<>();
    };
    // Without the option, GNU tar takes a backslash in a name for an escape. Other tars ignore the variable.
    const SandboxCommand command{.script = script.text,
                                 .folder = "/",
                                 .environment = {{"LC_ALL", "C"}, {"TAR_OPTIONS", "--no-unquote"}},
                                 .input = script.input,
                                 .output = script.output,
                                 .errors = keepStart,
                                 .deadline = script.mayTakeLong ? QDeadlineTimer(QDeadlineTimer::Forever)
                                                                : QDeadlineTimer(FileScriptTimeLimit),
                                 .isFileOperation = true};
    return execute(command, stop).map([&complaint](int exitCode) {
        return ScriptEnding{exitCode, revealInvisible(QString::fromUtf8(complaint).trimmed())};
    });
}

Result<ScriptEnding> SandboxLink::runForUser(FileScript script, const QString &purpose) const
{
    return permitUserAct(Action(Command{script.text, "/"}), purpose).and_then([&](const Permit &permit) {
        script.text = permit.effect<Command>()->text;
        return run(script);
    });
}

Result<int> SandboxLink::execute(const SandboxCommand &command, const std::stop_token &stop) const
{
    Result<int> exitCode = m_provider->run(m_id, command, stop);
    if (!exitCode)
        notice(exitCode.error());
    return exitCode;
}

void SandboxLink::discard(const QString &path) const
{
    if (lost())
        return;
    (void)execute({.script = "rm -rf " + shellQuoted(path),
                   .folder = "/",
                   .deadline = QDeadlineTimer(DiscardTimeLimit),
                   .isFileOperation = true},
                  {});
}

Result<> checkEnding(const Result<ScriptEnding> &ending, const QString &attempt)
{
    if (!ending)
        return failure(ending.error());
    if (ending->exitCode == 0)
        return {};
    const QString cause = ending->complaint.isEmpty()
                              ? Tr::tr("The sandbox's shell exited with %1.").arg(ending->exitCode)
                              : Tr::tr("The sandbox says: %1").arg(ending->complaint);
    return failure(ending->complaint.contains("Permission denied") ? Error::Denied : Error::Io, attempt + u' ' + cause);
}

ByteSource sourceOfPaths(const QStringList &paths)
{
    QByteArray bytes;
    for (const QString &path : paths)
        bytes += path.toUtf8() + '\0';
    return sourceOf(bytes);
}

QString stagingPathIn(const QString &folder)
{
    return childOf(folder, ".gatehouse-" + QString::number(QRandomGenerator::system()->generate64(), 16));
}

} // namespace gatehouse
