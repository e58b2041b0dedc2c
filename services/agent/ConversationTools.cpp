#include "services/agent/ConversationTools.h"

#include "models/SkippedQuestions.h"
#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/context/ReadResultTool.h"
#include "services/shell/BackgroundTool.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostQuestions = 10;
constexpr qsizetype MostChoices = 20;
constexpr qsizetype MostTodos = 100;

ToolOutcome mistake(const QString &advice)
{
    return {.status = ToolStatus::Failed, .content = "Error: " + advice};
}

Result<FormField> formFieldFrom(const Json &question)
{
    FormField field{.question = textOf(question, "question").trimmed(), .required = flagOf(question, "required", true)};
    if (field.question.isEmpty())
        return failure(Error::Invalid, "every entry of `questions` needs a `question`.");
    for (const Json &choice : memberOf(question, "choices"))
        field.choices.append(textOf(choice, "value"));
    field.choices.removeAll(QString());
    field.choices.removeDuplicates();

    const QString type = textOf(question, "type", field.choices.isEmpty() ? "text" : "multiple_choice");
    if (type == "text")
        return FormField{.question = field.question, .required = field.required};
    if (type != "multiple_choice" && type != "multi_select")
        return failure(Error::Invalid, "`type` must be text, multiple_choice or multi_select.");
    if (field.choices.isEmpty() || field.choices.size() > MostChoices)
        return failure(Error::Invalid, QString("a %1 question needs 1 to %2 `choices`.").arg(type).arg(MostChoices));
    field.type = type == "multi_select" ? FormField::Type::MultipleChoice : FormField::Type::Choice;
    return field;
}

QString describeAnswers(const FormRequest &form, const FormAnswer &answer)
{
    if (answer.values.isEmpty())
        return SkippedQuestions;
    QStringList pairs;
    for (qsizetype index = 0; const FormField &field : form.fields) {
        const QStringList values = answer.values.value(index++);
        const QString text = field.type == FormField::Type::MultipleChoice
                                 ? QString::fromUtf8(dumpJson(std::vector<QString>(values.begin(), values.end())))
                                 : values.join(", ");
        pairs.append(QString("Q: %1\nA: %2").arg(field.question, text.isEmpty() ? "(no answer)" : text));
    }
    return pairs.join("\n\n");
}

Result<ToolOutcome> askUser(const Json &arguments, const ConversationContext &context)
{
    FormRequest form{.callId = context.callId};
    for (const Json &question : memberOf(arguments, "questions")) {
        const Result<FormField> field = formFieldFrom(question);
        if (!field)
            return mistake(field.error().message);
        form.fields.append(*field);
    }
    if (form.fields.isEmpty() || form.fields.size() > MostQuestions)
        return mistake(QString("`questions` must hold 1 to %1 questions.").arg(MostQuestions));

    return context.reviewer.ask(form, context.stop).map([&form](const Answer &answer) {
        const auto *values = std::get_if<FormAnswer>(&answer);
        return ToolOutcome{.content = describeAnswers(form, values ? *values : FormAnswer()),
                           .summary = {.count = form.fields.size()}};
    });
}

Result<ToolOutcome> writeTodos(const Json &arguments, const ConversationContext &context)
{
    static const QStringList statuses{"pending", "in_progress", "completed"};
    QList<Todo> todos;
    for (const Json &todo : memberOf(arguments, "todos")) {
        const QString text = textOf(todo, "content").simplified();
        const qsizetype status = statuses.indexOf(textOf(todo, "status", statuses.first()));
        if (text.isEmpty() || status < 0)
            return mistake("every entry of `todos` needs `content`, and a `status` out of " + statuses.join(", ") +
                           '.');
        todos.append({text, static_cast<Todo::Status>(status)});
    }
    if (todos.size() > MostTodos)
        return mistake(QString("the list can hold at most %1 entries.").arg(MostTodos));
    return context.log.record(TodosUpdated{todos}).map([&todos] {
        return ToolOutcome{.content = "The list is updated.", .summary = {.count = todos.size()}};
    });
}

Result<ToolOutcome> reportBlocked(const Json &arguments, const ConversationContext &context)
{
    if (context.log.conversation().goal().inForce() == nullptr)
        return mistake("no criteria are in force. Tell the user in your answer.");
    const QString reason = QString(textOf(arguments, "note") + ' ' + textOf(arguments, "reason")).trimmed();
    if (reason.isEmpty())
        return mistake("say in `note` what blocks you.");
    return context.log.record(GoalEvent{GoalStatusChanged{GoalStatus::Blocked, reason}}).map([] {
        return ToolOutcome{.content = "Reported. The user's next message lifts it."};
    });
}

} // namespace

const QList<ConversationTool> &conversationTools()
{
    static const QList<ConversationTool> tools{
        {{ToolName::WriteTodos, "Replace your to-do list, which the user sees. For work of three steps or more.",
          R"({"type":"object","required":["todos"],"properties":{"todos":{"type":"array","items":{"type":"object",)"
          R"("required":["content","status"],"properties":{"content":{"type":"string"},)"
          R"("status":{"type":"string","enum":["pending","in_progress","completed"]}}}}}})"},
         ConversationTool::Needs::MainAgent,
         writeTodos},
        {{ToolName::AskUser,
          "Ask the user what you cannot find out yourself. They can always answer in their own words.",
          R"({"type":"object","required":["questions"],"properties":{"questions":{"type":"array","items":{)"
          R"("type":"object","required":["question"],"properties":{"question":{"type":"string"},)"
          R"("type":{"type":"string","enum":["text","multiple_choice","multi_select"]},"required":{"type":"boolean"},)"
          R"("choices":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"}}}}}}}}})"},
         ConversationTool::Needs::Person,
         askUser},
        {{ToolName::UpdateGoal,
          "Report that criteria you are graded on cannot be met without the user, which ends your turn. Never for "
          "lack of time or steps.",
          R"({"type":"object","required":["status"],"properties":{"status":{"type":"string","enum":["blocked"]},)"
          R"("note":{"type":"string","description":"What you need from them"},"reason":{"type":"string"}}})"},
         ConversationTool::Needs::MainAgent,
         reportBlocked},
        readResultTool(),
        backgroundTool(),
    };
    return tools;
}

} // namespace gatehouse
