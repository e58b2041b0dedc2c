#include "ui/window/Attention.h"

#include "services/agent/ThreadController.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"
#include "ui/window/ThreadListView.h"

#include <QApplication>

namespace gatehouse {

namespace {

/// Empty for an end that the user brought about.
QString newsOf(TurnEnded::Reason reason)
{
    switch (reason) {
    case TurnEnded::Reason::Completed:
        return Attention::tr("Finished");
    case TurnEnded::Reason::Failed:
        return Attention::tr("Failed");
    case TurnEnded::Reason::Stopped:
        return {};
    default:
        return Attention::tr("Ended before it was done");
    }
}

} // namespace

Attention::Attention(QWidget &window, const Preferences &preferences) : m_window(window), m_preferences(preferences)
{
    connect(&m_notifier, &DesktopNotifier::opened, this, [this](const QString &id) {
        if (m_unseen.contains(id))
            emit threadRequested(m_unseen.value(id));
    });
}

void Attention::watch(ThreadController &controller)
{
    connect(&controller, &ThreadController::stateChanged, this, [this, &controller](ThreadState state) {
        if (state == ThreadState::NeedsReview || state == ThreadState::NeedsAnswer)
            tell(controller.info(), state == ThreadState::NeedsReview ? tr("Needs your review") : tr("Has a question"));
    });
    connect(&controller, &ThreadController::eventAppended, this, [this, &controller](const Event &event) {
        if (const auto *ended = event.as<TurnEnded>(); ended != nullptr && event.agent.isEmpty())
            tell(controller.info(), newsOf(ended->reason));
    });
    connect(&controller, &ThreadController::failed, this,
            [this, &controller] { tell(controller.info(), newsOf(TurnEnded::Reason::Failed)); });
}

void Attention::setInSight(const QString &threadId)
{
    m_inSight = threadId;
    forget(threadId);
}

void Attention::forget(const QString &threadId)
{
    if (m_unseen.remove(threadId) == 0)
        return;
    m_notifier.withdraw(threadId);
    m_notifier.setBadge(count());
    emit countChanged();
}

void Attention::tell(const ThreadInfo &thread, const QString &news)
{
    if (thread.id == m_inSight || news.isEmpty())
        return;
    m_unseen.insert(thread.id, thread);
    // Nothing that the agent wrote, since a notification can show on a locked screen.
    if (m_preferences.config().notifications)
        m_notifier.notify(thread.id, news, displayTitle(thread) + " · " + folderName(thread.folder));
    m_notifier.setBadge(count());
    QApplication::alert(&m_window);
    emit countChanged();
}

} // namespace gatehouse
