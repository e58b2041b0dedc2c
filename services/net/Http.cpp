#include "services/net/Http.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/net/NoDelay.h"

#include <QFile>
#include <QNetworkReply>
#include <QSslConfiguration>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qint64 LargestStreamedBody = qint64{128} << 20;
// Once the sink has all it needs, the end of the response is worth a short wait, since it keeps the connection.
constexpr std::chrono::milliseconds WaitForEnd(200);

tl::unexpected<HttpFailure> httpFailure(HttpFailure::Kind kind, QString detail = {})
{
    return tl::unexpected<HttpFailure>({kind, std::move(detail)});
}

/// Qt also reports a status such as 404 as an error; those are responses.
std::optional<HttpFailure::Kind> transportFault(const QNetworkReply &reply, int status)
{
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
    case QNetworkReply::TimeoutError:
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
        return HttpFailure::Unreachable;
    case QNetworkReply::SslHandshakeFailedError:
    case QNetworkReply::ProxyAuthenticationRequiredError:
    case QNetworkReply::ProtocolUnknownError:
        return HttpFailure::Misconfigured;
    case QNetworkReply::NoError:
        return status == 0 ? std::optional(HttpFailure::Dropped) : std::nullopt;
    default:
        return status < 300 ? std::optional(HttpFailure::Dropped) : std::nullopt;
    }
}

/// Reading the system's takes longer than most requests, so it is done once.
const QList<QSslCertificate> &systemAuthorities()
{
    static const QList<QSslCertificate> authorities = QSslConfiguration::systemCaCertificates();
    return authorities;
}

/// Qt does not read OpenSSL's variable, which is how people add a company's own authority.
Result<QList<QSslCertificate>> namedAuthorities()
{
    const QString path = qEnvironmentVariable("SSL_CERT_FILE");
    if (path.isEmpty())
        return QList<QSslCertificate>();
    if (!path.startsWith('/'))
        return failure(Error::Invalid, Tr::tr("SSL_CERT_FILE names %1, which is not an absolute path").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Error::Invalid,
                       Tr::tr("SSL_CERT_FILE names %1, which cannot be read: %2").arg(path, file.errorString()));
    }
    QList<QSslCertificate> authorities = QSslCertificate::fromDevice(&file);
    if (authorities.isEmpty())
        return failure(Error::Invalid, Tr::tr("SSL_CERT_FILE names %1, which holds no PEM certificate").arg(path));
    return authorities;
}

void trustNamedAuthorities(QNetworkRequest &request)
{
    const QList<QSslCertificate> named = namedAuthorities().value_or(QList<QSslCertificate>());
    if (named.isEmpty())
        return;
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(systemAuthorities() + named);
    request.setSslConfiguration(tls);
}

QString describeFault(const QNetworkReply &reply)
{
    if (reply.error() != QNetworkReply::SslHandshakeFailedError)
        return reply.errorString();
    const Result<QList<QSslCertificate>> named = namedAuthorities();
    return named ? reply.errorString() : QString(reply.errorString() + "; " + named.error().message);
}

/// The server and its certificate still go by the name.
void pinToAddress(QNetworkRequest &request, const QHostAddress &address)
{
    QUrl url = request.url();
    request.setRawHeader("Host", url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1());
    request.setPeerVerifyName(url.host(QUrl::FullyEncoded));
    url.setHost(address.toString());
    request.setUrl(url);
}

/// A body that cannot be rewound, so that Qt fails where it would have sent it again. It would not ask a QBuffer.
class OneWayBody : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_bytes.size(); }
    bool seek(qint64 position) override { return position >= pos() && QIODevice::seek(position); }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        const QByteArrayView piece = QByteArrayView(m_bytes).sliced(pos()).first(std::min(most, size() - pos()));
        std::ranges::copy(piece, data);
        return piece.size();
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_bytes;
};

QNetworkReply *sendWithBody(QNetworkAccessManager &manager, const QNetworkRequest &outgoing, const HttpRequest &request)
{
    if (!request.isOnce && (request.method.isEmpty() || request.method == "POST"))
        return manager.post(outgoing, request.body);
    if (!request.isOnce)
        return manager.sendCustomRequest(outgoing, request.method, request.body);
    auto *body = new OneWayBody(request.body);
    QNetworkReply *reply =
        manager.sendCustomRequest(outgoing, request.method.isEmpty() ? "POST" : request.method, body);
    body->setParent(reply);
    return reply;
}

/// Reads one response to its end.
class Download {
public:
    Download(QNetworkReply &reply, const BodySink &sink) : m_reply(reply), m_sink(sink) {}

    tl::expected<HttpResponse, HttpFailure> run(const HttpRequest &request, const std::stop_token &stop)
    {
        Wait wait(stop);
        wait.wakeOn(&m_reply, &QNetworkReply::readyRead);
        wait.wakeOn(&m_reply, &QNetworkReply::finished);
        QDeadlineTimer deadline(request.longestSilence);
        // A server says nothing while a body is still going up to it.
        const QObject listener;
        QObject::connect(&m_reply, &QNetworkReply::uploadProgress, &listener, [&](qint64 sent) {
            if (std::exchange(m_sent, sent) < sent && !m_sated)
                deadline.setRemainingTime(request.longestSilence);
        });
        while (!m_reply.isFinished() || m_reply.bytesAvailable() > 0) {
            const Wait::End end = wait.until([this] { return m_reply.isFinished() || m_reply.bytesAvailable() > 0; },
                                             std::min(deadline, request.deadline));
            if (stop.stop_requested())
                return httpFailure(HttpFailure::Stopped);
            if (end == Wait::End::TimedOut && !std::min(deadline, request.deadline).hasExpired())
                continue;
            if ((end == Wait::End::TimedOut || request.deadline.hasExpired()) && !m_sated)
                return httpFailure(HttpFailure::Silent);
            if (m_sated && std::min(deadline, request.deadline).hasExpired())
                break;
            const bool wasSated = m_sated;
            if (!take(m_reply.readAll()))
                return httpFailure(HttpFailure::TooLarge);
            if (!wasSated)
                deadline.setRemainingTime(m_sated ? WaitForEnd : request.longestSilence);
        }
        return finish();
    }

private:
    bool take(const QByteArray &bytes)
    {
        m_response.status = m_reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        m_received += bytes.size();
        if (m_sink && m_response.succeeded()) {
            m_sated = m_sated || !m_sink(bytes);
            return m_sated || m_received <= LargestStreamedBody;
        }
        m_response.body += bytes;
        return m_received <= HttpResponse::LargestBody;
    }

    tl::expected<HttpResponse, HttpFailure> finish()
    {
        m_response.status = m_reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (const auto fault = transportFault(m_reply, m_response.status); fault && !m_sated)
            return httpFailure(*fault, describeFault(m_reply));
        for (const auto &[name, value] : m_reply.rawHeaderPairs())
            m_response.headers.insert(name.toLower(), value);
        return m_response;
    }

    QNetworkReply &m_reply;
    const BodySink &m_sink;
    HttpResponse m_response;
    qint64 m_sent = 0;
    qint64 m_received = 0;
    bool m_sated = false;
};

} // namespace

tl::expected<HttpResponse, HttpFailure> HttpClient::send(const HttpRequest &request, const std::stop_token &stop,
                                                         const BodySink &sink)
{
    if (stop.stop_requested())
        return httpFailure(HttpFailure::Stopped);
    const Result<QNetworkProxy> proxy = proxyFor(request.url, request.proxy);
    if (!proxy)
        return httpFailure(HttpFailure::Misconfigured, proxy.error().message);

    const std::unique_ptr<QNetworkReply> reply(start(request, *proxy));
    auto response = Download(*reply, sink).run(request, stop);
    // Closing the connection is what tells a server to stop generating.
    if (!reply->isFinished())
        reply->abort();
    // That ends only the stream of HTTP/2, and the next request would take the same connection, which may be dead.
    if (!response && request.needsHttp2)
        m_manager.clearConnectionCache();
    if (!response && !response.error().detail.isEmpty() && proxy->type() != QNetworkProxy::NoProxy) {
        response.error().detail = Tr::tr("%1, by way of the proxy %2:%3")
                                      .arg(response.error().detail, proxy->hostName(), QString::number(proxy->port()));
    }
    return response;
}

QNetworkReply *HttpClient::start(const HttpRequest &request, const QNetworkProxy &proxy)
{
    QNetworkRequest outgoing(request.url);
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // One request at a time gains nothing from HTTP/2.
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, request.needsHttp2);
    outgoing.setAttribute(QNetworkRequest::Http2DirectAttribute, request.needsHttp2 && request.url.scheme() == "http");
    outgoing.setRawHeader("User-Agent", "gatehouse/" GATEHOUSE_VERSION);
    // A compressing proxy holds a stream back until its buffer fills.
    outgoing.setRawHeader("Accept-Encoding", "identity");
    for (const auto &[name, value] : request.headers.asKeyValueRange()) // a line break would start another header
        outgoing.setRawHeader(name, QByteArray(value).replace('\r', ' ').replace('\n', ' '));

    if (!request.address.isNull())
        pinToAddress(outgoing, request.address);
    if (request.url.scheme() == "https")
        trustNamedAuthorities(outgoing);
    // Always set, so that Qt never loads the system's proxy resolver.
    m_manager.setProxy(proxy);
    if (request.method.isEmpty() ? request.body.isEmpty() : request.method == "GET")
        return m_manager.get(outgoing);

    QNetworkReply *reply = sendWithBody(m_manager, outgoing, request);
    const int port = proxy.type() == QNetworkProxy::NoProxy
                         ? request.url.port(request.url.scheme() == "https" ? 443 : 80)
                         : proxy.port();
    QObject::connect(reply, &QNetworkReply::requestSent, reply, [port] { sendWithoutDelay(port); });
    return reply;
}

} // namespace gatehouse
