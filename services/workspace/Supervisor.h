#pragma once

#include <sys/types.h>

namespace gatehouse {

/// As shells do, a program ended by signal N is given the exit code 128 + N.
inline constexpr int SignalExitBase = 128;

/// What to run, ready for execve().
struct Launch {
    char *const *arguments = nullptr; ///< The first is the program's path.
    char *const *environment = nullptr;
    const char *folder = nullptr;
    int input = -1; ///< With -1, the program has none.
    int output = -1;
    int errors = -1; ///< With -1, they go to `output` too.
    /// Takes an int: the exit code once no descendant is left, or minus `errno` if the program did not start.
    /// Reading it gives end of file when the supervisor has gone.
    int report = -1;
};

/// Forks a supervisor, which runs the program as its child in a session with no terminal. It ends every
/// descendant, however that has detached itself: when the program exits, on SIGTERM, and when the calling thread ends,
/// even by a kill of this process. Returns its id, or -1 with `errno` set.
///
/// QProcess cannot do this: it may start its child with vfork(), which holds the caller until the child executes
/// something, and the supervisor never does.
pid_t startSupervisor(const Launch &launch);

} // namespace gatehouse
