#include "services/goals/Drafter.h"

#include "models/goal/RubricText.h"
#include "services/base/Folders.h"
#include "services/goals/Briefing.h"
#include "services/goals/Inquiry.h"

namespace gatehouse {
namespace {

constexpr qsizetype RecentMessages = 8;
constexpr qsizetype CharactersPerMessage = 1500;
constexpr qsizetype MostDraftedCriteria = 30;

ToolSpec proposeGoalSpec()
{
    // `protect` has no type, because models give one pattern as often as a list.
    return {"propose_goal", "Propose the objective and its criteria for the user's review.",
            R"({"type":"object","required":["criteria"],"properties":{"objective":{"type":"string"},)"
            R"("criteria":{"type":"array","items":{"type":"object","required":["text"],"properties":{)"
            R"("text":{"type":"string"},"check":{"type":"string"},)"
            R"("protect":{"anyOf":[{"type":"array","items":{"type":"string"}},{"type":"string"}]}}}}}})"};
}

QString recentConversation(const History &history)
{
    QStringList lines;
    for (auto message = history.crbegin(); message != history.crend() && lines.size() < RecentMessages; ++message) {
        const QString speaker = (*message)->role == Message::Role::User ? "User: " : "Agent: ";
        if ((*message)->role != Message::Role::Tool && !(*message)->text.trimmed().isEmpty())
            lines.prepend(speaker + abridge((*message)->text, CharactersPerMessage));
    }
    return lines.isEmpty() ? QString() : "\nThe conversation so far:" + quoteAsData("conversation", lines.join('\n'));
}

QString draftingQuestion(const DraftGoal &request, const TurnContext &turn)
{
    QString question = "Working folder: " + turn.workspace.folder() + "\nObjective: " + request.draft.objective + '\n';
    if (!request.draft.criteria.isEmpty())
        question += "\nThe criteria so far:\n" + formatRubric(request.draft.criteria);
    if (!request.feedback.isEmpty())
        question += "\nRevise the objective and the criteria as the user asks: " + request.feedback + '\n';
    return question + recentConversation(turn.journal.conversation().history());
}

Criterion criterionFrom(const Json &proposed, const Criteria &earlier)
{
    Criterion criterion{.text = textOf(proposed, "text").simplified(), .check = textOf(proposed, "check").trimmed()};
    for (const Json &pattern : memberOf(proposed, "protect")) {
        if (pattern.is_string() && !pattern.get<QString>().trimmed().isEmpty())
            criterion.protect.append(pattern.get<QString>().trimmed());
    }
    // The drafter has no say in timeouts, so one that the user set stays with its command.
    if (const auto same = std::ranges::find(earlier, criterion.check, &Criterion::check); same != earlier.end())
        criterion.timeoutSeconds = same->timeoutSeconds;
    return criterion;
}

} // namespace

Result<> draftCriteria(const DraftGoal &request, TurnContext &turn, GoalDrafted &drafted)
{
    const auto accept = [&](const Json &answer) -> Result<> {
        Criteria criteria;
        for (const Json &proposed : memberOf(answer, "criteria"))
            criteria.append(criterionFrom(proposed, request.draft.criteria));
        criteria.removeIf([](const Criterion &criterion) { return criterion.text.isEmpty(); });
        if (criteria.isEmpty() || criteria.size() > MostDraftedCriteria)
            return failure(Error::Invalid, "Propose two to six criteria, each with its `text`.");
        drafted.draft.criteria = criteria;
        // A new goal keeps the user's own words.
        if (const QString objective = textOf(answer, "objective").trimmed();
            !objective.isEmpty() && !request.feedback.isEmpty())
            drafted.draft.objective = objective;
        return {};
    };
    const Inquiry inquiry{.system = QString::fromUtf8(embeddedFile("prompts/drafter.md")),
                          .question = draftingQuestion(request, turn),
                          .answerTool = proposeGoalSpec(),
                          .accept = accept,
                          .stage = GoalProgress::Stage::Drafting};
    return turn.models.client().and_then([&](ModelClient *model) {
        drafted.model = model->spec();
        return inquire(inquiry, *model, turn, drafted.usage);
    });
}

} // namespace gatehouse
