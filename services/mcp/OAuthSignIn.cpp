#include "services/mcp/OAuthSignIn.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/mcp/McpEndpoint.h"
#include "services/mcp/OAuthDiscovery.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

#include <array>

namespace gatehouse {
namespace {

constexpr std::chrono::minutes TimeInBrowser{10};
constexpr qint64 LongestRedirect = 16384;

QString urlSafe(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString unguessable()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return urlSafe(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words));
}

/// Where the browser comes back to. It takes only the visit that carries its state.
class LoopbackRedirect {
public:
    Result<> listen(quint16 port)
    {
        m_server.setProxy(QNetworkProxy::NoProxy);
        if (m_server.listen(QHostAddress::LocalHost, port))
            return {};
        return failure(Error::Io, Tr::tr("No port can be opened for the sign-in: %1.").arg(m_server.errorString()));
    }

    QString address() const { return QString("http://127.0.0.1:%1/callback").arg(m_server.serverPort()); }
    const QString &state() const { return m_state; }

    Result<QUrlQuery> awaitVisit(const std::stop_token &stop)
    {
        Wait wait(stop);
        const QObject scope;
        QObject::connect(&m_server, &QTcpServer::newConnection, &scope, [&] {
            while (QTcpSocket *socket = m_server.nextPendingConnection()) {
                socket->setReadBufferSize(LongestRedirect);
                QObject::connect(socket, &QTcpSocket::readyRead, &scope, [this, socket] { serve(*socket); });
                wait.wakeOn(socket, &QTcpSocket::readyRead);
            }
        });
        wait.until([this] { return m_visit.has_value(); }, QDeadlineTimer(TimeInBrowser));
        if (m_visit)
            return *m_visit;
        if (stop.stop_requested())
            return failure(Error::stopped());
        return failure(Error::Timeout, Tr::tr("The sign-in was not finished in the browser within ten minutes."));
    }

private:
    void serve(QTcpSocket &socket)
    {
        if (!socket.canReadLine())
            return;
        const QUrl target = QUrl::fromEncoded(socket.readAll().split(' ').value(1).replace('+', "%20"));
        const QUrlQuery query(target);
        const bool isOurs = target.path() == "/callback" && query.queryItemValue("state") == m_state;
        const QByteArray text = isOurs ? Tr::tr("You can close this page and go back to Gatehouse.").toUtf8() : "";
        socket.write(QByteArray(isOurs ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found") +
                     "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\nContent-Length: " +
                     QByteArray::number(text.size()) + "\r\n\r\n" + text);
        socket.flush();
        socket.disconnectFromHost();
        if (isOurs && !m_visit)
            m_visit = query;
    }

    QTcpServer m_server;
    QString m_state = unguessable();
    std::optional<QUrlQuery> m_visit;
};

/// A grant that has no tokens yet. Registering anew each time lets the redirect take any free port (RFC 7591).
Result<OAuthGrant> registerClient(const OAuthService &service, const McpLaunch &server, const QString &redirect,
                                  const Patience &patience)
{
    OAuthGrant grant{.tokenEndpoint = service.token.toString(QUrl::FullyEncoded),
                     .resource = service.resource,
                     .clientId = server.client.id,
                     .clientSecret = server.client.secret,
                     .sendsSecretInForm = service.takesSecretInForm};
    if (!grant.clientId.isEmpty())
        return grant;
    if (service.registration.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("The sign-in service does not let programs register. Register a client "
                                              "there, and give its \"clientId\" under \"oauth\"."));
    }
    Json client{{"client_name", "Gatehouse"},
                {"application_type", "native"},
                {"redirect_uris", Json::array({redirect})},
                {"grant_types", Json::array({"authorization_code", "refresh_token"})},
                {"response_types", Json::array({"code"})},
                {"token_endpoint_auth_method", "none"}};
    if (!service.scope.isEmpty())
        client["scope"] = service.scope;
    const Result<HttpResponse> response = exchangeHttp({.url = service.registration,
                                                        .headers = {{"content-type", "application/json"}},
                                                        .body = dumpJson(client),
                                                        .proxy = server.proxy},
                                                       patience);
    if (!response)
        return failure(response.error());
    const Json registered = parseJson(response->body);
    grant.clientId = textOf(registered, "client_id");
    grant.clientSecret = textOf(registered, "client_secret");
    grant.sendsSecretInForm = textOf(registered, "token_endpoint_auth_method") != "client_secret_basic";
    if (grant.clientId.isEmpty())
        return failure(Error::Denied, Tr::tr("Gatehouse could not register. %1").arg(refusalIn(*response).message));
    return grant;
}

Result<QString> codeIn(const QUrlQuery &visit, const OAuthService &service)
{
    const auto field = [&visit](const char *name) { return visit.queryItemValue(name, QUrl::FullyDecoded); };
    if ((visit.hasQueryItem("iss") || service.namesIssuerInRedirect) && field("iss") != service.issuer)
        return failure(Error::Denied, Tr::tr("The browser came back from another service than it was sent to."));
    if (field("code").isEmpty()) {
        return failure(Error::Denied, Tr::tr("The sign-in was declined: %1")
                                          .arg(quotedFromServer(field("error") + u' ' + field("error_description"))));
    }
    return field("code");
}

} // namespace

Result<> signIn(const McpLaunch &server, const std::function<void(const QUrl &)> &showPage, const std::stop_token &stop)
{
    if (server.transport == McpTransportKind::Stdio)
        return failure(Error::Invalid, Tr::tr("%1 runs on this computer, and has no sign-in.").arg(server.name));
    if (!server.maySignIn()) {
        return failure(Error::Invalid,
                       Tr::tr("%1 has an Authorization header, which would be sent in place of a sign-in. "
                              "Remove that first.")
                           .arg(server.name));
    }
    const auto patience = [&] { return Patience{stop, QDeadlineTimer(server.startTimeout)}; };
    const Result<OAuthService> service = discoverOAuth(server, patience());
    if (!service)
        return failure(service.error());
    LoopbackRedirect redirect;
    const Result<OAuthGrant> grant = redirect.listen(server.client.port).and_then([&] {
        return registerClient(*service, server, redirect.address(), patience());
    });
    if (!grant)
        return failure(grant.error());

    const QString verifier = unguessable();
    const QByteArray challenge = QCryptographicHash::hash(verifier.toLatin1(), QCryptographicHash::Sha256);
    const QString asking = QString::fromLatin1(encodeForm({{"response_type", "code"},
                                                           {"client_id", grant->clientId},
                                                           {"redirect_uri", redirect.address()},
                                                           {"state", redirect.state()},
                                                           {"code_challenge", urlSafe(challenge)},
                                                           {"code_challenge_method", "S256"},
                                                           {"resource", service->resource},
                                                           {"scope", service->scope}}));
    QUrl page = service->authorization;
    page.setQuery(page.hasQuery() ? QString(page.query(QUrl::FullyEncoded) + u'&' + asking) : asking);
    showPage(page);

    return redirect.awaitVisit(stop)
        .and_then([&](const QUrlQuery &visit) { return codeIn(visit, *service); })
        .and_then([&](const QString &code) {
            const FormFields fields{{"grant_type", "authorization_code"},
                                    {"code", code},
                                    {"redirect_uri", redirect.address()},
                                    {"code_verifier", verifier}};
            return redeemGrant(*grant, fields, server, patience());
        })
        .map([](const OAuthGrant &) {});
}

} // namespace gatehouse
