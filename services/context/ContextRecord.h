#pragma once

#include "models/Event.h"

namespace gatehouse {

struct ContextEntry {
    enum class Kind { Other, Prompt, Summary, Memory, Skill };

    std::shared_ptr<const Message> message; ///< Whole, however long, until a summary stands for it.
    qint64 number = 0;                      ///< The sequence of the event that it came from.
    Kind kind = Kind::Other;
    qsizetype shelvedSize = 0; ///< Of a result that is now only in the store; see wholeText().
};

/// What can change while a thread goes on, and has to be told to its model.
struct Situation {
    Mode mode = Mode::Manual;
    QString criteria; ///< In words for the model; empty if none are in force.
};

/// All that an agent has been told and has said, and how much of it a summary stands for. Between two compactions it
/// only grows at its end, which is what lets a provider's cache serve each request's start.
class ContextRecord {
public:
    /// The provider's own count of the request that the latest reply answered.
    struct Count {
        QString model;
        qint64 window = 0;
        qint64 tokens = 0; ///< 0 if there has been a compaction since.
        qint64 number = 0; ///< Of that reply.
    };

    void add(Message message, qint64 number, ContextEntry::Kind kind);
    /// Moves the latest result to its place among those of these calls.
    void sortLatestResult(const QStringList &callIds);
    void setTodos(const QList<Todo> &todos) { m_todos = todos; }
    void setCount(const Count &count) { m_count = count; }
    /// Adds a remark on whatever has changed. No call may be open.
    void tell(const Situation &now, qint64 number);
    void compact(const Compacted &compacted, qint64 number);

    /// From the thread's start, whatever has been compacted.
    const QList<ContextEntry> &entries() const { return m_entries; }
    /// The index of the first entry that no summary stands for.
    qsizetype firstKept() const { return m_firstKept; }
    /// As its model wrote it. Empty before the first compaction.
    const QString &summary() const { return m_summary; }
    /// The same for the agent, with the to-do list of that time. Without a message before the first compaction.
    const ContextEntry &summaryEntry() const { return m_summaryEntry; }
    /// As it was at the start or at the last compaction, for the system prompt.
    const Situation &opening() const { return m_opening; }
    const Count &count() const { return m_count; }

private:
    QList<ContextEntry> m_entries;
    qsizetype m_firstKept = 0;
    QString m_summary;
    ContextEntry m_summaryEntry;
    QList<Todo> m_todos;
    Situation m_opening;
    Situation m_told;
    Count m_count;
};

} // namespace gatehouse
