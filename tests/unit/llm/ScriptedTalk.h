#pragma once

#include "services/llm/Connect.h"
#include "tests/support/Scratch.h"
#include "tests/support/ScriptedModel.h"

namespace gatehouse::test {

/// A real client that talks to a scripted server, and all that it reported.
struct ScriptedTalk {
    explicit ScriptedTalk(QString spec = ScriptedModel::Spec) : choice{.spec = std::move(spec)}
    {
        server.useInThisProcess();
        add({.text = "Hello"});
    }

    void add(const Message &message) { request.history.append(std::make_shared<const Message>(message)); }

    /// Adds the reply and a result for each of its calls.
    void answer(const Reply &reply)
    {
        add({Message::Role::Assistant, reply.text, reply.reasoning, reply.calls});
        for (const ToolCall &call : reply.calls)
            add({.role = Message::Role::Tool, .text = "Result of " + call.name, .callId = call.id});
    }

    void switchTo(const QString &spec)
    {
        choice.spec = spec;
        client.reset();
    }

    Result<Reply> ask()
    {
        if (!client) {
            auto connected =
                loadConfig().and_then([this](const Config &config) { return connectModel(choice, config, {}); });
            if (!connected)
                return failure(connected.error());
            client = std::move(*connected);
        }
        const auto record = [this](const Progress &step) {
            progress.append(step);
            if (onProgress)
                onProgress(step);
        };
        return client->complete(request, record, stop.get_token());
    }

    /// The error, or one that says there was none.
    Error askInVain()
    {
        const Result<Reply> reply = ask();
        return reply ? Error{Error::NoModel, "The request succeeded."} : reply.error();
    }

    template <typename Step>
    QList<Step> reported() const
    {
        QList<Step> steps;
        for (const Progress &step : progress) {
            if (const auto *wanted = std::get_if<Step>(&step))
                steps.append(*wanted);
        }
        return steps;
    }

    template <typename Step>
    void stopAt()
    {
        onProgress = [this](const Progress &step) {
            if (std::holds_alternative<Step>(step))
                stop.request_stop();
        };
    }

    /// A part of the last request, by JSON pointer, as text.
    QByteArray sent(const char *pointer) const
    {
        const Json body = server.lastRequest().json();
        const Json::json_pointer path(pointer);
        return body.contains(path) ? dumpJson(body.at(path)) : QByteArray();
    }

    Scratch scratch;
    ScriptedModel server;
    ModelChoice choice;
    ModelRequest request{.system = "Be brief.", .tools = {{"ls", "Lists.", R"({"type":"object"})"}}};
    std::unique_ptr<ModelClient> client;
    QList<Progress> progress;
    ProgressSink onProgress;
    std::stop_source stop;
};

/// JSON is easier to read in a test with single quotes.
inline QByteArray jsonText(QByteArray text)
{
    return text.replace('\'', '"');
}

inline QByteArray eventsOf(const QByteArrayList &data)
{
    return jsonText("data: " + data.join("\n\ndata: ") + "\n\n");
}

/// A whole stream of OpenAI's protocol with these deltas.
inline QByteArray deltasOf(QByteArrayList parts)
{
    for (QByteArray &part : parts)
        part = "{'choices':[{'delta':" + part + "}]}";
    return eventsOf(parts << "{'choices':[{'delta':{},'finish_reason':'stop'}]}" << "[DONE]");
}

} // namespace gatehouse::test
