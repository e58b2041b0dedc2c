#include "services/reports/ToolLine.h"

#include "models/transcript/CallDescription.h"
#include "services/text/Lines.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype LongestReason = 400;

/// The first line of what the model was told, less the label that only repeats the status.
QString reasonIn(const ToolOutcome &outcome)
{
    static const QRegularExpression Label("^(Error|Refused): ");
    return oneLine(outcome.content.section('\n', 0, 0).remove(Label), LongestReason);
}

QString callPhrase(const CallDescription &call, Tense tense)
{
    return oneLine(verbFor(call.kind, tense) + ' ' + call.subject);
}

} // namespace

QString runningCallLine(const ToolCall &call, const QString &folder)
{
    return callPhrase(describeCall(call, folder), Tense::Running);
}

QString finishedCallLine(const ToolCall &call, const ToolOutcome &outcome, const QString &folder)
{
    const CallDescription description = describeCall(call, folder);
    QString line = callPhrase(description, outcome.status == ToolStatus::Done ? Tense::Done : Tense::Asked);
    if (const QString facts = joinFacts(outcomeFacts(description.kind, outcome)); !facts.isEmpty())
        line += " (" + facts + ')';
    if (outcome.status == ToolStatus::Failed || outcome.status == ToolStatus::Refused)
        line += ": " + reasonIn(outcome);
    return line;
}

QString underAgent(const QString &agent, const QString &line)
{
    return agent.isEmpty() ? line : QString(QString("  ").repeated(levelOf(agent)) + shownAgent(agent) + ": " + line);
}

} // namespace gatehouse
