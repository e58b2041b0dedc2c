#pragma once

#include "services/agent/Inbox.h"
#include "services/goals/TrustedFiles.h"

namespace gatehouse {

/// Carries out the user's goal commands, and decides whenever the agent stops whether it is done.
class GoalKeeper {
public:
    GoalKeeper(TurnContext &turn, Inbox &inbox);

    /// Carries out the inbox's commands. True if one of them asks for the agent to work.
    Result<bool> obeyCommands();

    /// A rubric for the next turn is waiting, and so do the messages that it is meant for.
    bool holdsMessagesBack() const;
    /// Before a new message: a rubric for one turn that has had its turn does not bind another.
    Result<> endSpentRubric();

    /// The user has spoken or pressed Continue: a block is lifted, and iterations are counted afresh.
    Result<> beginWork();
    /// How the turn ends, or nothing if the gaps have gone back to the agent.
    Result<std::optional<TurnEnded>> gradeWork();

    QStringList guardedPaths(const ChangeSet &changes) { return m_trusted.guardedPaths(changes); }
    Result<> acceptApproved(const ChangeSet &changes) { return m_trusted.acceptApproved(changes); }

private:
    enum class Checks { Afresh, OnlyIfChanged };

    Result<> obey(const GoalEvent &event) { return m_turn.journal.record(event); }
    Result<> obey(const DraftGoal &request);
    Result<> obey(const AcceptCriteria &accepted);
    Result<> obey(const ResumeGoal &resume);
    Result<> obey(const TryCheck &attempt);
    Result<> obey(const GradeNow &request);
    Result<> obey(const ReviewTampering &request);

    Result<> startGoal(const Rubric &goal);
    Result<Graded> grade(Checks checks);
    Result<Graded> gradeAskingAboutTampering();
    Result<> recordGrading(const Graded &graded);
    int iterationLimit() const;

    TurnContext &m_turn;
    Inbox &m_inbox;
    TrustedFiles m_trusted;
    bool m_wantsWork = false;
    bool m_madeProgress = true; ///< By the latest grading.
    int m_iterations = 0;
    int m_idleIterations = 0;
};

} // namespace gatehouse
