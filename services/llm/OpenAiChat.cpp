// OpenAI's Chat Completions, with the habits of the many servers that imitate it.

#include "services/base/Json.h"
#include "services/llm/Protocol.h"
#include "services/llm/ThinkTags.h"

namespace gatehouse {
namespace {

// Reasoning::opaque is an object with any of: "field", the member that the text came in, or "content" for think tags;
// "details", OpenRouter's signed blocks; and "extras", Gemini's signature for each call.

class OpenAiReader : public ReplyReader {
public:
    explicit OpenAiReader(ReplyDraft &draft) : m_draft(draft), m_content(draft) {}

    void read(const Json &event) override
    {
        if (const Json &usage = memberOf(event, "usage"); usage.is_object()) {
            const Json &details = memberOf(usage, "prompt_tokens_details");
            const qint64 input = tokenCountOf(usage, "prompt_tokens");
            // xAI counts reasoning in the total alone.
            const qint64 output =
                std::max(tokenCountOf(usage, "completion_tokens"), tokenCountOf(usage, "total_tokens") - input);
            m_draft.reply.usage = {
                .input = input,
                .cachedInput = tokenCountOf(details, "cached_tokens", tokenCountOf(usage, "prompt_cache_hit_tokens")),
                .output = output,
                .cacheWrites = tokenCountOf(details, "cache_write_tokens")};
        }
        const Json &choices = memberOf(event, "choices");
        if (!choices.is_array() || choices.empty())
            return;
        const Json &choice = choices.front();
        const bool streamed = choice.contains("delta");
        readDelta(memberOf(choice, streamed ? "delta" : "message"), streamed);

        const QString reason = textOf(choice, "finish_reason");
        m_draft.whole = m_draft.whole || !reason.isEmpty() || (!streamed && choice.contains("message"));
        m_draft.reply.cutOff = m_draft.reply.cutOff || reason == "length" || reason == "model_length";
        m_draft.refused = m_draft.refused || reason == "content_filter";
        // These end a reply halfway, and no error need come with them.
        static const QStringList failures{"error", "abort", "insufficient_system_resource", "network_error"};
        if (failures.contains(reason))
            m_draft.fault = reason;
    }

    void finish() override
    {
        m_content.finish();
        Json extras = Json::array();
        for (const PartialCall &partial : std::as_const(m_calls)) {
            m_draft.reply.calls.append(partial.call);
            extras.push_back(partial.extra);
        }
        if (!std::ranges::all_of(extras, &Json::is_null))
            m_opaque["extras"] = extras;
        if (!m_draft.reply.reasoning.text.isEmpty() && !m_opaque.contains("field"))
            m_opaque["field"] = "content";
        if (!m_opaque.empty())
            m_draft.reply.reasoning.opaque = QString::fromUtf8(dumpJson(m_opaque));
    }

private:
    struct PartialCall {
        qint64 index = -1;
        ToolCall call;
        Json extra;
    };

    void readDelta(const Json &delta, bool streamed)
    {
        // Some servers send the same text under both names.
        for (const char *field : {"reasoning_content", "reasoning"}) {
            if (const QString text = textOf(delta, field); !text.isEmpty()) {
                m_opaque["field"] = field;
                m_draft.addReasoning(text);
                break;
            }
        }
        for (const Json &detail : memberOf(delta, "reasoning_details"))
            readReasoningDetail(detail);

        m_content.add(textOf(delta, "content") + textOf(delta, "refusal"));
        for (const Json &part : memberOf(delta, "content"))
            m_content.add(textOf(part, "text"));
        for (const Json &fragment : memberOf(delta, "tool_calls"))
            readCall(fragment, streamed);
    }

    void readReasoningDetail(const Json &detail)
    {
        if (!detail.is_object())
            return;
        Json &details = m_opaque["details"];
        const auto same = [&](const char *key) { return memberOf(details.back(), key) == memberOf(detail, key); };
        if (details.empty() || detail.contains("data") || !same("type") || !same("index")) {
            details.push_back(detail);
            return;
        }
        for (const auto &item : detail.items()) {
            Json &kept = details.back()[item.key()];
            if ((item.key() == "text" || item.key() == "summary") && kept.is_string() && item.value().is_string())
                kept.get_ref<std::string &>() += item.value().get_ref<const std::string &>();
            else if (!item.value().is_null())
                kept = item.value();
        }
    }

    void readCall(const Json &fragment, bool streamed)
    {
        const Json &function = memberOf(fragment, "function");
        const Json &arguments = memberOf(function, "arguments");
        const ToolCall piece{textOf(fragment, "id"), textOf(function, "name"),
                             arguments.is_object() ? QString::fromUtf8(dumpJson(arguments))
                                                   : textOf(function, "arguments")};
        const qint64 index = integerOf(fragment, "index", -1);
        PartialCall *partial = streamed ? continuedCall(index, piece) : nullptr;
        if (partial == nullptr) {
            if (piece == ToolCall())
                return;
            partial = &m_calls.emplace_back(PartialCall{.index = index});
        }
        ToolCall &call = partial->call;
        if (call.id.isEmpty())
            call.id = piece.id;
        if (!piece.name.isEmpty() && piece.name != call.name) {
            call.name += piece.name;
            m_draft.progress(CallStreaming{call.name});
        }
        call.arguments += piece.arguments;
        if (fragment.contains("extra_content"))
            partial->extra = fragment.at("extra_content");
    }

    /// The index should tell, but servers leave it out, or give every call 0, or repeat the name in each fragment.
    PartialCall *continuedCall(qint64 index, const ToolCall &piece)
    {
        PartialCall *found = nullptr;
        for (PartialCall &partial : m_calls) {
            const bool foundById = found != nullptr && !piece.id.isEmpty() && found->call.id == piece.id;
            if ((index < 0 || partial.index == index) && (!foundById || partial.call.id == piece.id))
                found = &partial;
        }
        if (found == nullptr || piece.name.isEmpty() || found->call.name.isEmpty())
            return found;
        const bool otherId = !piece.id.isEmpty() && !found->call.id.isEmpty() && piece.id != found->call.id;
        const bool startsAfresh = piece.name != found->call.name || piece.arguments.startsWith('{');
        return otherId || (startsAfresh && parseJson(found->call.arguments.toUtf8()).is_object()) ? nullptr : found;
    }

    ReplyDraft &m_draft;
    ThinkTags m_content;
    QList<PartialCall> m_calls;
    Json m_opaque = Json::object();
};

QString openAiId(const QString &id, const QString &provider)
{
    const bool accepted = provider == "mistralai"
                              ? id.size() == 9 && std::ranges::all_of(id, [](QChar c) { return c.isLetterOrNumber(); })
                              : !id.isEmpty() && id.size() <= 40;
    return accepted ? id : substituteId(id);
}

/// Plain text where that will do, since not every server takes parts.
Json openAiUserContent(const Message &message)
{
    if (message.mediaType.isEmpty())
        return message.text;
    return Json::array({{{"type", "text"}, {"text", message.text}},
                        {{"type", "image_url"}, {"image_url", {{"url", pictureDataUrl(message)}}}}});
}

QByteArray writeOpenAiAssistant(const Message &message, const QString &provider)
{
    if (message.text.trimmed().isEmpty() && message.calls.isEmpty())
        return {};
    Json wire{{"role", "assistant"}, {"content", message.text.isEmpty() ? Json() : Json(message.text)}};

    const Json opaque = keptFor(message, provider);
    const QString field = textOf(opaque, "field");
    if (field == "content")
        wire["content"] = QString(ThinkTags::Open + message.reasoning.text + ThinkTags::Close + message.text);
    else if (!field.isEmpty())
        wire[field.toStdString()] = message.reasoning.text;
    else if (!message.calls.isEmpty() && (provider == "deepseek" || provider.startsWith("moonshot")))
        wire["reasoning_content"] = " "; // they refuse a call without, also one that another model made
    if (opaque.contains("details"))
        wire["reasoning_details"] = opaque.at("details");

    const Json &extras = memberOf(opaque, "extras");
    for (const ToolCall &call : message.calls) {
        Json &calls = wire["tool_calls"];
        Json entry{{"id", openAiId(call.id, provider)},
                   {"type", "function"},
                   {"function", {{"name", call.name}, {"arguments", argumentsObject(call).toStdString()}}}};
        if (extras.is_array() && calls.size() < extras.size() && !extras.at(calls.size()).is_null())
            entry["extra_content"] = extras.at(calls.size());
        calls.push_back(entry);
    }
    return dumpJson(wire);
}

class OpenAiChat : public Protocol {
public:
    QUrl chatUrl(const QUrl &base, const QString & /*model*/) const override
    {
        return withPath(openAiRoot(base), "/chat/completions");
    }

    QUrl modelsUrl(const QUrl &base) const override { return withPath(openAiRoot(base), "/models"); }

    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        const QString &provider = setting.to.provider;
        if (message.role == Message::Role::Assistant)
            return writeOpenAiAssistant(message, provider);
        if (message.role == Message::Role::Tool) {
            return dumpJson(
                {{"role", "tool"}, {"tool_call_id", openAiId(message.callId, provider)}, {"content", message.text}});
        }
        // Mistral lets only the assistant speak after a result.
        const bool needsBridge = setting.followsResult && provider == "mistralai";
        return (needsBridge ? R"({"role":"assistant","content":"Noted."},)" : "") +
               dumpJson({{"role", "user"}, {"content", openAiUserContent(message)}});
    }

    Json options(const ModelRequest &request, const QString &model, bool forceTool) const override
    {
        Json options{{"model", model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
        // With one tool the two forms mean the same, and local servers know only the first.
        if (forceTool && request.tools.size() == 1)
            options["tool_choice"] = "required";
        else if (forceTool)
            options["tool_choice"] = {{"type", "function"}, {"function", {{"name", request.forcedTool}}}};
        return options;
    }

    Json effortOptions(const QString &level, const ModelSpec &to) const override
    {
        return to.provider == "openrouter" ? Json{{"reasoning", {{"effort", level}}}}
                                           : Json{{"reasoning_effort", level}};
    }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        writeChatConversation(body, request, messages);
    }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override
    {
        return std::make_unique<OpenAiReader>(draft);
    }
};

} // namespace

const Protocol &openAiChat()
{
    static const OpenAiChat protocol;
    return protocol;
}

} // namespace gatehouse
