#include "services/llm/Setback.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/net/Address.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"

#include <QRegularExpression>

#include <cmath>

namespace gatehouse {
namespace {

/// An error body, in any of the shapes that servers give it.
struct Complaint {
    int status = 0;
    QString message; ///< Safe to show.
    QString words;   ///< The message and its codes, to be searched.
    std::optional<std::chrono::milliseconds> retryAfter;

    bool mentions(const char *pattern) const
    {
        return words.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }
};

QString messageOfError(const Json &error, const QByteArray &body)
{
    if (error.is_string())
        return error.get<QString>();
    // OpenRouter wraps what the model's host said.
    const QString inner = textOf(memberOf(error, "metadata"), "raw");
    const QString message = textOf(error, "message", textOf(error, "detail"));
    if (!message.isEmpty())
        return inner.isEmpty() ? message : message + ": " + inner;
    return body.trimmed().startsWith('<') ? QString() : QString::fromUtf8(body);
}

Complaint readComplaint(const HttpResponse &response)
{
    static constexpr qsizetype LongestQuote = 500;
    const Json body = parseJson(response.body);
    const Json &root = body.is_array() && !body.empty() ? body.front() : body;
    const Json &error = root.contains("error") ? root.at("error") : root;

    Complaint complaint{.status = response.status};
    const QString message = maskSecrets(messageOfError(error, response.body)).simplified();
    complaint.message = revealInvisible(cutShort(message, LongestQuote));
    complaint.words = message.left(10 * LongestQuote) + ' ' + textOf(error, "type") + ' ' + textOf(error, "code") +
                      ' ' + textOf(error, "param");
    // Google says how long to wait here, and not in a header.
    for (const Json &detail : memberOf(error, "details")) {
        if (const double seconds = textOf(detail, "retryDelay").remove('s').toDouble(); seconds > 0 && seconds < 1e6)
            complaint.retryAfter = std::chrono::milliseconds(std::llround(seconds * 1000));
        for (const Json &violation : memberOf(detail, "violations"))
            complaint.words += ' ' + textOf(violation, "quotaId");
    }
    if (response.succeeded()) {
        const qint64 code = integerOf(error, "code");
        const int guess = complaint.mentions("invalid_|_policy") ? 400 : 500;
        complaint.status = code >= 400 && code < 600 ? static_cast<int>(code) : guess;
    }
    return complaint;
}

std::optional<std::chrono::milliseconds> requestedDelay(const HttpHeaders &headers)
{
    static constexpr double Year = 365.0 * 24 * 3600 * 1000;
    for (const auto &[name, unit] : {std::pair("retry-after-ms", 1.0), std::pair("retry-after", 1000.0)}) {
        bool valid = false;
        const double delay = headers.value(name).toDouble(&valid) * unit;
        if (valid && delay >= 0)
            return std::chrono::milliseconds(std::llround(std::min(delay, Year)));
    }
    const QString date = QString::fromLatin1(headers.value("retry-after")).replace("GMT", "+0000");
    const QDateTime at = date.isEmpty() ? QDateTime() : QDateTime::fromString(date, Qt::RFC2822Date);
    if (!at.isValid())
        return std::nullopt;
    return std::chrono::milliseconds(std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(at)));
}

QString refusedKeyAdvice(const Endpoint &endpoint)
{
    const Provider &provider = endpoint.provider;
    if (endpoint.key.isEmpty()) {
        return Tr::tr("%1 wants an API key, and none is set for that address. Save one with \"gatehouse auth set %2\".")
            .arg(endpoint.label(), provider.name);
    }
    switch (endpoint.keySource.kind) {
    case KeySource::Kind::Environment:
        return Tr::tr(
                   "%1 refused the API key in %2. Correct that variable, or save a key with \"gatehouse auth set %3\".")
            .arg(endpoint.label(), endpoint.keySource.variable, provider.name);
    case KeySource::Kind::None:
        return Tr::tr("%1 refused this API key. Check that it is whole, and for this service and region.")
            .arg(endpoint.label());
    default:
        return Tr::tr("%1 refused the saved API key. Replace it with \"gatehouse auth set %2\".")
            .arg(endpoint.label(), provider.name);
    }
}

/// No two servers word it alike. A limit on tokens for each minute is another matter.
bool isOverflow(const Complaint &said)
{
    return said.status == 413 ||
           (said.status != 429 &&
            said.mentions("context[ _](length|size|window|limit)|(prompt|input)( is)? too long|range of input length|"
                          "maximum (number of tokens|prompt length|model length)|model token limit|\\bn_ctx\\b|"
                          "tokens exceed the configured limit|prompt exceeds max|inputs` tokens \\+|"
                          "reduce the length of the messages"));
}

/// What no retry can cure.
std::optional<Error> lastingError(const Complaint &said, const Endpoint &endpoint, const QString &model)
{
    const QString who = endpoint.label();
    if (said.status == 402 ||
        said.mentions("insufficient_(quota|balance)|exceeded your current quota(?!.*retry in)|"
                      "credit balance|insufficient (balance|credits)|arrearage|billing_error|PerDayPer")) {
        return Error{Error::Quota,
                     Tr::tr("Your quota or credit with %1 is used up. Add to it, or choose another model.").arg(who)};
    }
    if (said.status == 401 || said.mentions("invalid_api_key|authentication_error|(incorrect|invalid|valid) api key"))
        return Error{Error::Auth, refusedKeyAdvice(endpoint)};
    if (said.status == 403) {
        return Error{Error::Auth,
                     Tr::tr("%1 denied access. Check that your key may use this model from this region.").arg(who)};
    }
    if (isOverflow(said)) {
        return Error{Error::Overflow, Tr::tr("This thread no longer fits the context of %1 on %2. Start a new thread, "
                                             "choose a larger model, or give a local server a larger context.")
                                          .arg(model, who)};
    }
    if (said.status < 500 && !model.isEmpty() &&
        ((said.status == 404 && said.mentions("model")) ||
         said.mentions(
             "model_not_found|DeploymentNotFound|(invalid|unknown|not a valid) model|model.* (not found|not exist)"))) {
        return Error{Error::NotFound,
                     Tr::tr("%1 has no model \"%2\". Check the name, or choose another model.").arg(who, model)};
    }
    if (said.status == 404 || said.status == 405) {
        const QString message =
            endpoint.provider.protocol.startsWith("openai")
                ? Tr::tr("%1 has no such API (HTTP %2). Check the address, which usually ends in /v1.")
                : Tr::tr("%1 has no such API (HTTP %2). Check the address.");
        return Error{Error::NotFound, message.arg(who, QString::number(said.status))};
    }
    return std::nullopt;
}

Setback classifyComplaint(const Complaint &said, const Endpoint &endpoint, const QString &model)
{
    if (const std::optional<Error> error = lastingError(said, endpoint, model))
        return {*error};
    const QString who = endpoint.label();
    const QString &name = endpoint.provider.displayName;
    const QString status = QString::number(said.status);
    if (said.status == 429 || said.mentions("rate_limit")) {
        return {{Error::Network, Tr::tr("%1 is limiting your requests. Try again in a while.").arg(who)},
                Tr::tr("%1 is limiting requests (HTTP 429)").arg(name)};
    }
    if (said.status == 503 || said.status == 529 || said.mentions("overloaded")) {
        return {{Error::Network, Tr::tr("%1 is overloaded (HTTP %2). Try again later.").arg(who, status)},
                Tr::tr("%1 is overloaded (HTTP %2)").arg(name, status)};
    }
    if (said.status >= 500 || said.status == 408 || said.status == 409) {
        return {{Error::Network, Tr::tr("%1 failed (HTTP %2). Try again later.").arg(who, status)},
                Tr::tr("%1 failed (HTTP %2)").arg(name, status)};
    }
    return {{Error::Invalid, Tr::tr("%1 refused the request (HTTP %2).").arg(who, status)}};
}

} // namespace

Setback explainFailure(const HttpFailure &failure, const Endpoint &endpoint, bool hasAnswered)
{
    const Provider &provider = endpoint.provider;
    const QString who = endpoint.label();
    // Qt's wording may quote the address whole.
    const QString detail = revealInvisible(QString(failure.detail).replace(endpoint.url.toString(), who));
    switch (failure.kind) {
    case HttpFailure::Stopped:
        return {Error::stopped()};
    case HttpFailure::Unreachable: {
        const QString message = provider.needsKey
                                    ? Tr::tr("Cannot reach %1 (%2). Check your connection and your proxy.")
                                    : Tr::tr("Cannot reach %1 (%2). Check that the server is running at that address.");
        return {{Error::Network, message.arg(who, detail)},
                hasAnswered ? Tr::tr("%1 cannot be reached").arg(provider.displayName) : QString()};
    }
    case HttpFailure::Misconfigured:
        return {
            {Error::Network,
             Tr::tr("Cannot connect to %1 (%2). Check the address, your proxy and its certificate.").arg(who, detail)}};
    case HttpFailure::Silent:
        // A slow server of one's own would only start on the same prompt again.
        return {{Error::Timeout, Tr::tr("%1 sent nothing for %2 s. If it is just slow, raise \"timeout\" under "
                                        "[models.providers.%3] in %4.")
                                     .arg(who, QString::number(provider.timeoutSeconds), provider.name, configFile())},
                provider.needsKey ? Tr::tr("%1 went silent").arg(provider.displayName) : QString()};
    case HttpFailure::TooLarge:
        return {{Error::Invalid, Tr::tr("%1 sent far more than any reply holds. Check the address.").arg(who)}};
    case HttpFailure::Dropped:
        break;
    }
    return {{Error::Network, Tr::tr("The reply from %1 broke off (%2). Try again.").arg(who, detail)},
            Tr::tr("The reply from %1 broke off").arg(provider.displayName)};
}

Setback explainResponse(const HttpResponse &response, const Endpoint &endpoint, const QString &model)
{
    if (response.status >= 300 && response.status < 400) {
        const QString target = displayAddress(QString::fromUtf8(response.headers.value("location")));
        return {{Error::Network, Tr::tr("%1 redirects to %2, where your key and code were not sent. If you trust that "
                                        "address, make it the provider's \"base_url\".")
                                     .arg(endpoint.label(), revealInvisible(target))}};
    }
    const Complaint said = readComplaint(response);
    Setback setback = classifyComplaint(said, endpoint, model);
    if (!said.message.isEmpty())
        setback.error.message = Tr::tr("%1 It said: %2").arg(setback.error.message, said.message);
    if (response.headers.value("x-should-retry") == "false")
        setback.retryCause.clear();
    setback.retryAfter = said.retryAfter ? said.retryAfter : requestedDelay(response.headers);
    setback.said = said.message;
    setback.words = said.status == 429 ? QString() : said.words;
    return setback;
}

Error notAModelServer(const Endpoint &endpoint)
{
    return {Error::Invalid,
            Tr::tr("%1 answered, but not in the %2 protocol. Check the address, which usually ends in /v1.")
                .arg(endpoint.label(), endpoint.provider.protocol)};
}

} // namespace gatehouse
