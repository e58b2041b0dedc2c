#include "services/reports/ThreadText.h"

#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "models/goal/RubricText.h"
#include "models/history/RewindWording.h"
#include "models/modes/ModeWording.h"
#include "models/transcript/CallDescription.h"
#include "models/transcript/CompactionWording.h"
#include "services/base/Json.h"
#include "services/reports/CriteriaText.h"
#include "services/reports/ToolLine.h"
#include "services/text/Lines.h"

#include <QDateTime>
#include <QHash>

namespace gatehouse {
namespace {

QList<QStringList> threadFacts(const ThreadInfo &thread)
{
    return {{Tr::tr("Thread"), thread.id},
            {Tr::tr("Folder"), oneLine(thread.folder)},
            {Tr::tr("Model"), oneLine(thread.model)},
            {Tr::tr("Created"), localTimeText(thread.created)},
            {Tr::tr("Updated"), localTimeText(thread.updated)},
            {Tr::tr("Tokens"), Tr::tr("%1 in, %2 out").arg(thread.usage.input).arg(thread.usage.output)}};
}

QHash<QString, ToolCall> callsById(const QList<Event> &events)
{
    QHash<QString, ToolCall> calls;
    for (const Event &event : events) {
        if (const auto *message = event.as<AssistantMessage>()) {
            for (const ToolCall &call : message->reply.calls)
                calls.insert(call.id, call);
        } else if (const auto *command = event.as<UserCommand>()) {
            calls.insert(command->callId, callOf(*command));
        }
    }
    return calls;
}

/// What Gatehouse itself had to say at this event, if anything.
QString remarkOn(const Event &event)
{
    if (const auto *notice = event.as<Notice>())
        return notice->text;
    if (const auto *loaded = event.as<InstructionsLoaded>(); loaded != nullptr && !loaded->path.isEmpty())
        return Tr::tr("The agent was given %1").arg(loaded->path);
    if (const auto *attached = event.as<SandboxAttached>())
        return Tr::tr("Working in the sandbox %1").arg(attached->sandbox.name);
    if (const auto *refused = event.as<HostRefused>())
        return Tr::tr("The sandbox was refused a connection to %1.").arg(refused->host);
    if (const auto *rewind = event.as<Rewound>())
        return describeRewind(*rewind);
    if (const auto *compacted = event.as<Compacted>())
        return describeCompaction(*compacted, event.agent);
    if (event.as<UserCommand>() != nullptr)
        return Tr::tr("The user runs a command.");
    if (const auto *switched = event.as<ModeChanged>())
        return describeModeChange(*switched);
    if (const auto *drafted = event.asGoal<GoalDrafted>(); drafted != nullptr && !drafted->draft.criteria.isEmpty())
        return Tr::tr("Goal drafted: %1").arg(drafted->draft.objective.simplified());
    if (const auto *goal = event.as<GoalEvent>())
        return describeGoalEvent(*goal);
    const auto *ended = event.as<TurnEnded>();
    if (ended == nullptr || ended->reason == TurnEnded::Reason::Completed)
        return {};
    return ended->error ? ended->error->message : Tr::tr("Stopped.");
}

/// The lines that go under that remark: criteria, how they were graded, or a summary.
QString detailsOf(const Event &event)
{
    if (const auto *compacted = event.as<Compacted>())
        return compacted->summary + '\n';
    if (const auto *drafted = event.asGoal<GoalDrafted>())
        return formatRubric(drafted->draft.criteria);
    if (const auto *accepted = event.asGoal<CriteriaAccepted>())
        return formatRubric(accepted->rubric.criteria);
    const auto *graded = event.asGoal<Graded>();
    return graded != nullptr ? describeCriteriaResults(graded->results) : QString();
}

QString nestedLine(const Event &event, const QString &line)
{
    return "  " + underAgent(event.agent, line);
}

/// The fence is longer than any run of backticks in the text, so the text cannot close it.
QString fenced(const QString &text, const QString &language = {})
{
    QString fence = "```";
    while (text.contains(fence))
        fence += fence;
    return fence + language + '\n' + text + (text.endsWith('\n') ? "" : "\n") + fence;
}

QString escapeMarkdown(const QString &text)
{
    QString escaped;
    const auto isWordAt = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && text.at(at).isLetterOrNumber();
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text.at(at);
        const bool mayEmphasise = character == '_' && (!isWordAt(at - 1) || !isWordAt(at + 1));
        if (mayEmphasise || QStringView(u"\\`*[]<>&#~").contains(character))
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

QString describeDecision(const ActionDecided &decided)
{
    if (decided.by == Decider::Classifier)
        return decided.approved ? Tr::tr("Allowed by the classifier.") : Tr::tr("Denied by the classifier.");
    if (decided.by == Decider::Hook)
        return decided.approved ? Tr::tr("Allowed by a hook.") : Tr::tr("Refused by a hook.");
    if (decided.by == Decider::Rule)
        return decided.approved ? Tr::tr("Allowed by a rule.") : Tr::tr("Refused by a rule.");
    return decided.approved ? Tr::tr("Approved by the user.") : Tr::tr("Rejected by the user.");
}

QStringList replyBlocks(const QString &agent, const Reply &reply)
{
    QStringList blocks{"## " + (agent.isEmpty() ? Tr::tr("Agent") : Tr::tr("Subagent %1").arg(shownAgent(agent)))};
    if (!reply.reasoning.text.isEmpty())
        blocks << Tr::tr("Reasoning:") << fenced(reply.reasoning.text);
    if (!reply.text.trimmed().isEmpty())
        blocks << fenced(reply.text.trimmed(), "markdown"); // live, it could forge a heading or load a picture
    return blocks;
}

QStringList callBlocks(const QString &agent, const ToolCall &call, const QString &decision, const ToolOutcome &outcome,
                       const QString &folder)
{
    const Json arguments = parseJson(call.arguments.toUtf8());
    return {"### " + escapeMarkdown(underAgent(agent, finishedCallLine(call, outcome, folder)).trimmed()),
            fenced(arguments.is_discarded() ? call.arguments : QString::fromUtf8(dumpJson(arguments, 2)), "json"),
            QString(decision + ' ' + Tr::tr("Result:")).trimmed(), fenced(outcome.content)};
}

} // namespace

QString threadAsText(const ThreadInfo &thread, const QList<Event> &events)
{
    const QHash<QString, ToolCall> calls = callsById(events);
    QString text = oneLine(thread.title) + '\n' + alignColumns(threadFacts(thread));
    for (const Event &event : events) {
        const auto *answer = event.as<AssistantMessage>();
        if (const auto *typed = event.as<UserMessage>())
            text += "\n> " + typed->text.trimmed().replace('\n', "\n> ") + "\n\n";
        else if (answer != nullptr && !answer->reply.text.trimmed().isEmpty())
            text += (event.agent.isEmpty() ? answer->reply.text.trimmed()
                                           : nestedLine(event, oneLine(answer->reply.text))) +
                    '\n';
        else if (const auto *start = event.as<SubagentStarted>())
            text += nestedLine(event, Tr::tr("Started on: %1").arg(oneLine(start->brief))) + '\n';
        else if (const auto *done = event.as<ToolFinished>())
            text += nestedLine(event, finishedCallLine(calls[done->callId], done->outcome, thread.folder)) + '\n';
        else if (const QString remark = remarkOn(event); !remark.isEmpty())
            text += '[' + remark + "]\n" + detailsOf(event);
    }
    return text;
}

QString threadAsMarkdown(const ThreadInfo &thread, const QList<Event> &events)
{
    QStringList facts;
    for (const QStringList &fact : threadFacts(thread))
        facts.append("- " + escapeMarkdown(fact.join(": ")));
    QStringList blocks{"# " + escapeMarkdown(oneLine(thread.title)), facts.join('\n')};

    const QHash<QString, ToolCall> calls = callsById(events);
    QHash<QString, QString> decisions;
    for (const Event &event : events) {
        if (const auto *typed = event.as<UserMessage>())
            blocks << "## " + Tr::tr("User") << fenced(typed->text.trimmed());
        else if (const auto *file = event.as<FileAttached>())
            blocks << "### " + Tr::tr("Attached: %1").arg(escapeMarkdown(oneLine(file->path)))
                   << fenced(file->mediaType.isEmpty() ? file->content : file->mediaType);
        else if (const auto *answer = event.as<AssistantMessage>())
            blocks << replyBlocks(event.agent, answer->reply);
        else if (const auto *start = event.as<SubagentStarted>())
            blocks << "## " + Tr::tr("Brief for %1").arg(shownAgent(event.agent)) << fenced(start->brief);
        else if (const auto *decided = event.as<ActionDecided>())
            decisions[decided->callId] = describeDecision(*decided);
        else if (const auto *done = event.as<ToolFinished>())
            blocks << callBlocks(event.agent, calls[done->callId], decisions[done->callId], done->outcome,
                                 thread.folder);
        else if (const QString remark = remarkOn(event); !remark.isEmpty())
            blocks << "> " + escapeMarkdown(remark.simplified());
        if (const QString details = detailsOf(event); !details.isEmpty())
            blocks << fenced(details);
    }
    return blocks.join("\n\n") + '\n';
}

QString localTimeText(const QDateTime &time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace gatehouse
