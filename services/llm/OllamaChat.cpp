// Ollama's own chat API. Its imitation of OpenAI's cannot set the context size, and cuts a long prompt in silence.

#include "services/base/Json.h"
#include "services/llm/Protocol.h"
#include "services/llm/ThinkTags.h"

namespace gatehouse {
namespace {

class OllamaReader : public ReplyReader {
public:
    explicit OllamaReader(ReplyDraft &draft) : m_draft(draft), m_content(draft) {}

    void read(const Json &event) override
    {
        const Json &message = memberOf(event, "message");
        m_draft.addReasoning(textOf(message, "thinking"));
        m_content.add(textOf(message, "content"));
        for (const Json &call : memberOf(message, "tool_calls")) {
            const Json &function = memberOf(call, "function");
            const Json &arguments = memberOf(function, "arguments");
            m_draft.reply.calls.append({textOf(call, "id"), textOf(function, "name"),
                                        arguments.is_null() ? QString() : QString::fromUtf8(dumpJson(arguments))});
            m_draft.progress(CallStreaming{textOf(function, "name")});
        }
        if (!flagOf(event, "done"))
            return;
        m_draft.whole = m_draft.closed = true;
        m_draft.reply.cutOff = textOf(event, "done_reason") == "length";
        m_draft.reply.usage = {.input = tokenCountOf(event, "prompt_eval_count"),
                               .output = tokenCountOf(event, "eval_count")};
    }

    void finish() override { m_content.finish(); }

private:
    ReplyDraft &m_draft;
    ThinkTags m_content;
};

QByteArray writeOllamaAssistant(const Message &message, const QString &provider)
{
    if (message.text.trimmed().isEmpty() && message.calls.isEmpty())
        return {};
    Json wire{{"role", "assistant"}, {"content", message.text}};
    if (message.reasoning.provider == provider && !message.reasoning.text.isEmpty())
        wire["thinking"] = message.reasoning.text;
    for (const ToolCall &call : message.calls)
        wire["tool_calls"].push_back(
            {{"function", {{"name", call.name}, {"arguments", parseJson(argumentsObject(call))}}}});
    return dumpJson(wire);
}

class OllamaChat : public Protocol {
public:
    QUrl chatUrl(const QUrl &base, const QString & /*model*/) const override
    {
        return withPath(serverRoot(base), "/api/chat");
    }
    QUrl modelsUrl(const QUrl &base) const override { return withPath(serverRoot(base), "/v1/models"); }

    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        if (message.role == Message::Role::Assistant)
            return writeOllamaAssistant(message, setting.to.provider);
        if (message.role == Message::Role::Tool)
            return dumpJson({{"role", "tool"}, {"tool_name", setting.toolName}, {"content", message.text}});
        Json wire{{"role", "user"}, {"content", message.text}};
        if (!message.mediaType.isEmpty())
            wire["images"] = Json::array({message.picture});
        return dumpJson(wire);
    }

    /// It cannot force a call. It is told to refuse a prompt that does not fit, and not to drop the start of it.
    Json options(const ModelRequest & /*request*/, const QString &model, bool /*forceTool*/) const override
    {
        return {{"model", model}, {"stream", true}, {"truncate", false}, {"shift", false}};
    }

    Json effortOptions(const QString &level, const ModelSpec & /*to*/) const override
    {
        static const QMap<QString, QString> renamed{{"minimal", "low"}, {"xhigh", "high"}};
        return {{"think", level == "none" ? Json(false) : Json(renamed.value(level, level))}};
    }

    Json placeParameters(const Json &parameters) const override
    {
        static const QStringList outer{"format", "keep_alive", "logprobs",     "options", "shift",
                                       "stream", "think",      "top_logprobs", "truncate"};
        static const QMap<QString, QString> renamed{{"max_tokens", "num_predict"}, {"reasoning", "think"}};
        Json placed = Json::object();
        for (const auto &item : parameters.items()) {
            const QString given = QString::fromStdString(item.key());
            const QString name = renamed.value(given, given);
            const Json member{{name.toStdString(), item.value()}};
            mergeParameters(placed, outer.contains(name) ? member : Json{{"options", member}});
        }
        return placed;
    }

    bool needsPlainSchemas() const override { return true; }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        writeChatConversation(body, request, messages);
    }

    bool streamsLines() const override { return true; }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override
    {
        return std::make_unique<OllamaReader>(draft);
    }
};

} // namespace

const Protocol &ollamaChat()
{
    static const OllamaChat protocol;
    return protocol;
}

} // namespace gatehouse
