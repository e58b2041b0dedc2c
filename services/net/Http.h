#pragma once

#include "services/net/Proxy.h"

#include <QDeadlineTimer>
#include <QHostAddress>
#include <QMap>
#include <QNetworkAccessManager>
#include <QUrl>

#include <chrono>
#include <functional>
#include <stop_token>

namespace gatehouse {

using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QUrl url;
    HttpHeaders headers;
    QByteArray body; ///< A POST if there is one, else a GET.
    ProxySettings proxy;
    std::chrono::milliseconds longestSilence{30'000};
    QDeadlineTimer deadline = QDeadlineTimer::Forever; ///< For all of it. Missing it counts as silence.
    QHostAddress address; ///< If set, the connection goes here, and the URL's host is not looked up.
    QByteArray method;    ///< If set, it is used whether or not there is a body.
    /// Qt sends a request again, unasked, if the connection closes before the reply. This forbids that. It needs a
    /// body.
    bool isOnce = false;
    bool needsHttp2 = false; ///< Also without TLS.
};

struct HttpResponse {
    static constexpr qint64 LargestBody = qint64{32} << 20; ///< Of one that is held whole.

    int status = 0;
    HttpHeaders headers; ///< Names in lower case.
    QByteArray body;     ///< What no BodySink took.

    bool succeeded() const { return status >= 200 && status < 300; }
};

/// Why there is no whole response. Any status is a response.
struct HttpFailure {
    enum Kind { Unreachable, Misconfigured, Dropped, Silent, TooLarge, Stopped };

    Kind kind = Dropped;
    QString detail;
};

/// Takes the body of a successful response as it arrives. Returns false once it needs no more.
using BodySink = std::function<bool(QByteArrayView)>;

/// Blocking HTTP for one worker thread. Connections are kept alive between requests. Redirects are not followed, so a
/// key never reaches an address other than the one asked for.
class HttpClient {
public:
    tl::expected<HttpResponse, HttpFailure> send(const HttpRequest &request, const std::stop_token &stop,
                                                 const BodySink &sink = {});

private:
    QNetworkReply *start(const HttpRequest &request, const QNetworkProxy &proxy);

    QNetworkAccessManager m_manager;
};

} // namespace gatehouse
