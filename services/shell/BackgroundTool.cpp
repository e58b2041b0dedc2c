#include "services/shell/BackgroundTool.h"

#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/shell/BackgroundCommands.h"
#include "services/text/Lines.h"

namespace gatehouse {
namespace {

QString listBackground(const BackgroundCommands &commands)
{
    QStringList lines;
    for (const BackgroundState &state : commands.list())
        lines.append(describeWithCommand(state));
    return lines.isEmpty() ? QString("There are no background commands. They end when Gatehouse closes the thread.")
                           : lines.join('\n');
}

Result<ToolOutcome> manageBackground(const Json &arguments, const ConversationContext &context)
{
    BackgroundCommands &commands = *context.background;
    const bool stops = flagOf(arguments, "stop");
    if (!arguments.contains("id") && !stops)
        return ToolOutcome{.content = listBackground(commands)};
    const auto id =
        static_cast<int>(std::clamp<qint64>(integerOf(arguments, "id"), 0, std::numeric_limits<int>::max()));
    if (stops) {
        commands.stop(id);
        commands.awaitEnd(id, context.stop);
    }
    const std::optional<BackgroundState> state = commands.report(id);
    if (!state)
        return ToolOutcome{ToolStatus::Failed, "Error: `id` names no background command.\n" + listBackground(commands)};
    return backgroundOutcome(*state, commands);
}

} // namespace

ConversationTool backgroundTool()
{
    return {{ToolName::Background, "List background commands. With `id`, read one's new output, or stop it.",
             R"({"type":"object","properties":{"id":{"type":"integer"},"stop":{"type":"boolean"}}})"},
            ConversationTool::Needs::Commands,
            manageBackground};
}

QString describeWithCommand(const BackgroundState &state)
{
    return state.describe() + " `" + oneLine(maskSecrets(state.command)) + '`';
}

ToolOutcome backgroundOutcome(const BackgroundState &state, BackgroundCommands &commands)
{
    ToolOutcome outcome{.content = commands.takeUnread(state.id)};
    if (!outcome.content.isEmpty() && !outcome.content.endsWith(u'\n'))
        outcome.content += u'\n';
    outcome.content += u'[' + state.describe() + u']';
    if (state.end && !*state.end)
        outcome.status = ToolStatus::Failed;
    else if (state.end && (*state.end)->end == CommandResult::End::Exited)
        outcome.summary.exitCode = (*state.end)->exitCode;
    return outcome;
}

} // namespace gatehouse
