#include "models/transcript/TranscriptModel.h"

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
