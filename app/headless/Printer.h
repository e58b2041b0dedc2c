#pragma once

#include "app/terminal/Exit.h"
#include "models/Event.h"
#include "models/Progress.h"
#include "models/ThreadInfo.h"
#include "services/cost/Bill.h"

namespace gatehouse {

/// What a run has come to so far.
struct RunSummary {
    QString threadId;                ///< Empty unless the thread is stored, and so can be resumed.
    QString text;                    ///< The agent's last words.
    Bill bill;                       ///< Of this run alone.
    QList<CriterionResult> criteria; ///< As last graded in this run, and unverified until then.
};

/// Shows a headless run on one stream. An error means that the stream can no longer be written.
class Printer {
public:
    Printer() = default;
    virtual ~Printer() = default;
    Q_DISABLE_COPY_MOVE(Printer)

    /// `thread` has no id if none will be kept.
    virtual Result<> begin(const ThreadInfo &thread) = 0;
    virtual Result<> show(const Event &event) = 0;
    virtual Result<> show(const Progress &progress) = 0;
    /// Comes last, and also if the run never began.
    virtual Result<> end(const RunSummary &summary, const Exit &exit) = 0;
};

} // namespace gatehouse
