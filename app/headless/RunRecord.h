#pragma once

#include "app/headless/Printer.h"
#include "models/goal/GoalState.h"
#include "services/agent/RunOptions.h"

namespace gatehouse {

/// The fold over a headless run's events: what there is to report, and how the run ends.
class RunRecord {
public:
    /// `goal` is the thread's before the run, and `required` what `--rubric` gives, if anything.
    void begin(const ThreadInfo &thread, GoalState goal, const Criteria &required);
    void apply(const Event &event, const ThreadInfo &thread);
    void fail(const Exit &exit) { m_failure = exit; }
    void forgetThread() { m_summary.threadId.clear(); }

    const RunSummary &summary() const { return m_summary; }
    const GoalState &goal() const { return m_goal; }
    bool rubricAccepted() const { return m_accepted; }
    bool taskDelivered() const { return m_delivered; }
    bool needsGrader() const;

    // Neither has a value if the work was stopped.
    std::optional<Exit> exitAfterTurn(const RunOptions &options) const;
    std::optional<Exit> exitAfterGrading() const;

private:
    void keepWords(const Reply &reply);
    void expect(const Criteria &criteria);
    void expectWhatIsInForce();

    RunSummary m_summary;
    std::optional<Config> m_config; ///< For its prices.
    GoalState m_goal;
    bool m_accepted = false;
    int m_mainSteps = 0;
    bool m_textGoesOn = false;
    bool m_delivered = false;
    std::optional<Graded> m_graded; ///< The latest of this run.
    std::optional<TurnEnded> m_ended;
    std::optional<Exit> m_failure;
};

} // namespace gatehouse
