#pragma once

#include "models/Progress.h"
#include "services/context/ContextRecord.h"
#include "services/context/WindowSize.h"
#include "services/llm/ModelClient.h"

namespace gatehouse {

struct SummaryOrder {
    QString earlier; ///< The summary of all that came before the entries.
    QList<ContextEntry> entries;
    QString instructions; ///< The user's.
    qint64 mostTokens = 0;
};

struct Summary {
    QString text;
    Usage usage;
};

/// Blocks. What does not fit `window` at once is summarised piece by piece, each on top of the one before.
Result<Summary> writeSummary(const SummaryOrder &order, ModelClient &model, WindowSize &window,
                             const ProgressSink &progress, const std::stop_token &stop);

} // namespace gatehouse
