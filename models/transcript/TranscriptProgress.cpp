// The part of TranscriptModel that shows what is never stored.
#include "models/Overloaded.h"
#include "models/transcript/TranscriptModel.h"

namespace gatehouse {

void TranscriptModel::on(const Classifying &classifying)
{
    for (const QString &callId : classifying.callIds)
        changeTool(callId, [](ToolEntry &tool) { tool.stage = ToolEntry::Stage::Classifying; });
}

void TranscriptModel::on(const AwaitingModel &waiting)
{
    dropProgress();
    setActivity(waiting);
}

void TranscriptModel::on(const TextDelta &delta)
{
    if (delta.text.isEmpty())
        return;
    endReasoning();
    if (std::exchange(m_draftsAnswer, true)) {
        std::get<AnswerEntry>(m_entries.last()).text += delta.text;
        announceChange(rowCount() - 1);
    } else {
        insert(rowCount(), AnswerEntry{delta.text});
    }
    setActivity({});
}

void TranscriptModel::on(const ReasoningDelta &delta)
{
    if (delta.text.isEmpty())
        return;
    const int row = firstDraftRow();
    if (std::exchange(m_draftsReasoning, true)) {
        std::get<ReasoningEntry>(m_entries[row]).text += delta.text;
        announceChange(row);
    } else {
        insert(row, ReasoningEntry{.text = delta.text, .growing = true});
    }
    setActivity({});
}

void TranscriptModel::on(const CallStreaming &call)
{
    endReasoning();
    setActivity(call);
}

void TranscriptModel::on(const RetryScheduled &retry)
{
    endReasoning();
    setActivity(retry);
}

void TranscriptModel::on(const CommandOutput &output)
{
    changeTool(output.callId, [&](ToolEntry &tool) {
        if (tool.stage != ToolEntry::Stage::Finished)
            tool.liveOutput = output.tail;
    });
}

void TranscriptModel::on(const SubagentProgress &progress)
{
    const int row = rowOfSubagent(progress.agent);
    auto *task = row < 0 ? nullptr : std::get_if<ToolEntry>(&m_entries[row]);
    if (task == nullptr || task->stage == ToolEntry::Stage::Finished)
        return;
    if (std::holds_alternative<AwaitingModel>(progress.step))
        task->liveOutput.clear();
    if (const auto *delta = std::get_if<TextDelta>(&progress.step))
        task->liveOutput += delta->text;
    const auto retrying = [](const RetryScheduled &retry) {
        return tr("retry %1 of %2…").arg(retry.attempt).arg(retry.limit);
    };
    task->activity = std::visit(Overloaded{retrying, [](const AwaitingModel &) { return tr("waiting for the model…"); },
                                           [](const ReasoningDelta &) { return tr("thinking…"); },
                                           [](const auto &) { return tr("writing…"); }},
                                progress.step);
    announceChange(row);
}

} // namespace gatehouse
