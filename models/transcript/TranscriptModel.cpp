#include "models/transcript/TranscriptModel.h"

#include "models/Overloaded.h"
#include "models/goal/GoalWording.h"
#include "models/history/RewindWording.h"
#include "models/modes/ModeWording.h"
#include "models/transcript/CompactionWording.h"

#include <QDir>

namespace gatehouse {
namespace {

/// Whether there is nothing left to retry or continue after this event.
bool supersedes(const Event &event, const TurnEnded &ending)
{
    if (event.as<GoalEvent>() == nullptr)
        return event.as<Notice>() == nullptr && event.as<ModeChanged>() == nullptr &&
               event.as<Checkpoint>() == nullptr && event.as<Compacted>() == nullptr;
    const auto *changed = event.asGoal<GoalStatusChanged>();
    const bool closesGoal =
        changed != nullptr && (changed->status == GoalStatus::Complete || changed->status == GoalStatus::Cleared);
    return closesGoal && (ending.reason == TurnEnded::Reason::Unproven || ending.reason == TurnEnded::Reason::Blocked);
}

} // namespace

TranscriptModel::TranscriptModel(QString folder, QObject *parent)
    : QAbstractListModel(parent), m_folder(std::move(folder))
{
}

int TranscriptModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant TranscriptModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return entryText(entry(index.row()));
}

void TranscriptModel::clear()
{
    dropProgress();
    setEnding(std::nullopt);
    m_todos.reset();
    m_steps.clear();
    m_overruledCalls.clear();
    emit todosChanged();
    if (m_entries.isEmpty())
        return;
    beginRemoveRows({}, 0, rowCount() - 1);
    m_entries.clear();
    endRemoveRows();
}

void TranscriptModel::prepend(const EventPage &page)
{
    TranscriptModel earlier(m_folder);
    for (const Event &event : page.events)
        earlier.append(event);

    for (TranscriptEntry &entry : earlier.m_entries) {
        if (auto *tool = std::get_if<ToolEntry>(&entry); tool != nullptr && m_overruledCalls.contains(tool->callId))
            tool->overruled = true;
    }
    m_overruledCalls += earlier.m_overruledCalls;

    const bool isLatest = m_entries.isEmpty();
    m_hasEarlier = page.hasEarlier;
    for (Step &step : m_steps)
        step.firstRow += earlier.rowCount();
    m_steps = earlier.m_steps + m_steps;
    if (!earlier.m_entries.isEmpty()) {
        beginInsertRows({}, 0, earlier.rowCount() - 1);
        m_entries = earlier.m_entries + m_entries;
        endInsertRows();
    }
    if (!m_todos && earlier.m_todos)
        on(TodosUpdated{*earlier.m_todos});
    if (isLatest)
        setEnding(earlier.m_ending);
}

void TranscriptModel::append(const Event &event)
{
    if (event.rewound)
        return;
    m_sequence = event.sequence;
    weigh(event);
    if (const auto *waiting = std::get_if<Waiting>(&m_activity);
        waiting != nullptr && waiting->what == Waiting::For::Hook)
        setActivity({});
    if (!event.agent.isEmpty()) {
        appendNested(event);
        return;
    }
    if (supersedes(event, m_ending.value_or(TurnEnded())))
        setEnding(std::nullopt);
    std::visit([this](const auto &payload) { on(payload); }, event.payload);
}

void TranscriptModel::weigh(const Event &event)
{
    constexpr qsizetype WeightOfAnyEvent = 500;
    if (event.agent.isEmpty() && (event.as<UserMessage>() != nullptr || event.as<AssistantMessage>() != nullptr))
        m_steps.append({event.sequence, firstDraftRow()});
    if (m_steps.isEmpty())
        return;
    qsizetype &weight = m_steps.last().weight;
    weight += WeightOfAnyEvent;
    if (const auto *finished = event.as<ToolFinished>()) {
        weight += finished->outcome.content.size();
        for (const ToolPicture &picture : finished->outcome.pictures)
            weight += picture.content.size();
    }
}

qint64 TranscriptModel::dropOldest()
{
    constexpr qsizetype FewestSteps = 150; // several screens, so that the reader is not near the top
    constexpr qsizetype WeightKept = 2'000'000;
    qsizetype first = m_steps.size();
    for (qsizetype weight = 0; first > 0 && (m_steps.size() - first < FewestSteps || weight < WeightKept);)
        weight += m_steps.at(--first).weight;
    if (first < FewestSteps / 3 || m_steps.at(first).firstRow == 0)
        return 0;

    const int rows = m_steps.at(first).firstRow;
    m_steps.remove(0, first);
    for (Step &step : m_steps)
        step.firstRow -= rows;
    m_hasEarlier = true;
    beginRemoveRows({}, 0, rows - 1);
    m_entries.remove(0, rows);
    endRemoveRows();
    return m_steps.first().sequence;
}

void TranscriptModel::advance(const Progress &progress)
{
    std::visit([this](const auto &step) { on(step); }, progress);
}

void TranscriptModel::dropProgress()
{
    finishDraft(m_draftsReasoning, std::nullopt);
    finishDraft(m_draftsAnswer, std::nullopt);
    setActivity({});
}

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

int TranscriptModel::rowOfSubagent(const QString &agent) const
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (const auto *tool = std::get_if<ToolEntry>(&entry(row)); tool && tool->subagent == agent)
            return row;
    }
    return -1;
}

int TranscriptModel::firstDraftRow() const
{
    return rowCount() - (m_draftsReasoning ? 1 : 0) - (m_draftsAnswer ? 1 : 0);
}

void TranscriptModel::add(TranscriptEntry entry)
{
    insert(firstDraftRow(), std::move(entry));
}

void TranscriptModel::insert(int row, TranscriptEntry entry)
{
    beginInsertRows({}, row, row);
    m_entries.insert(row, std::move(entry));
    endInsertRows();
}

void TranscriptModel::remove(int row)
{
    beginRemoveRows({}, row, row);
    m_entries.removeAt(row);
    endRemoveRows();
}

void TranscriptModel::announceChange(int row)
{
    emit dataChanged(index(row), index(row));
}

// The row is changed in place, so that a reader keeps their selection and their place in it.
void TranscriptModel::finishDraft(bool &drafted, std::optional<TranscriptEntry> entry)
{
    const int row = firstDraftRow();
    const bool hadRow = std::exchange(drafted, false);
    if (hadRow && entry) {
        m_entries[row] = std::move(*entry);
        announceChange(row);
    } else if (hadRow) {
        remove(row);
    } else if (entry) {
        insert(row, std::move(*entry));
    }
}

void TranscriptModel::endReasoning()
{
    const int row = firstDraftRow();
    if (m_draftsReasoning && std::exchange(std::get<ReasoningEntry>(m_entries[row]).growing, false))
        announceChange(row);
}

void TranscriptModel::changeTool(const QString &callId, const std::function<void(ToolEntry &)> &change)
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        auto *tool = std::get_if<ToolEntry>(&m_entries[row]);
        if (tool && tool->callId == callId) {
            change(*tool);
            announceChange(row);
            return;
        }
    }
}

void TranscriptModel::setActivity(ModelActivity activity)
{
    if (std::holds_alternative<std::monostate>(activity) && std::holds_alternative<std::monostate>(m_activity))
        return;
    m_activity = std::move(activity);
    emit activityChanged();
}

void TranscriptModel::setEnding(std::optional<TurnEnded> ending)
{
    if (ending == m_ending)
        return;
    m_ending = std::move(ending);
    emit endingChanged();
}

} // namespace gatehouse
