#include "ui/window/QuitGuard.h"

#include "models/Tr.h"
#include "services/text/Lines.h"
#include "ui/sandbox/SandboxDialogs.h"
#include "ui/sandbox/SandboxHub.h"
#include "ui/widgets/Prompts.h"
#include "ui/window/ThreadStack.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace gatehouse {

bool QuitGuard::ask()
{
    const int working = m_threads.countIn(ThreadState::Working);
    QStringList losses;
    if (working == 1)
        losses << Tr::tr("A thread is still working. Quitting ends its commands; the conversation is kept.");
    else if (working > 1)
        losses << Tr::tr("%n thread(s) are still working. Quitting ends their commands; the conversations are kept.",
                         nullptr, working);
    if (m_threads.hasBackgroundCommands())
        losses << Tr::tr("Quitting ends the commands that are running in the background.");
    if (m_threads.hasStartupCommand())
        losses << Tr::tr("Quitting ends the startup command.");
    if (m_threads.hasUndecidedEdits())
        losses << Tr::tr("Your edits in a waiting review will be lost.");
    if (const QStringList unsaved = m_sandboxes.unsavedFiles(); !unsaved.isEmpty())
        losses << Tr::tr("Your unsaved edits of %1 will be lost.").arg(unsaved.join(", "));

    // An answer holds only for the attempt to quit that it belongs to.
    const auto closeWith = [this](bool settled) {
        const QScopedValueRollback confirmed(m_confirmed, true);
        const QScopedValueRollback sandboxes(m_sandboxesSettled, settled);
        m_window.close();
    };
    if (!losses.isEmpty() && !m_confirmed)
        askToConfirm(m_window, {Tr::tr("Stop and quit?"), joinSentences(losses), Tr::tr("Stop and quit")},
                     std::bind_front(closeWith, false));
    else if (!m_sandboxes.unsettled().isEmpty() && !m_sandboxesSettled)
        askToSettle(m_window, m_sandboxes.unsettled(), std::bind_front(closeWith, true));
    else
        return false;
    return true;
}

} // namespace gatehouse
