#include "services/sandbox/cloud/CloudCall.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/base/Wait.h"
#include "services/sandbox/providers/PipedProcess.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThreadStorage>
#include <QUuid>

namespace gatehouse {

namespace {

using std::chrono::milliseconds;

constexpr int MostCloudRetries = 4;
constexpr milliseconds FirstCloudPause{200};
constexpr milliseconds LongestCloudPause{60'000};

/// Daytona ends the header's name with that of the limit, and Runloop counts in milliseconds.
std::optional<milliseconds> askedPause(const HttpHeaders &headers)
{
    std::optional<milliseconds> longest;
    for (const auto &[name, value] : headers.asKeyValueRange()) {
        if (!name.startsWith("retry-after"))
            continue;
        bool isNumber = false;
        double time = value.toDouble(&isNumber) * (name == "retry-after-ms" ? 1 : 1000);
        if (!isNumber) {
            const QDateTime date =
                QDateTime::fromString(QString::fromLatin1(value).replace("GMT", "+0000"), Qt::RFC2822Date);
            time = static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date));
        }
        if (time > 0)
            longest = std::max(longest.value_or(milliseconds()), milliseconds(qRound64(std::min(time, 1e9))));
    }
    return longest;
}

/// Each service nests its message in its own way.
QString messageIn(const Json &value)
{
    if (value.is_string())
        return value.get<QString>();
    if (value.is_array() && !value.empty())
        return messageIn(value.front());
    for (const char *key : {"message", "Message", "msg", "detail", "error"}) {
        if (const Json &inner = memberOf(value, key); !inner.is_null())
            return messageIn(inner);
    }
    return {};
}

/// A service may repeat the key that it refuses. It is masked first, since a piece of it would not be recognised.
QString excerptOfReply(const QString &said)
{
    return asQuote(maskSecrets(said).left(300).toUtf8());
}

bool leavesOutcomeOpen(int status)
{
    return status == 408 || status >= 500;
}

} // namespace

CloudCall::CloudCall(const CloudAccount &account, CloudCredentials credentials, ProxySettings proxy,
                     Authorizer authorize, std::stop_token stop)
    : m_account(account),
      m_credentials(std::move(credentials)),
      m_proxy(std::move(proxy)),
      m_authorize(std::move(authorize)),
      m_stop(std::move(stop)),
      m_client(std::make_shared<HttpClient>())
{
}

void CloudCall::limit(std::stop_token stop, QDeadlineTimer deadline)
{
    m_stop = std::move(stop);
    m_deadline = deadline;
}

void CloudCall::shareConnections()
{
    // Unlike a thread_local, it is destroyed while the thread still has its event dispatcher.
    static QThreadStorage<std::shared_ptr<HttpClient>> kept;
    if (!kept.hasLocalData())
        kept.setLocalData(m_client);
    m_client = kept.localData();
}

Result<HttpRequest> CloudCall::prepare(const CloudRequest &request) const
{
    const QString address =
        request.path.startsWith('/') ? m_credentials.address.toString() + request.path : request.path;
    return checkedAddress(address, m_account.title).map([&](const QUrl &url) {
        HttpRequest http{.url = url,
                         .headers = request.headers,
                         .body = request.body,
                         .proxy = m_proxy,
                         .longestSilence = std::chrono::minutes(request.isOnce ? 10 : 1),
                         .deadline = m_deadline,
                         .method = request.method,
                         .isOnce = request.isOnce,
                         .needsHttp2 = request.needsHttp2};
        if (!request.json.is_null()) {
            http.body = dumpJson(request.json);
            http.headers["Content-Type"] = "application/json";
        }
        if (http.method == "POST" && !http.headers.contains("Content-Type") && !http.needsHttp2)
            http.headers["Content-Type"] = "application/json"; // or Qt would call it a form
        m_authorize(http, m_credentials);
        return http;
    });
}

Result<HttpResponse> CloudCall::send(const CloudRequest &request)
{
    for (int retries = 0;; ++retries) {
        const Result<HttpRequest> http = prepare(request);
        if (!http)
            return failure(http.error());
        tl::expected<HttpResponse, HttpFailure> response = m_client->send(*http, m_stop);
        if (response && response->succeeded() && request.interpret)
            request.interpret(*response);
        if (response && response->succeeded())
            return *response;

        const Error error = response ? explain(*response) : explain(response.error(), http->url);
        const bool mayPass = (response && response->status == 429) || (error.kind == Error::Network && !request.isOnce);
        const milliseconds usual =
            FirstCloudPause * (1 << retries) + milliseconds(QRandomGenerator::global()->bounded(100));
        const milliseconds time = response ? askedPause(response->headers).value_or(usual) : usual;
        if (!mayPass || retries == MostCloudRetries || time > LongestCloudPause)
            return failure(error);
        if (const Result<> paused = pause(time); !paused)
            return failure(paused.error());
    }
}

Result<Json> CloudCall::ask(const CloudRequest &request)
{
    return send(request).and_then([this](const HttpResponse &response) -> Result<Json> {
        Json json = parseJson(response.body);
        if (!json.is_structured())
            return failure(garbled());
        return json;
    });
}

Result<> CloudCall::tell(const QByteArray &method, const QString &path, const Json &json)
{
    return send({.method = method, .path = path, .json = json}).map([](const HttpResponse &) {});
}

Result<> CloudCall::sendFile(CloudRequest request, const HttpHeaders &fields, const QByteArray &part,
                             const QByteArray &bytes)
{
    // QHttpMultiPart is a device, which could be neither signed nor sent again.
    const QByteArray boundary = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray start = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"";
    for (const auto &[name, value] : fields.asKeyValueRange())
        request.body += start + name + "\"\r\n\r\n" + value + "\r\n";
    request.body += start + part + "\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n" + bytes +
                    "\r\n--" + boundary + "--\r\n";
    request.headers["Content-Type"] = "multipart/form-data; boundary=" + boundary;
    return send(request).map([](const HttpResponse &) {});
}

Result<> CloudCall::pause(milliseconds time)
{
    if (!Wait(m_stop).pause(std::min(m_deadline, QDeadlineTimer(time, Qt::PreciseTimer))))
        return failure(Error::stopped());
    if (m_deadline.hasExpired())
        return failure(Error::Timeout, Tr::tr("The sandbox did not finish in time."));
    return {};
}

Result<> CloudCall::until(const std::function<Result<bool>()> &isDone)
{
    const QDeadlineTimer patience(std::chrono::minutes(30));
    for (milliseconds time(50); !patience.hasExpired(); time = std::min(time * 2, milliseconds(2000))) {
        const Result<bool> done = isDone();
        if (!done || *done)
            return done.map([](bool) {});
        if (Result<> paused = pause(time); !paused)
            return paused;
    }
    return failure(Error::Timeout, Tr::tr("The sandbox did not finish in time."));
}

Result<> CloudCall::untilState(const QString &path, const char *key, const QString &wanted, const QStringList &hopeless)
{
    return until([&] {
        return get(path).and_then([&](const Json &object) -> Result<bool> {
            const QString state = textOf(object, key);
            if (hopeless.contains(state))
                return failure(refusal(state + ' ' + textOf(object, "status_message") + textOf(object, "errorReason") +
                                       textOf(object, "error_message")));
            return state == wanted;
        });
    });
}

Error CloudCall::garbled() const
{
    return {Error::Network,
            Tr::tr("%1 sent a reply that Gatehouse does not understand. Check its address, or update Gatehouse.")
                .arg(m_account.title)};
}

Error CloudCall::refusal(const QString &reason) const
{
    return {Error::Io, Tr::tr("%1 says: %2").arg(m_account.title, excerptOfReply(reason))};
}

Error CloudCall::explain(const HttpResponse &response) const
{
    static const QRegularExpression spent("quota|limit (exceeded|reached)|credits",
                                          QRegularExpression::CaseInsensitiveOption);
    const int status = response.status;
    const QString said = messageIn(parseJson(response.body));
    const QString cause = QString("%1 %2").arg(status).arg(said.isEmpty() ? QString::fromUtf8(response.body) : said);
    const QString quoted = excerptOfReply(cause);
    if (status == 402 || status == 429 || (status < 500 && said.contains(spent)))
        return {Error::Quota, Tr::tr("A limit of your %1 account is reached (%2). Wait, delete sandboxes that you no "
                                     "longer need, or raise the limit there.")
                                  .arg(m_account.title, quoted)};
    if (status == 401 || status == 403)
        return {Error::Auth, Tr::tr("%1 refused the credentials (%2). Check them and their rights, or save others with "
                                    "\"gatehouse auth set %3\".")
                                 .arg(m_account.title, quoted, m_account.keyName())};
    if (leavesOutcomeOpen(status))
        return {Error::Network, Tr::tr("%1 has failed (%2). Try again later.").arg(m_account.title, quoted)};
    return {status == 404 || status == 410 ? Error::NotFound : Error::Io, refusal(cause).message};
}

Error CloudCall::explain(const HttpFailure &fault, const QUrl &url) const
{
    if (fault.kind == HttpFailure::Stopped)
        return Error::stopped();
    if (m_deadline.hasExpired())
        return {Error::Timeout, Tr::tr("The sandbox did not finish in time.")};
    const bool isLasting = fault.kind == HttpFailure::Misconfigured || fault.kind == HttpFailure::TooLarge;
    return {isLasting ? Error::Io : Error::Network,
            Tr::tr("The connection to %1 at %2 failed or broke off (%3). Check the network, and try again.")
                .arg(m_account.title, url.host(), fault.detail.isEmpty() ? Tr::tr("it did not answer") : fault.detail)};
}

QString urlPart(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString queryPart(const QString &name, const QString &value)
{
    return value.isEmpty() ? QString() : QString('&' + name + '=' + urlPart(value));
}

void rewriteAsFault(HttpResponse &response, int status, const QString &message)
{
    response.status = status;
    response.body = dumpJson({{"message", message}});
}

} // namespace gatehouse
