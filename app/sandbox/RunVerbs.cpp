#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/base/Wait.h"
#include "services/gate/UserActs.h"
#include "services/sandbox/SandboxRequest.h"
#include "services/text/ShellQuoting.h"

#include <QProcess>

#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace gatehouse {
namespace {

ByteSource standardInputSource(const std::stop_token &stop)
{
    return [stop]() -> Result<QByteArray> {
        constexpr int StopCheckMs = 100;
        pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
        while (::poll(&readable, 1, StopCheckMs) != 1) {
            if (stop.stop_requested())
                return failure(Error::stopped());
        }
        QByteArray piece(65536, Qt::Uninitialized);
        const ssize_t size = ::read(STDIN_FILENO, piece.data(), static_cast<std::size_t>(piece.size()));
        if (size < 0)
            return failure(Error::Io, Tr::tr("Cannot read the input: %1.").arg(qt_error_string(errno)));
        return piece.first(size);
    };
}

QString scriptOfWords(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellQuoted);
    return words.join(' ');
}

Exit exitWithCode(int code)
{
    return {code, code == 0 ? "completed" : "error"};
}

Result<int> runOnTerminal(const QStringList &command, const std::stop_token &stop)
{
    QProcess shell;
    shell.setProcessChannelMode(QProcess::ForwardedChannels);
    shell.setInputChannelMode(QProcess::ForwardedInputChannel);
    // The terminal sends these to the shell too, and they are meant for what runs there.
    for (const int number : {SIGINT, SIGQUIT})
        std::ignore = std::signal(number, [](int /*number*/) {});

    Wait wait(stop);
    wait.wakeOn(&shell, &QProcess::stateChanged);
    shell.start(command.first(), command.sliced(1));
    if (wait.until([&shell] { return shell.state() == QProcess::NotRunning; }) != Wait::End::Ready) {
        shell.terminate();
        shell.waitForFinished(1000);
        return failure(Error::stopped());
    }
    if (shell.error() == QProcess::FailedToStart)
        return failure(Error::Io, Tr::tr("Cannot start %1: %2.").arg(command.first(), shell.errorString()));
    return shell.exitStatus() == QProcess::NormalExit ? shell.exitCode() : 128 + shell.exitCode();
}

} // namespace

Result<Report> executeInSandbox(const SandboxCall &call)
{
    const Result<qint64> limit = call.has("--timeout") ? parseDuration(call.arguments.flags["--timeout"]) : 0;
    if (!limit)
        return Report{.exit = Exit::usage("--timeout: " + limit.error().message)};
    const Result<std::shared_ptr<OpenSandbox>> sandbox = call.open();
    if (!sandbox)
        return failure(sandbox.error());

    QByteArray out;
    QByteArray err;
    StreamPrinter output(StreamPrinter::Stream::Output);
    StreamPrinter errors(StreamPrinter::Stream::Errors);
    const auto sinkFor = [&call](QByteArray &kept, StreamPrinter &printer) -> ByteSink {
        if (call.has("--json"))
            return sinkInto(kept);
        return [&printer](const QByteArray &piece) { return printer.print(piece); };
    };
    const SandboxCommand command{.script = scriptOfWords(call.arguments.operands.sliced(1)),
                                 .input = call.has("--stdin") ? standardInputSource(call.stop) : ByteSource(),
                                 .output = sinkFor(out, output),
                                 .errors = sinkFor(err, errors),
                                 .deadline = *limit > 0 ? QDeadlineTimer(std::chrono::seconds(*limit))
                                                        : QDeadlineTimer::Forever};
    const Result<int> code = (*sandbox)->stream(command, Tr::tr("Run a command in a sandbox"), call.stop);
    if (!code && code.error().kind == Error::Cancelled && !call.stop.stop_requested())
        return Report{.exit = Exit::outputLost(code.error())};
    if (!code && code.error().kind != Error::Timeout)
        return failure(code.error());
    return Report{.data = {{"exit_code", code ? Json(*code) : Json()},
                           {"stdout", maskSecrets(QString::fromUtf8(out))},
                           {"stderr", maskSecrets(QString::fromUtf8(err))}},
                  .exit = code ? exitWithCode(*code) : Exit::timeout(static_cast<int>(*limit))};
}

Result<Report> openSandboxShell(const SandboxCall &call)
{
    return call.open().and_then([&call](const std::shared_ptr<OpenSandbox> &sandbox) {
        const SandboxRecord &record = sandbox->record();
        return sandbox->provider().shell(record.id, call.stop).and_then([&](const SandboxShell &shell) {
            return permitUserAct(Action(Command{scriptOfWords(shell.arguments), record.folder}),
                                 Tr::tr("Open a shell in a sandbox"))
                .and_then([&](const Permit &) { return runOnTerminal(shell.arguments, call.stop); })
                .map([](int code) { return Report{.data = {{"exit_code", code}}, .exit = exitWithCode(code)}; });
        });
    });
}

} // namespace gatehouse
