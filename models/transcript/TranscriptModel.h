#pragma once

#include "models/Progress.h"
#include "models/transcript/TranscriptEntry.h"

#include <QAbstractListModel>
#include <QSet>

namespace gatehouse {

/// What the model is doing while there is nothing of it to read.
using ModelActivity =
    std::variant<std::monostate, AwaitingModel, CallStreaming, RetryScheduled, GoalProgress, Checkpointing, Waiting>;

/// A thread's entries: a fold over its events, so a resumed thread equals a live one. Progress only adds a draft at
/// the end, which the next message turns into its own rows.
class TranscriptModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit TranscriptModel(QString folder, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    const TranscriptEntry &entry(int row) const { return m_entries.at(row); }
    const QList<TranscriptEntry> &entries() const { return m_entries; }
    const ModelActivity &activity() const { return m_activity; }
    QList<Todo> todos() const { return m_todos.value_or(QList<Todo>()); }
    /// How the last turn ended, unless the thread has gone on since.
    const std::optional<TurnEnded> &ending() const { return m_ending; }
    bool hasEarlier() const { return m_hasEarlier; }

    void clear();
    void prepend(const EventPage &page);
    void append(const Event &event);
    void advance(const Progress &progress);
    /// Drops all that is not in the log. For a turn that ends without an event, as when the store fails.
    void dropProgress();
    /// Lets go of the oldest rows if very much is held. Gives the event at which the rest starts, or else 0.
    qint64 dropOldest();

signals:
    void activityChanged();
    void todosChanged();
    void endingChanged();

private:
    /// The rows from one message of the user or the main agent to the next. A page can start at any.
    struct Step {
        qint64 sequence = 0;
        int firstRow = 0;
        qsizetype weight = 0; ///< Roughly, in characters.
    };

    void weigh(const Event &event);
    void on(const UserMessage &message);
    void on(const FileAttached &file);
    void on(const AssistantMessage &message);
    void on(const ActionProposed &proposal);
    void on(const ActionDecided &decision);
    void on(const ActionStarted &start);
    void on(const ToolFinished &finish);
    void on(const TodosUpdated &update);
    void on(const Notice &notice);
    void on(const Hint &hint);
    void on(const SubagentStarted & /*start*/) {} // it always has an agent
    void on(const TurnEnded &ending);
    void on(const GoalEvent &event);
    void on(const SandboxAttached &attached);
    void on(const HostRefused &refused);
    void on(const ModeChanged &change);
    void on(const Classified &request);
    void on(const Overruled &overruled);
    void on(const Checkpoint &checkpoint);
    void on(const Rewound &rewind);
    void on(const Compacted &compacted, const QString &agent = {});
    void on(const UserCommand &command);
    void on(const InstructionsLoaded &loaded);

    void on(const AwaitingModel &waiting);
    void on(const TextDelta &delta);
    void on(const ReasoningDelta &delta);
    void on(const CallStreaming &call);
    void on(const RetryScheduled &retry);
    void on(const CommandOutput &output);
    void on(const GoalProgress &progress) { setActivity(progress); }
    void on(const SubagentProgress &progress);
    void on(const Classifying &classifying);
    void on(const Checkpointing &waiting) { setActivity(waiting); }
    void on(const Waiting &waiting) { setActivity(waiting); }

    void appendNested(const Event &event);
    /// The row of the call that started this subagent, or -1.
    int rowOfSubagent(const QString &agent) const;

    int firstDraftRow() const;
    void add(TranscriptEntry entry);
    void insert(int row, TranscriptEntry entry);
    void remove(int row);
    void announceChange(int row);
    void finishDraft(bool &drafted, std::optional<TranscriptEntry> entry);
    void endReasoning();
    void changeTool(const QString &callId, const std::function<void(ToolEntry &)> &change);
    void setActivity(ModelActivity activity);
    void setEnding(std::optional<TurnEnded> ending);

    QString m_folder;
    QList<TranscriptEntry> m_entries;
    QList<Step> m_steps;
    QSet<QString> m_overruledCalls; ///< Their rows may be on an earlier page.
    // The draft is the last rows, in this order.
    bool m_draftsReasoning = false;
    bool m_draftsAnswer = false;
    ModelActivity m_activity;
    std::optional<QList<Todo>> m_todos;
    std::optional<TurnEnded> m_ending;
    bool m_hasEarlier = false;
    qint64 m_sequence = 0; ///< Of the event being folded.
};

} // namespace gatehouse
