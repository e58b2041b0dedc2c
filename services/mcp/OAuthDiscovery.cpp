#include "services/mcp/OAuthDiscovery.h"

#include "models/Tr.h"
#include "services/mcp/McpEndpoint.h"
#include "services/net/Address.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

QString withoutFinalSlash(const QString &text)
{
    return text.endsWith(u'/') ? text.chopped(1) : text;
}

QString challengeField(const QString &challenge, const QString &name)
{
    const QRegularExpression field(R"((?:^|[\s,]))" + name + R"re(=(?:"([^"]*)"|([^\s,]+)))re");
    const QRegularExpressionMatch match = field.match(challenge);
    return match.captured(1) + match.captured(2);
}

class SignInSearch {
public:
    SignInSearch(const McpLaunch &server, const Patience &patience) : m_server(server), m_patience(patience) {}

    Result<OAuthService> run()
    {
        const Result<QString> challenge = checkSafe(m_server.url).and_then([this] { return askForChallenge(); });
        if (!challenge)
            return failure(challenge.error());
        const QString origin = originOf(m_server.url);
        const QString wellKnown = origin + "/.well-known/oauth-protected-resource";
        const Result<Json> described = firstDocument(
            {challengeField(*challenge, "resource_metadata"), wellKnown + pathOf(m_server.url), wellKnown});
        if (!described)
            return failure(described.error());

        // A server from before there was such a document is its own sign-in service.
        OAuthService service{.issuer = textsOf(*described, "authorization_servers").value(0, origin),
                             .resource = textOf(*described, "resource", origin + pathOf(m_server.url)),
                             .scope = challengeField(*challenge, "scope")};
        if (service.scope.isEmpty())
            service.scope = textsOf(*described, "scopes_supported").join(u' ');
        const QUrl resource(service.resource);
        if (originOf(resource) != origin || !QString(pathOf(m_server.url) + u'/').startsWith(pathOf(resource) + u'/')) {
            return failure(Error::Denied, Tr::tr("The server asks for a token that is meant for another address, %1.")
                                              .arg(quotedFromServer(service.resource)));
        }
        return firstDocument(placesOfMetadata(QUrl(service.issuer))).and_then([&](const Json &metadata) {
            return completed(service, metadata);
        });
    }

private:
    static QString pathOf(const QUrl &url) { return withoutFinalSlash(url.path(QUrl::FullyEncoded)); }

    static QStringList placesOfMetadata(const QUrl &issuer)
    {
        const QString origin = originOf(issuer);
        return {origin + "/.well-known/oauth-authorization-server" + pathOf(issuer),
                origin + "/.well-known/openid-configuration" + pathOf(issuer),
                origin + pathOf(issuer) + "/.well-known/openid-configuration"};
    }

    Result<> checkSafe(const QUrl &url) const
    {
        const bool isLocal = isLoopback(url);
        if ((url.scheme() == "https" || (url.scheme() == "http" && isLocal)) && (!isLocal || isLoopback(m_server.url)))
            return {};
        return failure(Error::Denied, Tr::tr("Signing in would use “%1”, which is not a remote HTTPS address.")
                                          .arg(quotedFromServer(shownAddress(url.toString()))));
    }

    Result<QString> askForChallenge() const
    {
        HttpRequest request{
            .url = m_server.url,
            .headers = {{"accept", "application/json, text/event-stream"}, {"content-type", "application/json"}},
            .proxy = m_server.proxy};
        if (m_server.transport == McpTransportKind::Http)
            request.body = R"({"jsonrpc":"2.0","id":0,"method":"ping"})";
        return exchangeHttp(request, m_patience, [](QByteArrayView) { return false; })
            .map([](const HttpResponse &response) {
                return QString::fromUtf8(response.headers.value("www-authenticate"));
            });
    }

    /// Null if none of them has one.
    Result<Json> firstDocument(QStringList addresses) const
    {
        addresses.removeAll(QString());
        addresses.removeDuplicates();
        for (const QString &address : std::as_const(addresses)) {
            const HttpRequest request{
                .url = QUrl(address), .headers = {{"accept", "application/json"}}, .proxy = m_server.proxy};
            const Result<HttpResponse> response =
                checkSafe(request.url).and_then([&] { return exchangeHttp(request, m_patience); });
            if (!response)
                return failure(response.error());
            if (Json document = parseJson(response->body); response->succeeded() && document.is_object())
                return Result<Json>(tl::in_place, std::move(document));
        }
        return Result<Json>(tl::in_place);
    }

    Result<OAuthService> completed(OAuthService service, const Json &metadata) const
    {
        const QString shown = quotedFromServer(service.issuer);
        if (metadata.is_null()) {
            return failure(Error::NotFound,
                           Tr::tr("%1 offers no sign-in. If it takes a key, put that in \"headers\".").arg(shown));
        }
        if (withoutFinalSlash(textOf(metadata, "issuer")) != withoutFinalSlash(service.issuer))
            return failure(Error::Denied, Tr::tr("The sign-in service at %1 claims to be another.").arg(shown));
        if (!textsOf(metadata, "code_challenge_methods_supported").contains("S256"))
            return failure(Error::Denied,
                           Tr::tr("The sign-in service at %1 lacks PKCE, which MCP requires.").arg(shown));

        service.issuer = textOf(metadata, "issuer");
        service.authorization = QUrl(textOf(metadata, "authorization_endpoint"));
        service.token = QUrl(textOf(metadata, "token_endpoint"));
        service.registration = QUrl(textOf(metadata, "registration_endpoint"));
        service.namesIssuerInRedirect = flagOf(metadata, "authorization_response_iss_parameter_supported");
        service.takesSecretInForm =
            textsOf(metadata, "token_endpoint_auth_methods_supported").contains("client_secret_post");
        if (!service.scope.isEmpty() && !service.scope.contains("offline_access") &&
            textsOf(metadata, "scopes_supported").contains("offline_access"))
            service.scope += " offline_access";
        return checkSafe(service.authorization)
            .and_then([&] { return checkSafe(service.token); })
            .and_then([&] { return service.registration.isEmpty() ? Result<>() : checkSafe(service.registration); })
            .map([&service] { return service; });
    }

    const McpLaunch &m_server;
    const Patience &m_patience;
};

} // namespace

Result<OAuthService> discoverOAuth(const McpLaunch &server, const Patience &patience)
{
    return SignInSearch(server, patience).run();
}

} // namespace gatehouse
