#pragma once

#include "services/base/Json.h"
#include "services/net/Http.h"
#include "services/sandbox/cloud/CloudAccount.h"

namespace gatehouse {

struct CloudRequest {
    QByteArray method = "POST";
    QString path; ///< Encoded, with its query. It follows the service's address, unless it is a whole URL.
    Json json;    ///< The body, unless it is null.
    QByteArray body;
    HttpHeaders headers;
    /// It must not happen twice, so it is repeated only after a 429, which says that it did not happen.
    bool isOnce = false;
    bool needsHttp2 = false;
    /// For a protocol that reports faults inside a 200: rewrites the response as the status that it stands for.
    std::function<void(HttpResponse &)> interpret;
};

/// The requests of one operation on a cloud service, from one thread. What may pass is tried again. Failures name the
/// service, the cause and the remedy: 404 and 410 are Error::NotFound, and what left the outcome open Error::Network.
class CloudCall {
public:
    using Authorizer = std::function<void(HttpRequest &, const CloudCredentials &)>;

    CloudCall(const CloudAccount &account, CloudCredentials credentials, ProxySettings proxy, Authorizer authorize,
              std::stop_token stop);

    const CloudCredentials &credentials() const { return m_credentials; }
    void renew(CloudCredentials credentials) { m_credentials = std::move(credentials); }
    const std::stop_token &stopToken() const { return m_stop; }
    /// What follows fails as Error::Cancelled or Error::Timeout by these.
    void limit(std::stop_token stop, QDeadlineTimer deadline);
    /// Takes the connections that earlier calls of this thread left open, which spares a handshake. Not for a request
    /// that isOnce, since the service may be closing one just then.
    void shareConnections();

    Result<HttpResponse> send(const CloudRequest &request);
    Result<Json> ask(const CloudRequest &request);
    Result<Json> get(const QString &path) { return ask({.method = "GET", .path = path}); }
    Result<> tell(const QByteArray &method, const QString &path, const Json &json = {});
    /// As multipart/form-data: the fields, then `bytes` as the file `part`.
    Result<> sendFile(CloudRequest request, const HttpHeaders &fields, const QByteArray &part, const QByteArray &bytes);

    Result<> pause(std::chrono::milliseconds time);
    /// Asks again and again, for up to half an hour.
    Result<> until(const std::function<Result<bool>()> &isDone);
    /// Until the member `key` of what is at `path` is `wanted`.
    Result<> untilState(const QString &path, const char *key, const QString &wanted, const QStringList &hopeless);
    /// For a reply that lacks what its protocol promises.
    Error garbled() const;
    Error refusal(const QString &reason) const;

private:
    Result<HttpRequest> prepare(const CloudRequest &request) const;
    Error explain(const HttpResponse &response) const;
    Error explain(const HttpFailure &fault, const QUrl &url) const;

    const CloudAccount &m_account;
    CloudCredentials m_credentials;
    ProxySettings m_proxy;
    Authorizer m_authorize;
    std::stop_token m_stop;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
    std::shared_ptr<HttpClient> m_client;
};

/// As one part of a path, or one value of a query.
QString urlPart(const QString &text);
/// `&name=value`, or nothing if the value is empty.
QString queryPart(const QString &name, const QString &value);
/// Makes a response stand for a failure. For CloudRequest::interpret.
void rewriteAsFault(HttpResponse &response, int status, const QString &message);

} // namespace gatehouse
