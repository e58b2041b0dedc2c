#include "ui/window/MainWindow.h"

#include "services/base/Background.h"
#include "services/llm/Discovery.h"
#include "services/text/Lines.h"
#include "ui/composer/Composer.h"
#include "ui/goal/GoalDock.h"
#include "ui/goal/GoalSession.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/sandbox/ThreadPlace.h"
#include "ui/setup/SetupPage.h"
#include "ui/widgets/Composition.h"
#include "ui/widgets/Focus.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/WindowPage.h"
#include "ui/window/CommandRunner.h"
#include "ui/window/Header.h"
#include "ui/window/Notices.h"
#include "ui/window/Pages.h"
#include "ui/window/ProjectChooser.h"
#include "ui/window/Sidebar.h"
#include "ui/window/ThreadListView.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QTimer>
#include <QWindow>

namespace gatehouse {

namespace {

constexpr QSize FirstSize(1200, 800);
constexpr QSize SmallestSize(720, 480);
constexpr int LongestRepeatGapMs = 200;

} // namespace

MainWindow::MainWindow(const RunOptions &options)
    : m_sidebar(new Sidebar(m_project)),
      m_header(new Header),
      m_notices(new Notices(m_project, m_preferences, options)),
      m_pages(new QStackedWidget),
      m_chooser(new ProjectChooser(m_project)),
      m_threads(new ThreadStack(m_project, m_sandboxes, options)),
      m_goalDock(new GoalDock),
      m_commands(new CommandRunner(*this, m_project, m_preferences, *m_threads)),
      m_quitGuard(*this, *m_threads, m_sandboxes)
{
    guardCompositions();
    m_preferences.reload();
    whenReady(inBackground(loadWindowMemory), this, [this](const WindowMemory &memory) { recall(memory); });
    // Queued, since a project that is opened straight away loads itself.
    QTimer::singleShot(0, this, [this] {
        if (m_project.folder().isEmpty())
            m_project.reload();
    });

    setObjectName(QStringLiteral("mainWindow"));
    setMinimumSize(SmallestSize);
    setAcceptDrops(true);
    resizeWithinScreen(*this, FirstSize);
    layOut();
    connectParts();
    connectSandboxes();
    refresh();
    m_chooser->setFocus();
}

MainWindow::~MainWindow()
{
    remember();
    qApp->disconnect(&m_attention);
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
    connect(m_sidebar, &Sidebar::commandRequested, m_commands, &CommandRunner::run);
    connect(m_header, &Header::commandRequested, m_commands, &CommandRunner::run);
    connect(m_header, &Header::viewChosen, this, &MainWindow::toggleView);
    connect(m_threads, &ThreadStack::forked, this, [this](const ThreadInfo &fork, const QString &draft) {
        openThread(fork);
        keepAsDraft(draft);
        m_project.reload();
    });
    connect(m_threads, &ThreadStack::commandRequested, m_commands, &CommandRunner::run);
    connect(m_chooser, &ProjectChooser::browseRequested, this, [this] { runCommand(CommandId::OpenFolder); });

    const ThreadListView *list = &m_sidebar->threadList();
    connect(list, &ThreadListView::openRequested, this, &MainWindow::openThread);
    connect(list, &ThreadListView::renameRequested, m_commands, &CommandRunner::askToRename);
    connect(list, &ThreadListView::deleteRequested, m_commands, &CommandRunner::askToDelete);
    connect(m_sidebar, &Sidebar::folderRequested, this, &MainWindow::tryProject);
    connect(m_chooser, &ProjectChooser::folderRequested, this, &MainWindow::tryProject);

    connect(m_goalDock, &GoalDock::visibilityChanged, this, &MainWindow::arrangeSides);
    connect(m_goalDock, &GoalDock::focusReleased, this, [this] { m_threads->front()->setFocus(); });
    connect(m_threads, &ThreadStack::frontChanged, this, &MainWindow::refresh);
    connect(m_threads, &ThreadStack::opened, &m_attention, &Attention::watch);
    connect(&m_project, &Project::threadRemoved, &m_attention, &Attention::forget);
    connect(&m_attention, &Attention::countChanged, this, &MainWindow::showTitle);
    connect(&m_attention, &Attention::threadRequested, this, [this](const ThreadInfo &thread) {
        openThread(thread);
        comeForward();
    });
    connect(qApp, &QGuiApplication::focusWindowChanged, &m_attention, [this] { followSight(); });
    connect(&m_project, &Project::changed, this, &MainWindow::refresh);
    connect(&m_preferences, &Preferences::loaded, this, [this] {
        m_configRead = true;
        offerSetupOnce();
        finishLoadingStep();
    });
}

void MainWindow::connectSandboxes()
{
    connect(&m_sandboxes, &SandboxHub::changed, this,
            [this] { m_sidebar->setPageCount(CommandId::Sandboxes, static_cast<int>(m_sandboxes.records().size())); });
    connect(&m_sandboxes, &SandboxHub::noticed, m_notices, &Notices::showWarning);
    connect(&m_sandboxes, &SandboxHub::failed, this, &MainWindow::showError);
    connect(&m_project, &Project::threadRemoved, &m_sandboxes, &SandboxHub::release);
    connect(m_threads, &ThreadStack::threadRequested, this, &MainWindow::startThreadIn);
    m_sandboxes.sweep();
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

void MainWindow::runCommand(CommandId command)
{
    m_commands->run(command, {});
}

QPoint MainWindow::menuCorner() const
{
    return m_pages->mapToGlobal(QPoint(Space::Item, -m_notices->height()));
}

void MainWindow::showThreads()
{
    m_pages->setCurrentWidget(m_threads);
    m_threads->front()->setFocus();
    m_openPage = nullptr;
    closeSetup();
    refresh();
}

bool MainWindow::showsThreads() const
{
    return m_setup == nullptr && m_openPage == nullptr;
}

WindowPage &MainWindow::openPage(const PageEntry &entry)
{
    WindowPage *&page = m_builtPages[entry.command];
    if (page == nullptr) {
        page = entry.create({*this, m_project, m_sandboxes, m_preferences});
        m_pages->addWidget(page);
    }
    m_openPage = &entry;
    m_pages->setCurrentWidget(page);
    page->setFocus();
    closeSetup();
    refresh();
    return *page;
}

void MainWindow::startThreadIn(const SandboxRecord &record)
{
    openThread(ThreadInfo::create(record.project.isEmpty() ? m_project.folder() : record.project));
    m_threads->front()->place().moveInto(record);
}

void MainWindow::toggleView(ThreadView view)
{
    ThreadPage *page = m_threads->front();
    page->showView(showsThreads() && page->view() == view ? ThreadView::Conversation : view);
    showThreads();
}

void MainWindow::closeSetup()
{
    if (m_setup != nullptr)
        std::exchange(m_setup, nullptr)->deleteLater();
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
    m_openPage = nullptr;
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

void MainWindow::keepAsDraft(const QString &text)
{
    m_threads->front()->composer().restore({text});
}

void MainWindow::showError(const Error &error)
{
    m_notices->showError(error);
}

void MainWindow::showNote(const QString &text)
{
    m_notices->showNote(text);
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
    m_header->offerGoalPanel(m_goalDock->isHidden() && showsThreads());
}

void MainWindow::refresh()
{
    ThreadPage *page = m_threads->front();
    m_goalDock->setSession(page != nullptr && showsThreads() ? &page->goal() : nullptr);
    arrangeSides();
    m_header->setVisible(page != nullptr);
    if (page == nullptr)
        return;
    const ThreadInfo &thread = page->info();
    if (m_setup != nullptr)
        m_header->showPage(tr("Models"));
    else if (m_openPage != nullptr)
        m_header->showPage(m_openPage->title, m_builtPages.value(m_openPage->command)->headerActions());
    else
        m_header->showThread(thread, m_project.branch(), page->view());
    m_sidebar->threadList().setFront(showsThreads() ? thread.id : QString());
    m_sidebar->markPage(m_openPage != nullptr ? std::optional(m_openPage->command) : std::nullopt);
    page->composer().showModel(currentModel());
    page->modes().takeDefault(m_preferences.config());
    followSight();
    showTitle();
}

void MainWindow::followSight()
{
    const bool isLooking = QGuiApplication::focusWindow() != nullptr && showsThreads() && m_threads->front() != nullptr;
    m_attention.setInSight(isLooking ? m_threads->front()->info().id : QString());
}

void MainWindow::showTitle()
{
    if (m_threads->front() == nullptr)
        return;
    const ThreadInfo &thread = m_threads->front()->info();
    const QString unseen = m_attention.count() > 0 ? QString("(%1) ").arg(m_attention.count()) : QString();
    // In a window's title, Qt reads a lone [*] as a placeholder.
    setWindowTitle(QString(unseen + displayTitle(thread) + " · " + folderName(thread.folder)).replace("[*]", "[*][*]"));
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
        m_sandboxes.reload();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile())
        return;
    // After a move, the file manager would delete the folder.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    tryProject(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    m_goalDock->setWindowWidth(width());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(!m_quitGuard.ask());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusOn(*this, next);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // A key that is held down is still the one that closed a dialog. On X11 Qt fails to mark the odd repeat as one.
    if (event->key() != Qt::Key_Escape || m_threads->front() == nullptr)
        QWidget::keyPressEvent(event);
    else if (event->isAutoRepeat() || !m_escapeHeld.hasExpired())
        m_escapeHeld.setRemainingTime(LongestRepeatGapMs);
    else if (!showsThreads())
        showThreads();
    else
        m_threads->front()->pressEscape();
}

} // namespace gatehouse
