// Times a huge diff, a preview and a checkpoint beside their floors, under a running event loop. Each line that it
// prints has the product's milliseconds, the floor's, and the loop's longest stall. Its arguments are two projects.

#include "services/base/Background.h"
#include "services/base/LibGit.h"
#include "services/gate/PathRules.h"
#include "services/history/CheckpointStore.h"
#include "services/workspace/LocalWorkspace.h"
#include "ui/review/DiffView.h"
#include "ui/review/ReviewDialog.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QFuture>
#include <QIODevice>
#include <QProcess>
#include <QTextStream>
#include <QTimer>

#include <git2.h>

namespace gatehouse {
namespace {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double millisecondsOfProgram(const QString &program, const QStringList &arguments)
{
    return millisecondsOf([&] {
        if (QProcess::execute(program, arguments) != 0)
            qFatal("%s failed.", qPrintable(program));
    });
}

/// Starts the work from the event loop, and runs that until the work is done.
void report(double floor, const std::function<void()> &start, const std::function<bool()> &isDone)
{
    QEventLoop loop;
    QElapsedTimer sinceTick;
    qint64 stall = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, &loop, [&, deadline = QDeadlineTimer(120'000)] {
        stall = std::max(stall, sinceTick.restart());
        if (deadline.hasExpired())
            qFatal("The work did not finish.");
        if (isDone())
            loop.quit();
    });
    const double product = millisecondsOf([&] {
        sinceTick.start();
        ticks.start(1);
        start();
        loop.exec();
    });
    QTextStream(stdout) << product << ' ' << floor << ' ' << stall << '\n';
}

FileState longFile(const QByteArray &everyHundredth)
{
    QByteArray bytes;
    for (int line = 0; line < 100'000; ++line)
        bytes +=
            "value_" + QByteArray::number(line) + " = compute(" + (line % 100 == 50 ? everyHundredth : "x") + ")\n";
    return {.type = FileState::Type::File, .bytes = bytes, .mode = 0644, .size = bytes.size()};
}

void measureDiff()
{
    const FileChange change{"/project/long.py", longFile("old"), longFile("new"), "UTF-8"};
    const double floor = millisecondsOf([&change] {
        const QByteArray &before = change.before.bytes;
        const QByteArray &after = change.after.bytes;
        const auto patch = gitMake<git_patch_free>(git_patch_from_buffers, before.constData(), before.size(), "a",
                                                   after.constData(), after.size(), "b", nullptr);
        if (!patch || git_patch_num_hunks(patch->get()) != 1000)
            qFatal("The diff does not have 1,000 hunks.");
    });
    const ReviewRequest request{
        .items = {{.callId = "1", .action = Action(ChangeSet{{change}})}}, .folder = "/project", .mayShape = true};
    std::unique_ptr<ReviewDialog> dialog;
    bool painted = false;
    const auto open = [&] {
        dialog = std::make_unique<ReviewDialog>(request, "Benchmark");
        QObject::connect(dialog->findChild<DiffView *>(), &DiffView::seen, [&painted] { painted = true; });
        dialog->show();
    };
    report(floor, open, [&painted] { return painted; });
}

void measurePreview(const QString &project)
{
    const Action command(Command{.text = "echo new > previewed.txt", .folder = project, .timeoutSeconds = 60});
    ReviewDialog dialog(
        {.items = {{.callId = "1", .action = command}}, .folder = project, .mayShape = true, .isOnThisComputer = true},
        "Benchmark");
    dialog.show();
    auto *button = dialog.findChild<QAbstractButton *>("preview");
    while (!dialog.findChild<QAbstractButton *>("approve")->isEnabled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const auto showsChange = [&dialog] {
        return std::ranges::any_of(dialog.findChildren<DiffView *>(), [](const DiffView *view) {
            return view->isVisible() && view->diff() && view->diff()->after.count() > 0 &&
                   view->diff()->after.line(0) == u"new";
        });
    };
    report(
        millisecondsOfProgram("bwrap", {"--unshare-all", "--ro-bind", "/", "/", "true"}), [button] { button->click(); },
        showsChange);
}

void measureCheckpoint(const QString &project)
{
    const LocalWorkspace files(project);
    const PathRules paths(files);
    const auto store = CheckpointStore::open(files, paths);
    const Result<SnapshotId> before = store ? (*store)->take({}, {}, {}) : failure(store.error());
    QFile changed(project + "/changed.txt");
    if (!before || !changed.open(QIODevice::Append) || changed.write("more\n") < 0 || !changed.flush())
        qFatal("The first checkpoint failed.");

    QFuture<Result<SnapshotId>> after;
    const double floor = millisecondsOfProgram("sh", {"-c", "git -C \"$0\" status --porcelain >/dev/null", project});
    report(
        floor, [&] { after = inBackground([&] { return (*store)->take(*before, {}, {}); }); },
        [&after] { return after.isFinished(); });
    if ((*store)->snapshots().changedPaths(*before, after.result().value_or(QString())) != QStringList{"changed.txt"})
        qFatal("The checkpoint does not hold the one change.");
}

} // namespace
} // namespace gatehouse

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    gatehouse::ThemeManager::instance().install();
    // The first dialog of a process loads the fonts, which the window has done by then.
    gatehouse::measurePreview(QApplication::arguments().value(1));
    gatehouse::measureDiff();
    gatehouse::measureCheckpoint(QApplication::arguments().value(2));
}
