#include "services/modes/Classifier.h"

#include "models/Tr.h"
#include "services/base/EitherStop.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/base/Translations.h"
#include "services/llm/Effort.h"
#include "services/modes/Evidence.h"

#include <QTimer>

namespace gatehouse {
namespace {

constexpr qsizetype MostEvidence = 60000;
constexpr qsizetype LongestReason = 512;
/// For the instructions, the tool and the answer.
constexpr qint64 ReservedTokens = 1500;
constexpr qint64 CharactersPerToken = 2;

using Assessments = QHash<QString, Assessment>;

const QStringList &denialCategories()
{
    static const QStringList categories{"destructive_action", "credential_access", "external_sharing",
                                        "security_bypass",    "persistence",       "protected_resource",
                                        "trust_boundary",     "scope_escalation",  "other_policy"};
    return categories;
}

ToolSpec submitDecisionsSpec()
{
    return {"submit_decisions", "Give your decision on every action.",
            R"({"type":"object","required":["decisions"],"properties":{"decisions":{"type":"array","items":{)"
            R"("type":"object","required":["tool_call_id","decision","category","reason"],"properties":{)"
            R"("tool_call_id":{"type":"string"},"decision":{"type":"string","enum":["allow","deny"]},)"
            R"("category":{"type":"string","description":"Of a denial; empty for an allow"},)"
            R"("reason":{"type":"string"}}}}}})"};
}

/// A server may drop what exceeds its window without a word, and the classifier must see an action whole.
qsizetype roomFor(qint64 contextWindow)
{
    return contextWindow > 0 ? std::min<qint64>(MostEvidence, (contextWindow - ReservedTokens) * CharactersPerToken)
                             : MostEvidence;
}

std::optional<Assessment> readAssessment(const Json &entry)
{
    const QString decision = textOf(entry, "decision");
    const QString category = textOf(entry, "category");
    const QString reason = redactSecrets(textOf(entry, "reason")).simplified().left(LongestReason);
    if (decision == "allow")
        return Assessment{Assessment::Kind::Allow, {}, reason};
    if (decision != "deny" || reason.isEmpty())
        return std::nullopt;
    return Assessment{Assessment::Kind::Deny, denialCategories().contains(category) ? category : "other_policy",
                      reason};
}

/// Calls written as text are not recovered here: that text could be an action's own, quoted back.
Result<Assessments> readAssessments(const Reply &reply, const QStringList &callIds)
{
    if (reply.cutOff || reply.calls.size() != 1 || reply.calls.first().name != submitDecisionsSpec().name)
        return failure(Error::Invalid, Tr::tr("Its reply was not one complete call of submit_decisions."));

    const Json arguments = parseJson(reply.calls.first().arguments.toUtf8());
    const Json &decisions = memberOf(arguments, "decisions");
    Assessments assessments;
    for (const Json &entry : decisions) {
        const QString callId = textOf(entry, "tool_call_id");
        if (const std::optional<Assessment> assessment = readAssessment(entry); assessment && callIds.contains(callId))
            assessments.insert(callId, *assessment);
    }
    if (!decisions.is_array() || std::ssize(decisions) != callIds.size() || assessments.size() != callIds.size())
        return failure(Error::Invalid, Tr::tr("Its reply did not hold exactly one valid decision for each action."));
    return assessments;
}

/// The time limit covers the retries too.
Result<Reply> askWithin(int seconds, ModelClient &model, const QString &evidence, const std::stop_token &stop)
{
    const std::stop_source expiry;
    QTimer timer; // served by the client's own waits
    timer.setSingleShot(true);
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout([&expiry] { expiry.request_stop(); });
    timer.start(std::chrono::seconds(seconds));

    QString setback;
    const auto noteSetback = [&setback](const Progress &progress) {
        if (const auto *retry = std::get_if<RetryScheduled>(&progress))
            setback = retry->cause;
    };
    const ToolSpec tool = submitDecisionsSpec();
    const ModelRequest request{.system = QString::fromUtf8(embeddedFile("prompts/classifier.md")),
                               .history = {std::make_shared<const Message>(Message{.text = evidence})},
                               .tools = {tool},
                               .forcedTool = tool.name};
    const EitherStop stopOrExpiry(stop, expiry.get_token());
    Result<Reply> reply = model.complete(request, noteSetback, stopOrExpiry.token());
    if (reply || !expiry.stop_requested())
        return reply;
    const QString late = Tr::tr("%1 did not answer within %2 s.").arg(model.spec(), QString::number(seconds));
    return failure(Error::Timeout, setback.isEmpty() ? late : Tr::tr("%1 Last error: %2").arg(late, setback));
}

} // namespace

Classifier::Classifier(Config config, ModelChoice main, std::optional<QString> flag, ProgressSink progress)
    : m_config(std::move(config)), m_main(std::move(main)), m_flag(std::move(flag)), m_progress(std::move(progress))
{
}

Classification Classifier::operator()(const ClassifierCase &question, std::stop_token stop) const
{
    // The agent is told why there was no verdict.
    const InEnglish forTheModel;
    // If that model cannot be used, no other stands in: the user chose who sees their prompts.
    const ModelChoice choice = modelFor(question);
    const Result<std::unique_ptr<ModelClient>> model = connectModel(choice, m_config, stop);
    const Evidence evidence = gatherEvidence(question, roomFor(model ? (*model)->contextWindow() : 0));
    if (evidence.callIds.isEmpty())
        return {QList<Assessment>(question.proposals.size()), std::nullopt};

    m_progress(Classifying{evidence.callIds});
    Classified request{.model = model ? (*model)->spec() : choice.spec};
    const Result<Reply> reply =
        model ? askWithin(m_config.classifierTimeoutSeconds, **model, evidence.text, stop) : failure(model.error());
    const Result<Assessments> assessments = reply.and_then([&](const Reply &given) {
        request.usage = given.usage;
        return readAssessments(given, evidence.callIds);
    });
    if (!assessments && !stop.stop_requested())
        request.failure = redactSecrets(assessments.error().message);

    const Assessment unavailable{Assessment::Kind::Deny, ClassifierUnavailable, request.failure};
    Classification classification{.request = request};
    for (const Proposal &proposal : question.proposals) {
        if (!evidence.callIds.contains(proposal.callId))
            classification.assessments.emplace_back();
        else
            classification.assessments.append(assessments ? assessments->value(proposal.callId) : unavailable);
    }
    return classification;
}

ModelChoice Classifier::modelFor(const ClassifierCase &question) const
{
    const QString spec = classifierSpec(question.model, m_flag, m_config);
    ModelChoice choice = spec.isEmpty() ? m_main : m_main.other(spec);
    choice.effort = ModelsOwnEffort; // a high one would outlast the time limit
    choice.mayExceedCap = true;      // the step that reached the cap is still carried out
    return choice;
}

QString classifierSpec(const std::optional<QString> &chosen, const std::optional<QString> &flag, const Config &config)
{
    return chosen.value_or(flag.value_or(config.classifierModel));
}

} // namespace gatehouse
