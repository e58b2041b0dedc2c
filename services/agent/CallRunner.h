#pragma once

#include "services/agent/TurnContext.h"

#include <QThreadPool>

namespace gatehouse {

class GoalKeeper;

/// Takes the calls of one reply through prepare, review and commit, in order and batch by batch.
class CallRunner {
public:
    CallRunner(TurnContext &turn, GoalKeeper &goals);

    /// Gives each of the conversation's open calls its result. On an error or a stop, the rest stay open.
    Result<> runOpenCalls();

private:
    Result<> runLeadingCalls();
    Result<> runBatch();
    qsizetype batchSize() const;

    Batch plan(qsizetype size) const;
    Result<> review(qsizetype size);
    /// Finishes the first call, unless what it would do now has not been approved: that gives false.
    Result<bool> tryFirst();
    Result<bool> commit(const BoundCall &call, const Action &action);
    std::optional<ToolOutcome> reasonToSkip(const BoundCall &call) const;
    Result<> finishFirst(ToolOutcome outcome);

    TurnContext &m_turn;
    GoalKeeper &m_goals;
    QThreadPool m_readers;
    QList<BoundCall> m_calls;
    QHash<QString, QString> m_notes; ///< What the user wrote when approving, by call.
    bool m_editFailed = false;
    bool m_editDeclined = false;
};

} // namespace gatehouse
