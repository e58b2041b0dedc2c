// The Gemini API's generateContent.

#include "services/base/Json.h"
#include "services/llm/Effort.h"
#include "services/llm/Protocol.h"

#include <QByteArrayList>
#include <QRegularExpression>

namespace gatehouse {
namespace {

// A thought signature must go back on the part that it came on, to the same model. So Reasoning::opaque has "model",
// and in "parts" a mark for each: "length" for text, "call", or a signed thought whole.

constexpr const char *SignatureKey = "thoughtSignature";
/// Google's own stand-in, for a call that the model at hand did not make.
constexpr const char *NoSignature = "skip_thought_signature_validator";

/// A name must start with a letter or an underscore, which one from an MCP server need not.
QString toGeminiName(const QString &name)
{
    static const QRegularExpression unfit("^_*[^A-Za-z_]");
    return name.contains(unfit) ? QString('_' + name) : name;
}

QString fromGeminiName(const QString &name)
{
    return toGeminiName(name.mid(1)) == name ? name.mid(1) : name;
}

class GeminiReader : public ReplyReader {
public:
    explicit GeminiReader(ReplyDraft &draft) : m_draft(draft) {}

    void read(const Json &event) override
    {
        if (const Json &usage = memberOf(event, "usageMetadata"); usage.contains("promptTokenCount")) {
            m_draft.reply.usage = {.input = tokenCountOf(usage, "promptTokenCount"),
                                   .cachedInput = tokenCountOf(usage, "cachedContentTokenCount"),
                                   .output = tokenCountOf(usage, "candidatesTokenCount") +
                                             tokenCountOf(usage, "thoughtsTokenCount")};
        }
        if (!textOf(memberOf(event, "promptFeedback"), "blockReason").isEmpty())
            m_draft.whole = m_draft.refused = true;
        const Json &candidates = memberOf(event, "candidates");
        if (!candidates.is_array() || candidates.empty())
            return;
        for (const Json &part : memberOf(memberOf(candidates.front(), "content"), "parts"))
            readPart(part);
        readEnd(textOf(candidates.front(), "finishReason"));
    }

    void finish() override
    {
        if (std::ranges::any_of(m_layout, [](const Json &mark) { return mark.contains(SignatureKey); }))
            m_draft.reply.reasoning.opaque =
                QString::fromUtf8(dumpJson({{"model", m_draft.model}, {"parts", m_layout}}));
    }

private:
    void readPart(const Json &part)
    {
        const QString text = textOf(part, "text");
        const QString signature = textOf(part, SignatureKey);
        Json mark = signature.isEmpty() ? Json::object() : Json{{SignatureKey, signature}};
        if (const Json &call = memberOf(part, "functionCall"); call.is_object()) {
            const Json &arguments = memberOf(call, "args");
            m_draft.reply.calls.append({textOf(call, "id"), fromGeminiName(textOf(call, "name")),
                                        arguments.is_null() ? QString() : QString::fromUtf8(dumpJson(arguments))});
            m_draft.progress(CallStreaming{m_draft.reply.calls.last().name});
            mark["call"] = true;
            m_layout.push_back(mark);
        } else if (flagOf(part, "thought")) {
            m_draft.addReasoning(text);
            if (!signature.isEmpty())
                m_layout.push_back(part);
        } else if (signature.isEmpty() && !m_layout.empty() && m_layout.back().size() == 1 &&
                   m_layout.back().contains("length")) {
            m_draft.addText(text);
            m_layout.back()["length"] = integerOf(m_layout.back(), "length") + text.size();
        } else {
            m_draft.addText(text);
            mark["length"] = text.size();
            m_layout.push_back(mark);
        }
    }

    void readEnd(const QString &reason)
    {
        static const QRegularExpression withheld("SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|ARMOR|ESCALATION|PUP_");
        if (reason.isEmpty() || reason == "FINISH_REASON_UNSPECIFIED")
            return;
        m_draft.whole = true;
        if (reason == "MAX_TOKENS" || reason == "CONTINUATION")
            m_draft.reply.cutOff = true;
        else if (reason.contains(withheld))
            m_draft.refused = true;
        else if (reason != "STOP")
            m_draft.fault = reason;
    }

    ReplyDraft &m_draft;
    Json m_layout = Json::array();
};

Json geminiCallPart(const ToolCall &call)
{
    return {{"functionCall",
             {{"id", call.id}, {"name", toGeminiName(call.name)}, {"args", parseJson(argumentsObject(call))}}}};
}

Json geminiModelParts(const Message &message, const ModelSpec &to)
{
    static const QRegularExpression unsigning("gemini-[12]|gemma");
    const Json kept = keptFor(message, to.provider);
    const Json layout = textOf(kept, "model") == to.model ? memberOf(kept, "parts") : Json();
    QString text = message.text;
    QList<ToolCall> calls = message.calls;
    Json parts = Json::array();
    for (const Json &mark : layout) {
        Json part = mark;
        if (mark.contains("length")) {
            part = {{"text", text.left(integerOf(mark, "length"))}};
            text.remove(0, integerOf(mark, "length"));
        } else if (mark.contains("call") && !calls.isEmpty()) {
            part = geminiCallPart(calls.takeFirst());
        }
        if (mark.contains(SignatureKey))
            part[SignatureKey] = mark.at(SignatureKey);
        if (!part.contains("call") && part != Json{{"text", ""}})
            parts.push_back(part);
    }
    if (!text.trimmed().isEmpty())
        parts.push_back({{"text", text}});
    for (const ToolCall &call : std::as_const(calls))
        parts.push_back(geminiCallPart(call));

    // Of calls that are made together, only the first is signed.
    const auto first = std::ranges::find_if(parts, [](const Json &part) { return part.contains("functionCall"); });
    if (first != parts.end() && !first->contains(SignatureKey) && !to.model.contains(unsigning))
        (*first)[SignatureKey] = NoSignature;
    return parts;
}

Json geminiUserParts(const Message &message)
{
    Json parts = Json::array();
    if (!message.text.isEmpty())
        parts.push_back({{"text", message.text}});
    if (message.mediaType == "image/gif") // its refusal would take every other picture along
        parts.push_back({{"text", "[The picture is left out, as you cannot be shown a GIF. Say so.]"}});
    else if (!message.mediaType.isEmpty())
        parts.push_back({{"inlineData", {{"mimeType", message.mediaType}, {"data", message.picture}}}});
    return parts;
}

std::string camelCase(const std::string &name)
{
    QStringList words = QString::fromStdString(name).split('_', Qt::SkipEmptyParts);
    for (qsizetype at = 1; at < words.size(); ++at)
        words[at][0] = words.at(at).at(0).toUpper();
    return words.join(QString()).toStdString();
}

/// The API takes either spelling of a name, but not both at once, and ours is this one.
Json withCamelCaseNames(const Json &value)
{
    if (!value.is_object())
        return value;
    Json renamed = Json::object();
    for (const auto &item : value.items()) {
        const std::string name = camelCase(item.key());
        const bool holdsUsersNames = name == "labels" || name.ends_with("Schema");
        renamed[name] = holdsUsersNames ? item.value() : withCamelCaseNames(item.value());
    }
    return renamed;
}

class GeminiContents : public Protocol {
public:
    QUrl chatUrl(const QUrl &base, const QString &model) const override
    {
        const QString name = model.contains('/') ? model : QString("models/" + model);
        return withQueryItem(withPath(apiRoot(base), '/' + name + ":streamGenerateContent"), "alt=sse");
    }

    QUrl modelsUrl(const QUrl &base) const override
    {
        return withQueryItem(withPath(apiRoot(base), "/models"), "pageSize=1000");
    }

    std::optional<QStringList> readModels(const Json &answer) const override
    {
        if (!memberOf(answer, "models").is_array())
            return std::nullopt;
        QStringList names;
        for (const Json &model : answer.at("models")) {
            const Json &methods = memberOf(model, "supportedGenerationMethods");
            if (std::ranges::any_of(methods, [](const Json &method) { return method == "generateContent"; }))
                names.append(textOf(model, "name").section('/', -1));
        }
        return names;
    }

    HttpHeaders headers(const QByteArray &key) const override
    {
        return key.isEmpty() ? HttpHeaders() : HttpHeaders{{"x-goog-api-key", key}};
    }

    /// As its parts, without the brackets around them.
    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        if (message.role == Message::Role::Tool) {
            const Json response{{message.isError ? "error" : "output", message.text}};
            return dumpJson(
                {{"functionResponse",
                  {{"id", message.callId}, {"name", toGeminiName(setting.toolName)}, {"response", response}}}});
        }
        const bool isUser = message.role == Message::Role::User;
        return dumpJson(isUser ? geminiUserParts(message) : geminiModelParts(message, setting.to)).sliced(1).chopped(1);
    }

    Json options(const ModelRequest &request, const QString & /*model*/, bool forceTool) const override
    {
        Json options = thinking({{"includeThoughts", true}});
        if (forceTool) {
            options["toolConfig"]["functionCallingConfig"] = {
                {"mode", "ANY"}, {"allowedFunctionNames", Json::array({toGeminiName(request.forcedTool)})}};
        }
        return options;
    }

    Json effortOptions(const QString &level, const ModelSpec &to) const override
    {
        // It refuses a level and a budget together.
        if (to.model.contains("gemini-2"))
            return thinking({{"thinkingBudget", thinkingBudget(level)}, {"thinkingLevel", nullptr}});
        const QString named = level == "none" || level == "max" ? milderEffort(level) : level;
        return thinking({{"thinkingLevel", named.toUpper()}, {"thinkingBudget", nullptr}});
    }

    Json placeParameters(const Json &parameters) const override
    {
        static const QStringList outer{"cachedContent",  "generationConfig", "labels",
                                       "safetySettings", "serviceTier",      "toolConfig"};
        static const QStringList ofThinking{"includeThoughts", "thinkingBudget", "thinkingLevel"};
        static const QMap<QString, QString> renamed{{"maxTokens", "maxOutputTokens"}, {"stop", "stopSequences"}};
        const Json given = withCamelCaseNames(parameters);
        Json placed = Json::object();
        for (const auto &item : given.items()) {
            const QString name = QString::fromStdString(item.key());
            const Json member{{renamed.value(name, name).toStdString(), item.value()}};
            if (ofThinking.contains(name))
                mergeParameters(placed, thinking(member));
            else
                mergeParameters(placed, outer.contains(name) ? member : Json{{"generationConfig", member}});
        }
        return placed;
    }

    bool needsPlainSchemas() const override { return true; }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        QByteArrayList tools;
        for (const ToolSpec &tool : request.tools) {
            // It refuses an object without properties here.
            const bool takesAny = tool.parameters.contains(R"("properties")");
            tools.append(R"({"name":)" + dumpJson(toGeminiName(tool.name)) + R"(,"description":)" +
                         dumpJson(tool.description) +
                         (takesAny ? QByteArray(R"(,"parameters":)" + tool.parameters) : QByteArray()) + '}');
        }
        if (!tools.isEmpty())
            body += R"(,"tools":[{"functionDeclarations":[)" + tools.join(',') + "]}]";
        if (!request.system.isEmpty())
            body += R"(,"systemInstruction":{"parts":[{"text":)" + dumpJson(request.system) + "}]}";

        // The results of one reply's calls must be one turn, with nothing else in it.
        body += R"(,"contents":[)";
        for (qsizetype at = 0; at < messages.size(); ++at) {
            const Message::Role role = messages.at(at).role;
            body += at > 0 ? "," : "";
            if (at == 0 || messages.at(at - 1).role != role)
                body +=
                    role == Message::Role::Assistant ? R"({"role":"model","parts":[)" : R"({"role":"user","parts":[)";
            body += messages.at(at).json;
            if (at + 1 == messages.size() || messages.at(at + 1).role != role)
                body += "]}";
        }
        body += ']';
    }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override
    {
        return std::make_unique<GeminiReader>(draft);
    }

private:
    static Json thinking(const Json &config) { return {{"generationConfig", {{"thinkingConfig", config}}}}; }

    /// Google's own tools take the address without the version.
    static QUrl apiRoot(const QUrl &base)
    {
        return base.path().section('/', -1).startsWith("v1") ? base : withPath(base, "/v1beta");
    }
};

} // namespace

const Protocol &geminiContents()
{
    static const GeminiContents protocol;
    return protocol;
}

} // namespace gatehouse
