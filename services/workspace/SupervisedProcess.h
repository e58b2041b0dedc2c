#pragma once

#include "services/base/Wait.h"
#include "services/workspace/Posix.h"
#include "services/workspace/Workspace.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// A program that runs under a supervisor (see Supervisor.h). It belongs to the worker thread that starts it.
class SupervisedProcess {
public:
    explicit SupervisedProcess(ChunkSink take) : m_take(std::move(take)) {}
    ~SupervisedProcess();
    Q_DISABLE_COPY_MOVE(SupervisedProcess)

    // Before start(). Without them, the program has no input, and its errors are part of its output.
    void setInput(QByteArray bytes) { m_input = std::move(bytes); }
    void setErrorSink(ChunkSink take) { m_takeErrors = std::move(take); }
    /// Gives the program this socket as its input and output. Only its errors are then handed over.
    void talkOver(int socket) { m_channel = socket; }

    /// The first argument is the program's path.
    Result<> start(const QStringList &arguments, const QStringList &environment, const QString &folder);

    /// Hands over output until the program and all its descendants have ended.
    Wait::End waitForEnd(const std::stop_token &stop, QDeadlineTimer deadline);
    /// Ends them, and waits for that.
    void terminate();

    /// After the end: the exit code, or why the program did not start.
    Result<int> exitCode() const;

private:
    void readReport();

    ChunkSink m_take;
    ChunkSink m_takeErrors;
    QByteArray m_input;
    pid_t m_supervisor = -1;
    int m_channel = -1;
    Descriptor m_output;
    Descriptor m_errors;
    Descriptor m_reports;
    std::optional<int> m_report;
    bool m_hasEnded = false;
};

} // namespace gatehouse
