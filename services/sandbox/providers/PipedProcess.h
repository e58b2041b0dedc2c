#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

#include <QProcess>

#include <chrono>

namespace gatehouse {

/// A program on this computer whose streams are served, with back pressure, by the thread that made it. It has no
/// terminal and none of our descriptors, starts in `/` so that no project can supply it code, and dies with that
/// thread.
class PipedProcess {
public:
    PipedProcess(ByteSink output, ByteSink errors) : m_output(std::move(output)), m_errors(std::move(errors)) {}
    ~PipedProcess();
    Q_DISABLE_COPY_MOVE(PipedProcess)

    /// In place of this process's own.
    void setEnvironment(const QProcessEnvironment &environment) { m_process.setProcessEnvironment(environment); }
    /// The first argument is the program's path.
    Result<> start(const QStringList &arguments);

    void write(const QByteArray &bytes) { m_process.write(bytes); }
    /// Writes all that `source` gives, as fast as the program reads it.
    void feed(ByteSource source) { m_input = std::move(source); }
    void stopFeeding() { m_input = nullptr; }
    bool isFeeding() const { return m_input != nullptr; }
    /// Once what has been written is through.
    void closeInput() { m_process.closeWriteChannel(); }

    /// Serves the streams until the program has ended or `isDone`. Fails as Cancelled, as Timeout, or as a stream did.
    Result<> serve(const std::stop_token &stop, QDeadlineTimer deadline, const std::function<bool()> &isDone = {});
    /// Gives the program that long to end by itself.
    void linger(std::chrono::milliseconds patience) { (void)serve({}, QDeadlineTimer(patience)); }
    /// With the children that are in its process group.
    void killGroup();

    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    /// 128 + N after signal N.
    int exitCode() const;

private:
    Result<> exchange();

    ByteSource m_input;
    ByteSink m_output;
    ByteSink m_errors;
    QProcess m_process;
};

/// Keeps the last few kilobytes in `bytes`, which must outlive it.
ByteSink tailInto(QByteArray &bytes);

/// What a program printed, fit to be quoted in a message: one line, with no control characters.
QString asQuote(const QByteArray &printed);

struct ProgramOutput {
    int exitCode = 0;
    QByteArray output;
    QString complaint; ///< The end of its error stream, by asQuote().
};

/// Runs a program to its end. Past the deadline, the error quotes what it last said, such as a request to log in.
Result<ProgramOutput> captureProgram(const QStringList &arguments, const std::stop_token &stop,
                                     QDeadlineTimer deadline = QDeadlineTimer::Forever, const QByteArray &input = {});

} // namespace gatehouse
