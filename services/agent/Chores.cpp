#include "services/agent/Chores.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/shell/BackgroundCommands.h"
#include "services/shell/BackgroundTool.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"

#include <QUuid>

namespace gatehouse {
namespace {

/// It has no time limit and is not contained: both guard against the agent, and the user can stop it.
Result<> runUsersCommand(UserCommand command, TurnContext &turn)
{
    command.callId = "user-" + QUuid::createUuid().toString(QUuid::Id128);
    const Action action(Command{.text = command.text, .folder = turn.workspace.folder()});
    command.text = maskSecrets(command.text); // the log may be read back before any key is known
    return turn.journal.record(command)
        .and_then([&] { return turn.gate.permitForUser(action, Tr::tr("Run a command of your own")); })
        .and_then([&](Permit permit) {
            const Result<ToolOutcome> ran =
                executeTool().commit(std::move(permit), {}, turn.committing(command.callId));
            return turn.journal.record(ToolFinished{command.callId, ran ? *ran : failedOutcome(ran.error())});
        })
        .and_then([&] { return turn.watchSandbox(turn.journal); });
}

/// A compaction that fails is no reason to end the agent's work.
Result<> compactOrSayWhyNot(const CompactionRequest &request, TurnContext &turn, const Compactor &compact)
{
    Result<> done = compact(request.instructions);
    if (done || turn.stop.stop_requested())
        return done;
    return turn.journal.record(Notice{maskSecrets(done.error().message)});
}

} // namespace

Result<> doChores(Inbox &inbox, TurnContext &turn, const Compactor &compact)
{
    while (!turn.stop.stop_requested()) {
        const std::optional<Chore> chore = inbox.takeChore();
        if (!chore)
            return {};
        const auto *command = std::get_if<UserCommand>(&*chore);
        Result<> done = command != nullptr ? runUsersCommand(*command, turn)
                                           : compactOrSayWhyNot(std::get<CompactionRequest>(*chore), turn, compact);
        if (!done)
            return done;
    }
    return failure(Error::stopped());
}

Result<> reportEndedCommands(TurnContext &turn)
{
    if (!turn.options.background || !turn.journal.conversation().agent().isEmpty())
        return {};
    QList<Payload> hints;
    for (const BackgroundState &state : turn.options.background->takeEnded())
        hints.append(Hint{describeWithCommand(state)});
    return hints.isEmpty() ? Result<>() : turn.journal.recordAll(hints, {});
}

} // namespace gatehouse
