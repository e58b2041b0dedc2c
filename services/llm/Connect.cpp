#include "services/llm/Connect.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/config/KeyStore.h"
#include "services/cost/Budget.h"
#include "services/llm/HttpModel.h"
#include "services/llm/Protocol.h"
#include "services/tour/TourModel.h"

namespace gatehouse {
namespace {

/// As dcode does, so that a script which sets only a key keeps working.
QString modelImpliedByKey(const Config &config)
{
    for (const ModelSpec &spec : {ModelSpec{"openai", "gpt-5.6-terra"}, ModelSpec{"anthropic", "claude-opus-5"},
                                  ModelSpec{"google_genai", "gemini-3.1-pro-preview"}}) {
        const Result<Provider> provider = findProvider(spec.provider, config);
        if (provider && provider->needsKey && keySource(*provider).kind != KeySource::Kind::None)
            return spec.toString();
    }
    return {};
}

} // namespace

QString configuredModel(const ModelChoice &choice, const Config &config)
{
    for (const QString &spec : {choice.spec, config.defaultModel, config.recentModel}) {
        if (!spec.isEmpty())
            return spec;
    }
    return {};
}

Result<ModelInUse> modelInUse(const ModelChoice &choice, const Config &config)
{
    QString name = configuredModel(choice, config);
    if (name.isEmpty())
        name = modelImpliedByKey(config);
    if (name.isEmpty()) {
        return failure(Error::NoModel,
                       Tr::tr("No model is chosen. Choose one in the window, pass -M PROVIDER:MODEL, or "
                              "set \"default\" under [models] in %1.")
                           .arg(configFile()));
    }
    const Result<ModelSpec> spec = parseModelSpec(name, config);
    if (!spec)
        return failure(spec.error());
    return findProvider(spec->provider, config).map([&](const Provider &provider) {
        return ModelInUse{*spec, provider, keySource(provider), knownContextWindow(*spec, config)};
    });
}

Result<QByteArray> requestParameters(const ModelSpec &spec, const Config &config, const QByteArray &overrides)
{
    const QMap<QString, QByteArray> own = config.providers.value(spec.provider).parameters;
    Json merged = Json::object();
    for (const QByteArray &layer : {own.value(QString()), own.value(spec.model), overrides}) {
        const Json parameters = layer.isEmpty() ? Json::object() : parseJson(layer);
        if (!parameters.is_object()) {
            return failure(Error::Invalid,
                           Tr::tr("The model's parameters must be a JSON object, such as {\"temperature\": 0}."));
        }
        mergeParameters(merged, parameters);
    }
    for (const char *reserved :
         {"contents", "input", "instructions", "messages", "model", "system", "systemInstruction", "tools"}) {
        if (merged.contains(reserved)) {
            return failure(
                Error::Invalid,
                Tr::tr("Gatehouse writes \"%1\" itself. Remove it from the model's parameters.").arg(reserved));
        }
    }
    return dumpJson(merged);
}

Result<std::unique_ptr<ModelClient>> connectModel(const ModelChoice &choice, const Config &config, std::stop_token stop)
{
    registerKnownKeys(config);
    if (std::unique_ptr<ModelClient> scripted = tourModel(choice.spec))
        return scripted;
    Result<ModelInUse> model = modelInUse(choice, config);
    if (!model)
        return failure(model.error());
    const Result<QByteArray> parameters = requestParameters(model->spec, config, choice.parameters);
    if (!parameters)
        return failure(parameters.error());
    model->provider.maxRetries = choice.maxRetries.value_or(model->provider.maxRetries);
    const Result<Endpoint> endpoint = model->provider.name == LlamaProvider
                                          ? openLlamaEndpoint(model->provider, model->spec.model, config, {}, stop)
                                          : openEndpoint(model->provider, {}, stop);
    if (!endpoint)
        return failure(endpoint.error());
    if (endpoint->server)
        LlamaServer::keep(endpoint->server);
    auto client =
        std::make_unique<HttpModel>(*endpoint, HttpModel::Setup{model->spec.model, *parameters, model->contextWindow,
                                                                choice.effort, config.effort});
    if (!choice.budget)
        return client;
    return underBudget(std::move(client), choice, config);
}

void registerKnownKeys(const Config &config)
{
    for (const QString &variable : keyVariables(config))
        registerSecret(qEnvironmentVariable(qPrintable(variable)).trimmed());
    // Reading the key file registers what it holds.
    if (const auto stored = storedKeys(); !stored)
        logWarning(stored.error().message);
}

} // namespace gatehouse
