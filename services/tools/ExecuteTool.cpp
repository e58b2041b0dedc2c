#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/diff/LineDiff.h"
#include "services/shell/BackgroundCommands.h"
#include "services/shell/BackgroundTool.h"
#include "services/text/OutputBuffer.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"

namespace gatehouse {
namespace {

constexpr int DefaultTimeoutSeconds = 600;

ToolOutcome commandOutcome(const CommandResult &result, int timeoutSeconds)
{
    ToolOutcome outcome{.content = result.output, .summary = {.milliseconds = result.milliseconds}};
    if (!outcome.content.isEmpty() && !outcome.content.endsWith(u'\n'))
        outcome.content += u'\n';

    if (result.end == CommandResult::End::Exited) {
        outcome.summary.exitCode = result.exitCode;
        outcome.content += QString("[Exit code %1]").arg(result.exitCode);
        return outcome;
    }
    outcome.status = ToolStatus::Interrupted;
    outcome.summary.timedOut = result.end == CommandResult::End::TimedOut;
    outcome.content += outcome.summary.timedOut
                           ? QString("[The command timed out after %1 s and was ended.]").arg(timeoutSeconds)
                           : QString("[The command was stopped before it finished.]");
    return outcome;
}

/// The user has chosen what a preview of the command changed, in place of running it.
Result<ToolOutcome> applyPreviewed(Permit permit, const ChangeSet &changes, Workspace &workspace)
{
    const LineCounts lines = countChangedLines(changes);
    const QString content = "The command was not run on the real project. The user previewed it on a copy with no "
                            "network, and applied its changes to " +
                            counted(changes.files.size(), "path", "paths") + '.';
    if (const Result<> applied = workspace.apply(std::move(permit)); !applied)
        return conflictOrOutcome(applied.error(), {});
    return ToolOutcome{.content = content, .summary = {.added = lines.added, .removed = lines.removed}};
}

ToolOutcome startInBackground(Permit permit, const QByteArray &encoding, const CommitContext &context)
{
    if (context.background == nullptr)
        return failedOutcome({Error::Denied, "No command can be left running from here."});
    const Result<BackgroundState> state = context.background->start(std::move(permit), encoding, context.stop);
    return state ? backgroundOutcome(*state, *context.background) : failedOutcome(state.error());
}

class ExecuteTool final : public Tool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::Execute,
                .description = "Run a command in a fresh bash in the working folder, with no terminal and no input. "
                               "Gives its output and its exit code. What it starts ends when it does. Use the other "
                               "tools to read, search and edit files.",
                .parameters = R"({"type":"object","properties":{"command":{"type":"string"},)"
                              R"("timeout":{"type":"integer","minimum":1,"maximum":3600,)"
                              R"("description":"Seconds. Default: 600"},)"
                              R"("background":{"type":"boolean","description":"Leave it running, as for a server"}},)"
                              R"("required":["command"]})"};
    }

    Kind kind() const override { return Kind::Run; }

    Prepared prepare(const Json &arguments, const PrepareContext &context) const override
    {
        const QString text = textOf(arguments, "command");
        if (text.trimmed().isEmpty() || text.contains(QChar::Null))
            return failedOutcome({Error::Invalid, "The command cannot be empty or hold a NUL character."});
        const bool background = flagOf(arguments, "background");
        const qint64 timeout = integerOf(arguments, "timeout", background ? 0 : DefaultTimeoutSeconds);
        return Action(Command{.text = text,
                              .folder = context.files.folder(),
                              .timeoutSeconds = static_cast<int>(timeout),
                              .contained = context.containsCommands,
                              .background = background});
    }

    Result<ToolOutcome> commit(Permit permit, const Json & /*arguments*/, const CommitContext &context) const override
    {
        if (const auto *previewed = permit.effect<ChangeSet>()) {
            const ChangeSet changes = *previewed;
            return applyPreviewed(std::move(permit), changes, context.workspace);
        }
        const auto *command = permit.effect<Command>();
        if (command == nullptr)
            return failure(Error::Denied, "This permit is not for running a command.");
        const int timeoutSeconds = command->timeoutSeconds;
        const QByteArray encoding = folderEncoding(command->folder, context.encodings);
        if (command->background)
            return startInBackground(std::move(permit), encoding, context);
        const auto run = [&](const ChunkSink &take) {
            return context.workspace.stream(std::move(permit), take, context.stop);
        };
        const Result<CommandResult> result =
            collectOutput(run, context.showOutput, OutputBuffer(encoding, OutputBuffer::Keep::Much));
        return result ? commandOutcome(*result, timeoutSeconds) : failedOutcome(result.error());
    }
};

} // namespace

const Tool &executeTool()
{
    static const ExecuteTool Instance;
    return Instance;
}

} // namespace gatehouse
