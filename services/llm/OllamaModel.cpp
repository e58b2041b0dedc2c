#include "services/llm/OllamaModel.h"

#include "services/base/Json.h"
#include "services/llm/ServedWindow.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Ollama's own default can be 4,096, most of which the instructions and the tools would take.
constexpr qint64 LeastAgentContext = 32'768;

qint64 modelfileContext(const Json &shown)
{
    static const QRegularExpression line(R"(^num_ctx\s+(\d+))", QRegularExpression::MultilineOption);
    return line.match(textOf(shown, "parameters")).captured(1).toLongLong();
}

qint64 trainedContext(const Json &shown)
{
    const Json &facts = memberOf(shown, "model_info");
    return integerOf(facts, textOf(facts, "general.architecture").toStdString() + ".context_length");
}

/// The server tells what it would choose only of a model that it has loaded, which a chat without messages does.
qint64 serversContext(HttpClient &http, const Endpoint &endpoint, const QString &model, const std::stop_token &stop)
{
    if (const qint64 loaded = askServedWindow(http, endpoint, model, stop); loaded > 0)
        return loaded;
    const QByteArray load = dumpJson({{"model", model}, {"messages", Json::array()}, {"stream", false}});
    const auto response = http.send(endpoint.request(endpoint.protocol->chatUrl(endpoint.url, model), load), stop);
    return response && response->succeeded() ? askServedWindow(http, endpoint, model, stop) : 0;
}

} // namespace

std::optional<OllamaModel> surveyOllamaModel(HttpClient &http, const Endpoint &endpoint, const QString &model,
                                             qint64 wanted, const std::stop_token &stop)
{
    const QUrl url = withPath(serverRoot(endpoint.url), "/api/show");
    const auto response = http.send(endpoint.request(url, dumpJson({{"model", model}})), stop);
    if (!response)
        return std::nullopt;
    if (!response->succeeded())
        return OllamaModel{wanted};

    const Json shown = parseJson(response->body);
    const qint64 trained = trainedContext(shown);
    qint64 size = wanted > 0 ? wanted : modelfileContext(shown);
    const bool runsElsewhere = !textOf(shown, "remote_host").isEmpty();
    if (size == 0 && trained > 0 && (trained <= LeastAgentContext || runsElsewhere))
        size = trained;
    else if (size == 0)
        size = std::max(LeastAgentContext, serversContext(http, endpoint, model, stop));

    const Json &capabilities = memberOf(shown, "capabilities");
    const bool sees = std::ranges::any_of(capabilities, [](const Json &name) { return name == "vision"; });
    return OllamaModel{trained > 0 ? std::min(size, trained) : size, capabilities.is_array() && !sees};
}

} // namespace gatehouse
