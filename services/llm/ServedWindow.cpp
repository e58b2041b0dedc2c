#include "services/llm/ServedWindow.h"

#include "services/base/Json.h"

#include <array>

namespace gatehouse {
namespace {

/// Where a server tells its window: in a member of the model's entry in a list, or with no name, of a single object.
struct WindowReport {
    const char *provider;
    const char *path;
    const char *holder;
    const char *name;
    const char *size;
};

constexpr auto WindowReports = std::to_array<WindowReport>({
    {"ollama", "/api/ps", "models", "name", "context_length"},
    {"lmstudio", "/api/v0/models", "data", "id", "loaded_context_length"},
    {"llamacpp", "/props", "default_generation_settings", nullptr, "n_ctx"},
    {"llama-server", "/props", "default_generation_settings", nullptr, "n_ctx"},
    {"vllm", "/v1/models", "data", "id", "max_model_len"},
});

} // namespace

qint64 askServedWindow(HttpClient &http, const Endpoint &endpoint, const QString &model, const std::stop_token &stop)
{
    const QString server = endpoint.protocol == &ollamaChat() ? QString("ollama") : endpoint.provider.name;
    const auto *report =
        std::ranges::find_if(WindowReports, [&server](const WindowReport &each) { return server == each.provider; });
    if (report == WindowReports.end())
        return 0;
    HttpRequest request = endpoint.request(withPath(serverRoot(endpoint.url), report->path));
    request.longestSilence = std::chrono::seconds(1);
    const auto response = http.send(request, stop);
    if (!response || !response->succeeded())
        return 0;

    const Json body = parseJson(response->body);
    const Json &holder = memberOf(body, report->holder);
    if (report->name == nullptr)
        return std::max<qint64>(0, integerOf(holder, report->size));
    for (const Json &entry : holder) {
        if (const QString name = textOf(entry, report->name); name == model || name == model + ":latest")
            return std::max<qint64>(0, integerOf(entry, report->size));
    }
    return 0;
}

} // namespace gatehouse
