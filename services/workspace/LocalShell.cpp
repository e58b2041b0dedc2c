#include "services/workspace/LocalShell.h"

#include "models/Tr.h"
#include "services/workspace/Programs.h"
#include "services/workspace/SupervisedProcess.h"

#include <QFileInfo>
#include <QProcessEnvironment>

#include <array>
#include <chrono>

namespace gatehouse {
namespace {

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

QStringList commandEnvironment(const QString &folder, const QStringList &hiddenVariables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : hiddenVariables)
        environment.remove(name);
    for (const auto &[name, value] : UnattendedSettings)
        environment.insert(name, value);
    environment.insert("PWD", folder);
    environment.insert("PATH", commandPath());
    return environment.toStringList();
}

} // namespace

QMap<QString, QString> unattendedSettings()
{
    QMap<QString, QString> settings;
    for (const auto &[name, value] : UnattendedSettings)
        settings.insert(name, value);
    return settings;
}

Result<CommandResult> runInLocalShell(const Command &command, const QStringList &hiddenVariables, const ChunkSink &take,
                                      const std::stop_token &stop)
{
    const QString bash = findProgram("bash");
    if (bash.isEmpty())
        return failure(Error::NotFound, Tr::tr("Commands need bash, which is not on the PATH. Install it."));
    if (!QFileInfo(command.folder).isDir())
        return failure(Error::NotFound, Tr::tr("The command's folder, %1, no longer exists.").arg(command.folder));
    return runToEnd({bash, "-c", "--", command.text, "bash"}, commandEnvironment(command.folder, hiddenVariables),
                    command, take, stop);
}

Result<CommandResult> runToEnd(const QStringList &arguments, const QStringList &environment, const Command &command,
                               const ChunkSink &take, const std::stop_token &stop)
{
    if (stop.stop_requested())
        return CommandResult{.end = CommandResult::End::Stopped};

    SupervisedProcess process(take);
    if (const Result<> started = process.start(arguments, environment, command.folder); !started)
        return failure(started.error());

    const Wait::End end = process.waitForEnd(stop, deadlineOf(command));
    if (end == Wait::End::Ready)
        return process.exitCode().map([](int code) { return CommandResult{.exitCode = code}; });
    process.terminate();
    return CommandResult{.end = end == Wait::End::Stopped ? CommandResult::End::Stopped : CommandResult::End::TimedOut};
}

} // namespace gatehouse
