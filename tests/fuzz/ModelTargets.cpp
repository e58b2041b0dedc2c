// What model servers and MCP servers send.

#include "services/base/Json.h"
#include "services/llm/PlainSchema.h"
#include "services/llm/ReplyStream.h"
#include "services/llm/TextCalls.h"
#include "services/mcp/McpResults.h"
#include "services/mcp/RoutingHeaders.h"
#include "services/mcp/ToolSchema.h"
#include "services/net/EventStream.h"
#include "services/tools/Toolbox.h"
#include "tests/fuzz/FuzzTarget.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace gatehouse::test {
namespace {

bool fuzzEventStream(const QByteArray &bytes)
{
    const auto read = readHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        EventStream stream;
        QByteArrayList events;
        for (const QByteArray &piece : pieces)
            events += stream.feed(piece).value();
        events += stream.finish();
        return std::tuple(events, stream.lastId(), stream.retry());
    });
    return !std::get<0>(read).isEmpty();
}

Result<Reply> replyFrom(const Protocol &protocol, const QByteArrayList &pieces)
{
    const Endpoint endpoint{.provider = {.name = "fuzz"}, .protocol = &protocol};
    QString shown;
    ReplyStream stream(endpoint, "model", [&shown](const Progress &progress) {
        if (const auto *delta = std::get_if<TextDelta>(&progress))
            shown += delta->text;
    });
    for (const QByteArray &piece : pieces) {
        if (!stream.feed(piece))
            break;
    }
    tl::expected<Reply, Setback> reply = stream.finish();
    if (!reply)
        return failure(reply.error().error);
    const Usage &usage = reply->usage;
    require(std::min({usage.input, usage.cachedInput, usage.output, usage.cacheWrites}) >= 0, "no count is negative");
    require(reply->text.isEmpty() || !shown.isEmpty(), "text is shown while it streams");
    for (ToolCall &call : reply->calls)
        call.id.clear(); // some are made up
    return *reply;
}

FuzzTarget replyTarget(const Protocol &protocol, const QByteArrayList &seeds)
{
    return {[&protocol](const QByteArray &bytes) {
                return readHoweverSplit(bytes, std::bind_front(replyFrom, std::cref(protocol))).has_value();
            },
            seeds};
}

QByteArray asServerEvents(const QByteArrayList &events)
{
    return "data: " + events.join("\n\ndata: ") + "\n\n";
}

QByteArrayList chatSeeds()
{
    return {asServerEvents(
                {R"({"choices":[{"delta":{"content":"<think>a</think>b","reasoning_content":"c"}}]})",
                 R"({"choices":[{"delta":{"tool_calls":[{"index":0,"id":"1","function":{"name":"ls","arguments":)"
                 R"("{}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":9,"completion_tokens":2}})",
                 "[DONE]"}),
            R"({"error":null,"choices":[{"message":{"content":"a"},"finish_reason":"length"}]})"};
}

QByteArrayList responsesSeeds()
{
    return {asServerEvents(
        {R"({"type":"response.output_text.delta","output_index":0,"delta":"a"})",
         R"({"type":"response.output_item.done","output_index":1,"item":{"type":"function_call","call_id":"1",)"
         R"("name":"ls","arguments":"{}"}})",
         R"({"type":"response.completed","response":{"status":"completed","output":[],"usage":{"input_tokens":9,)"
         R"("output_tokens":2}}})"})};
}

QByteArrayList messagesSeeds()
{
    return {asServerEvents(
        {R"({"type":"message_start","message":{"usage":{"input_tokens":9,"cache_read_input_tokens":3}}})",
         R"({"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":"a"}})",
         R"({"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"1","name":"ls"}})",
         R"({"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{}"}})",
         R"({"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":2}})",
         R"({"type":"message_stop"})"})};
}

QByteArrayList geminiSeeds()
{
    return {asServerEvents(
        {R"({"candidates":[{"content":{"parts":[{"text":"a","thought":true},{"text":"b"}]}}]})",
         R"({"candidates":[{"content":{"parts":[{"functionCall":{"name":"ls","args":{}},"thoughtSignature":"c"}]},)"
         R"("finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":9,"candidatesTokenCount":2}})"})};
}

QByteArrayList ollamaSeeds()
{
    return {R"({"message":{"content":"a","thinking":"b","tool_calls":[{"function":{"name":"ls","arguments":{}}}]}})"
            "\n"
            R"({"done":true,"done_reason":"stop","prompt_eval_count":9,"eval_count":2})"};
}

bool fuzzTextCalls(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const TextCalls found = recoverTextCalls(
        text, {{.name = "ls", .parameters = R"({"properties":{"path":{"type":"string"},"n":{"type":"integer"}}})"}});
    require(!found.malformed || found.calls.isEmpty(), "a reply with a malformed call has no calls");
    require(!found.calls.isEmpty() || found.text == text, "a reply without calls keeps its text");
    return !found.calls.isEmpty();
}

bool isPlainSchema(const Json &schema)
{
    if (schema.contains("anyOf"))
        return schema.size() == 1 && std::ranges::all_of(schema.at("anyOf"), isPlainSchema);
    return !textOf(schema, "type").isEmpty() && !schema.contains("$ref") &&
           std::ranges::all_of(memberOf(schema, "properties"), isPlainSchema) &&
           (textOf(schema, "type") != "array" || isPlainSchema(memberOf(schema, "items")));
}

bool fuzzPlainSchema(const QByteArray &bytes)
{
    const Json plain = parseJson(plainSchema(bytes));
    require(textOf(plain, "type") == "object" && isPlainSchema(plain), "the result is an object in the plain subset");
    return plain.contains("properties");
}

bool fuzzToolSchema(const QByteArray &bytes)
{
    static const QRegularExpression Acceptable(R"(\A[a-zA-Z0-9_.-]{1,64}\z)");
    require(fitName(QString::fromUtf8(bytes)).contains(Acceptable), "any name can be made acceptable");
    const Result<FittedSchema> fitted = fitSchema(parseJson(bytes));
    if (!fitted)
        return false;
    const Json schema = parseJson(fitted->parameters);
    const Json &properties = memberOf(schema, "properties");
    require(textOf(schema, "type") == "object" && properties.is_object(), "the result describes an object");
    for (const auto &property : properties.items())
        require(Acceptable.match(QString::fromLatin1(property.key())).hasMatch(), "every name is acceptable");
    for (const Json &name : memberOf(schema, "required"))
        require(properties.contains(name.get<std::string>()), "what is required is described");
    return true;
}

bool fuzzJson(const QByteArray &bytes)
{
    const Json wrapped = parseJson(dumpJson({{"text", "\uFEFF" + bytes.toStdString()}}));
    require(textOf(wrapped, "text").startsWith(QChar::ByteOrderMark), "a string keeps its first character");
    const Json value = parseJson(bytes);
    if (value.is_discarded())
        return false;
    const QByteArray written = dumpJson(value);
    require(parseJson(written) == value, "what is written reads back");
    const QByteArray padded = '[' + QByteArray("[],").repeated(200) + written + ']';
    require(written.count('[') + written.count('{') >= 200 || parseJson(padded).is_array(), "width is not depth");
    require(parseJson(QByteArray(QByteArray(200, '[') + written + ",[]" + QByteArray(200, ']'))).is_discarded(),
            "nothing hides depth");
    return true;
}

bool fuzzToolArguments(const QByteArray &bytes)
{
    const ToolSpec spec{
        .name = "a",
        .parameters = R"({"type":"object","properties":{"n":{"type":"integer","minimum":1},"f":{"type":"boolean"},)"
                      R"("l":{"type":"array","items":{"type":"string","enum":["x"]}}},"required":["n"]})"};
    const Result<Json> arguments = parseArguments({.arguments = QString::fromUtf8(bytes)}, spec);
    if (!arguments)
        return false;
    require(integerOf(*arguments, "n") >= 1, "what is required is there, and within its limits");
    const Result<Json> again = parseArguments({.arguments = QString::fromUtf8(dumpJson(*arguments))}, spec);
    require(again.has_value() && *again == *arguments, "what has been mended needs no more mending");
    return true;
}

bool fuzzMcpResult(const QByteArray &bytes)
{
    const Json result = parseJson(bytes);
    const ToolOutcome called = outcomeOfCall(result);
    require(!flagOf(result, "isError") || called.status != ToolStatus::Done, "an error is no success");
    for (const ToolOutcome &outcome : {called, outcomeOfRead(result), outcomeOfList(result)})
        require(outcome.pictures.size() <= 8, "the limit on pictures holds");
    return !result.is_discarded();
}

/// A call's parameters, with its tool's schema among them.
bool fuzzRoutingHeaders(const QByteArray &bytes)
{
    const Json call = parseJson(bytes);
    const HttpHeaders headers = routingHeaders("tools/call", call, memberOf(call, "schema"));
    require(headers.value("mcp-method") == "tools/call", "no argument replaces the method");
    for (const auto &[name, value] : headers.asKeyValueRange()) {
        require(name.startsWith("mcp-") && !name.contains(':') && !name.contains(' '), "no other header is set");
        require(std::ranges::all_of(QByteArray(name + value), [](char byte) { return byte >= ' ' && byte <= '~'; }),
                "a header is one line of ASCII");
    }
    return headers.size() > 2;
}

QByteArrayList schemaSeeds()
{
    return {R"({"type":"object","properties":{"a b":{"$ref":"#/$defs/n"},"c":{"type":["array","null"],"items":[{}]}},)"
            R"("required":["a b"],"$defs":{"n":{"allOf":[{"enum":["x",1]},{"$ref":"#"}],"description":"d"}}})",
            R"({"oneOf":[{"properties":{"a":{"const":1}}},{"properties":{"a":{"anyOf":[{"minimum":1},true]}}}]})"};
}

} // namespace

FuzzTargets modelTargets()
{
    return {
        {"event-stream", {fuzzEventStream, {"\uFEFFid: 1\r\nretry: 5\rdata: a\ndata:b\n\n: note\n\ndata: c"}}},
        {"reply-chat", replyTarget(openAiChat(), chatSeeds())},
        {"reply-responses", replyTarget(openAiResponses(), responsesSeeds())},
        {"reply-messages", replyTarget(anthropicMessages(), messagesSeeds())},
        {"reply-gemini", replyTarget(geminiContents(), geminiSeeds())},
        {"reply-ollama", replyTarget(ollamaChat(), ollamaSeeds())},
        {"text-calls",
         {fuzzTextCalls,
          {"```\na\n```\n<tool_call>{\"name\":\"ls\",\"arguments\":{\"path\":\"}\"}}</tool_call>",
           "<function=ls>\n<parameter=n>\n1\n</parameter>\n</function>", R"({"name":"ls","arguments":{}})"}}},
        {"json", {fuzzJson, {R"({"a":["\ufeff]\"[\\",-1.5e3,null,{}]})"}}},
        {"tool-arguments",
         {fuzzToolArguments, {R"({"n":"5.0","f":"True","l":"[\"x\"]"})", R"("{\"n\":1,\"f\":null}")"}}},
        {"mcp-result",
         {fuzzMcpResult,
          {R"({"isError":true,"content":[{"type":"text","text":"a"},{"type":"image","data":"iVBORw0KGgo="},)"
           R"({"type":"resource","resource":{"uri":"b","blob":"Yw=="}}],"structuredContent":{"d":1}})",
           R"({"contents":[{"uri":"a","text":"b"}]})", R"([{"uriTemplate":"a{b}","name":"c"}])"}}},
        {"routing-headers",
         {fuzzRoutingHeaders,
          {R"({"name":"a","arguments":{"b":{"c":"文\r\n"}},)"
           R"("schema":{"properties":{"b":{"properties":{"c":{"x-mcp-header":"D"}}}}}})"}}},
        {"plain-schema", {fuzzPlainSchema, schemaSeeds()}},
        {"tool-schema", {fuzzToolSchema, schemaSeeds()}},
    };
}

} // namespace gatehouse::test
