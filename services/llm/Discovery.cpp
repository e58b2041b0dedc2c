#include "services/llm/Discovery.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/llm/HttpModel.h"
#include "services/llm/LlamaSource.h"
#include "services/net/Address.h"
#include "services/text/Invisible.h"

#include <QRegularExpression>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace gatehouse {
namespace {

/// A candidate's provider, at the address that was typed.
struct Prospect {
    Provider provider;
    QUrl url;
    bool newAddress = false;
    bool losesKeyVariable = false;
};

Result<Prospect> prospectOf(const Candidate &candidate, const Config &config)
{
    const Result<Provider> own = findProvider(candidate.provider, config);
    if (!own)
        return failure(own.error());
    Prospect prospect{*own};
    if (!candidate.baseUrl.trimmed().isEmpty()) {
        prospect.provider.baseUrl = candidate.baseUrl;
        prospect.provider.protocol = protocolAt(own->name, candidate.baseUrl, config);
    }
    const Result<QUrl> url = parseBaseUrl(prospect.provider);
    if (!url)
        return failure(url.error());

    const QUrl ownUrl = parseBaseUrl(*own).value_or(QUrl());
    prospect.url = *url;
    prospect.newAddress = *url != ownUrl;
    // Azure has no address but the user's, so that is the one which its variable is for.
    const bool isFirstAddress = own->baseUrl.isEmpty() && own->needsKey;
    if (!isFirstAddress && originOf(*url) != originOf(ownUrl)) {
        prospect.losesKeyVariable = !own->keyVariable.isEmpty();
        prospect.provider.keyVariable.clear();
        prospect.provider.needsKey = false;
    }
    return prospect;
}

Result<Endpoint> openCandidate(const Candidate &candidate, const Config &config, const std::stop_token &stop)
{
    return prospectOf(candidate, config).and_then([&](Prospect prospect) {
        prospect.provider.maxRetries = 0;
        return openEndpoint(prospect.provider, candidate.key, stop);
    });
}

/// Lists give no sign of what a model is for, other than its name.
bool isChatModel(const QString &name)
{
    static const QRegularExpression others("embed|rerank|whisper|tts|transcribe|dall-e|gpt-image|imagen|moderation|"
                                           "realtime|gpt-audio|^sora|^(babbage|davinci)-",
                                           QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && revealInvisible(name) == name && !name.contains('\n') && !name.contains(others);
}

Result<QStringList> fetchModels(Endpoint endpoint, int timeoutSeconds, const std::stop_token &stop)
{
    endpoint.provider.timeoutSeconds = std::min(timeoutSeconds, endpoint.provider.timeoutSeconds);
    HttpClient http;
    const auto response = http.send(endpoint.request(endpoint.protocol->modelsUrl(endpoint.url)), stop);
    if (!response)
        return failure(explainFailure(response.error(), endpoint, false).error);
    if (!response->succeeded())
        return failure(explainResponse(*response, endpoint, {}).error);

    const std::optional<QStringList> listed = endpoint.protocol->readModels(parseJson(response->body));
    if (!listed)
        return failure(notAModelServer(endpoint));
    QStringList names = *listed;
    names.removeIf([](const QString &name) { return !isChatModel(name); });
    names.sort(Qt::CaseInsensitive);
    names = endpoint.provider.models + names;
    names.removeDuplicates();
    return names;
}

/// The settings go first: should the key then fail to be saved, the old one is not sent to the new address.
Result<std::optional<KeyPlace>> saveCandidate(const Candidate &candidate, QList<SettingChange> changes,
                                              const Config &config, const std::stop_token &stop)
{
    const Result<Prospect> prospect = prospectOf(candidate, config);
    if (!prospect)
        return failure(prospect.error());
    const Result<QString> key = cleanKey(candidate.key, prospect->provider.displayName);
    if (!key)
        return failure(key.error());

    if (prospect->newAddress)
        changes.append({{"models", "providers", candidate.provider, "base_url"}, prospect->url.toString()});
    // The saved address has lost the ending that may have chosen it.
    if (const QString &protocol = prospect->provider.protocol;
        prospect->newAddress && protocol != protocolAt(candidate.provider, prospect->url.toString(), config))
        changes.append({{"models", "providers", candidate.provider, "protocol"}, protocol});
    if (prospect->losesKeyVariable)
        changes.append({{"models", "providers", candidate.provider, "api_key_env"}, QString()});
    if (const Result<> saved = changes.isEmpty() ? Result<>() : saveSettings(changes); !saved)
        return failure(saved.error());
    if (key->isEmpty())
        return std::nullopt;
    return storeKey(candidate.provider, originOf(prospect->url), *key, stop).map([](KeyPlace place) {
        return std::optional(place);
    });
}

Result<> askForOneWord(const Endpoint &endpoint, const QString &model, const QByteArray &parameters,
                       const std::stop_token &stop)
{
    // A model that cannot take tools is refused now, rather than at the user's first request.
    const ModelRequest request{
        .history = {std::make_shared<const Message>(Message{.text = "Reply with the one word: ready"})},
        .tools = {{"ping", "Not needed here.", R"({"type":"object","properties":{"note":{"type":"string"}}})"}}};
    return HttpModel(endpoint, {.model = model, .parameters = parameters})
        .complete(request, {}, stop)
        .map([](const Reply &) {});
}

Result<ModelSpec> specOf(const Candidate &candidate)
{
    if (candidate.model.trimmed().isEmpty())
        return failure(Error::Invalid, Tr::tr("Choose a model first."));
    return ModelSpec{candidate.provider, candidate.model.trimmed()};
}

} // namespace

QList<KeyedProvider> providersWithKeys(const Config &config)
{
    QList<KeyedProvider> keyed;
    for (const Provider &provider : providers(config)) {
        if (const KeySource source = keySource(provider); source.kind != KeySource::Kind::None)
            keyed.append({provider, source});
    }
    return keyed;
}

QList<LocalServer> findLocalServers(const Config &config, std::stop_token stop)
{
    const auto probe = [&config, &stop](const QString &name) -> Result<LocalServer> {
        return openCandidate({.provider = name}, config, stop).and_then([&stop](const Endpoint &endpoint) {
            return fetchModels(endpoint, 2, stop).map([&endpoint](const QStringList &models) {
                return LocalServer{endpoint.provider, models};
            });
        });
    };
    // A pool of its own, since the caller may hold the last thread of a shared one.
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(config.localServers.size()));
    QList<QFuture<Result<LocalServer>>> probes;
    for (const QString &name : config.localServers)
        probes.append(QtConcurrent::run(&pool, probe, name));

    QList<LocalServer> running;
    for (const QFuture<Result<LocalServer>> &future : std::as_const(probes)) {
        if (const Result<LocalServer> server = future.result())
            running.append(*server);
    }
    return running;
}

Result<QStringList> listModels(const Candidate &candidate, const Config &config, std::stop_token stop)
{
    if (candidate.provider == LlamaProvider) {
        return LlamaServer::program().and_then([](const QString &path) -> Result<QStringList> {
            return failure(Error::NotFound,
                           Tr::tr("%1 starts with the first message, so it has not been asked.").arg(path));
        });
    }
    const Result<Endpoint> endpoint = openCandidate(candidate, config, stop);
    if (!endpoint)
        return failure(endpoint.error());
    Result<QStringList> models = fetchModels(*endpoint, 20, stop);
    // Some gateways list nothing, which is what the setting is for.
    if (!models && models.error().kind == Error::NotFound && !endpoint->provider.models.isEmpty())
        return endpoint->provider.models;
    return models;
}

Result<> testModel(const Candidate &candidate, const Config &config, std::stop_token stop)
{
    const Result<ModelSpec> spec = specOf(candidate);
    if (!spec)
        return failure(spec.error());
    const Result<QByteArray> parameters = requestParameters(*spec, config, {});
    if (!parameters)
        return failure(parameters.error());
    const Result<Endpoint> endpoint = openCandidate(candidate, config, stop);
    if (!endpoint)
        return failure(endpoint.error());

    return askForOneWord(*endpoint, spec->model, *parameters, stop);
}

Result<QString> setUpLlamaModel(const QString &typed, const Config &config, const LlamaProgressSink &progress,
                                const std::stop_token &stop)
{
    const Result<QString> source = parseLlamaSource(typed);
    if (!source)
        return failure(source.error());
    const ModelSpec spec{LlamaProvider, *source};
    // A small model may otherwise go on until its context is full.
    const Result<QByteArray> parameters = requestParameters(spec, config, R"({"max_tokens":16})");
    if (!parameters)
        return failure(parameters.error());
    Result<Endpoint> endpoint = findProvider(spec.provider, config).and_then([&](const Provider &provider) {
        return openLlamaEndpoint(provider, spec.model, config, progress, stop);
    });
    if (!endpoint)
        return failure(endpoint.error());

    progress({LlamaProgress::Stage::Testing});
    endpoint->provider.maxRetries = 0;
    return askForOneWord(*endpoint, spec.model, *parameters, stop)
        .and_then([&spec] { return saveDefaultModel(spec.toString()); })
        .map([&] {
            LlamaServer::keep(endpoint->server);
            return spec.toString();
        });
}

Result<std::optional<KeyPlace>> saveChoice(const Candidate &candidate, const Config &config, std::stop_token stop)
{
    return specOf(candidate).and_then([&](const ModelSpec &spec) {
        return saveCandidate(candidate, {{{"models", "default"}, spec.toString()}}, config, stop);
    });
}

Result<KeyPlace> saveKey(const Candidate &candidate, const Config &config, std::stop_token stop)
{
    if (cleanKey(candidate.key, candidate.provider) == QString())
        return failure(Error::Invalid, Tr::tr("The key is empty, so nothing was saved."));
    return saveCandidate(candidate, {}, config, stop).map([](std::optional<KeyPlace> place) {
        return place.value_or(KeyPlace::File);
    });
}

Result<> saveDefaultModel(const QString &spec)
{
    return saveSettings({{{"models", "default"}, spec}});
}

} // namespace gatehouse
