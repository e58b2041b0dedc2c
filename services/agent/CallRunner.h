#pragma once

#include "services/agent/TurnContext.h"
#include "services/hooks/CallHooks.h"

#include <QThreadPool>

namespace gatehouse {

/// Takes the calls of one reply through prepare, review and commit, in order and batch by batch.
class CallRunner {
public:
    explicit CallRunner(TurnContext &turn);

    /// Gives each of the conversation's open calls its result. On an error or a stop, the rest stay open.
    Result<> runOpenCalls();
    /// What the user and hooks have added to the end of those results.
    const QString &remarks() const { return m_remarks; }

private:
    Result<> runLeadingCalls();
    Result<> runBatch();
    qsizetype batchSize() const;

    Batch plan(qsizetype size);
    Result<> review(qsizetype size);
    /// Finishes the first call, unless what it would do now has not been approved: that gives false.
    Result<bool> tryFirst();
    Result<bool> commit(const BoundCall &call, const Action &action);
    Result<ToolOutcome> carryOut(const BoundCall &call, Permit permit);
    /// The refusal of a call that has no effect, if its hooks do not let it pass.
    Result<std::optional<ToolOutcome>> refusalOfFreeCall(const BoundCall &call);
    /// Reviews and releases one proposal, apart from its batch. Error::Denied if it is declined.
    Result<Permit> permitAlone(const BoundCall &call, const Proposal &proposal);
    /// Runs the first call's subagent, side by side with those of the approved `task` calls that follow it.
    Result<> delegate(Permit first);
    /// Its result, if the gate has declined it.
    std::optional<ToolOutcome> refusalOf(const BoundCall &call) const;
    std::optional<ToolOutcome> reasonToSkip(const BoundCall &call) const;
    void addRemark(ToolOutcome &outcome, const QString &remark);
    Result<> finishFirst(ToolOutcome outcome);
    Result<> finish(const BoundCall &call, ToolOutcome outcome);

    TurnContext &m_turn;
    CallHooks m_hooks;
    QThreadPool m_readers;
    QList<BoundCall> m_calls;
    QString m_remarks;
    bool m_editFailed = false;
    bool m_editDeclined = false;
};

} // namespace gatehouse
