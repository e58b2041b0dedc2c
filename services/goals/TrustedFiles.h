#pragma once

#include "models/goal/GoalCommand.h"
#include "services/agent/TurnContext.h"
#include "services/goals/Protection.h"

namespace gatehouse {

/// Keeps each rubric's trusted snapshot, which moves only by what a person has seen and accepted.
class TrustedFiles {
public:
    explicit TrustedFiles(TurnContext &turn) : m_turn(turn) {}

    /// Opened on first use, so that a thread without criteria pays nothing.
    Result<Snapshots *> snapshots();

    /// The rubric for newly accepted criteria. If it `replaces` one, what was tampered with under that stays so.
    Result<Rubric> baseline(const AcceptCriteria &accepted, const std::optional<Rubric> &replaces);

    /// The absolute paths, among these changes, that open criteria rest on.
    QStringList guardedPaths(const ChangeSet &changes);
    /// The user has approved these changes in a review that marked those paths, and they have been made.
    Result<> acceptApproved(const ChangeSet &changes);

    /// Shows each tampered file of the current rubric, and keeps or restores it as the user says. False if there is
    /// none.
    Result<bool> reviewTampering();

private:
    QList<Rubric> openRubrics() const;
    Result<ChangeSet> tampering(const Rubric &rubric);
    Result<ReviewAnswer> askAbout(ChangeSet changes);
    Result<> trust(const Rubric &rubric, const ChangeSet &changes);
    Result<> restore(const ChangeSet &changes);
    QStringList relativePaths(const ChangeSet &changes) const;

    TurnContext &m_turn;
    std::optional<Snapshots> m_snapshots;
};

} // namespace gatehouse
