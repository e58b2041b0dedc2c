// Linux only: subreapers, parent-death signals and /proc.
//
// The supervisor is a fork of a program with many threads, any of which may have held a lock. So all of the code that
// runs in it keeps to system calls and its own stack, and never allocates.

#include "services/workspace/Supervisor.h"

#include "services/workspace/Posix.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>
#include <dirent.h>
#include <fcntl.h>
#include <optional>
#include <string_view>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <tuple>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

/// For a helper such as `tee` in `>(tee log)`, which is about to finish by itself.
constexpr auto TimeToFinish = 100ms;
/// For removing lock files after SIGTERM.
constexpr auto TimeToTidy = 500ms;
/// After this we give up on a process that may not be killed, such as one of root's.
constexpr auto TimeToDie = 2s;
constexpr auto KillInterval = 10ms;
constexpr int ReportDescriptor = 3;
constexpr int FirstOtherDescriptor = 4;

struct ProcessFacts {
    pid_t id = 0;
    pid_t parent = 0;
    pid_t group = 0;
    bool isEndingBubblewrap = false;
    bool awaitsDisk = false;
};

/// /proc/PID/stat reads "PID (NAME) STATE PARENT GROUP SESSION TERMINAL OWNER FLAGS ...". The name may hold anything.
ProcessFacts factsOf(int processes, const char *id)
{
    const Descriptor folder(openat(processes, id, O_RDONLY | O_DIRECTORY));
    const Descriptor file(folder.isOpen() ? openat(folder.number(), "stat", O_RDONLY) : -1);
    if (!file.isOpen())
        return {};
    std::array<char, 256> buffer{};
    const ssize_t size = read(file.number(), buffer.data(), buffer.size() - 1);
    const std::string_view line(buffer.data(), size < 0 ? 0 : static_cast<size_t>(size));
    const size_t nameEnd = line.rfind(')');
    const size_t toParent = std::string_view(") S ").size();
    if (nameEnd == std::string_view::npos || nameEnd + toParent >= line.size())
        return {};

    const char *end = buffer.data() + line.size();
    const char *next = buffer.data() + nameEnd + toParent;
    std::array<long, 6> numbers{};
    for (long &number : numbers)
        next = std::min(std::from_chars(next, end, number).ptr + 1, end);
    constexpr long Exiting = 4;
    ProcessFacts facts{.parent = static_cast<pid_t>(numbers[0]),
                       .group = static_cast<pid_t>(numbers[1]),
                       .isEndingBubblewrap = line.substr(0, nameEnd).ends_with("(bwrap") && (numbers[5] & Exiting) != 0,
                       .awaitsDisk = line[nameEnd + 2] == 'D'};
    std::from_chars(buffer.data(), end, facts.id);
    return facts;
}

/// Not every kernel lists a process's children, so this looks at all processes.
void forEachChild(const auto &visit)
{
    const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY));
    if (!processes.isOpen())
        return;
    const pid_t self = getpid();
    alignas(dirent64) std::array<char, 8192> buffer{};
    for (ssize_t size = 0; (size = getdents64(processes.number(), buffer.data(), buffer.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto *entry = reinterpret_cast<const dirent64 *>(buffer.data() + at);
            at += entry->d_reclen;
            const bool isProcess = entry->d_name[0] >= '1' && entry->d_name[0] <= '9';
            const ProcessFacts facts = isProcess ? factsOf(processes.number(), entry->d_name) : ProcessFacts();
            if (facts.parent == self && facts.id > 0)
                visit(facts);
        }
    }
}

/// Signals each child with its process group. Whatever that orphans becomes our child in turn.
void signalChildren(int signal)
{
    forEachChild([signal](const ProcessFacts &child) {
        kill(child.group > 1 && child.group != getpid() ? -child.group : child.id, signal);
    });
}

/// The last process of a sandbox unmounts its overlay, which writes out all that any program has left unwritten on
/// that disk. That can take seconds, and nothing runs in the sandbox by then.
bool isOnlyBubblewrapEnding(bool awaitsDisk)
{
    int children = 0;
    int ending = 0;
    forEachChild([&](const ProcessFacts &child) {
        ++children;
        ending += child.isEndingBubblewrap && (child.awaitsDisk || !awaitsDisk) ? 1 : 0;
    });
    return children > 0 && ending == children;
}

sigset_t setOf(std::initializer_list<int> members)
{
    sigset_t set;
    sigemptyset(&set);
    for (const int member : members)
        sigaddset(&set, member);
    return set;
}

/// Reaps children for at most that long, and says whether none is left.
bool reapAll(std::chrono::milliseconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const sigset_t childEnded = setOf({SIGCHLD});
    const timespec pause{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(KillInterval).count()};
    for (;;) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
        if (reaped < 0)
            return true;
        if (std::chrono::steady_clock::now() >= deadline)
            return false;
        if (reaped == 0)
            sigtimedwait(&childEnded, nullptr, &pause);
    }
}

void endDescendants()
{
    signalChildren(SIGTERM);
    bool allEnded = reapAll(TimeToTidy);
    for (auto spent = 0ms; !allEnded && spent < TimeToDie; spent += KillInterval) {
        signalChildren(SIGKILL);
        allEnded = reapAll(KillInterval);
    }
}

/// The program's exit code, or nothing if we were told to end first.
std::optional<int> awaitProgram(pid_t program)
{
    const sigset_t awaited = setOf({SIGCHLD, SIGTERM});
    while (sigwaitinfo(&awaited, nullptr) != SIGTERM) {
        int status = 0;
        for (pid_t reaped = 0; (reaped = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (reaped == program)
                return WIFEXITED(status) ? WEXITSTATUS(status) : SignalExitBase + WTERMSIG(status);
        }
    }
    return std::nullopt;
}

/// Held open here, they would keep Gatehouse's locks, connections and other commands' pipes alive.
void closeOtherDescriptors()
{
    rlimit limit{};
    if (close_range(FirstOtherDescriptor, ~0U, 0) == 0 || getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    for (rlim_t descriptor = FirstOtherDescriptor; descriptor < limit.rlim_cur; ++descriptor)
        close(static_cast<int>(descriptor));
}

[[noreturn]] void exitWithReport(int value, int descriptor = ReportDescriptor)
{
    std::ignore = write(descriptor, &value, sizeof value);
    _exit(0);
}

void arrangeDescriptors(const Launch &launch)
{
    // Out of the way first: if Gatehouse was started with a standard stream closed, a pipe may have its number.
    const int report = fcntl(launch.report, F_DUPFD, FirstOtherDescriptor);
    const int output = fcntl(launch.output, F_DUPFD, FirstOtherDescriptor);
    const int errors = launch.errors < 0 ? output : fcntl(launch.errors, F_DUPFD, FirstOtherDescriptor);
    if (report < 0 || output < 0 || errors < 0)
        exitWithReport(-errno, launch.report);
    const int input = launch.input < 0 ? open("/dev/null", O_RDONLY) : launch.input;
    if (input < 0 || dup2(input, STDIN_FILENO) < 0 || fcntl(STDIN_FILENO, F_SETFD, 0) < 0 ||
        dup2(output, STDOUT_FILENO) < 0 || dup2(errors, STDERR_FILENO) < 0 ||
        dup3(report, ReportDescriptor, O_CLOEXEC) < 0) {
        exitWithReport(-errno, report);
    }
    closeOtherDescriptors();
}

[[noreturn]] void becomeProgram(const Launch &launch)
{
    setpgid(0, 0); // so that `kill 0` in a script spares the supervisor
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const sigset_t none = setOf({});
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    execve(launch.arguments[0], launch.arguments, launch.environment);
    exitWithReport(-errno);
}

void endLeftovers()
{
    for (auto spent = 0ms; spent < TimeToFinish; spent += KillInterval) {
        if (reapAll(KillInterval) || isOnlyBubblewrapEnding(true))
            return;
    }
    const bool isWorthSaying = !isOnlyBubblewrapEnding(false) && !reapAll(KillInterval);
    endDescendants();
    constexpr std::string_view Note = "\n[Processes that the command left running were ended.]\n";
    if (isWorthSaying)
        std::ignore = write(STDERR_FILENO, Note.data(), Note.size());
}

[[noreturn]] void watchOver(pid_t program)
{
    const std::optional<int> exitCode = awaitProgram(program);
    if (exitCode)
        endLeftovers();
    else
        endDescendants();
    exitWithReport(exitCode.value_or(SignalExitBase + SIGTERM));
}

[[noreturn]] void becomeSupervisor(const Launch &launch, pid_t gatehouse)
{
    // Under our own name, whoever kills Gatehouse by name would take the supervisor with it.
    prctl(PR_SET_NAME, "supervisor");
    for (int number = 1; number < NSIG; ++number)
        std::ignore = std::signal(number, SIG_DFL);
    arrangeDescriptors(launch);
    if (setsid() < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || prctl(PR_SET_PDEATHSIG, SIGTERM) != 0 ||
        chdir(launch.folder) != 0) {
        exitWithReport(-errno);
    }
    if (getppid() != gatehouse) // it died before we asked to be told
        _exit(0);

    const pid_t program = _Fork();
    if (program < 0)
        exitWithReport(-errno);
    if (program == 0)
        becomeProgram(launch);
    watchOver(program);
}

} // namespace

pid_t startSupervisor(const Launch &launch)
{
    // The supervisor keeps every signal blocked from its first moment, and takes those it wants by waiting for them.
    sigset_t everySignal;
    sigset_t previous;
    sigfillset(&everySignal);
    pthread_sigmask(SIG_SETMASK, &everySignal, &previous);
    const pid_t gatehouse = getpid();
    const pid_t supervisor = _Fork();
    if (supervisor == 0)
        becomeSupervisor(launch, gatehouse);
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    return supervisor;
}

} // namespace gatehouse
