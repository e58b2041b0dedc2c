#pragma once

#include "services/agent/TurnContext.h"
#include "services/goals/Protection.h"

namespace gatehouse {

/// One look at whether a rubric holds: its checks, its protected files, then the grader.
class Grading {
public:
    Grading(Rubric rubric, Snapshots &snapshots, TurnContext &turn);

    /// The verdict is Satisfied, NeedsRevision, Tampered or GraderError. If the folder is as `previous` left it and
    /// the agent has not acted since, that grading's checks are not run again.
    Result<Graded> run(const std::optional<Graded> &previous);

    /// After run(): whether it found the folder as `previous` left it.
    bool foundNoChange() const { return m_foundNoChange; }

private:
    Result<> compareFiles();
    Result<> runChecks(QList<CriterionResult> reusable);
    Result<> judgeTheRest();

    Rubric m_rubric;
    Snapshots &m_snapshots;
    TurnContext &m_turn;
    Protection m_protection;
    Graded m_graded;
    bool m_foundNoChange = false;
};

Command commandOf(const Criterion &criterion, const TurnContext &turn);

/// A check that cannot start or times out is a run that did not pass. Only a stop is an error.
Result<CheckRun> runCheck(Permit permit, TurnContext &turn);

} // namespace gatehouse
