#include "tests/support/ScriptedWire.h"

namespace gatehouse::test {
namespace {

QStringList piecesOf(const QString &text, qsizetype size)
{
    QStringList pieces;
    for (qsizetype at = 0; at < text.size(); at += pieces.last().size()) {
        pieces.append(text.mid(at, size > 0 ? size : -1));
        if (pieces.last().back().isHighSurrogate())
            pieces.last() += text.mid(at + size, 1);
    }
    return pieces;
}

/// In two halves, as real servers never send them whole.
QStringList argumentPieces(const ScriptedCall &call)
{
    const QString text =
        call.arguments.is_string() ? call.arguments.get<QString>() : QString::fromUtf8(dumpJson(call.arguments));
    return piecesOf(text, (text.size() + 1) / 2);
}

QByteArray openAiChunk(const Json &delta, const Json &finishReason = {})
{
    const Json choice{{"index", 0}, {"delta", delta}, {"finish_reason", finishReason}};
    return "data: " + dumpJson({{"object", "chat.completion.chunk"}, {"choices", Json::array({choice})}}) + "\n\n";
}

ScriptedWire writeOpenAiStream(const ScriptedReply &reply)
{
    ScriptedWire wire{.content = {openAiChunk({{"role", "assistant"}})}};
    for (const QString &piece : piecesOf(reply.reasoning, reply.pieceSize))
        wire.content.append(openAiChunk({{"reasoning_content", piece}}));
    for (const QString &piece : piecesOf(reply.text, reply.pieceSize))
        wire.content.append(openAiChunk({{"content", piece}}));
    const auto addCallPart = [&wire](const Json &part) {
        wire.content.append(openAiChunk({{"tool_calls", Json::array({part})}}));
    };
    for (qsizetype index = 0; index < reply.calls.size(); ++index) {
        const ScriptedCall &call = reply.calls.at(index);
        const Json function{{"name", call.name}, {"arguments", ""}};
        addCallPart({{"index", index}, {"id", call.id}, {"type", "function"}, {"function", function}});
        for (const QString &piece : argumentPieces(call))
            addCallPart({{"index", index}, {"function", {{"arguments", piece}}}});
    }
    const Json usage{{"prompt_tokens", reply.usage.input},
                     {"completion_tokens", reply.usage.output},
                     {"prompt_tokens_details", {{"cached_tokens", reply.usage.cachedInput}}}};
    const char *usualEnd = reply.calls.isEmpty() ? "stop" : "tool_calls";
    wire.ending = openAiChunk(Json::object(), reply.cutOff ? "length" : usualEnd) +
                  "data: " + dumpJson({{"choices", Json::array()}, {"usage", usage}}) + "\n\ndata: [DONE]\n\n";
    return wire;
}

QByteArray anthropicEvent(const char *type, Json event = Json::object())
{
    event["type"] = type;
    return "event: " + QByteArray(type) + "\ndata: " + dumpJson(event) + "\n\n";
}

ScriptedWire writeAnthropicStream(const ScriptedReply &reply)
{
    const Json usage{{"input_tokens", reply.usage.input - reply.usage.cachedInput},
                     {"cache_read_input_tokens", reply.usage.cachedInput},
                     {"output_tokens", 1}};
    const Json message{{"type", "message"}, {"role", "assistant"}, {"content", Json::array()}, {"usage", usage}};
    ScriptedWire wire{.content = {anthropicEvent("message_start", {{"message", message}}), anthropicEvent("ping")}};
    int index = 0;
    const auto addDelta = [&](const Json &delta) {
        wire.content.append(anthropicEvent("content_block_delta", {{"index", index}, {"delta", delta}}));
    };
    const auto addBlock = [&](const Json &start, const char *deltaType, const char *field, const QStringList &pieces) {
        wire.content.append(anthropicEvent("content_block_start", {{"index", index}, {"content_block", start}}));
        for (const QString &piece : pieces)
            addDelta({{"type", deltaType}, {field, piece}});
        if (textOf(start, "type") == "thinking")
            addDelta({{"type", "signature_delta"}, {"signature", "scripted-signature"}});
        wire.content.append(anthropicEvent("content_block_stop", {{"index", index++}}));
    };
    if (!reply.reasoning.isEmpty()) {
        addBlock({{"type", "thinking"}, {"thinking", ""}, {"signature", ""}}, "thinking_delta", "thinking",
                 piecesOf(reply.reasoning, reply.pieceSize));
    }
    if (!reply.text.isEmpty())
        addBlock({{"type", "text"}, {"text", ""}}, "text_delta", "text", piecesOf(reply.text, reply.pieceSize));
    for (const ScriptedCall &call : reply.calls) {
        addBlock({{"type", "tool_use"}, {"id", call.id}, {"name", call.name}, {"input", Json::object()}},
                 "input_json_delta", "partial_json", argumentPieces(call));
    }
    const char *usualEnd = reply.calls.isEmpty() ? "end_turn" : "tool_use";
    const Json end{{"delta", {{"stop_reason", reply.cutOff ? "max_tokens" : usualEnd}}},
                   {"usage", {{"output_tokens", reply.usage.output}}}};
    wire.ending = anthropicEvent("message_delta", end) + anthropicEvent("message_stop");
    return wire;
}

} // namespace

ScriptedWire writeReply(const ScriptedReply &reply, bool anthropic)
{
    if (!reply.raw.isEmpty()) {
        const bool isJson = reply.raw.first().startsWith('{');
        return {.contentType = isJson ? "application/json" : "text/event-stream", .content = reply.raw};
    }
    if (reply.status != 200) {
        Json body{{"error", {{"type", "scripted_error"}, {"message", reply.text}}}};
        if (anthropic)
            body["type"] = "error";
        return {.contentType = "application/json", .content = {dumpJson(body)}};
    }
    return anthropic ? writeAnthropicStream(reply) : writeOpenAiStream(reply);
}

} // namespace gatehouse::test
