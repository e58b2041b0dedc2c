// OpenAI's Responses API, used without state: the server stores nothing, and hands its reasoning over encrypted.

#include "services/base/Json.h"
#include "services/llm/Protocol.h"

#include <QByteArrayList>
#include <QRegularExpression>

namespace gatehouse {
namespace {

// Reasoning must go back unchanged, before the item that it led to, and to the same model. So Reasoning::opaque has
// "model", and in "items" all of the reply's: reasoning whole, and the others as marks, which the message's own text
// and calls fill.

class ResponsesReader : public ReplyReader {
public:
    explicit ResponsesReader(ReplyDraft &draft) : m_draft(draft) {}

    void read(const Json &event) override
    {
        const QString type = textOf(event, "type").section('.', 1);
        const qint64 index = integerOf(event, "output_index");
        const QString delta = textOf(event, "delta");
        if (type == "output_text.delta" || type == "refusal.delta") {
            addText(m_items[index], delta);
        } else if (type == "reasoning_summary_text.delta" || type == "reasoning_text.delta") {
            m_items[index].text += delta;
            m_draft.addReasoning(delta);
        } else if (type == "reasoning_summary_part.added") {
            beginThought();
        } else if (type == "function_call_arguments.delta") {
            m_items[index].text += delta;
        } else if (type == "output_item.added") {
            begin(m_items[index], memberOf(event, "item"));
        } else if (type == "output_item.done") {
            end(m_items[index], memberOf(event, "item"));
        } else if (type == "completed" || type == "incomplete") {
            readResponse(memberOf(event, "response"));
        } else if (textOf(event, "object") == "response") {
            readResponse(event);
        }
    }

    void finish() override
    {
        Json layout = Json::array();
        bool lostReasoning = false;
        for (const Item &item : std::as_const(m_items)) {
            const QString type = textOf(item.json, "type");
            if (type == "function_call") {
                m_draft.reply.calls.append({textOf(item.json, "call_id"), textOf(item.json, "name"), item.text});
                layout.push_back(membersOf(item.json, {"type", "id"}));
            } else if (type == "message") {
                layout.push_back(membersOf(item.json, {"type", "id", "phase"}));
                layout.back()["length"] = item.text.size();
            } else if (type == "reasoning" && item.isDone && standsAlone(item.json)) {
                layout.push_back(membersOf(item.json, {"type", "id", "summary", "content", "encrypted_content"}));
            } else if (type == "reasoning") {
                lostReasoning = true;
            }
        }
        // An item's id makes the server ask for the reasoning that came before it.
        for (Json &item : layout) {
            if (lostReasoning && textOf(item, "type") != "reasoning")
                item.erase("id");
        }
        m_draft.reply.reasoning.opaque = QString::fromUtf8(dumpJson({{"model", m_draft.model}, {"items", layout}}));
    }

private:
    struct Item {
        Json json;
        QString text; ///< Its text, reasoning or arguments.
        bool isDone = false;
    };

    static Json membersOf(const Json &item, std::initializer_list<const char *> names)
    {
        Json kept = Json::object();
        for (const char *name : names) {
            if (!memberOf(item, name).is_null())
                kept[name] = item.at(name);
        }
        return kept;
    }

    /// With only an id, it refers to something that the server has not stored.
    static bool standsAlone(const Json &reasoning)
    {
        return !textOf(reasoning, "encrypted_content").isEmpty() || !memberOf(reasoning, "content").empty();
    }

    void addText(Item &item, const QString &text)
    {
        if (item.text.isEmpty() && !text.isEmpty() && !m_draft.reply.text.isEmpty()) {
            item.text = "\n\n"; // between one message and the next
            m_draft.addText(item.text);
        }
        item.text += text;
        m_draft.addText(text);
    }

    void beginThought()
    {
        if (!m_draft.reply.reasoning.text.isEmpty())
            m_draft.addReasoning("\n\n");
    }

    void begin(Item &item, const Json &json) const
    {
        item.json = json;
        if (textOf(json, "type") == "function_call")
            m_draft.progress(CallStreaming{textOf(json, "name")});
    }

    /// Takes from the whole item whatever has not been streamed.
    void end(Item &item, const Json &json)
    {
        if (std::exchange(item.isDone, true))
            return;
        item.json = json;
        const QString type = textOf(json, "type");
        if (type == "function_call") {
            item.text = textOf(json, "arguments", item.text);
        } else if (type == "message" && item.text.isEmpty()) {
            for (const Json &part : memberOf(json, "content"))
                addText(item, textOf(part, "text") + textOf(part, "refusal"));
        } else if (type == "reasoning" && item.text.isEmpty()) {
            for (const Json &part : memberOf(json, memberOf(json, "summary").empty() ? "content" : "summary")) {
                beginThought();
                m_draft.addReasoning(textOf(part, "text"));
            }
        }
    }

    void readResponse(const Json &response)
    {
        qint64 index = 0;
        for (const Json &item : memberOf(response, "output"))
            end(m_items[index++], item);
        const Json &usage = memberOf(response, "usage");
        const Json &details = memberOf(usage, "input_tokens_details");
        m_draft.reply.usage = {.input = tokenCountOf(usage, "input_tokens"),
                               .cachedInput = tokenCountOf(details, "cached_tokens"),
                               .output = tokenCountOf(usage, "output_tokens"),
                               .cacheWrites = tokenCountOf(details, "cache_write_tokens")};
        m_draft.refused = textOf(memberOf(response, "incomplete_details"), "reason") == "content_filter";
        m_draft.reply.cutOff = textOf(response, "status") == "incomplete";
        m_draft.whole = m_draft.closed = true;
    }

    ReplyDraft &m_draft;
    QMap<qint64, Item> m_items;
};

QString responsesId(const QString &id)
{
    static const QRegularExpression accepted(R"(\A[A-Za-z0-9_-]{1,64}\z)");
    return id.contains(accepted) ? id : substituteId(id);
}

Json responsesTextItem(const QString &text, Json mark)
{
    mark.erase("length");
    mark["role"] = "assistant";
    mark["content"] = text;
    if (mark.contains("id")) {
        mark["status"] = "completed";
        mark["content"] = Json::array({{{"type", "output_text"}, {"text", text}, {"annotations", Json::array()}}});
    }
    return mark;
}

Json responsesCallItem(const ToolCall &call, Json mark)
{
    mark.update({{"type", "function_call"},
                 {"call_id", responsesId(call.id)},
                 {"name", call.name},
                 {"arguments", argumentsObject(call).toStdString()}});
    return mark;
}

QByteArray writeResponsesAssistant(const Message &message, const ModelSpec &to)
{
    const Json kept = keptFor(message, to.provider);
    const Json layout = textOf(kept, "model") == to.model ? memberOf(kept, "items") : Json();
    QString text = message.text;
    QList<ToolCall> calls = message.calls;
    Json items = Json::array();
    for (const Json &mark : layout) {
        const QString type = textOf(mark, "type");
        if (type == "message") {
            items.push_back(responsesTextItem(text.left(integerOf(mark, "length")), mark));
            text.remove(0, integerOf(mark, "length"));
        } else if (type == "function_call" && !calls.isEmpty()) {
            items.push_back(responsesCallItem(calls.takeFirst(), mark));
        } else if (type == "reasoning") {
            items.push_back(mark);
        }
    }
    // The API refuses reasoning that led to nothing.
    while (!items.empty() && textOf(items.back(), "type") == "reasoning")
        items.erase(items.size() - 1);
    if (!text.trimmed().isEmpty())
        items.push_back(responsesTextItem(text, Json::object()));
    for (const ToolCall &call : std::as_const(calls))
        items.push_back(responsesCallItem(call, Json::object()));
    return dumpJson(items).sliced(1).chopped(1);
}

class OpenAiResponses : public Protocol {
public:
    QUrl chatUrl(const QUrl &base, const QString & /*model*/) const override
    {
        return withPath(openAiRoot(base), "/responses");
    }

    QUrl modelsUrl(const QUrl &base) const override { return withPath(openAiRoot(base), "/models"); }

    /// As its items, without the brackets around them.
    QByteArray writeMessage(const Message &message, const MessageSetting &setting) const override
    {
        if (message.role == Message::Role::Assistant)
            return writeResponsesAssistant(message, setting.to);
        if (message.role == Message::Role::Tool) {
            return dumpJson(
                {{"type", "function_call_output"}, {"call_id", responsesId(message.callId)}, {"output", message.text}});
        }
        if (message.mediaType.isEmpty())
            return dumpJson({{"role", "user"}, {"content", message.text}});
        const Json text{{"type", "input_text"}, {"text", message.text}};
        const Json picture{{"type", "input_image"}, {"detail", "auto"}, {"image_url", pictureDataUrl(message)}};
        return dumpJson({{"role", "user"}, {"content", Json::array({text, picture})}});
    }

    Json options(const ModelRequest &request, const QString &model, bool forceTool) const override
    {
        static const QRegularExpression unreasoning("^(ft:)?(gpt-[34]|chatgpt)");
        Json options{{"model", model}, {"stream", true}, {"store", false}};
        if (!model.contains(unreasoning)) {
            options["include"] = Json::array({"reasoning.encrypted_content"});
            options["reasoning"]["summary"] = "auto";
        }
        if (forceTool)
            options["tool_choice"] = {{"type", "function"}, {"name", request.forcedTool}};
        return options;
    }

    Json effortOptions(const QString &level, const ModelSpec & /*to*/) const override
    {
        return {{"reasoning", {{"effort", level}}}};
    }

    Json placeParameters(const Json &parameters) const override
    {
        Json placed = Json::object();
        for (const auto &item : parameters.items()) {
            if (item.key() == "max_tokens" || item.key() == "max_completion_tokens")
                placed["max_output_tokens"] = item.value();
            else if (item.key() == "verbosity")
                mergeParameters(placed, {{"text", {{"verbosity", item.value()}}}});
            else
                placed[item.key()] = item.value();
        }
        return placed;
    }

    void writeConversation(QByteArray &body, const ModelRequest &request,
                           const QList<WireMessage> &messages) const override
    {
        // Unless told otherwise, this API makes every argument a required one.
        QByteArrayList tools;
        for (const ToolSpec &tool : request.tools) {
            tools.append(R"({"type":"function","strict":false,"name":)" + dumpJson(tool.name) + R"(,"description":)" +
                         dumpJson(tool.description) + R"(,"parameters":)" + tool.parameters + '}');
        }
        if (!tools.isEmpty())
            body += R"(,"tools":[)" + tools.join(',') + ']';
        if (!request.system.isEmpty())
            body += R"(,"instructions":)" + dumpJson(request.system);
        body += R"(,"input":[)";
        for (const WireMessage &message : messages)
            body.append(body.endsWith('[') ? "" : ",").append(message.json);
        body += ']';
    }

    std::unique_ptr<ReplyReader> makeReader(ReplyDraft &draft) const override
    {
        return std::make_unique<ResponsesReader>(draft);
    }
};

} // namespace

const Protocol &openAiResponses()
{
    static const OpenAiResponses protocol;
    return protocol;
}

} // namespace gatehouse
