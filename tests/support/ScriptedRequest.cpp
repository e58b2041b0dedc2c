#include "tests/support/ScriptedModel.h"

#include <QRegularExpression>

namespace gatehouse::test {
namespace {

/// What both protocols say of one message.
struct SeenMessage {
    QString role;
    QStringList texts;
    QStringList callIds;
    QList<ScriptedResult> results;
    QString fault;
};

QStringList textsOfContent(const Json &content)
{
    if (content.is_string())
        return {content.get<QString>()};
    QStringList texts;
    for (const Json &block : content) {
        if (textOf(block, "type") == "text")
            texts.append(textOf(block, "text"));
    }
    return texts;
}

SeenMessage seeOpenAiMessage(const Json &message)
{
    static constexpr qsizetype LongestId = 40;
    SeenMessage seen{.role = textOf(message, "role"), .texts = textsOfContent(memberOf(message, "content"))};
    if (seen.role == "tool")
        seen.results.append({textOf(message, "tool_call_id"), seen.texts.join(QString())});
    for (const Json &call : memberOf(message, "tool_calls")) {
        seen.callIds.append(textOf(call, "id"));
        if (seen.callIds.last().isEmpty() || seen.callIds.last().size() > LongestId)
            seen.fault = "a call's id is empty or too long";
        if (!parseJson(textOf(memberOf(call, "function"), "arguments").toUtf8()).is_object())
            seen.fault = "a call's arguments are not a JSON object";
    }
    if (seen.role == "assistant" && seen.callIds.isEmpty() && seen.texts.join(QString()).isEmpty())
        seen.fault = "an assistant message is empty";
    return seen;
}

SeenMessage seeAnthropicMessage(const Json &message)
{
    static const QRegularExpression validId("^[a-zA-Z0-9_-]+$");
    const Json &content = memberOf(message, "content");
    SeenMessage seen{.role = textOf(message, "role"), .texts = textsOfContent(content)};
    if (content.empty() || std::ranges::any_of(seen.texts, [](const QString &t) { return t.trimmed().isEmpty(); }))
        seen.fault = "a message or a text block is empty";
    for (const Json &block : content) {
        const QString type = textOf(block, "type");
        if (type == "tool_use") {
            seen.callIds.append(textOf(block, "id"));
            if (!validId.match(seen.callIds.last()).hasMatch() || !memberOf(block, "input").is_object())
                seen.fault = "a tool_use block has an invalid id or input";
        } else if (type == "tool_result") {
            seen.results.append(
                {textOf(block, "tool_use_id"), textsOfContent(memberOf(block, "content")).join(QString())});
        } else if (type == "thinking" && textOf(block, "signature").isEmpty()) {
            seen.fault = "a thinking block has no signature";
        }
    }
    return seen;
}

QList<SeenMessage> seeMessages(const ScriptedRequest &request)
{
    const Json body = request.json();
    QList<SeenMessage> messages;
    for (const Json &message : memberOf(body, "messages"))
        messages.append(request.isAnthropic() ? seeAnthropicMessage(message) : seeOpenAiMessage(message));
    return messages;
}

} // namespace

bool ScriptedRequest::isAnthropic() const
{
    return path.endsWith("/messages");
}

Json ScriptedRequest::json() const
{
    return parseJson(body);
}

QString ScriptedRequest::system() const
{
    if (isAnthropic())
        return textsOfContent(memberOf(json(), "system")).join(QString());
    const SeenMessage first = seeMessages(*this).value(0);
    return first.role == "system" ? first.texts.join(QString()) : QString();
}

QStringList ScriptedRequest::toolNames() const
{
    const Json request = json();
    QStringList names;
    for (const Json &tool : memberOf(request, "tools"))
        names.append(textOf(isAnthropic() ? tool : memberOf(tool, "function"), "name"));
    return names;
}

QStringList ScriptedRequest::userTexts() const
{
    QStringList texts;
    for (const SeenMessage &message : seeMessages(*this)) {
        if (message.role == "user")
            texts += message.texts;
    }
    return texts;
}

QList<ScriptedResult> ScriptedRequest::toolResults() const
{
    QList<ScriptedResult> results;
    for (const SeenMessage &message : seeMessages(*this))
        results += message.results;
    return results;
}

QStringList ScriptedRequest::lastToolResults() const
{
    QStringList texts;
    for (const SeenMessage &message : seeMessages(*this)) {
        if (message.role == "assistant")
            texts.clear();
        for (const ScriptedResult &result : message.results)
            texts.append(result.text);
    }
    return texts;
}

QString ScriptedRequest::historyFault() const
{
    const QList<SeenMessage> messages = seeMessages(*this);
    if (messages.isEmpty())
        return "the request is not JSON, or has no messages";
    QStringList unanswered;
    QStringList used;
    for (const SeenMessage &message : messages) {
        if (!message.fault.isEmpty())
            return message.fault;
        for (const ScriptedResult &result : message.results) {
            if (!unanswered.removeOne(result.callId))
                return "no call just before it has the id of the result " + result.callId;
        }
        if (message.role != "tool" && !unanswered.isEmpty())
            break;
        unanswered += message.callIds;
        used += message.callIds;
    }
    if (!unanswered.isEmpty())
        return "no result follows the call " + unanswered.first();
    return used.removeDuplicates() > 0 ? "two calls have the same id" : QString();
}

} // namespace gatehouse::test
