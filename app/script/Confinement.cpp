// Linux only: seccomp and /proc.

#include "app/script/Confinement.h"

#include <QFile>
#include <QScopeGuard>

#include <cerrno>
#include <csignal>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

namespace gatehouse {
namespace {

/// RLIMIT_DATA counts memory that can be written, and not the address space that the engine merely reserves.
bool limitMemory(qint64 mebibytes)
{
    QFile status("/proc/self/statm");
    const qint64 pagesInUse = status.open(QFile::ReadOnly) ? status.readAll().split(' ').value(5).toLongLong() : 0;
    const auto bytes = static_cast<rlim_t>((pagesInUse * ::getpagesize()) + (mebibytes * 1024 * 1024));
    const rlimit data{bytes, bytes};
    const rlimit noCore{0, 0};
    return pagesInUse > 0 && ::setrlimit(RLIMIT_DATA, &data) == 0 && ::setrlimit(RLIMIT_CORE, &noCore) == 0;
}

bool limitTime(qint64 milliseconds)
{
    const itimerval once{.it_interval = {},
                         .it_value = {.tv_sec = milliseconds / 1000, .tv_usec = milliseconds % 1000 * 1000}};
    sigset_t none{};
    ::sigemptyset(&none);
    return std::signal(SIGPROF, SIG_DFL) != SIG_ERR && ::pthread_sigmask(SIG_SETMASK, &none, nullptr) == 0 &&
           ::setitimer(ITIMER_PROF, &once, nullptr) == 0;
}

bool limitSystemCalls()
{
    scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (filter == nullptr)
        return false;
    const auto release = qScopeGuard([filter] { ::seccomp_release(filter); });
    bool built = ::seccomp_attr_set(filter, SCMP_FLTATR_CTL_TSYNC, 1) == 0;
    // No descriptor is open but the standard streams, and none can be opened.
    for (const char *name :
         {"read", "write", "brk", "mmap", "mmap2", "munmap", "mremap", "mprotect", "madvise", "futex", "clock_gettime",
          "gettimeofday", "getrandom", "rt_sigreturn", "exit", "exit_group"})
        built = built &&
                ::seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, ::seccomp_syscall_resolve_name(name), 0, nullptr) == 0;
    return built && ::seccomp_load(filter) == 0;
}

} // namespace

QString confineThisProcess(qint64 milliseconds, qint64 mebibytes)
{
    if (mebibytes <= 0 || !limitMemory(mebibytes))
        return "the memory limit";
    if (milliseconds <= 0 || !limitTime(milliseconds))
        return "the time limit";
    return limitSystemCalls() ? QString() : "the system call filter (seccomp)";
}

} // namespace gatehouse
