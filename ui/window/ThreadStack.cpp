#include "ui/window/ThreadStack.h"

#include "models/composing/TypedText.h"
#include "services/shell/BackgroundCommands.h"
#include "ui/composer/Composer.h"
#include "ui/extensions/ProjectServers.h"
#include "ui/goal/GoalSession.h"
#include "ui/history/HistoryActions.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/sandbox/ThreadPlace.h"
#include "ui/window/Project.h"
#include "ui/window/StartupPanel.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/WindingDown.h"

#include <algorithm>

namespace gatehouse {

namespace {

constexpr int IdlePagesKept = 4;

QString draftOwner(const ThreadInfo &thread)
{
    return thread.stored ? thread.id : thread.folder;
}

void keepDraft(Drafts &drafts, const ThreadPage &page)
{
    QString &draft = drafts[draftOwner(page.info())];
    draft = joinDrafts({draft, page.unsentText()});
}

bool isStartingUp(ThreadPage *page)
{
    const auto *startup = page->composer().findChild<StartupPanel *>();
    return startup != nullptr && startup->isRunning();
}

} // namespace

ThreadStack::ThreadStack(Project &project, SandboxHub &sandboxes, RunOptions options)
    : m_project(project), m_sandboxes(sandboxes), m_options(std::move(options))
{
    m_project.servers().serve(m_options);
}

int ThreadStack::countIn(ThreadState state) const
{
    return static_cast<int>(std::ranges::count(m_pages, state, &ThreadPage::state));
}

bool ThreadStack::hasBackgroundCommands() const
{
    return std::ranges::any_of(m_pages, [](ThreadPage *page) { return page->controller().background()->hasRunning(); });
}

bool ThreadStack::hasStartupCommand() const
{
    return std::ranges::any_of(m_pages, isStartingUp);
}

bool ThreadStack::hasUndecidedEdits() const
{
    return std::ranges::any_of(m_pages, &ThreadPage::hasUndecidedEdits);
}

ThreadPage *ThreadStack::pageOf(const QString &id) const
{
    const auto found = std::ranges::find(m_pages, id, [](const ThreadPage *page) { return page->info().id; });
    return found == m_pages.end() ? nullptr : *found;
}

void ThreadStack::open(const ThreadInfo &thread)
{
    ThreadPage *page = pageOf(thread.id);
    bringToFront(page != nullptr ? page : createPage(thread));
}

void ThreadStack::openBlank(const QString &folder)
{
    const auto blank = std::ranges::find_if(
        m_pages, [&folder](const ThreadPage *page) { return page->isBlank() && page->info().folder == folder; });
    // Whoever asks for a new thread must not land in YOLO.
    if (blank != m_pages.end() && (*blank)->controller().mode() == Mode::Yolo)
        (*blank)->modes().request(Mode::Manual);
    bringToFront(blank != m_pages.end() ? *blank : createPage(ThreadInfo::create(folder)));
}

ThreadPage *ThreadStack::createPage(const ThreadInfo &thread)
{
    auto *page = new ThreadPage(thread, m_options, m_sandboxes);
    addWidget(page);
    m_pages.append(page);
    restoreDraft(*page);
    connect(page, &ThreadPage::commandRequested, this, &ThreadStack::commandRequested);
    connect(page, &ThreadPage::viewChanged, this, &ThreadStack::frontChanged);
    connect(&page->history(), &HistoryActions::forked, this, &ThreadStack::forked);
    connect(&page->place(), &ThreadPlace::threadRequested, this, &ThreadStack::threadRequested);
    connect(&page->goal(), &GoalSession::graderPickerRequested, this, &ThreadStack::graderPickerRequested);
    const ThreadController *controller = &page->controller();
    connect(controller, &ThreadController::infoChanged, this, [this, page] { follow(*page); });
    connect(controller, &ThreadController::stateChanged, this, [this, page](ThreadState state) {
        follow(*page);
        // A turn may have switched branches.
        if (state == ThreadState::Idle)
            m_project.reload();
    });
    emit opened(page->controller());
    return page;
}

void ThreadStack::restoreDraft(ThreadPage &page)
{
    const QString owner = draftOwner(page.info());
    page.composer().restoreTyped({m_earlierDrafts.take(owner), m_closedDrafts.value(owner)});
    m_closedDrafts.insert(owner, {});
}

void ThreadStack::bringToFront(ThreadPage *page)
{
    m_pages.move(m_pages.indexOf(page), 0);
    setCurrentWidget(page);
    m_project.setFolder(page->info().folder);
    evictIdlePages();
    emit frontChanged();
}

void ThreadStack::follow(ThreadPage &page)
{
    m_project.threads().setLive(page.info(), page.state());
    if (&page == front())
        emit frontChanged();
}

void ThreadStack::evictIdlePages()
{
    int idle = 0;
    for (ThreadPage *page : m_pages.sliced(1)) {
        // Neither YOLO nor a running command is restored from the store, so their pages have to stay.
        const ThreadController &thread = page->controller();
        const bool mustStay = thread.mode() == Mode::Yolo || thread.background()->hasRunning() || isStartingUp(page);
        if (page->state() == ThreadState::Idle && !mustStay && ++idle > IdlePagesKept)
            closePage(page);
    }
}

void ThreadStack::closePage(ThreadPage *page)
{
    keepDraft(m_closedDrafts, *page);
    m_project.threads().release(page->info().id);
    page->controller().disconnect(this);
    m_pages.removeOne(page);
    removeWidget(page);
    page->deleteLater();
}

void ThreadStack::rename(const QString &id, const QString &title)
{
    if (ThreadPage *page = pageOf(id))
        page->controller().rename(title);
    else
        m_project.renameThread(id, title);
}

void ThreadStack::remove(const QString &id)
{
    ThreadPage *page = pageOf(id);
    if (page == nullptr) {
        finishRemoving(id);
    } else if (page->isEnabledTo(this)) {
        page->setEnabled(false); // it takes no more work, and no second Delete, while its commands end
        windDown(page->controller(), this, [this, id] { finishRemoving(id); });
    }
}

void ThreadStack::finishRemoving(const QString &id)
{
    if (ThreadPage *page = pageOf(id)) {
        if (page == front())
            openBlank(page->info().folder);
        // Its controller must have let go of the thread before the store is asked.
        connect(page, &QObject::destroyed, &m_project, [project = &m_project, id] { project->removeThread(id); });
        if (m_pages.contains(page))
            closePage(page);
    } else {
        m_project.removeThread(id);
    }
    m_closedDrafts.insert(id, {});
}

void ThreadStack::useModel(const QString &spec)
{
    // From here on the saved default speaks for new threads, and each older one keeps its own model.
    m_options.model.spec.clear();
    for (ThreadPage *page : std::as_const(m_pages)) {
        if (page == front() || page->isBlank())
            page->controller().setModel(spec);
    }
    emit frontChanged();
}

void ThreadStack::adoptDrafts(const Drafts &drafts)
{
    m_earlierDrafts = drafts;
    for (ThreadPage *page : std::as_const(m_pages))
        restoreDraft(*page);
}

Drafts ThreadStack::drafts() const
{
    Drafts all = m_closedDrafts;
    for (const ThreadPage *page : m_pages)
        keepDraft(all, *page);
    return all;
}

} // namespace gatehouse
