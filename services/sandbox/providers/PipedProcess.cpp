// Linux only: parent-death signals and close_range().

#include "services/sandbox/providers/PipedProcess.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/text/Invisible.h"
#include "services/workspace/Supervisor.h"

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace gatehouse {
namespace {

constexpr qint64 MostUnwritten = 1 << 18;
constexpr qsizetype LongestTail = 2000;

void detachChild()
{
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
}

Result<> handOver(const QByteArray &piece, const ByteSink &sink)
{
    return piece.isEmpty() || !sink ? Result<>() : sink(piece);
}

} // namespace

PipedProcess::~PipedProcess()
{
    if (hasEnded())
        return;
    m_process.kill();
    m_process.waitForFinished();
}

Result<> PipedProcess::start(const QStringList &arguments)
{
    m_process.setWorkingDirectory("/");
    m_process.setChildProcessModifier(detachChild);
    m_process.start(arguments.first(), arguments.sliced(1));
    if (m_process.waitForStarted())
        return {};
    return failure(Error::Io, Tr::tr("%1 could not be started: %2.").arg(arguments.first(), m_process.errorString()));
}

Result<> PipedProcess::serve(const std::stop_token &stop, QDeadlineTimer deadline, const std::function<bool()> &isDone)
{
    Wait wait(stop);
    wait.wakeOn(&m_process, &QProcess::readyReadStandardOutput);
    wait.wakeOn(&m_process, &QProcess::readyReadStandardError);
    wait.wakeOn(&m_process, &QProcess::bytesWritten);
    wait.wakeOn(&m_process, &QProcess::finished);

    Result<> exchanged;
    const Wait::End end = wait.until(
        [&] {
            const bool hadEnded = hasEnded();
            exchanged = exchange();
            return !exchanged || hadEnded || (isDone && isDone());
        },
        deadline);
    if (end == Wait::End::Stopped)
        return failure(Error::stopped());
    if (end == Wait::End::TimedOut)
        return failure(Error::Timeout, Tr::tr("The sandbox did not finish in time."));
    return exchanged;
}

Result<> PipedProcess::exchange()
{
    while (m_input && !hasEnded() && m_process.bytesToWrite() < MostUnwritten) {
        const Result<QByteArray> piece = m_input();
        if (!piece)
            return failure(piece.error());
        if (piece->isEmpty())
            stopFeeding();
        else
            write(*piece);
    }
    return handOver(m_process.readAllStandardOutput(), m_output).and_then([this] {
        return handOver(m_process.readAllStandardError(), m_errors);
    });
}

void PipedProcess::killGroup()
{
    if (const auto leader = static_cast<pid_t>(m_process.processId()); leader > 0)
        kill(-leader, SIGKILL);
}

int PipedProcess::exitCode() const
{
    return m_process.exitCode() + (m_process.exitStatus() == QProcess::CrashExit ? SignalExitBase : 0);
}

ByteSink tailInto(QByteArray &bytes)
{
    return [&bytes](const QByteArray &piece) {
        bytes = QByteArray(bytes + piece).right(LongestTail);
        return Result<>();
    };
}

QString asQuote(const QByteArray &printed)
{
    return revealInvisible(QString::fromUtf8(printed.right(LongestTail)).simplified());
}

Result<ProgramOutput> captureProgram(const QStringList &arguments, const std::stop_token &stop, QDeadlineTimer deadline,
                                     const QByteArray &input)
{
    QByteArray output;
    QByteArray errors;
    PipedProcess process(sinkInto(output), tailInto(errors));
    return process.start(arguments)
        .and_then([&] {
            process.write(input);
            process.closeInput();
            return process.serve(stop, deadline);
        })
        .map_error([&](const Error &error) {
            const QString late = Tr::tr("%1 did not answer in time. %2").arg(arguments.first(), asQuote(errors));
            return error.kind == Error::Timeout ? Error{Error::Timeout, late.trimmed()} : error;
        })
        .map([&] { return ProgramOutput{process.exitCode(), output, asQuote(errors)}; });
}

} // namespace gatehouse
