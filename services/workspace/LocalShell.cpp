#include "services/workspace/LocalShell.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/workspace/Programs.h"
#include "services/workspace/Supervisor.h"

#include <QFileInfo>
#include <QProcess>

#include <array>
#include <chrono>

namespace gatehouse {
namespace {

/// Longer than the supervisor ever takes to end what it can.
constexpr std::chrono::seconds TimeToEnd{5};

constexpr std::array<std::pair<const char *, const char *>, 17> UnattendedSettings{{
    {"PAGER", "cat"},
    {"GIT_PAGER", "cat"},
    {"GH_PAGER", "cat"},
    {"MANPAGER", "cat"},
    {"SYSTEMD_PAGER", "cat"},
    {"EDITOR", "false"},
    {"VISUAL", "false"},
    // Git goes on with the message that it proposes, as in a rebase, and gives up if there is none.
    {"GIT_EDITOR", "true"},
    {"GIT_SEQUENCE_EDITOR", "true"},
    {"GIT_TERMINAL_PROMPT", "0"},
    {"GIT_ASKPASS", ""},
    {"GCM_INTERACTIVE", "never"},
    {"SSH_ASKPASS_REQUIRE", "never"},
    {"DEBIAN_FRONTEND", "noninteractive"},
    {"TERM", "dumb"},
    {"NO_COLOR", "1"},
    {"PYTHONUNBUFFERED", "1"},
}};

QProcessEnvironment commandEnvironment(const QString &folder, const QStringList &hiddenVariables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : hiddenVariables)
        environment.remove(name);
    for (const auto &[name, value] : UnattendedSettings)
        environment.insert(name, value);
    environment.insert("PWD", folder);
    return environment;
}

void endSupervised(QProcess &process)
{
    Wait wait({});
    wait.wakeOn(&process, &QProcess::stateChanged);
    const QDeadlineTimer deadline(TimeToEnd);
    // Until it has started, the supervisor is not yet listening for the signal.
    wait.until([&process] { return process.state() != QProcess::Starting; }, deadline);
    process.terminate();
    wait.until([&process] { return process.state() == QProcess::NotRunning; }, deadline);
}

} // namespace

Result<CommandResult> runInLocalShell(const Command &command, const QStringList &hiddenVariables, const ChunkSink &take,
                                      const std::stop_token &stop)
{
    const QString bash = findProgram("bash");
    if (bash.isEmpty())
        return failure(Error::NotFound, Tr::tr("Commands need bash, which is not on the PATH. Install it."));
    if (!QFileInfo(command.folder).isDir())
        return failure(Error::NotFound, Tr::tr("The command's folder, %1, no longer exists.").arg(command.folder));
    if (stop.stop_requested())
        return CommandResult{.end = CommandResult::End::Stopped};

    Wait wait(stop);
    QProcess process;
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(commandEnvironment(command.folder, hiddenVariables));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    supervise(process);
    QObject::connect(&process, &QProcess::readyRead, [&] { take(process.readAll()); });
    wait.wakeOn(&process, &QProcess::stateChanged);
    process.start(bash, {"-c", "--", command.text, "bash"});

    const Wait::End end = wait.until([&process] { return process.state() == QProcess::NotRunning; },
                                     QDeadlineTimer(std::chrono::seconds(command.timeoutSeconds)));
    if (end != Wait::End::Ready) {
        endSupervised(process);
        return CommandResult{.end = end == Wait::End::Stopped ? CommandResult::End::Stopped
                                                              : CommandResult::End::TimedOut};
    }
    if (process.error() == QProcess::FailedToStart)
        return failure(Error::Io, Tr::tr("The command could not be started: %1.").arg(process.errorString()));
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    return CommandResult{.exitCode = process.exitCode() + (crashed ? SignalExitBase : 0)};
}

} // namespace gatehouse
