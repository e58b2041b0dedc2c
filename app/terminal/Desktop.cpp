#include "app/terminal/Desktop.h"

#include "app/cli/RunFlags.h"
#include "models/Tr.h"

#include <QDir>

#include <unistd.h>
#include <vector>

namespace gatehouse {
namespace {

constexpr auto PipedLengthVariable = "GATEHOUSE_PIPED_LENGTH";

bool isSwitch(const QString &name)
{
    return std::ranges::any_of(
        runFlags(), [&name](const RunFlag &entry) { return entry.flag.name() == name && entry.flag.value.isEmpty(); });
}

/// Each value is joined to its flag, since Qt would take a word such as `-style` for its own.
Result<QStringList> desktopArguments(const CommandLine &line, const QString &message)
{
    QStringList words;
    QMap<QString, QString> flags = line.given;
    flags["--message"] = message;
    if (!line.folder.isEmpty() || line.resume || line.goal || line.mode || line.sandbox || !message.isEmpty() ||
        (startedFromTerminal() && !line.newThread)) {
        const Result<ThreadInfo> thread = chooseThread(line);
        if (!thread)
            return failure(thread.error());
        words.append(thread->folder);
        if (line.resume)
            flags["--resume"] = thread->id;
    }
    if (message.isEmpty())
        flags.remove("--message");
    for (const auto &[name, value] : flags.asKeyValueRange()) {
        if (isSwitch(name))
            words.append(name);
        else
            words += value.isEmpty() ? QStringList{name, value} : QStringList{name + '=' + value};
    }
    return words;
}

Error replaceProcess(const QStringList &command)
{
    QByteArrayList words;
    std::ranges::transform(command, std::back_inserter(words), [](const QString &word) { return word.toUtf8(); });
    std::vector<char *> argv;
    std::ranges::transform(words, std::back_inserter(argv), [](QByteArray &word) { return word.data(); });
    argv.push_back(nullptr);

    ::execv(argv.front(), argv.data());
    if (errno == E2BIG)
        return {Error::TooLarge, Tr::tr("The message is too long for the window. Use -n, or name a file with @path.")};
    const QString cause = qt_error_string(errno);
    return {Error::Io, Tr::tr("Cannot start %1: %2.").arg(command.first(), cause)};
}

} // namespace

bool startedFromTerminal()
{
    return ::isatty(STDIN_FILENO) == 1 || ::isatty(STDOUT_FILENO) == 1 || ::isatty(STDERR_FILENO) == 1;
}

Result<> checkDisplay()
{
    const auto isUnset = qEnvironmentVariableIsEmpty;
    if (isUnset("DISPLAY") && isUnset("WAYLAND_DISPLAY") && isUnset("QT_QPA_PLATFORM")) {
        return failure(Error::NotFound, Tr::tr("There is no display for the window: neither DISPLAY nor "
                                               "WAYLAND_DISPLAY is set. To work without one, use -n TEXT."));
    }
    return {};
}

Result<QString> findDesktop()
{
    if (const Result<> display = checkDisplay(); !display)
        return failure(display.error());
    QString program = QCoreApplication::applicationDirPath() + "/gatehouse-desktop";
    if (!QFileInfo(program).isExecutable()) {
        return failure(Error::NotFound, Tr::tr("The window's program %1 is missing. Install Gatehouse again, or work "
                                               "without a window with -n TEXT.")
                                            .arg(program));
    }
    return program;
}

Error openWindow(const CommandLine &line, const UserMessage &message)
{
    const Result<QString> program = findDesktop();
    if (!program)
        return program.error();
    const Result<QStringList> arguments = desktopArguments(line, message.text);
    qputenv(PipedLengthVariable, QByteArray::number(message.pipedLength));
    return arguments ? replaceProcess(QStringList{*program} + *arguments) : arguments.error();
}

qint64 takePipedLength()
{
    const int length = qEnvironmentVariableIntValue(PipedLengthVariable);
    qunsetenv(PipedLengthVariable);
    return length;
}

} // namespace gatehouse
