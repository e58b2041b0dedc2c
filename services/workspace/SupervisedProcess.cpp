// Linux only: pipe2() and memfd_create().

#include "services/workspace/SupervisedProcess.h"

#include "models/Tr.h"
#include "services/workspace/Supervisor.h"

#include <QSocketNotifier>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <system_error>
#include <vector>

namespace gatehouse {
namespace {

/// Longer than the supervisor ever takes to end what it can.
constexpr std::chrono::seconds TimeToEnd{5};

/// Strings in the form that execve() takes.
class CStrings {
public:
    explicit CStrings(const QStringList &texts)
    {
        for (const QString &text : texts)
            m_bytes.append(text.toUtf8());
        for (QByteArray &bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }

    char *const *pointers() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char *> m_pointers;
};

/// Keeps the end to read from in `readEnd`, and returns the other, or -1.
int openPipe(Descriptor &readEnd)
{
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
        readEnd.reset(ends[0]);
    return ends[1];
}

/// A file in memory that holds the bytes, or -1. Unlike a pipe, it never waits for a reader.
int openInput(const QByteArray &bytes)
{
    const int file = memfd_create("input", MFD_CLOEXEC);
    if (file < 0 || pwrite(file, bytes.constData(), static_cast<size_t>(bytes.size()), 0) == bytes.size())
        return file;
    close(file);
    return -1;
}

/// False if there was nothing, which after a notification means end of file.
bool passOnWaitingBytes(const Descriptor &pipe, const ChunkSink &take)
{
    int waiting = 0;
    if (!pipe.isOpen() || ioctl(pipe.number(), FIONREAD, &waiting) != 0 || waiting == 0)
        return false;
    QByteArray chunk(waiting, Qt::Uninitialized);
    chunk.resize(std::max<ssize_t>(0, read(pipe.number(), chunk.data(), static_cast<size_t>(waiting))));
    take(chunk);
    return true;
}

Error notStarted(int code)
{
    return {Error::Io, Tr::tr("The command could not be started: %1.")
                           .arg(QString::fromStdString(std::generic_category().message(code)))};
}

} // namespace

SupervisedProcess::~SupervisedProcess()
{
    if (m_supervisor < 0)
        return;
    if (!m_hasEnded) // even terminate() had no effect
        kill(m_supervisor, SIGKILL);
    while (waitpid(m_supervisor, nullptr, 0) < 0 && errno == EINTR) {
    }
}

Result<> SupervisedProcess::start(const QStringList &arguments, const QStringList &environment, const QString &folder)
{
    const CStrings argumentList(arguments);
    const CStrings variables(environment);
    const QByteArray folderName = folder.toUtf8();
    const Descriptor output(openPipe(m_output));
    const Descriptor report(openPipe(m_reports));
    const Descriptor input(m_input.isEmpty() ? -1 : openInput(m_input));
    const Descriptor errors(m_takeErrors ? openPipe(m_errors) : -1);
    if (output.isOpen() && report.isOpen() && (input.isOpen() || m_input.isEmpty()) &&
        (errors.isOpen() || !m_takeErrors)) {
        m_supervisor = startSupervisor({.arguments = argumentList.pointers(),
                                        .environment = variables.pointers(),
                                        .folder = folderName.constData(),
                                        .input = m_channel < 0 ? input.number() : m_channel,
                                        .output = m_channel < 0 ? output.number() : m_channel,
                                        .errors = m_channel < 0 ? errors.number() : output.number(),
                                        .report = report.number()});
    }
    if (m_supervisor < 0)
        return failure(notStarted(errno));
    return {};
}

Wait::End SupervisedProcess::waitForEnd(const std::stop_token &stop, QDeadlineTimer deadline)
{
    Wait wait(stop);
    QSocketNotifier output(m_output.number(), QSocketNotifier::Read);
    QSocketNotifier reports(m_reports.number(), QSocketNotifier::Read);
    QObject::connect(&output, &QSocketNotifier::activated,
                     [&] { output.setEnabled(passOnWaitingBytes(m_output, m_take)); });
    QSocketNotifier errors(QSocketNotifier::Read);
    errors.setSocket(m_errors.number());
    errors.setEnabled(m_errors.isOpen());
    QObject::connect(&errors, &QSocketNotifier::activated,
                     [&] { errors.setEnabled(passOnWaitingBytes(m_errors, m_takeErrors)); });
    QObject::connect(&reports, &QSocketNotifier::activated, [&] {
        readReport();
        reports.setEnabled(!m_hasEnded);
        wait.wake();
    });

    const Wait::End end = wait.until([this] { return m_hasEnded; }, deadline);
    if (m_hasEnded) {
        passOnWaitingBytes(m_output, m_take);
        passOnWaitingBytes(m_errors, m_takeErrors);
    }
    return end;
}

void SupervisedProcess::terminate()
{
    kill(m_supervisor, SIGTERM);
    waitForEnd({}, QDeadlineTimer(TimeToEnd));
}

Result<int> SupervisedProcess::exitCode() const
{
    // With no report, the command has killed its supervisor, and died with it.
    const int report = m_report.value_or(SignalExitBase + SIGKILL);
    if (report < 0)
        return failure(notStarted(-report));
    return report;
}

void SupervisedProcess::readReport()
{
    int report = 0;
    const ssize_t size = read(m_reports.number(), &report, sizeof report);
    if (size > 0 && !m_report)
        m_report = report;
    m_hasEnded = size == 0 || (size < 0 && errno != EINTR);
}

} // namespace gatehouse
