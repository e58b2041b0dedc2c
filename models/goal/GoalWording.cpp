#include "models/goal/GoalWording.h"

#include "models/Overloaded.h"
#include "models/Tr.h"

namespace gatehouse {
namespace {

QString describeAcceptance(const CriteriaAccepted &accepted)
{
    if (accepted.amends)
        return Tr::tr("Criteria changed");
    if (accepted.rubric.kind == Rubric::Kind::Goal)
        return Tr::tr("Goal accepted: %1").arg(accepted.rubric.objective.simplified());
    return accepted.rubric.kind == Rubric::Kind::Sticky ? Tr::tr("Rubric set") : Tr::tr("Rubric set for one turn");
}

QString describeStatusChange(const GoalStatusChanged &changed)
{
    switch (changed.status) {
    case GoalStatus::Active:
        return Tr::tr("Goal resumed");
    case GoalStatus::Paused:
        return Tr::tr("Goal paused");
    case GoalStatus::Complete:
        return Tr::tr("Goal complete");
    case GoalStatus::Cleared:
        return Tr::tr("Criteria cleared");
    case GoalStatus::Blocked: // the end of the turn says so
        break;
    }
    return {};
}

} // namespace

QString describeGoalEvent(const GoalEvent &event)
{
    const auto describeFiles = [](const ProtectedFilesAccepted &accepted) {
        return Tr::tr("You accepted changes to %1").arg(accepted.paths.join(", "));
    };
    return std::visit(Overloaded{[](const CriteriaAccepted &accepted) { return describeAcceptance(accepted); },
                                 [](const GoalStatusChanged &changed) { return describeStatusChange(changed); },
                                 [](const Graded &graded) { return describeGrading(graded); }, describeFiles,
                                 [](const auto &) { return QString(); }},
                      event.change);
}

QString describeGrading(const Graded &graded)
{
    QString score =
        Tr::tr("Graded: %1 of %2 met").arg(QString::number(graded.metCount()), QString::number(graded.results.size()));
    if (graded.verdict == Graded::Verdict::Tampered)
        return Tr::tr("%1 · protected files have changed").arg(score);
    if (graded.iteration == 0)
        return score;
    return Tr::tr("%1 · iteration %2 of %3")
        .arg(score, QString::number(graded.iteration), QString::number(graded.limit));
}

QString describeGoalProgress(const GoalProgress &progress)
{
    switch (progress.stage) {
    case GoalProgress::Stage::Drafting:
        return Tr::tr("Drafting criteria…");
    case GoalProgress::Stage::Comparing:
        return Tr::tr("Comparing files…");
    case GoalProgress::Stage::Checking:
        return Tr::tr("Checking: %1").arg(progress.check.trimmed().replace('\n', " ↵ ").simplified());
    case GoalProgress::Stage::Judging:
        break;
    }
    return Tr::tr("The grader is reading the work…");
}

QString statusWord(CriterionStatus status)
{
    switch (status) {
    case CriterionStatus::Met:
        return Tr::tr("met");
    case CriterionStatus::Unmet:
        return Tr::tr("unmet");
    case CriterionStatus::Tampered:
        return Tr::tr("tampered");
    case CriterionStatus::Unverified:
        break;
    }
    return Tr::tr("unverified");
}

} // namespace gatehouse
