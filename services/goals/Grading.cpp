#include "services/goals/Grading.h"

#include "models/Tr.h"
#include "services/base/Translations.h"
#include "services/goals/Grader.h"
#include "services/subagents/Crew.h"

namespace gatehouse {
namespace {

constexpr qsizetype DiffForTheGrader = 40000;

CriterionStatus statusFromFacts(const CriterionResult &result)
{
    if (!result.tamperedPaths.isEmpty())
        return CriterionStatus::Tampered;
    if (!result.run)
        return CriterionStatus::Unverified;
    return result.run->passed() ? CriterionStatus::Met : CriterionStatus::Unmet;
}

Graded::Verdict verdictOn(const Graded &graded)
{
    const qsizetype tampered = std::ranges::count(graded.results, CriterionStatus::Tampered, &CriterionResult::status);
    if (graded.results.isEmpty() || graded.metCount() + tampered < graded.results.size())
        return Graded::Verdict::NeedsRevision;
    return tampered == 0 ? Graded::Verdict::Satisfied : Graded::Verdict::Tampered;
}

/// A run of the same command, with the same files in doubt.
std::optional<CheckRun> sameRunIn(const QList<CriterionResult> &results, const CriterionResult &wanted)
{
    for (const CriterionResult &result : results) {
        if (result.run && result.criterion.check == wanted.criterion.check &&
            result.criterion.timeoutSeconds == wanted.criterion.timeoutSeconds &&
            result.tamperedPaths == wanted.tamperedPaths) {
            return result.run;
        }
    }
    return std::nullopt;
}

} // namespace

Grading::Grading(Rubric rubric, Snapshots &snapshots, TurnContext &turn)
    : m_rubric(std::move(rubric)),
      m_snapshots(snapshots),
      m_turn(turn),
      m_protection(snapshots, turn.workspace, m_rubric.criteria)
{
    for (const Criterion &criterion : std::as_const(m_rubric.criteria))
        m_graded.results.append({criterion});
}

Result<Graded> Grading::run(const std::optional<Graded> &previous)
{
    if (const Result<> compared = compareFiles(); !compared)
        return failure(compared.error());
    m_foundNoChange = previous && previous->snapshot == m_graded.snapshot;
    // A command may have changed what no snapshot holds, such as the installed packages.
    const bool reusable = previous && m_foundNoChange && !m_turn.journal.conversation().actedSinceGrading();
    if (const Result<> checked = runChecks(reusable ? previous->results : QList<CriterionResult>()); !checked)
        return failure(checked.error());

    for (CriterionResult &result : m_graded.results)
        result.status = statusFromFacts(result);
    const Result<> judged = judgeTheRest();
    if (!judged && judged.error().kind == Error::Cancelled)
        return failure(judged.error());
    m_graded.verdict = judged ? verdictOn(m_graded) : Graded::Verdict::GraderError;
    if (!judged)
        m_graded.explanation = maskSecrets(judged.error().message);
    return m_graded;
}

/// What any comparison finds stays found, so a check cannot hide a change by undoing it.
Result<> Grading::compareFiles()
{
    m_turn.progress(GoalProgress{GoalProgress::Stage::Comparing});
    return m_protection.take(m_rubric.trustedSnapshot, m_turn.stop)
        .and_then([this](const SnapshotId &now) {
            m_graded.snapshot = now;
            return m_protection.tampered(m_rubric.trustedSnapshot, now);
        })
        .map([this](const QList<QStringList> &tampered) {
            for (qsizetype index = 0; CriterionResult &result : m_graded.results) {
                result.tamperedPaths += tampered.value(index++);
                result.tamperedPaths.removeDuplicates();
            }
        });
}

Result<> Grading::runChecks(QList<CriterionResult> reusable)
{
    const QString folder = m_turn.workspace.folder();
    for (CriterionResult &result : m_graded.results) {
        if (result.criterion.check.isEmpty())
            continue;
        result.run = sameRunIn(reusable, result);
        if (result.run)
            continue;
        reusable.clear(); // later checks may rest on what this one builds
        const Result<> checked =
            m_turn.gate.requestPermit(Action(commandOf(result.criterion, m_turn)), folder, m_turn.stop)
                .and_then([this](Permit permit) { return runCheck(std::move(permit), m_turn); })
                .and_then([&](const CheckRun &run) {
                    result.run = run;
                    return compareFiles();
                });
        if (!checked)
            return checked;
    }
    return {};
}

Result<> Grading::judgeTheRest()
{
    if (std::ranges::count(m_graded.results, CriterionStatus::Unverified, &CriterionResult::status) == 0)
        return {};
    return m_snapshots.patch(m_rubric.startSnapshot, m_graded.snapshot, DiffForTheGrader)
        .and_then([this](const QString &diff) { return askGrader(m_graded, m_rubric, diff, m_turn); });
}

Command commandOf(const Criterion &criterion, const TurnContext &turn)
{
    return {criterion.check, turn.workspace.folder(), criterion.timeoutSeconds, turn.options.contain};
}

Result<CheckRun> runCheck(Permit permit, TurnContext &turn)
{
    const Command command = permit.effect<Command>() ? *permit.effect<Command>() : Command();
    const auto showOutput = [&](const QString &tail) {
        turn.progress(GoalProgress{GoalProgress::Stage::Checking, command.text, maskSecrets(tail)});
    };
    showOutput({});
    // A check can change files too, as a formatter does.
    const Result<Checkpointer::Cover> cover = turn.crew.cover(Action(command));
    if (!cover)
        return failure(cover.error());
    const InEnglish forTheModel;
    const Result<CommandResult> result = turn.workspace.run(std::move(permit), showOutput, turn.stop);
    if (turn.stop.stop_requested())
        return failure(Error::stopped());
    if (const Result<> watched = turn.watchSandbox(turn.journal); !watched)
        return failure(watched.error());
    if (!result)
        return CheckRun{.output = result.error().message};

    CheckRun run{.output = maskSecrets(result->output), .milliseconds = result->milliseconds};
    if (result->end == CommandResult::End::Exited)
        run.exitCode = result->exitCode;
    else
        run.output += '\n' + Tr::tr("The check timed out after %n second(s).", nullptr, command.timeoutSeconds);
    return run;
}

} // namespace gatehouse
