#pragma once

#include "models/ContextUse.h"
#include "services/agent/SystemPrompt.h"
#include "services/context/ContextRecord.h"
#include "services/llm/ModelClient.h"

#include <QList>

namespace gatehouse {

/// A record as a model with a given window gets it: the user's earlier prompts, the summary and what has come since,
/// with an excerpt in place of each text that is too long. The same record and window always give the same.
class ContextView {
public:
    struct Entry : ContextEntry {
        qint64 tokens = 0;
        qint64 ContextUse::*part = nullptr; ///< Where they count.
    };

    /// Call it before the rest, and again whenever either has changed.
    void update(const ContextRecord &record, qint64 window);

    /// What no summary stands for yet.
    const QList<Entry> &kept() const { return m_kept; }
    History history() const;
    /// How many of the user's earlier prompts there was no room for.
    qsizetype promptsLeftOut() const { return m_promptsLeftOut; }
    /// Of all that comes before the event with this number.
    qint64 tokensBefore(qint64 number) const;
    ContextUse measure(const SystemPrompt &prompt, const QList<ToolSpec> &tools) const;

private:
    Entry fitted(const ContextEntry &entry) const;
    void writeOpening(const ContextRecord &record);

    qint64 m_window = 0;
    std::shared_ptr<const Message> m_summary;
    QList<Entry> m_opening;
    QList<Entry> m_kept;
    QList<const Message *> m_wholes; ///< Of those. The record keeps them alive until its summary changes.
    qsizetype m_promptsLeftOut = 0;
};

} // namespace gatehouse
