#include "app/headless/StatusPrinter.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "models/history/RewindWording.h"
#include "models/transcript/CallDescription.h"
#include "models/transcript/CompactionWording.h"
#include "services/cost/Prices.h"
#include "services/reports/CriteriaText.h"
#include "services/reports/ToolLine.h"

namespace gatehouse {

Result<> StatusPrinter::begin(const ThreadInfo &thread)
{
    m_clock.start();
    m_folder = thread.workingFolder();
    if (thread.id.isEmpty()) {
        note(Tr::tr("Grading %1").arg(oneLine(thread.folder)));
        return {};
    }
    const QString line = thread.stored ? Tr::tr("Resuming thread %1 in %2") : Tr::tr("Thread %1 in %2");
    note(line.arg(thread.id, oneLine(thread.folder)));
    if (thread.sandbox.isSet())
        note(Tr::tr("Its sandbox is %1").arg(oneLine(thread.sandbox.name)));
    return {};
}

Result<> StatusPrinter::show(const Event &event)
{
    if (const auto *message = event.as<AssistantMessage>()) {
        for (const ToolCall &call : message->reply.calls)
            m_openCalls.insert(call.id, call);
    } else if (const auto *started = event.as<ActionStarted>()) {
        // Only a command can take long enough to be worth a line before its result.
        if (const ToolCall call = m_openCalls.value(started->callId); callKindOf(call.name) == CallKind::Execute)
            note("  " + underAgent(event.agent, runningCallLine(call, m_folder)));
    } else if (const auto *command = event.as<UserCommand>()) {
        m_openCalls.insert(command->callId, callOf(*command));
    } else if (const auto *compacted = event.as<Compacted>()) {
        note("  " + describeCompaction(*compacted, event.agent));
    } else if (const auto *start = event.as<SubagentStarted>()) {
        note("  " + underAgent(event.agent, Tr::tr("Started on: %1").arg(oneLine(start->brief))));
    } else if (const auto *finished = event.as<ToolFinished>()) {
        showResult(event.agent, *finished);
    } else if (const auto *loaded = event.as<InstructionsLoaded>(); loaded != nullptr && !loaded->path.isEmpty()) {
        note("  " + underAgent(event.agent, Tr::tr("The agent was given %1").arg(oneLine(loaded->path))));
    } else if (const auto *notice = event.as<Notice>()) {
        printWarning(underAgent(event.agent, notice->text).trimmed());
    } else if (const auto *checkpoint = event.as<Checkpoint>();
               checkpoint != nullptr && !checkpoint->failure.isEmpty()) {
        printWarning(describeFailure(*checkpoint));
    } else if (const auto *attached = event.as<SandboxAttached>()) {
        m_folder = attached->sandbox.folder;
        note(Tr::tr("Working in %1 of the sandbox %2").arg(oneLine(m_folder), oneLine(attached->sandbox.name)));
    } else if (const auto *refused = event.as<HostRefused>()) {
        printWarning(Tr::tr("The sandbox was refused a connection to %1, which --sandbox-network does not allow.")
                         .arg(oneLine(refused->host)));
    } else if (const auto *graded = event.asGoal<Graded>()) {
        m_stage.clear();
        note(describeGrading(*graded));
    }
    return {};
}

Result<> StatusPrinter::show(const Progress &progress)
{
    const auto *subagent = std::get_if<SubagentProgress>(&progress);
    if (const auto *retry =
            subagent ? std::get_if<RetryScheduled>(&subagent->step) : std::get_if<RetryScheduled>(&progress)) {
        const qint64 milliseconds = std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(retry->at));
        const QString seconds = QString::number(static_cast<double>(milliseconds) / 1000, 'f', 1);
        printWarning(Tr::tr("%1 Retry %2 of %3 follows in %4 s.")
                         .arg(retry->cause, QString::number(retry->attempt), QString::number(retry->limit), seconds));
    } else if (const auto *goal = std::get_if<GoalProgress>(&progress)) {
        showStage(*goal);
    } else if (const auto *waiting = std::get_if<Waiting>(&progress);
               waiting != nullptr && waiting->what == Waiting::For::Hook && !waiting->message.isEmpty()) {
        note("  " + oneLine(waiting->message));
    }
    return {};
}

Result<> StatusPrinter::end(const RunSummary &summary, const Exit &exit)
{
    if (m_listsCriteria)
        showCriteria(summary.criteria);
    exit.report();
    if (summary.threadId.isEmpty())
        return {};
    const QString seconds = QString::number(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 1);
    const Usage usage = summary.bill.usage();
    QString used =
        Tr::tr("%1 s, %2 tokens in, %3 out").arg(seconds, QString::number(usage.input), QString::number(usage.output));
    if (const double cost = summary.bill.cost().value_or(0); cost > 0)
        used = Tr::tr("%1, about %2").arg(used, formatDollars(cost));
    note(Tr::tr("%1. To go on: gatehouse -r %2 -n TEXT").arg(used, summary.threadId.section('-', 0, 0)));
    return {};
}

void StatusPrinter::note(const QString &line) const
{
    if (!m_quiet)
        printNote(line);
}

void StatusPrinter::showResult(const QString &agent, const ToolFinished &finished)
{
    const ToolCall call = m_openCalls.take(finished.callId);
    if (call.id.isEmpty()) {
        const QString facts = joinFacts(outcomeFacts(CallKind::Other, finished.outcome));
        printWarning(Tr::tr("The run before this one left a call unfinished (%1).").arg(facts));
        return;
    }
    const QString line = underAgent(agent, finishedCallLine(call, finished.outcome, m_folder));
    // A refusal means that the run lacks a flag, which matters even to those who want no progress.
    if (finished.outcome.status == ToolStatus::Refused)
        printWarning(line.trimmed());
    else
        note("  " + line);
}

void StatusPrinter::showStage(const GoalProgress &progress)
{
    if (progress.stage == GoalProgress::Stage::Comparing)
        return;
    const QString line = oneLine(describeGoalProgress(progress));
    if (std::exchange(m_stage, line) != line)
        note("  " + line);
}

void StatusPrinter::showCriteria(QList<CriterionResult> results) const
{
    if (m_quiet)
        results.removeIf([](const CriterionResult &result) { return result.status == CriterionStatus::Met; });
    printPrompt(describeCriteriaResults(results));
}

} // namespace gatehouse
