#include "services/goals/Inquiry.h"

#include "models/ToolName.h"
#include "models/Tr.h"
#include "services/agent/ReplyRepair.h"
#include "services/base/Translations.h"
#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"
#include "services/context/WholeText.h"
#include "services/context/WindowSize.h"
#include "services/goals/InquiryFitting.h"
#include "services/hooks/CallHooks.h"
#include "services/tools/Toolbox.h"

#include <QRandomGenerator>

namespace gatehouse {
namespace {

constexpr int MostLookingSteps = 20;
constexpr int MostBadAnswers = 3;
constexpr qsizetype ResultPage = 20000;

ToolSpec readResultSpec()
{
    return {ToolName::ReadResult, "Read the whole result of one of the agent's numbered calls.",
            R"({"type":"object","required":["number"],"properties":{"number":{"type":"integer","minimum":1},)"
            R"("offset":{"type":"integer","minimum":0,"description":"In characters"}}})"};
}

class InquiryRun {
public:
    InquiryRun(const Inquiry &inquiry, ModelClient &model, TurnContext &turn, Usage &usage)
        : m_inquiry(inquiry),
          m_model(model),
          m_turn(turn),
          m_usage(usage),
          m_request{.system = inquiry.system},
          m_window(model.contextWindow())
    {
        for (const ToolSpec &spec : turn.tools.specs()) {
            if (const Tool *tool = findWorkspaceTool(spec.name); tool && tool->kind() == Tool::Kind::Read)
                m_request.tools.append(spec);
        }
        if (!inquiry.results.isEmpty())
            m_request.tools.append(readResultSpec());
        m_request.tools.append(inquiry.answerTool);
        add({.text = maskSecrets(inquiry.question)});
    }

    Result<> run()
    {
        for (int step = 0; m_badAnswers < MostBadAnswers; ++step) {
            const bool mustAnswer = step >= MostLookingSteps || m_badAnswers > 0;
            Result<Reply> reply = request(mustAnswer);
            if (!reply)
                return failure(reply.error());
            if (takeReply(*reply))
                return {};
            if (step >= MostLookingSteps + MostBadAnswers)
                break;
        }
        return failure(Error::Invalid, Tr::tr("%1 gave no usable answer through %2. %3")
                                           .arg(m_model.spec(), m_inquiry.answerTool.name, m_fault)
                                           .trimmed());
    }

private:
    Result<Reply> request(bool mustAnswer)
    {
        const auto relay = [this](const Progress &progress) {
            if (std::holds_alternative<AwaitingModel>(progress))
                m_turn.progress(GoalProgress{m_inquiry.stage});
            else if (std::holds_alternative<RetryScheduled>(progress))
                m_turn.progress(progress);
        };
        m_request.forcedTool = mustAnswer ? m_inquiry.answerTool.name : QString();
        while (true) {
            const ModelRequest fitted = fittedInquiry(m_request, m_window.tokens());
            Result<Reply> reply = m_model.complete(fitted, relay, m_turn.stop);
            if (reply)
                m_window.noteAccepted();
            if (reply || reply.error().kind != Error::Overflow || !m_window.noteRefused(tokensOf(fitted)))
                return reply;
        }
    }

    /// True once the answer has been accepted.
    bool takeReply(Reply &reply)
    {
        m_usage += reply.usage;
        recoverCalls(reply, m_request.tools);
        makeIdsUnique(reply.calls, m_callIds);
        if (!reply.text.trimmed().isEmpty() || !reply.calls.isEmpty())
            add({.role = Message::Role::Assistant,
                 .text = reply.text,
                 .reasoning = reply.reasoning,
                 .calls = reply.calls});
        if (reply.calls.isEmpty()) {
            ++m_badAnswers;
            add({.text = "Give your answer by calling " + m_inquiry.answerTool.name + '.'});
        }
        for (const ToolCall &call : std::as_const(reply.calls)) {
            m_callIds.insert(call.id);
            const bool isAnswer = call.name == m_inquiry.answerTool.name;
            const Result<QString> result = perform(call);
            if (isAnswer && result)
                return true;
            if (isAnswer) {
                ++m_badAnswers;
                m_fault = result.error().message;
            }
            add({.role = Message::Role::Tool,
                 .text = maskSecrets(result ? *result : "Error: " + result.error().message),
                 .callId = call.id,
                 .isError = !result});
        }
        return false;
    }

    Result<QString> perform(const ToolCall &call) const
    {
        const InEnglish forTheModel;
        const auto spec = std::ranges::find(m_request.tools, call.name, &ToolSpec::name);
        if (spec == m_request.tools.end())
            return failure(Error::Invalid, "You have no such tool: you can only read.");
        return parseArguments(call, *spec).and_then([&](const Json &arguments) -> Result<QString> {
            if (call.name == m_inquiry.answerTool.name)
                return m_inquiry.accept(arguments).map([] { return QString(); });
            const Tool *tool = findWorkspaceTool(call.name);
            return tool ? read({call.id, arguments, tool}) : readResult(arguments);
        });
    }

    Result<QString> read(const BoundCall &call) const
    {
        if (const HookSay say = CallHooks(m_turn).before(call); say.kind >= HookSay::Kind::Ask)
            return failure(Error::Denied, "Refused by a hook: " + say.reason);
        const Prepared prepared = call.tool->prepare(call.arguments, m_turn.preparing(m_turn.workspace));
        if (const auto *outcome = std::get_if<ToolOutcome>(&prepared))
            return outcome->content;
        return failure(Error::Denied, "That file is secret.");
    }

    Result<QString> readResult(const Json &arguments) const
    {
        const qint64 number = integerOf(arguments, "number");
        if (number < 1 || number > m_inquiry.results.size())
            return failure(Error::Invalid, QString("The calls are numbered 1 to %1.").arg(m_inquiry.results.size()));
        const Result<QString> whole = wholeText(m_inquiry.results.at(number - 1), m_turn.journal.threadId());
        if (!whole)
            return failure(whole.error());
        const QString &text = *whole;
        const qint64 offset = std::min<qint64>(integerOf(arguments, "offset"), text.size());
        const QStringView page =
            headWithin(QStringView(text).mid(offset, ResultPage), resultLimit(m_window.tokens()) * 9 / 10);
        const qint64 end = offset + page.size();
        return page.toString() + (end < text.size() ? QString("\n[More at offset %1.]").arg(end) : QString());
    }

    void add(Message message) { m_request.history.append(std::make_shared<const Message>(std::move(message))); }

    const Inquiry &m_inquiry;
    ModelClient &m_model;
    TurnContext &m_turn;
    Usage &m_usage;
    ModelRequest m_request;
    WindowSize m_window;
    QSet<QString> m_callIds;
    QString m_fault;
    int m_badAnswers = 0;
};

} // namespace

Result<> inquire(const Inquiry &inquiry, ModelClient &model, TurnContext &turn, Usage &usage)
{
    return InquiryRun(inquiry, model, turn, usage).run();
}

QString quoteAsData(const QString &label, const QString &text)
{
    const QString tag = label + '-' + QString::number(QRandomGenerator::system()->generate64(), 36);
    return QString("\n<%1>\n%2\n</%1>\n").arg(tag, text);
}

} // namespace gatehouse
