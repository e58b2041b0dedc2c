#include "ui/window/MainWindow.h"

#include "services/base/Background.h"
#include "services/llm/Discovery.h"
#include "ui/composer/Composer.h"
#include "ui/goal/GoalDock.h"
#include "ui/goal/GoalSession.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/setup/SetupPage.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"
#include "ui/window/CommandRunner.h"
#include "ui/window/Header.h"
#include "ui/window/Notices.h"
#include "ui/window/ProjectChooser.h"
#include "ui/window/Sidebar.h"
#include "ui/window/ThreadListView.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScreen>
#include <QTimer>

namespace gatehouse {

namespace {

constexpr QSize FirstSize(1200, 800);
constexpr QSize SmallestSize(720, 480);
constexpr int LongestWaitToShowMs = 200;
constexpr int LongestRepeatGapMs = 200;

} // namespace

MainWindow::MainWindow(const RunOptions &options)
    : m_sidebar(new Sidebar(m_project)),
      m_header(new Header),
      m_notices(new Notices(m_project, m_preferences)),
      m_pages(new QStackedWidget),
      m_chooser(new ProjectChooser(m_project)),
      m_threads(new ThreadStack(m_project, options)),
      m_goalDock(new GoalDock)
{
    m_preferences.reload();
    whenReady(inBackground(loadWindowMemory), this, [this](const WindowMemory &memory) { recall(memory); });
    // Queued, since a project that is opened straight away loads itself.
    QTimer::singleShot(0, this, [this] {
        if (m_project.folder().isEmpty())
            m_project.reload();
    });

    setObjectName(QStringLiteral("mainWindow"));
    setMinimumSize(SmallestSize);
    resize(FirstSize.boundedTo(screen()->availableSize()));
    layOut();
    connectParts();
    refresh();
    m_chooser->setFocus();
}

MainWindow::~MainWindow()
{
    remember();
    // They refer to members, which go before a widget's children do.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::layOut()
{
    m_pages->addWidget(m_chooser);
    m_pages->addWidget(m_threads);
    QVBoxLayout *column = flushColumn();
    column->addWidget(m_header);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addLayout(column, 1);
    row->addWidget(m_goalDock);
}

void MainWindow::connectParts()
{
    auto *commands = new CommandRunner(*this, m_project, m_preferences, *m_threads);
    connect(m_sidebar, &Sidebar::commandRequested, commands, &CommandRunner::run);
    connect(m_header, &Header::commandRequested, commands, &CommandRunner::run);
    connect(m_threads, &ThreadStack::commandRequested, commands, &CommandRunner::run);
    connect(m_chooser, &ProjectChooser::browseRequested, commands,
            [commands] { commands->run(CommandId::OpenFolder, {}); });

    const ThreadListView *list = &m_sidebar->threadList();
    connect(list, &ThreadListView::openRequested, this, &MainWindow::openThread);
    connect(list, &ThreadListView::renameRequested, commands, &CommandRunner::askToRename);
    connect(list, &ThreadListView::deleteRequested, commands, &CommandRunner::askToDelete);
    connect(m_sidebar, &Sidebar::folderRequested, this, &MainWindow::tryProject);
    connect(m_chooser, &ProjectChooser::folderRequested, this, &MainWindow::tryProject);

    connect(m_goalDock, &GoalDock::visibilityChanged, this, &MainWindow::arrangeSides);
    connect(m_goalDock, &GoalDock::focusReleased, this, [this] { m_threads->front()->setFocus(); });
    connect(m_threads, &ThreadStack::frontChanged, this, &MainWindow::refresh);
    connect(&m_project, &Project::changed, this, &MainWindow::refresh);
    connect(&m_preferences, &Preferences::loaded, this, [this] {
        m_configRead = true;
        offerSetupOnce();
        finishLoadingStep();
    });
}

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

void MainWindow::openProject(const QString &folder)
{
    m_threads->openBlank(folder);
    showThreads();
    offerSetupOnce();
}

void MainWindow::tryProject(const QString &path)
{
    whenReady(inBackground([path] { return resolveProjectFolder(path); }), this, [this](const Result<QString> &folder) {
        m_notices->clear();
        if (folder)
            openProject(*folder);
        else
            showError(folder.error());
    });
}

void MainWindow::openThread(const ThreadInfo &thread)
{
    m_threads->open(thread);
    showThreads();
    offerSetupOnce();
}

void MainWindow::showThreads()
{
    m_pages->setCurrentWidget(m_threads);
    m_threads->front()->setFocus();
    if (m_setup != nullptr)
        std::exchange(m_setup, nullptr)->deleteLater();
    refresh();
}

void MainWindow::offerSetupOnce()
{
    if (!m_configRead || m_preferences.fault() || m_threads->front() == nullptr || std::exchange(m_setupOffered, true))
        return;
    if (currentModel().isEmpty())
        openSetup();
}

void MainWindow::openSetup()
{
    if (m_setup == nullptr) {
        m_setup = new SetupPage(m_preferences.config());
        m_pages->addWidget(m_setup);
        connect(m_setup, &SetupPage::saved, this, &MainWindow::adoptModel);
        connect(m_setup, &SetupPage::dismissed, this, &MainWindow::showThreads);
    }
    m_pages->setCurrentWidget(m_setup);
    m_setup->setFocus();
    refresh();
}

void MainWindow::adoptModel(const QString &spec, bool keyWentToFile)
{
    m_preferences.reload();
    m_threads->useModel(spec);
    showThreads();
    if (keyWentToFile) {
        m_notices->showWarning(tr("No keychain took the key, so it is saved in %1, which only you can read.")
                                   .arg(abbreviatedPath(keyFile())));
    }
}

void MainWindow::toggleSidebar()
{
    m_sidebarHidden = !m_sidebar->isHidden();
    if (m_goalDock->displacesSidebar())
        m_goalDock->dismiss();
    refresh();
}

void MainWindow::toggleGoalPanel()
{
    m_goalDock->toggle();
}

void MainWindow::startIn(Mode mode, std::function<void()> then)
{
    // A dialog must not come up before its window.
    if (ThreadPage *page = m_threads->front()) {
        QTimer::singleShot(m_showPending ? LongestWaitToShowMs : 0, page,
                           [page, mode, then = std::move(then)] { page->modes().requestAtLaunch(mode, then); });
    }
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

void MainWindow::showError(const Error &error)
{
    m_notices->showError(error);
}

QString MainWindow::currentModel() const
{
    ThreadPage *page = m_threads->front();
    if (page == nullptr)
        return {};
    const ModelChoice &choice = page->controller().options().model;
    if (choice.spec.isEmpty() && !page->info().model.isEmpty())
        return page->info().model;
    return configuredModel(choice, m_preferences.config());
}

void MainWindow::arrangeSides()
{
    m_sidebar->setVisible(m_threads->front() != nullptr && !m_sidebarHidden && !m_goalDock->displacesSidebar());
    m_header->offerGoalPanel(m_goalDock->isHidden() && m_setup == nullptr);
}

void MainWindow::refresh()
{
    ThreadPage *page = m_threads->front();
    m_goalDock->setSession(page != nullptr && m_setup == nullptr ? &page->goal() : nullptr);
    arrangeSides();
    m_header->setVisible(page != nullptr);
    if (page == nullptr)
        return;
    const ThreadInfo &thread = page->info();
    if (m_setup != nullptr)
        m_header->showPage(tr("Models"));
    else
        m_header->showThread(thread, m_project.branch());
    m_sidebar->threadList().setFront(m_setup != nullptr ? QString() : thread.id);
    page->composer().showModel(currentModel());
    page->modes().takeDefault(m_preferences.config());
    // In a window's title, Qt reads a lone [*] as a placeholder.
    setWindowTitle(tr("%1 · %2")
                       .arg(displayTitle(thread), folderName(thread.folder))
                       .replace(QLatin1String("[*]"), QLatin1String("[*][*]")));
}

void MainWindow::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !m_configRead)
        return;
    // Instead of polling: what was changed from elsewhere is read when the user comes back.
    if (isActiveWindow()) {
        m_preferences.reload();
        m_project.reload();
    }
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    m_goalDock->setWindowWidth(width());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const int working = m_threads->countIn(ThreadState::Working);
    if (working == 0 || m_quitConfirmed)
        return;
    event->ignore();
    const QString body = working == 1
                             ? tr("A thread is still working. Quitting ends its commands; the conversation is kept.")
                             : tr("%n thread(s) are still working. Quitting ends their commands; the "
                                  "conversations are kept.",
                                  nullptr, working);
    askToConfirm(*this, {tr("Stop and quit?"), body, tr("Stop and quit")}, [this] {
        m_quitConfirmed = true;
        close();
    });
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // A key that is held down is still the one that closed a dialog. On X11 Qt fails to mark the odd repeat as one.
    if (event->key() != Qt::Key_Escape || m_threads->front() == nullptr)
        QWidget::keyPressEvent(event);
    else if (event->isAutoRepeat() || !m_escapeHeld.hasExpired())
        m_escapeHeld.setRemainingTime(LongestRepeatGapMs);
    else if (m_setup != nullptr)
        showThreads();
    else
        m_threads->front()->pressEscape();
}

} // namespace gatehouse
