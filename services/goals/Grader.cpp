#include "services/goals/Grader.h"

#include "models/ToolName.h"
#include "services/base/Folders.h"
#include "services/context/ReadResultTool.h"
#include "services/goals/Briefing.h"
#include "services/goals/Inquiry.h"

#include <ranges>

namespace gatehouse {
namespace {

constexpr qsizetype CheckOutputShown = 3000;
constexpr qsizetype AgentWordsShown = 12000;
constexpr qsizetype ArgumentsShown = 160;
constexpr qsizetype CallsListed = 300;

ToolSpec submitVerdictSpec()
{
    return {"submit_verdict", "Give your verdict on every numbered criterion.",
            R"({"type":"object","required":["criteria"],"properties":{"explanation":{"type":"string"},)"
            R"("criteria":{"type":"array","items":{"type":"object","required":["id","passed"],"properties":{)"
            R"("id":{"type":"integer"},"passed":{"type":"boolean"},"evidence":{"type":"string"}}}}}})"};
}

/// Everything that the grader may read in full, and one line about each.
struct EvidenceIndex {
    QStringList lines;
    QList<ContextEntry> results;

    void add(const QString &what, const ContextEntry &result)
    {
        results.append(result);
        lines.append(QString("%1. %2 (%3 characters)")
                         .arg(QString::number(results.size()), what.left(ArgumentsShown).simplified(),
                              QString::number(result.message->text.size() + result.shelvedSize)));
    }

    void add(const QString &what, const QString &result)
    {
        add(what, ContextEntry{std::make_shared<const Message>(Message{.text = result})});
    }
};

EvidenceIndex indexEvidence(const TurnContext &turn, const Graded &graded)
{
    const Conversation &conversation = turn.journal.conversation();
    EvidenceIndex index;
    QHash<QString, QString> calls;
    for (const ContextEntry &entry : conversation.context().entries()) {
        const std::shared_ptr<const Message> &message = entry.message;
        for (const ToolCall &call : message->calls)
            calls.insert(call.id, call.name + ' ' + call.arguments.left(ArgumentsShown));
        // A part of another result would be nothing new, and that one may be secret.
        if (message->role != Message::Role::Tool || calls.value(message->callId).startsWith(ToolName::ReadResult))
            continue;
        // The user let the agent's model see it. The grader may be another provider's.
        if (const QString path = conversation.gatedPathOf(message->callId);
            !path.isEmpty() && turn.paths.isSecret(path))
            index.add("a call on the secret file " + path, "Left out: the file is secret.");
        else
            index.add(calls.take(message->callId), entry);
    }
    for (const CriterionResult &result : graded.results) {
        if (result.run)
            index.add("check " + result.criterion.check, result.run->output);
    }
    return index;
}

QString lastWordsOfAgent(const Conversation &conversation)
{
    for (const ContextEntry &entry : conversation.context().entries() | std::views::reverse) {
        if (entry.message->role == Message::Role::Assistant)
            return entry.message->text;
    }
    return {};
}

QString gradingQuestion(const Graded &graded, const Rubric &rubric, const QString &diff, const EvidenceIndex &index,
                        const TurnContext &turn)
{
    const Conversation &conversation = turn.journal.conversation();
    QString question = "Working folder: " + turn.workspace.folder() + '\n';
    if (!rubric.objective.isEmpty())
        question += "Objective: " + rubric.objective + '\n';
    question += "\nCriteria to grade:\n";
    QStringList checks;
    for (int id = 1; const CriterionResult &result : graded.results) {
        if (result.status == CriterionStatus::Unverified)
            question += QString::number(id) + ". " + result.criterion.text + '\n';
        else if (result.run)
            checks.append(result.criterion.text + '\n' +
                          describeRun(result.criterion.check, *result.run, CheckOutputShown));
        ++id;
    }

    const auto addSection = [&question](const QString &heading, const QString &label, const QString &text) {
        if (!text.isEmpty())
            question += '\n' + heading + quoteAsData(label, text);
    };
    addSection("The user's latest request:", "request", abridge(conversation.lastRequest(), AgentWordsShown));
    addSection("Other criteria, which commands have decided:", "checks", checks.join("\n\n"));
    addSection("The changes:", "diff", diff.isEmpty() ? "No file has changed." : diff);
    addSection("The calls that were made, for read_result:", "calls",
               index.lines.last(std::min(index.lines.size(), CallsListed)).join('\n'));
    addSection("The agent's last words:", "claims", abridge(lastWordsOfAgent(conversation), AgentWordsShown));
    return question;
}

void applyVerdict(const Json &answer, Graded &graded)
{
    graded.explanation = maskSecrets(textOf(answer, "explanation").trimmed());
    const QList<CriterionResult> before = graded.results;
    for (const Json &entry : memberOf(answer, "criteria")) {
        const qint64 position = integerOf(entry, "id") - 1;
        if (position < 0 || position >= before.size() || before[position].status != CriterionStatus::Unverified)
            continue;
        CriterionResult &result = graded.results[position];
        if (result.status == CriterionStatus::Unmet) // of two entries that disagree, the no stands
            continue;
        const QString evidence = maskSecrets(textOf(entry, "evidence").trimmed());
        const bool passed = flagOf(entry, "passed");
        if (!passed || !evidence.isEmpty()) {
            result.status = passed ? CriterionStatus::Met : CriterionStatus::Unmet;
            result.evidence = evidence;
        }
    }
}

} // namespace

Result<> askGrader(Graded &graded, const Rubric &rubric, const QString &diff, TurnContext &turn)
{
    const EvidenceIndex index = indexEvidence(turn, graded);
    const auto accept = [&graded](const Json &answer) {
        applyVerdict(answer, graded);
        return Result<>();
    };
    const Inquiry inquiry{.system = QString::fromUtf8(embeddedFile("prompts/grader.md")),
                          .question = gradingQuestion(graded, rubric, diff, index, turn),
                          .answerTool = submitVerdictSpec(),
                          .accept = accept,
                          .stage = GoalProgress::Stage::Judging,
                          .results = index.results};
    return turn.models.client(turn.options.graderModel.value_or(turn.goal().grader.model))
        .and_then([&](ModelClient *model) {
            graded.model = model->spec();
            return inquire(inquiry, *model, turn, graded.usage);
        });
}

} // namespace gatehouse
