#include "models/transcript/CallDescription.h"

#include "models/Event.h"
#include "models/ToolName.h"
#include "models/Tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <limits>

namespace gatehouse {
namespace {

QString subjectOf(CallKind kind, const QJsonObject &arguments, const QString &folder)
{
    switch (kind) {
    case CallKind::List:
        return pathWithin(folder, arguments["path"].toString("."));
    case CallKind::Read:
    case CallKind::Write:
    case CallKind::Edit:
    case CallKind::Delete:
        return pathWithin(folder, arguments["file_path"].toString());
    case CallKind::Glob:
    case CallKind::Grep:
        return arguments["pattern"].toString();
    case CallKind::Execute:
        return arguments["command"].toString();
    case CallKind::Fetch:
        return arguments["url"].toString();
    case CallKind::WebSearch:
        return arguments["query"].toString();
    case CallKind::Task:
        return arguments["description"].toString();
    case CallKind::Script:
        return arguments["code"].toString();
    case CallKind::Ask:
        return arguments["questions"][0]["question"].toString();
    case CallKind::Block:
        return arguments["note"].toString(arguments["reason"].toString());
    case CallKind::Plan:
    case CallKind::Other:
        break;
    }
    return {};
}

QString countInWords(CallKind kind, qint64 count)
{
    const int n = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    switch (kind) {
    case CallKind::Read:
    case CallKind::Fetch:
        return Tr::tr("%n line(s)", nullptr, n);
    case CallKind::WebSearch:
        return Tr::tr("%n result(s)", nullptr, n);
    case CallKind::Task:
    case CallKind::Script:
        return Tr::tr("%n call(s)", nullptr, n);
    case CallKind::Grep:
        return Tr::tr("%n match(es)", nullptr, n);
    case CallKind::Glob:
        return Tr::tr("%n file(s)", nullptr, n);
    default:
        return Tr::tr("%n item(s)", nullptr, n);
    }
}

QString durationInWords(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (seconds >= 60)
        return Tr::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    if (milliseconds < 100)
        return Tr::tr("%1 ms").arg(milliseconds);
    return Tr::tr("%1 s").arg(QLocale().toString(static_cast<double>(milliseconds) / 1000, 'f', seconds < 10 ? 1 : 0));
}

std::optional<CallFact> statusFact(const ToolOutcome &outcome)
{
    using enum CallFact::Tone;
    if (outcome.summary.timedOut)
        return CallFact{Tr::tr("timed out"), Bad};
    switch (outcome.status) {
    case ToolStatus::Done:
        break;
    case ToolStatus::Failed:
        return CallFact{Tr::tr("failed"), Bad};
    case ToolStatus::Rejected:
        return CallFact{Tr::tr("rejected by you"), Bad};
    case ToolStatus::Refused:
        return CallFact{Tr::tr("refused by a rule"), Bad};
    case ToolStatus::Interrupted:
        return CallFact{Tr::tr("stopped while running"), Warning};
    case ToolStatus::NotRun:
        return CallFact{Tr::tr("not run")};
    case ToolStatus::Unknown:
        return CallFact{Tr::tr("started, outcome unknown"), Warning};
    }
    return std::nullopt;
}

} // namespace

CallKind callKindOf(const QString &toolName)
{
    static const QHash<QString, CallKind> Kinds{{ToolName::Ls, CallKind::List},
                                                {ToolName::ReadFile, CallKind::Read},
                                                {ToolName::Glob, CallKind::Glob},
                                                {ToolName::Grep, CallKind::Grep},
                                                {ToolName::WriteFile, CallKind::Write},
                                                {ToolName::EditFile, CallKind::Edit},
                                                {ToolName::Delete, CallKind::Delete},
                                                {ToolName::Execute, CallKind::Execute},
                                                {ToolName::AskUser, CallKind::Ask},
                                                {ToolName::WriteTodos, CallKind::Plan},
                                                {ToolName::UpdateGoal, CallKind::Block},
                                                {ToolName::FetchUrl, CallKind::Fetch},
                                                {ToolName::WebSearch, CallKind::WebSearch},
                                                {ToolName::Script, CallKind::Script},
                                                {ToolName::Task, CallKind::Task}};
    return Kinds.value(toolName, CallKind::Other);
}

ToolCall callOf(const UserCommand &command)
{
    const QJsonDocument arguments(QJsonObject{{"command", command.text}});
    return {command.callId, ToolName::Execute, QString::fromUtf8(arguments.toJson(QJsonDocument::Compact))};
}

CallDescription describeCall(const ToolCall &call, const QString &folder)
{
    const CallKind kind = callKindOf(call.name);
    const QJsonDocument parsed = QJsonDocument::fromJson(call.arguments.toUtf8());
    const QJsonObject arguments = parsed.object();
    CallDescription description{.kind = kind, .subject = subjectOf(kind, arguments, folder)};
    if (!parsed.isObject() || (description.subject.isEmpty() && kind != CallKind::Plan))
        description.rawArguments = call.arguments;
    // Small models quote their flags, and the tools take that.
    description.isBackground = kind == CallKind::Execute && arguments["background"].toVariant().toBool();
    if (kind == CallKind::Other)
        description.subject = call.name;
    if (call.name == ToolName::LoadSkill)
        description.subject =
            QStringList{call.name, arguments["name"].toString(), arguments["file"].toString()}.join(' ').simplified();
    if (kind == CallKind::Glob || kind == CallKind::Grep) {
        const QString scope = pathWithin(folder, arguments["path"].toString());
        description.scope = scope == "." ? QString() : scope;
    }
    return description;
}

QString verbFor(CallKind kind, Tense tense)
{
    const auto pick = [tense](const QString &asked, const QString &running, const QString &done) {
        if (tense == Tense::Asked)
            return asked;
        return tense == Tense::Running ? running : done;
    };
    switch (kind) {
    case CallKind::List:
        return pick(Tr::tr("List"), Tr::tr("Listing"), Tr::tr("Listed"));
    case CallKind::Read:
        return pick(Tr::tr("Read"), Tr::tr("Reading"), Tr::tr("Read", "past tense"));
    case CallKind::Glob:
        return pick(Tr::tr("Look for"), Tr::tr("Looking for"), Tr::tr("Looked for"));
    case CallKind::Grep:
        return pick(Tr::tr("Search"), Tr::tr("Searching"), Tr::tr("Searched"));
    case CallKind::Write:
        return pick(Tr::tr("Write"), Tr::tr("Writing"), Tr::tr("Wrote"));
    case CallKind::Edit:
        return pick(Tr::tr("Edit"), Tr::tr("Editing"), Tr::tr("Edited"));
    case CallKind::Delete:
        return pick(Tr::tr("Delete"), Tr::tr("Deleting"), Tr::tr("Deleted"));
    case CallKind::Execute:
        return pick(Tr::tr("Run"), Tr::tr("Running"), Tr::tr("Ran"));
    case CallKind::Fetch:
        return pick(Tr::tr("Fetch"), Tr::tr("Fetching"), Tr::tr("Fetched"));
    case CallKind::WebSearch:
        return pick(Tr::tr("Search the web for"), Tr::tr("Searching the web for"), Tr::tr("Searched the web for"));
    case CallKind::Task:
        return pick(Tr::tr("Delegate"), Tr::tr("Delegating"), Tr::tr("Delegated"));
    case CallKind::Script:
        return pick(Tr::tr("Evaluate"), Tr::tr("Evaluating"), Tr::tr("Evaluated"));
    case CallKind::Ask:
        return pick(Tr::tr("Ask"), Tr::tr("Asking"), Tr::tr("Asked"));
    case CallKind::Plan:
        return pick(Tr::tr("Update the plan"), Tr::tr("Updating the plan"), Tr::tr("Updated the plan"));
    case CallKind::Block:
        return pick(Tr::tr("Report a blocker"), Tr::tr("Reporting a blocker"), Tr::tr("Reported a blocker"));
    case CallKind::Other:
        break;
    }
    return pick(Tr::tr("Call"), Tr::tr("Calling"), Tr::tr("Called"));
}

QList<CallFact> outcomeFacts(CallKind kind, const ToolOutcome &outcome)
{
    using enum CallFact::Tone;
    const ToolSummary &summary = outcome.summary;
    QList<CallFact> facts;
    if (const std::optional<CallFact> status = statusFact(outcome))
        facts.append(*status);
    if (outcome.status == ToolStatus::Done) {
        if (summary.count)
            facts.append({countInWords(kind, *summary.count)});
        const qint64 added = summary.added.value_or(0);
        const qint64 removed = summary.removed.value_or(0);
        if (added > 0)
            facts.append({QStringLiteral("+%1").arg(added), Good});
        if (removed > 0)
            facts.append({QStringLiteral("−%1").arg(removed), Bad, added > 0});
        if (summary.exitCode && !summary.timedOut)
            facts.append({Tr::tr("exit %1").arg(*summary.exitCode), *summary.exitCode == 0 ? Plain : Bad});
    }
    if (summary.milliseconds)
        facts.append({durationInWords(*summary.milliseconds)});
    return facts;
}

QString joinFacts(const QList<CallFact> &facts)
{
    QString line;
    for (const CallFact &fact : facts) {
        if (!line.isEmpty())
            line += fact.separator();
        line += fact.text;
    }
    return line;
}

int levelOf(const QString &agent)
{
    return agent.isEmpty() ? 0 : static_cast<int>(agent.count('/')) + 1;
}

QString shownAgent(const QString &agent)
{
    return QString(agent).replace('/', " › ");
}

QString pathWithin(const QString &folder, const QString &path)
{
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    if (path == folder || path == prefix)
        return QStringLiteral(".");
    return path.startsWith(prefix) ? path.sliced(prefix.size()) : path;
}

} // namespace gatehouse
