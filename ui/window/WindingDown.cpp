#include "ui/window/WindingDown.h"

#include "services/agent/ThreadController.h"
#include "services/base/Background.h"
#include "services/shell/BackgroundCommands.h"

namespace gatehouse {
namespace {

void endBackgroundCommands(const ThreadController &thread, QObject *context, const std::function<void()> &then)
{
    const auto end = [commands = thread.background()] {
        const QList<BackgroundState> states = commands->list();
        for (const BackgroundState &state : states)
            commands->stop(state.id);
        for (const BackgroundState &state : states)
            commands->awaitEnd(state.id, {});
        return true;
    };
    whenReady(QtConcurrent::run(&sandboxPool(), end), context, [then](bool) { then(); });
}

} // namespace

void windDown(ThreadController &thread, QObject *context, const std::function<void()> &then)
{
    if (thread.state() != ThreadState::Idle) {
        QObject::connect(&thread, &ThreadController::stateChanged, context,
                         [&thread, context, then](ThreadState state) {
                             if (state == ThreadState::Idle)
                                 endBackgroundCommands(thread, context, then);
                         });
        thread.stop();
    } else if (thread.background()->hasRunning()) {
        endBackgroundCommands(thread, context, then);
    } else {
        then();
    }
}

} // namespace gatehouse
