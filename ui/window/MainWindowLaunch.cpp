// How the window comes up: as the last run left it, and with what a launcher or the command line asks of it.

#include "services/base/Background.h"
#include "ui/composer/Composer.h"
#include "ui/desktop/SingleInstance.h"
#include "ui/goal/GoalSession.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/sandbox/ThreadPlace.h"
#include "ui/window/MainWindow.h"
#include "ui/window/StartupPanel.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"
#include "ui/window/WindowMemory.h"

#include <QTimer>

namespace gatehouse {
namespace {

/// A launch's next step acts on the thread in front, and another may have come there during the wait.
std::function<void()> withPageInFront(ThreadStack *threads, const ThreadPage *page, std::function<void()> step)
{
    return [threads, page, step = std::move(step)] {
        threads->open(page->info());
        step();
    };
}

} // namespace

void MainWindow::showWhenReady()
{
    m_showPending = true;
    QTimer::singleShot(LongestWaitToShowMs, this, [this] {
        if (std::exchange(m_showPending, false))
            show();
    });
    finishLoadingStep();
}

void MainWindow::finishLoadingStep()
{
    refresh();
    if (m_configRead && m_memoryRead && std::exchange(m_showPending, false))
        show();
}

void MainWindow::recall(const WindowMemory &memory)
{
    if (isHidden())
        restoreGeometry(memory.geometry);
    if (memory.systemDark)
        ThemeManager::instance().assumeSystemDark(*memory.systemDark);
    m_sidebarHidden = memory.sidebarHidden;
    m_threads->adoptDrafts(memory.drafts);
    m_memoryRead = true;
    finishLoadingStep();
}

void MainWindow::remember()
{
    if (!m_memoryRead)
        return;
    const WindowMemory memory{saveGeometry(), m_sidebarHidden, ThemeManager::instance().reportedSystemDark(),
                              m_threads->drafts()};
    // The pool finishes its jobs before the program ends.
    ioPool().start([memory] { saveWindowMemory(memory); });
}

void MainWindow::comeForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::takeLaunch(const LaunchRequest &request)
{
    if (!request.folder.isEmpty())
        tryProject(request.folder);
    else if (request.newThread)
        openLatestProject();
    if (isVisible())
        comeForward();
}

void MainWindow::openLatestProject()
{
    if (!m_project.folder().isEmpty())
        openProject(m_project.folder());
    else if (m_project.isLoading())
        connect(&m_project, &Project::changed, this, &MainWindow::openLatestProject, Qt::SingleShotConnection);
    else if (!m_project.recentFolders().isEmpty())
        tryProject(m_project.recentFolders().first());
}

void MainWindow::awaitLoginPath(const QFuture<Result<>> &adopting)
{
    whenReady(adopting, this, [this](const Result<> &adopted) {
        if (!adopted)
            showNote(adopted.error().message);
    });
}

void MainWindow::startIn(Mode mode, std::function<void()> then)
{
    // A dialog must not come up before its window.
    if (ThreadPage *page = m_threads->front()) {
        then = withPageInFront(m_threads, page, std::move(then));
        QTimer::singleShot(m_showPending ? LongestWaitToShowMs : 0, page,
                           [page, mode, then = std::move(then)] { page->modes().requestAtLaunch(mode, then); });
    }
}

void MainWindow::provideSandbox(const SandboxRequest &request, std::function<void()> then,
                                std::function<void()> otherwise)
{
    ThreadPage *page = m_threads->front();
    page->controller().requireSandbox();
    then = withPageInFront(m_threads, page, std::move(then));
    otherwise = withPageInFront(m_threads, page, std::move(otherwise));
    const QMetaObject::Connection untilProvided =
        connect(&page->place(), &ThreadPlace::declined, page, std::move(otherwise), Qt::SingleShotConnection);
    QTimer::singleShot(m_showPending ? LongestWaitToShowMs : 0, page,
                       [page, request, untilProvided, then = std::move(then)] {
                           page->place().provide(request, [untilProvided, then] {
                               disconnect(untilProvided);
                               then();
                           });
                       });
}

void MainWindow::startUp(const QString &command, const std::function<void()> &then)
{
    ThreadPage *page = m_threads->front();
    if (command.isEmpty() || page == nullptr) {
        then();
        return;
    }
    auto *panel = new StartupPanel(command, page->info().folder);
    page->composer().addAbove(panel);
    connect(panel, &StartupPanel::finished, page, withPageInFront(m_threads, page, then));
}

void MainWindow::startGoal(const QString &objective)
{
    if (ThreadPage *page = m_threads->front())
        page->goal().startGoal(objective);
}

void MainWindow::send(const UserMessage &message)
{
    if (ThreadPage *page = m_threads->front())
        page->controller().sendMessage(message);
}

} // namespace gatehouse
