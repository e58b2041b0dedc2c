#include "ui/tour/TourWindow.h"

#include "services/base/Background.h"
#include "services/tour/TourModel.h"
#include "ui/composer/Composer.h"
#include "ui/goal/GoalDock.h"
#include "ui/goal/GoalSession.h"
#include "ui/sandbox/ThreadPlace.h"
#include "ui/tour/TourBar.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Focus.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/CommandRunner.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/WindingDown.h"
#include "ui/window/WindowMenu.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFuture>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMetaObject>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gatehouse {

void TourWindow::open(QWidget &owner)
{
    auto *tour = owner.findChild<TourWindow *>();
    if (tour == nullptr)
        tour = new TourWindow(owner);
    tour->show();
    tour->raise();
    tour->activateWindow();
}

TourWindow::TourWindow(QWidget &owner)
    : QWidget(&owner, Qt::Window),
      m_bar(new TourBar),
      m_body(new QStackedWidget),
      m_state(new controls::StateView("tourState")),
      m_goalDock(new GoalDock)
{
    setObjectName(QStringLiteral("tourWindow"));
    setWindowTitle(tr("Tour with a scripted model"));
    setMinimumSize(owner.minimumSize());
    setGeometry(owner.geometry());
    layOut();

    for (const CommandId id :
         {CommandId::Review, CommandId::GoalPanel, CommandId::Find, CommandId::Changes, CommandId::Quit}) {
        const WindowCommand &command = windowCommand(id);
        addAction(command.title, command.keys, this, [this, id] { run(id, {}); })->setAutoRepeat(false);
    }
    bindZoomKeys(*this, [this](CommandId id) { run(id, {}); });
    connect(m_bar, &TourBar::nextRequested, this, &TourWindow::goOn);
    connect(m_bar, &TourBar::leaveRequested, this, &QWidget::close);
    connect(m_bar, &TourBar::returnRequested, this, [this] {
        m_page->showView(ThreadView::Conversation);
        m_page->setFocus();
    });
    connect(m_goalDock, &GoalDock::focusReleased, this, [this] {
        if (m_page != nullptr)
            m_page->setFocus();
    });

    m_bar->showScene(m_scene);
    m_state->say(tr("Copying the sample project…"));
    m_sandboxes.reload();
    const QFuture<Result<QString>> copying = inBackground([scratch = m_scratch] { return scratch->create(); });
    m_making = QFuture<void>(copying);
    whenReady(copying, this, [this](const Result<QString> &folder) {
        m_folder = folder.value_or(QString());
        if (!folder)
            m_state->sayError(folder.error().message);
        else if (!m_leaving.stop_requested())
            begin(TourScene::Review);
    });
}

TourWindow::~TourWindow()
{
    m_leaving.request_stop();
    closePage();
    // The program quits in the middle of the tour. The pool finishes its jobs before it ends.
    if (m_scratch != nullptr)
        removeScratch();
}

void TourWindow::layOut()
{
    m_body->addWidget(m_state);
    auto *row = new QHBoxLayout;
    row->addWidget(m_body, 1);
    row->addWidget(m_goalDock);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_bar);
    column->addLayout(row, 1);
}

void TourWindow::begin(TourScene scene)
{
    closePage();
    m_scene = scene;
    m_bar->showScene(scene);
    if (scene == TourScene::Sandbox) {
        beginInSandbox();
    } else {
        openPage();
        invite();
    }
}

void TourWindow::beginInSandbox()
{
    m_state->say(tr("Making a sandbox…"), QStringLiteral("box"));
    const QFuture<Result<SandboxRecord>> making =
        inBackground([scratch = m_scratch, stop = m_leaving.get_token()] { return scratch->createSandbox(stop); });
    m_making = QFuture<void>(making);
    whenReady(making, this, [this](const Result<SandboxRecord> &record) {
        if (m_leaving.stop_requested())
            return;
        if (!record) {
            m_state->say(tr("This step is skipped, because no sandbox can be made on this computer. %1")
                             .arg(record.error().message),
                         QStringLiteral("warning"), &Theme::warn);
            m_bar->showSkipped();
            return;
        }
        openPage();
        m_page->place().moveInto(*record, [this] { invite(); });
    });
}

void TourWindow::openPage()
{
    m_page = new ThreadPage(ThreadInfo::create(m_folder),
                            {.model = {.spec = tourModelSpec(m_scene)}, .mcp = {.enabled = false}}, m_sandboxes);
    m_page->composer().fixModelAndMode(tr("Scripted model"));
    m_page->findChild<QWidget *>("profileChooser")->hide(); // the script counts on the usual tools and place
    m_body->addWidget(m_page);
    m_body->setCurrentWidget(m_page);
    m_goalDock->setSession(&m_page->goal());
    connect(m_page, &ThreadPage::commandRequested, this, &TourWindow::run);
    connect(m_page, &ThreadPage::viewChanged, this, &TourWindow::refresh);
    connect(&m_page->controller(), &ThreadController::stateChanged, this, &TourWindow::refresh);
}

void TourWindow::closePage()
{
    const ThreadPage *page = std::exchange(m_page, nullptr);
    m_goalDock->setSession(nullptr);
    m_bar->offerReturn(false);
    delete page;
}

void TourWindow::invite()
{
    m_page->composer().restore({tourRequest(m_scene)});
    m_page->setFocus();
}

void TourWindow::goOn()
{
    if (m_scene == TourScene::Sandbox) {
        close();
    } else if (m_page != nullptr) {
        windDown(m_page->controller(), this, [this, scene = m_scene] {
            if (scene == m_scene && !m_leaving.stop_requested())
                begin(m_scene == TourScene::Review ? TourScene::Goal : TourScene::Sandbox);
        });
    }
}

void TourWindow::run(CommandId command, const QString &argument)
{
    // Queued, since the page that asks would be deleted under its own feet.
    if (command == CommandId::Quit)
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    else if (command == CommandId::ZoomIn || command == CommandId::ZoomOut || command == CommandId::ZoomReset)
        parent()->findChild<CommandRunner *>()->run(command, {});
    else if (m_page == nullptr)
        return;
    else if (command == CommandId::OpenFile && !argument.isEmpty())
        m_page->showFile(argument);
    else if (command == CommandId::Find)
        m_page->find(argument);
    else if (command == CommandId::Changes)
        m_page->showView(m_page->view() == ThreadView::Changes ? ThreadView::Conversation : ThreadView::Changes);
    else if (command == CommandId::Review)
        m_page->openReview();
    else if (command == CommandId::GoalPanel)
        m_goalDock->toggle();
    else if (command == CommandId::Goal || command == CommandId::Rubric)
        m_page->runGoalCommand(command, argument);
    else
        m_page->showError({Error::Invalid, tr("That is not part of the tour. Leave the tour to use it.")});
}

void TourWindow::refresh()
{
    if (m_page == nullptr)
        return;
    const bool awaitsAcceptance = m_page->controller().goal().draft.has_value();
    m_bar->setPlayed(m_page->info().stored && m_page->state() == ThreadState::Idle && !awaitsAcceptance);
    m_bar->offerReturn(m_page->view() != ThreadView::Conversation);
}

/// The window stays until nothing is left of the tour, since the one below reads the recent projects when it returns.
void TourWindow::closeEvent(QCloseEvent *event)
{
    event->ignore();
    if (!m_leaving.request_stop())
        return;
    m_bar->setEnabled(false);
    if (m_page != nullptr)
        windDown(m_page->controller(), this, [this] { leave(); });
    else
        leave();
}

void TourWindow::leave()
{
    if (m_scratch == nullptr)
        return;
    closePage();
    m_state->say(tr("Removing the sample project…"));
    whenReady(removeScratch(), this, [this](bool) { deleteLater(); });
}

QFuture<bool> TourWindow::removeScratch()
{
    return inBackground([scratch = std::exchange(m_scratch, nullptr), making = m_making] {
        QFuture<void>(making).waitForFinished();
        scratch->remove();
        return true;
    });
}

bool TourWindow::focusNextPrevChild(bool next)
{
    return moveFocusOn(*this, next);
}

void TourWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape || m_page == nullptr)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        m_page->pressEscape();
}

} // namespace gatehouse
