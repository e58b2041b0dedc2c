#include "services/llm/Endpoint.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/llm/LlamaSource.h"
#include "services/net/Address.h"

#include <QHostAddress>

namespace gatehouse {
namespace {

KeySource variableSource(const QString &variable)
{
    if (qEnvironmentVariable(qPrintable(variable)).trimmed().isEmpty())
        return {};
    return {KeySource::Kind::Environment, variable};
}

Result<> fetchKey(Endpoint &endpoint, const std::stop_token &stop)
{
    const Provider &provider = endpoint.provider;
    endpoint.keySource = keySource(provider);
    if (endpoint.keySource.kind == KeySource::Kind::Keychain || endpoint.keySource.kind == KeySource::Kind::File) {
        const Result<QString> key = readStoredKey(provider.name, stop);
        // Over ssh the desktop's keychain is out of reach, and a variable is how one gets by.
        const KeySource fallback = variableSource(provider.keyVariable);
        if (key || key.error().kind == Error::Cancelled || fallback.kind == KeySource::Kind::None)
            return key.map([&endpoint](const QString &found) { endpoint.key = found; });
        endpoint.keySource = fallback;
    }
    if (endpoint.keySource.kind == KeySource::Kind::Environment)
        endpoint.key = qEnvironmentVariable(qPrintable(endpoint.keySource.variable));
    if (!endpoint.key.isEmpty() || !provider.needsKey)
        return {};

    if (const auto stored = storedKeys(); !stored)
        return failure(stored.error());
    if (provider.keyVariable.isEmpty()) {
        return failure(Error::Auth, Tr::tr("%1 needs an API key. Save one with \"gatehouse auth set %2\".")
                                        .arg(provider.displayName, provider.name));
    }
    return failure(Error::Auth, Tr::tr("%1 needs an API key. Set %2, or save one with \"gatehouse auth set %3\".")
                                    .arg(provider.displayName, provider.keyVariable, provider.name));
}

} // namespace

HttpRequest Endpoint::request(const QUrl &target, const QByteArray &body) const
{
    HttpHeaders headers = protocol->headers(key.toUtf8());
    if (!body.isEmpty())
        headers.insert("Content-Type", "application/json");
    return {target, headers, body, {provider.proxy, provider.noProxy}, std::chrono::seconds(provider.timeoutSeconds)};
}

QString Endpoint::label() const
{
    return provider.needsKey ? provider.displayName
                             : Tr::tr("%1 at %2").arg(provider.displayName, displayAddress(url.toString()));
}

Result<QUrl> parseBaseUrl(const Provider &provider)
{
    const QString typed = provider.baseUrl.trimmed();
    if (typed.isEmpty() && !provider.baseUrlVariable.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("The provider %1 has no address. Give it on the setup page, in %2, or as "
                                              "\"base_url\" under [models.providers.%1] in %3.")
                                           .arg(provider.name, provider.baseUrlVariable, configFile()));
    }
    if (typed.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("The provider %1 has no address. Set \"base_url\" under "
                                              "[models.providers.%1] in %2.")
                                           .arg(provider.name, configFile()));
    }
    QUrl url(typed.contains("://") ? typed : "https://" + typed);
    // Without a scheme, only what can be nothing but a server of one's own goes unencrypted.
    if (!typed.contains("://") && (isLoopback(url) || !QHostAddress(url.host()).isNull()))
        url.setScheme("http");
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        return failure(Error::Invalid,
                       Tr::tr("\"%1\" is not an address for %2. Write it like http://localhost:8080/v1.")
                           .arg(displayAddress(typed), provider.displayName));
    }
    QString path = url.adjusted(QUrl::StripTrailingSlash).path();
    for (const QString &ending : QStringList{"/chat/completions", "/responses", "/messages", "/api/chat", "/"}) {
        if (path.endsWith(ending))
            path.chop(ending.size());
    }
    url.setPath(path);
    return url;
}

Result<QString> cleanKey(const QString &key, const QString &source)
{
    QString clean = key.trimmed();
    if (clean.size() > 1 && clean.front() == clean.back() && (clean.front() == '"' || clean.front() == '\''))
        clean = clean.sliced(1, clean.size() - 2);
    registerSecret(clean);
    if (std::ranges::any_of(clean, [](QChar c) { return c.unicode() <= ' ' || c.unicode() > '~'; })) {
        return failure(
            Error::Auth,
            Tr::tr("The key for %1 holds a space or a character that no key has. Copy it again.").arg(source));
    }
    return clean;
}

KeySource keySource(const Provider &provider)
{
    const QString overriding = provider.keyVariable.isEmpty() ? QString() : overridingVariable(provider.keyVariable);
    if (!overriding.isEmpty())
        return variableSource(overriding);
    const QString origin = parseBaseUrl(provider).map(originOf).value_or(QString());
    for (const StoredKey &stored : storedKeys().value_or(QList<StoredKey>())) {
        if (stored.provider == provider.name && stored.origin == origin)
            return {stored.place == KeyPlace::Keychain ? KeySource::Kind::Keychain : KeySource::Kind::File};
    }
    return variableSource(provider.keyVariable);
}

Result<Endpoint> openEndpoint(const Provider &provider, const QString &typedKey, const std::stop_token &stop)
{
    const Result<const Protocol *> protocol = findProtocol(provider.protocol);
    if (!protocol)
        return failure(protocol.error());
    const Result<QUrl> url = parseBaseUrl(provider);
    if (!url)
        return failure(url.error());

    Endpoint endpoint{provider, *protocol, *url, typedKey.trimmed()};
    if (!provider.apiVersion.isEmpty() && !url->query().contains("api-version="))
        endpoint.url = withQueryItem(*url, "api-version=" + provider.apiVersion);
    if (const Result<> fetched = endpoint.key.isEmpty() ? fetchKey(endpoint, stop) : Result<>(); !fetched)
        return failure(fetched.error());
    const QString &variable = endpoint.keySource.variable;
    const Result<QString> key = cleanKey(endpoint.key, variable.isEmpty() ? provider.displayName : variable);
    if (!key)
        return failure(key.error());
    endpoint.key = *key;
    return endpoint;
}

Result<Endpoint> openLlamaEndpoint(Provider provider, const QString &source, const Config &config,
                                   const LlamaProgressSink &progress, const std::stop_token &stop)
{
    const Result<std::shared_ptr<LlamaServer>> server = parseLlamaSource(source).and_then(
        [&](const QString &parsed) { return LlamaServer::obtain(parsed, config, progress, stop); });
    if (!server)
        return failure(server.error());
    provider.baseUrl = (*server)->url("/v1").toString();
    return openEndpoint(provider, (*server)->key(), stop).map([&server](Endpoint endpoint) {
        endpoint.server = *server;
        return endpoint;
    });
}

} // namespace gatehouse
