#include "app/terminal/Interruptions.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace gatehouse {
namespace {

constexpr std::chrono::seconds StopGrace{5};
constexpr std::chrono::seconds CleanUpGrace{60};
constexpr std::array StopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr char WatchOver = 0;

/// Carries signal numbers to the watcher, since a handler may do little more than write.
std::array<int, 2> signalPipe{-1, -1}; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void tellWatcher(int number)
{
    const int savedErrno = errno;
    const auto byte = static_cast<char>(number);
    std::ignore = ::write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

/// The next signal's number or WatchOver; nothing if the deadline comes first.
std::optional<char> awaitSignal(QDeadlineTimer deadline)
{
    while (!deadline.hasExpired()) {
        pollfd readable{.fd = signalPipe[0], .events = POLLIN};
        ::poll(&readable, 1, static_cast<int>(std::min<qint64>(deadline.remainingTime(), INT_MAX)));
        if (char byte = 0; ::read(signalPipe[0], &byte, 1) == 1)
            return byte;
    }
    return std::nullopt;
}

void handleStopSignals(void (*handler)(int))
{
    for (const int number : StopSignals) {
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP)
            std::ignore = std::signal(number, SIG_IGN); // started by nohup
    }
}

} // namespace

Interruptions::LongGrace::LongGrace(const Interruptions &interruptions) : m_interruptions(interruptions)
{
    m_interruptions.m_longGrace = true;
}

Interruptions::LongGrace::~LongGrace()
{
    // After a stop the short grace may be used up, and the last lines are still to be printed.
    m_interruptions.m_longGrace = m_interruptions.m_stop.stop_requested();
}

Interruptions::Interruptions(std::optional<int> timeoutSeconds) : m_timeoutSeconds(timeoutSeconds)
{
    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        qFatal("Cannot create a pipe: %s.", qPrintable(qt_error_string(errno)));
    handleStopSignals(tellWatcher);
    // A failed write then reports the closed pipe. Unlike SIG_IGN, a handler is not handed down to other programs.
    std::ignore = std::signal(SIGPIPE, [](int /*number*/) {});

    const QDeadlineTimer deadline =
        timeoutSeconds ? QDeadlineTimer(std::chrono::seconds(*timeoutSeconds)) : QDeadlineTimer::Forever;
    m_watcher = std::thread([this, deadline] { watch(deadline); });
}

Interruptions::~Interruptions()
{
    handleStopSignals(SIG_DFL);
    tellWatcher(WatchOver);
    m_watcher.join();
    for (const int descriptor : signalPipe)
        ::close(descriptor);
}

std::optional<Exit> Interruptions::exit() const
{
    if (!m_stop.stop_requested())
        return std::nullopt;
    return m_signal != 0 ? Exit::interrupted(m_signal) : Exit::timeout(m_timeoutSeconds.value_or(0));
}

void Interruptions::watch(QDeadlineTimer deadline)
{
    const std::optional<char> first = awaitSignal(deadline);
    if (first == WatchOver)
        return;
    m_signal = static_cast<unsigned char>(first.value_or(0));
    m_stop.request_stop();

    // Further signals do not cut this short: `timeout` and a closing terminal each send two.
    const QDeadlineTimer grace(StopGrace);
    const QDeadlineTimer longGrace(CleanUpGrace);
    const auto remaining = [&] { return m_longGrace ? longGrace : grace; };
    while (!remaining().hasExpired()) {
        if (awaitSignal(remaining()) == WatchOver)
            return;
    }
    const Exit forced = exit().value_or(Exit());
    pollfd errors{.fd = STDERR_FILENO, .events = POLLOUT};
    if (::poll(&errors, 1, 0) == 1) { // standard error may be the very stream that is stuck
        forced.report();
        printWarning(Tr::tr("The run did not wind down in time, so its output may be incomplete."));
    }
    std::_Exit(forced.code);
}

} // namespace gatehouse
