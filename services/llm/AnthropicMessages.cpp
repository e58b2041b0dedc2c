// Anthropic's Messages API.

#include "services/base/Json.h"
#include "services/llm/Effort.h"
#include "services/llm/Protocol.h"

#include <QByteArrayList>
#include <QRegularExpression>

namespace gatehouse {
namespace {

// Signed thinking must go back unchanged and in its place. So Reasoning::opaque lists all of the reply's blocks: those
// of thinking whole, and the others only as marks, which the message's own text and calls fill.

class AnthropicReader : public ReplyReader {
public:
    explicit AnthropicReader(ReplyDraft &draft) : m_draft(draft) {}

    void read(const Json &event) override
    {
        const QString type = textOf(event, "type");
        if (type == "content_block_delta") {
            if (const auto block = m_blocks.find(integerOf(event, "index")); block != m_blocks.end())
                extend(*block, memberOf(event, "delta"));
        } else if (type == "content_block_start") {
            begin(integerOf(event, "index"), memberOf(event, "content_block"));
        } else if (type == "message_start") {
            readUsage(memberOf(event, "message"));
        } else if (type == "message_delta") {
            readUsage(event);
            readStop(memberOf(event, "delta"));
        } else if (type == "message_stop") {
            m_draft.whole = m_draft.closed = true;
        } else if (type == "message") {
            for (const Json &block : memberOf(event, "content"))
                begin(m_blocks.size(), block);
            readUsage(event);
            readStop(event);
            m_draft.whole = true;
        }
    }

    void finish() override
    {
        Json layout = Json::array();
        bool thought = false;
        for (const Block &block : std::as_const(m_blocks)) {
            const QString type = textOf(block.start, "type");
            if (type == "text") {
                layout.push_back({{"type", type}, {"length", block.text.size()}});
            } else if (type == "tool_use") {
                const Json &input = memberOf(block.start, "input");
                m_draft.reply.calls.append(
                    {textOf(block.start, "id"), textOf(block.start, "name"),
                     block.text.isEmpty() && !input.empty() ? QString::fromUtf8(dumpJson(input)) : block.text});
                layout.push_back({{"type", type}});
            } else if (type == "thinking" && !block.signature.isEmpty()) {
                layout.push_back({{"type", type}, {"thinking", block.text}, {"signature", block.signature}});
                thought = true;
            } else if (type == "redacted_thinking") {
                layout.push_back(block.start);
                thought = true;
            }
        }
        if (thought)
            m_draft.reply.reasoning.opaque = QString::fromUtf8(dumpJson(layout));
    }

private:
    struct Block {
        Json start;
        QString text; ///< Its text, thinking or arguments.
        QString signature;
    };

    void begin(qint64 index, const Json &start)
    {
        Block &block = m_blocks[index];
        block.start = start;
        extend(block, start);
        if (textOf(start, "type") == "tool_use")
            m_draft.progress(CallStreaming{textOf(start, "name")});
    }

    /// A delta has just one of these members.
    void extend(Block &block, const Json &delta)
    {
        const QString text = textOf(delta, "text");
        const QString thinking = textOf(delta, "thinking");
        m_draft.addText(text);
        m_draft.addReasoning(thinking);
        block.text += text + thinking + textOf(delta, "partial_json");
        block.signature = textOf(delta, "signature", block.signature);
    }

    /// Counts are totals so far, and one that is left out stands.
    void readUsage(const Json &holder)
    {
        const Json &counts = memberOf(holder, "usage");
        Usage &usage = m_draft.reply.usage;
        m_uncachedInput = tokenCountOf(counts, "input_tokens", m_uncachedInput);
        usage.cacheWrites = tokenCountOf(counts, "cache_creation_input_tokens", usage.cacheWrites);
        usage.cachedInput = tokenCountOf(counts, "cache_read_input_tokens", usage.cachedInput);
        usage.output = tokenCountOf(counts, "output_tokens", usage.output);
        usage.input = m_uncachedInput + usage.cacheWrites + usage.cachedInput;
    }

    void readStop(const Json &holder)
    {
        const QString reason = textOf(holder, "stop_reason");
        if (reason.isEmpty())
            return;
        m_draft.whole = true;
        m_draft.reply.cutOff = reason == "max_tokens" || reason == "model_context_window_exceeded";
        m_draft.refused = reason == "refusal";
    }

    ReplyDraft &m_draft;
    QMap<qint64, Block> m_blocks;
    qint64 m_uncachedInput = 0;
};

QString anthropicId(const QString &id)
{
    const auto isAllowed = [](QChar c) { return c == '_' || c == '-' || (c.unicode() < 128 && c.isLetterOrNumber()); };
    return !id.isEmpty() && std::ranges::all_of(id, isAllowed) ? id : substituteId(id);
}

/// The API refuses a blank one.
QByteArray anthropicTextBlock(const QString &text)
{
    return text.trimmed().isEmpty() ? QByteArray() : dumpJson({{"type", "text"}, {"text", text}});
}

QByteArray anthropicUserBlocks(const Message &message)
{
    QByteArrayList blocks{anthropicTextBlock(message.text)};
    if (!message.mediaType.isEmpty()) {
        const Json source{{"type", "base64"}, {"media_type", message.mediaType}, {"data", message.picture}};
        blocks.append(dumpJson({{"type", "image"}, {"source", source}}));
    }
    blocks.removeAll(QByteArray());
    return blocks.join(',');
}

QByteArray anthropicCallBlock(const ToolCall &call)
{
    return R"({"type":"tool_use","id":)" + dumpJson(anthropicId(call.id)) + R"(,"name":)" + dumpJson(call.name) +
           R"(,"input":)" + argumentsObject(call) + '}';
}

QByteArray writeAnthropicAssistant(const Message &message, const QString &provider)
{
    if (message.text.trimmed().isEmpty() && message.calls.isEmpty())
        return {};
    const Json layout = keptFor(message, provider);
    QString text = message.text;
    QList<ToolCall> calls = message.calls;
    QByteArrayList blocks;
    for (const Json &block : layout) {
        const QString type = textOf(block, "type");
        if (type == "text") {
            blocks.append(anthropicTextBlock(text.left(integerOf(block, "length"))));
            text.remove(0, integerOf(block, "length"));
        } else if (type == "tool_use" && !calls.isEmpty()) {
            blocks.append(anthropicCallBlock(calls.takeFirst()));
        } else if (type.endsWith("thinking")) {
            blocks.append(dumpJson(block));
        }
    }
    blocks.append(anthropicTextBlock(text));
    for (const ToolCall &call : std::as_const(calls))
        blocks.append(anthropicCallBlock(call));
    blocks.removeAll(QByteArray());
    return blocks.join(',');
}

/// Marks the block that `body` ends with: all up to there is cached.
void markForCache(QByteArray &body)
{
    body.insert(body.size() - 1, R"(,"cache_control":{"type":"ephemeral"})");
}

/// The messages' blocks are joined into turns, which must alternate.
void writeAnthropicTurns(QByteArray &body, const QList<WireMessage> &messages)
{
    const auto isAssistant = [&messages](qsizetype at) { return messages.at(at).role == Message::Role::Assistant; };
    const auto endsTurn = [&](qsizetype at) {
        return at + 1 == messages.size() || isAssistant(at + 1) != isAssistant(at);
    };

    // The newest user turn writes the cache. The one before reads what the last request wrote, however many blocks
    // have come since: by itself the API looks back over only twenty.
    QList<qsizetype> marked;
    for (qsizetype at = messages.size() - 1; at >= 0 && marked.size() < 2; --at) {
        if (!isAssistant(at) && endsTurn(at))
            marked.append(at);
    }
    for (qsizetype at = 0; at < messages.size(); ++at) {
        if (at > 0)
            body += ',';
        if (at == 0 || endsTurn(at - 1))
            body += isAssistant(at) ? R"({"role":"assistant","content":[)" : R"({"role":"user","content":[)";
        body += messages.at(at).json;
        if (marked.contains(at))
            markForCache(body);
        if (endsTurn(at))
            body += "]}";
    }
}

class AnthropicMessages : public Protocol {
public:
    QUrl chatUrl(const QUrl &base, const QString & /*model*/) const override
    {
        return withPath(apiRoot(base), "/messages");
    }

    QUrl modelsUrl(const QUrl &base) const override
    {
        return withQueryItem(withPath(apiRoot(base), "/models"), "limit=1000");
    }

    HttpHeaders headers(const QByteArray &key) const override
    {
        HttpHeaders headers = Protocol::headers(key);
        headers.insert("anthropic-version", "2023-06-01");
        // Anthropic's SDK has moved on from this header, but servers that imitate the API may know no other.
        if (!key.isEmpty())
            headers.insert("x-api-key", key);
        return headers;
    }

    /// As its blocks, without the brackets around them.
    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        if (message.role == Message::Role::Assistant)
            return writeAnthropicAssistant(message, setting.to.provider);
        if (message.role == Message::Role::User)
            return anthropicUserBlocks(message);
        Json result{{"type", "tool_result"}, {"tool_use_id", anthropicId(message.callId)}};
        result["content"] = message.text.trimmed().isEmpty() ? QString("(no output)") : message.text;
        if (message.isError)
            result["is_error"] = true;
        return dumpJson(result);
    }

    Json options(const ModelRequest &request, const QString &model, bool forceTool) const override
    {
        Json options{{"model", model}, {"stream", true}, {"max_tokens", 32'000}};
        if (forceTool)
            options["tool_choice"] = {{"type", "tool"}, {"name", request.forcedTool}};
        return options;
    }

    Json effortOptions(const QString &level, const ModelSpec &to) const override
    {
        static const QRegularExpression budgeted(R"(claude-(3|\w+-4(-[015])?(-\d{8})?$))");
        // A null takes away what the user's own `thinking` has, and this type of it must not.
        if (level == "none")
            return {{"thinking", {{"type", "disabled"}, {"budget_tokens", nullptr}, {"display", nullptr}}}};
        if (to.model.contains(budgeted))
            return {{"thinking", {{"type", "enabled"}, {"budget_tokens", thinkingBudget(level)}}}};
        return {{"thinking", {{"type", "adaptive"}, {"display", "summarized"}, {"budget_tokens", nullptr}}},
                {"output_config", {{"effort", level == "minimal" ? QString("low") : level}}}};
    }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        QByteArrayList tools;
        for (const ToolSpec &tool : request.tools) {
            tools.append(R"({"name":)" + dumpJson(tool.name) + R"(,"description":)" + dumpJson(tool.description) +
                         R"(,"input_schema":)" + tool.parameters + '}');
        }
        if (!tools.isEmpty())
            body += R"(,"tools":[)" + tools.join(',') + ']';
        if (const QByteArray system = anthropicTextBlock(request.system); !system.isEmpty()) {
            body += R"(,"system":[)" + system;
            markForCache(body);
            body += ']';
        }
        body += R"(,"messages":[)";
        writeAnthropicTurns(body, messages);
        body += ']';
    }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override
    {
        return std::make_unique<AnthropicReader>(draft);
    }

private:
    /// Anthropic's own tools take the address without the version, and people often add it.
    static QUrl apiRoot(const QUrl &base) { return base.path().endsWith("/v1") ? base : withPath(base, "/v1"); }
};

} // namespace

const Protocol &anthropicMessages()
{
    static const AnthropicMessages protocol;
    return protocol;
}

} // namespace gatehouse
