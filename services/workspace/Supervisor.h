#pragma once

class QProcess;

namespace gatehouse {

/// As shells do, a program ended by signal N is given the exit code 128 + N.
inline constexpr int SignalExitBase = 128;

/// Makes `process`, once started, a supervisor with the real program as its child, in a session without a terminal.
/// The supervisor ends every descendant, however it has detached itself, when the program exits, on terminate(), and
/// when the thread that started it ends, even by a kill of this process. Then it exits with the program's code.
void supervise(QProcess &process);

} // namespace gatehouse
