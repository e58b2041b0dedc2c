#include "app/cli/CommandLine.h"
#include "app/cli/SandboxFlags.h"
#include "app/terminal/Desktop.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/base/Log.h"
#include "services/base/Translations.h"
#include "services/config/DotEnv.h"
#include "services/skills/Invocation.h"
#include "services/workspace/Programs.h"
#include "ui/desktop/ScreenReaders.h"
#include "ui/desktop/SingleInstance.h"
#include "ui/theme/DesktopColorScheme.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QDir>
#include <QIcon>

namespace gatehouse {
namespace {

void describeApplication()
{
    QApplication::setApplicationName(QStringLiteral("gatehouse"));
    QApplication::setApplicationDisplayName(QStringLiteral("Gatehouse"));
    QApplication::setApplicationVersion(QStringLiteral(GATEHOUSE_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("gatehouse"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/app.svg")));
    // A blinking caret would be the only thing to wake an idle window.
    QApplication::setCursorFlashTime(0);
}

void startWork(MainWindow &window, const CommandLine &line, qint64 piped)
{
    if (line.message)
        window.send({*line.message, piped});
    if (line.goal)
        window.startGoal(*line.goal);
}

struct Beginning {
    ThreadInfo thread;
    std::optional<SandboxRequest> sandbox;
};

Result<Beginning> findBeginning(const CommandLine &line)
{
    return chooseThread(line).and_then([&line](const ThreadInfo &thread) {
        return sandboxRequestFor(line, thread, Way::Window).map([&thread](const auto &request) {
            return Beginning{thread, request};
        });
    });
}

void keepWords(MainWindow &window, const CommandLine &line)
{
    if (line.goal || line.message)
        window.keepAsDraft(line.goal ? QString("/goal " + *line.goal) : line.message.value_or(QString()));
}

void begin(MainWindow &window, const CommandLine &line, qint64 piped, const Beginning &beginning)
{
    std::function<void()> start = [&window, line, piped] { startWork(window, line, piped); };
    if (line.mode)
        start = [&window, mode = *line.mode, start] { window.startIn(mode, start); };

    window.openThread(beginning.thread);
    if (beginning.sandbox) {
        start = [&window, line, request = *beginning.sandbox, start] {
            window.provideSandbox(request, start, [&window, line] { keepWords(window, line); });
        };
    }
    window.startUp(line.run.startupCommand, start);
}

void openWhatIsAsked(MainWindow &window, const CommandLine &line, qint64 piped)
{
    if (!line.resume && !line.message && !line.goal && !line.mode && !line.sandbox &&
        line.run.startupCommand.isEmpty()) {
        if (!line.folder.isEmpty())
            window.openProject(line.folder);
        else
            window.takeLaunch({.newThread = line.newThread});
        return;
    }
    whenReady(inBackground([line] { return findBeginning(line); }), &window,
              [&window, line, piped](const Result<Beginning> &beginning) {
                  if (beginning) {
                      begin(window, line, piped, *beginning);
                      return;
                  }
                  window.showError(beginning.error());
                  if (line.goal || line.message)
                      window.openProject(line.folder.isEmpty() ? QDir::currentPath() : line.folder);
                  keepWords(window, line);
              });
}

/// Any other flag is for one process alone, which therefore gets a window of its own.
bool mayHandOver(const CommandLine &line)
{
    return line.given.size() == (line.newThread ? 1 : 0);
}

/// With no display to connect to, Qt would abort and advise reinstalling.
void explainFailedStart(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type != QtFatalMsg) {
        printNote(message);
        return;
    }
    const QString remedy = Tr::tr("The window cannot open on this display. Check DISPLAY or WAYLAND_DISPLAY, or work "
                                  "without a window: gatehouse -n TEXT");
    std::_Exit(Exit::failed({Error::Io, remedy}).report());
}

int runWindow(char **argv, CommandLine line)
{
    const qint64 piped = takePipedLength();
    if (!line.run.skill.isEmpty())
        line.message = withSkill({line.message.value_or(QString()), piped}, line.run.skill).text;
    // Qt gets none of the words, since it would take a message such as "-style" for an option of its own.
    int programOnly = 1;
    qInstallMessageHandler(explainFailedStart);
    const QApplication application(programOnly, argv);
    qInstallMessageHandler(nullptr);
    startLogging();
    const SingleInstance instance;
    if (mayHandOver(line) && instance.handOver({line.folder, line.newThread}))
        return 0;
    // Read here, since no widget can be made before the language is known.
    installTranslations(loadConfig().value_or(Config()).language);
    installQtTranslations();
    describeApplication();
    serveScreenReaders();
    ThemeManager::instance().install();
    const DesktopColorScheme colorScheme;

    const Interruptions interruptions;
    // Unlike quit(), exit() does not ask about running work. The window's destructor ends it.
    const std::stop_callback onSignal(interruptions.token(), [] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });

    MainWindow window(line.run);
    QObject::connect(&instance, &SingleInstance::requested, &window, &MainWindow::takeLaunch);
    if (!startedFromTerminal() && !qEnvironmentVariableIsEmpty("SHELL"))
        window.awaitLoginPath(adoptLoginPath());
    openWhatIsAsked(window, line, piped);
    window.showWhenReady();
    QApplication::exec();
    return interruptions.exit().value_or(Exit()).code;
}

Result<CommandLine> readCommandLine(int argc, char **argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(QString::fromUtf8(argv[index]));
    return parseCommandLine(words).and_then(
        [](const CommandLine &line) { return checkFlagsApply(line, Way::Window).map([&line] { return line; }); });
}

int runDesktop(int argc, char **argv)
{
    reserveStandardStreams();
    adoptDotEnv();
    const Result<CommandLine> line = readCommandLine(argc, argv);
    if (!line)
        return Exit::usage(line.error().message).report();
    if (line->help)
        return printAsWholeOutput(Tr::tr("Usage: gatehouse-desktop [DIR] [FLAGS]") + QLatin1String("\n\n") +
                                  describeRunFlags());
    if (line->version)
        return printAsWholeOutput(versionText() + u'\n');
    if (const Result<> display = checkDisplay(); !display)
        return Exit::failed(display.error()).report();
    return runWindow(argv, *line);
}

} // namespace
} // namespace gatehouse

int main(int argc, char **argv)
{
    return gatehouse::runDesktop(argc, argv);
}
