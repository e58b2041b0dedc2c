// The part of TranscriptModel that turns each stored event into rows.
#include "models/goal/GoalWording.h"
#include "models/history/RewindWording.h"
#include "models/modes/ModeWording.h"
#include "models/transcript/CompactionWording.h"
#include "models/transcript/TranscriptModel.h"

#include <QDir>

namespace gatehouse {

void TranscriptModel::on(const UserMessage &message)
{
    add(UserEntry{message.text, m_sequence});
}

void TranscriptModel::on(const FileAttached &file)
{
    add(AttachmentEntry{.path = QDir(m_folder).filePath(file.path), .name = pathWithin(m_folder, file.path)});
}

void TranscriptModel::on(const AssistantMessage &message)
{
    const Reply &reply = message.reply;
    const auto unlessBlank = [](const auto &entry) -> std::optional<TranscriptEntry> {
        if (QStringView(entry.text).trimmed().isEmpty())
            return std::nullopt;
        return entry;
    };
    finishDraft(m_draftsReasoning, unlessBlank(ReasoningEntry{reply.reasoning.text}));
    finishDraft(m_draftsAnswer, unlessBlank(AnswerEntry{reply.text}));
    for (const ToolCall &call : reply.calls)
        add(ToolEntry{.callId = call.id, .call = describeCall(call, m_folder)});
    setActivity({});
}

void TranscriptModel::on(const ActionProposed &proposal)
{
    changeTool(proposal.callId, [&](ToolEntry &tool) {
        tool.stage = ToolEntry::Stage::Proposed;
        tool.digest = proposal.digest;
        tool.decision.reset();
    });
}

void TranscriptModel::on(const ActionDecided &decision)
{
    changeTool(decision.callId, [&](ToolEntry &tool) {
        tool.stage = ToolEntry::Stage::Decided;
        tool.digest = decision.digest;
        tool.decision = decision;
    });
}

void TranscriptModel::on(const ActionStarted &start)
{
    changeTool(start.callId, [](ToolEntry &tool) { tool.stage = ToolEntry::Stage::Running; });
}

void TranscriptModel::on(const ToolFinished &finish)
{
    changeTool(finish.callId, [&](ToolEntry &tool) {
        tool.stage = ToolEntry::Stage::Finished;
        tool.outcome = finish.outcome;
        tool.liveOutput.clear();
        tool.activity.clear();
        // The name that the model used may have been a link: say which file it really was.
        const QList<CallKind> onPaths{CallKind::List, CallKind::Read, CallKind::Write, CallKind::Edit,
                                      CallKind::Delete};
        if (onPaths.contains(tool.call.kind) && !finish.outcome.summary.path.isEmpty())
            tool.call.subject = pathWithin(m_folder, finish.outcome.summary.path);
    });
}

void TranscriptModel::on(const TodosUpdated &update)
{
    m_todos = update.todos;
    emit todosChanged();
}

void TranscriptModel::on(const Notice &notice)
{
    add(NoteEntry{NoteEntry::Kind::Warning, notice.text});
}

void TranscriptModel::on(const Hint &hint)
{
    if (!hint.text.startsWith(GoalStartedHint) && hint.text != GoalResumedHint)
        add(NoteEntry{NoteEntry::Kind::Hint, hint.text});
}

void TranscriptModel::on(const TurnEnded &ending)
{
    dropProgress();
    switch (ending.reason) {
    case TurnEnded::Reason::Completed:
        break;
    case TurnEnded::Reason::Stopped:
        add(NoteEntry{NoteEntry::Kind::Pause, tr("Stopped")});
        break;
    case TurnEnded::Reason::Blocked:
    case TurnEnded::Reason::Unproven:
    case TurnEnded::Reason::StepLimit:
        add(NoteEntry{NoteEntry::Kind::Warning,
                      ending.error ? ending.error->message : tr("The turn reached its step limit.")});
        break;
    case TurnEnded::Reason::Failed:
        add(NoteEntry{NoteEntry::Kind::Failure, ending.error ? ending.error->message : tr("The turn failed.")});
        break;
    }
    setEnding(ending);
}

void TranscriptModel::on(const GoalEvent &event)
{
    setActivity({});
    if (const QString line = describeGoalEvent(event); !line.isEmpty())
        add(NoteEntry{NoteEntry::Kind::Pause, line});
}

void TranscriptModel::on(const SandboxAttached &attached)
{
    m_folder = attached.sandbox.folder;
    add(NoteEntry{NoteEntry::Kind::Pause, tr("Working in the sandbox %1").arg(attached.sandbox.name)});
}

void TranscriptModel::on(const InstructionsLoaded &loaded)
{
    if (loaded.kind == InstructionsLoaded::Kind::Hook && loaded.name == "Stop") // a notice gives its reason
        return;
    const QString start = loaded.text.section('\n', 0, 0) + (loaded.text.contains('\n') ? " …" : "");
    // A project's skill can take the place of the user's own, so the name alone does not say whose it is.
    const QStringList sentences{tr("Follow the skill %1, from %2.").arg(loaded.name, loaded.path),
                                tr("Follow the conventions in %1.").arg(loaded.path),
                                tr("A %1 hook says: %2").arg(loaded.name, start)};
    add(NoteEntry{.text = sentences.at(static_cast<int>(loaded.kind))});
}

void TranscriptModel::on(const HostRefused &refused)
{
    add(NoteEntry{NoteEntry::Kind::Warning, tr("The sandbox was refused a connection to %1.").arg(refused.host),
                  refused});
}

void TranscriptModel::on(const ModeChanged &change)
{
    add(NoteEntry{change.reason.isEmpty() ? NoteEntry::Kind::Pause : NoteEntry::Kind::Warning,
                  describeModeChange(change)});
}

/// Whatever it has not decided on goes to a person.
void TranscriptModel::on(const Classified & /*request*/)
{
    for (int row = 0; row < rowCount(); ++row) {
        auto *tool = std::get_if<ToolEntry>(&m_entries[row]);
        if (tool && tool->stage == ToolEntry::Stage::Classifying) {
            tool->stage = ToolEntry::Stage::Proposed;
            announceChange(row);
        }
    }
}

void TranscriptModel::on(const Overruled &overruled)
{
    m_overruledCalls.insert(overruled.callId);
    changeTool(overruled.callId, [](ToolEntry &tool) { tool.overruled = true; });
}

void TranscriptModel::on(const Checkpoint &checkpoint)
{
    if (std::holds_alternative<Checkpointing>(m_activity) || std::holds_alternative<Waiting>(m_activity))
        setActivity({});
    if (!checkpoint.failure.isEmpty())
        add(NoteEntry{NoteEntry::Kind::Warning, describeFailure(checkpoint)});
}

void TranscriptModel::on(const Rewound &rewind)
{
    add(NoteEntry{.kind = NoteEntry::Kind::Pause, .text = describeRewind(rewind), .undoesTo = rewind.begun});
}

void TranscriptModel::on(const Compacted &compacted, const QString &agent)
{
    setActivity({});
    add(NoteEntry{
        .kind = NoteEntry::Kind::Summary, .text = describeCompaction(compacted, agent), .folded = compacted.summary});
}

void TranscriptModel::on(const UserCommand &command)
{
    add(ToolEntry{.callId = command.callId,
                  .call = describeCall(callOf(command), m_folder),
                  .stage = ToolEntry::Stage::Running,
                  .usersOwn = command});
}

/// A subagent's calls go under the call that started it, which also stands for its words.
void TranscriptModel::appendNested(const Event &event)
{
    if (const auto *start = event.as<SubagentStarted>()) {
        changeTool(start->callId, [&event](ToolEntry &task) { task.subagent = event.agent; });
        return;
    }
    if (const auto *compacted = event.as<Compacted>()) {
        on(*compacted, event.agent);
        return;
    }
    const auto *message = event.as<AssistantMessage>();
    if (message == nullptr) {
        if (!event.as<Hint>() && !event.as<Notice>())
            std::visit([this](const auto &payload) { on(payload); }, event.payload);
        return;
    }

    int row = rowOfSubagent(event.agent);
    if (row < 0)
        return;
    auto &task = std::get<ToolEntry>(m_entries[row]);
    task.liveOutput = message->reply.text;
    task.activity.clear();
    announceChange(row++);
    const auto isBelow = [&](const ToolEntry *tool) { return tool && levelOf(tool->agent) >= levelOf(event.agent); };
    while (row < rowCount() && isBelow(std::get_if<ToolEntry>(&entry(row))))
        ++row;
    for (const ToolCall &call : message->reply.calls)
        insert(row++, ToolEntry{.callId = call.id, .call = describeCall(call, m_folder), .agent = event.agent});
}

} // namespace gatehouse
