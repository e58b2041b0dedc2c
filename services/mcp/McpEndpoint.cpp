#include "services/mcp/McpEndpoint.h"

#include "models/Tr.h"
#include "services/net/Address.h"

namespace gatehouse {

HttpRequest McpEndpoint::completed(HttpRequest request) const
{
    if (request.url.isEmpty())
        request.url = m_launch.url;
    request.proxy = m_launch.proxy;
    for (const auto &[name, value] : m_launch.headers.asKeyValueRange()) {
        if (const QByteArray key = name.toLower().toUtf8(); !request.headers.contains(key))
            request.headers.insert(key, value.toUtf8());
    }
    return request;
}

void McpEndpoint::sendFarewell(HttpRequest request, const Patience &patience)
{
    request = completed(std::move(request));
    if (const QString token = m_tokens.tokenAtHand(); !token.isEmpty())
        request.headers.insert("authorization", "Bearer " + token.toUtf8());
    (void)sendWithinOrigin(request, patience, {}); // else the session expires
}

Result<HttpResponse> McpEndpoint::send(HttpRequest request, const Patience &patience, const BodySink &sink)
{
    request = completed(std::move(request));
    if (request.headers.contains("authorization"))
        return sendWithinOrigin(request, patience, sink);

    QString refused;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Result<QString> token = m_tokens.accessToken(refused, patience);
        if (!token)
            return failure(token.error());
        if (!token->isEmpty())
            request.headers.insert("authorization", "Bearer " + token->toUtf8());
        Result<HttpResponse> response = sendWithinOrigin(request, patience, sink);
        if (!response || response->status != 401)
            return response;
        if (token->isEmpty())
            break;
        refused = *token;
    }
    return failure(signInNeeded(m_launch.name));
}

/// Frameworks redirect /mcp to /mcp/. No header may follow a redirect to anywhere else.
Result<HttpResponse> McpEndpoint::sendWithinOrigin(HttpRequest request, const Patience &patience,
                                                   const BodySink &sink) const
{
    Result<HttpResponse> response = exchangeHttp(request, patience, sink);
    if (!response || (response->status != 307 && response->status != 308))
        return response;
    request.url = request.url.resolved(QUrl::fromEncoded(response->headers.value("location")));
    return originOf(request.url) == originOf(m_launch.url) ? exchangeHttp(request, patience, sink) : response;
}

Result<HttpResponse> exchangeHttp(HttpRequest request, const Patience &patience, const BodySink &sink)
{
    request.deadline = patience.deadline;
    request.longestSilence = std::chrono::hours(24);
    const auto response = HttpClient().send(request, patience.stop, sink);
    if (response)
        return *response;
    const QString origin = originOf(request.url);
    const QString detail = quotedFromServer(response.error().detail.section("Error transferring", 0, 0));
    switch (response.error().kind) {
    case HttpFailure::Stopped:
    case HttpFailure::Silent:
        return failure(patience.exhausted());
    case HttpFailure::TooLarge:
        return failure(Error::TooLarge, Tr::tr("The answer from %1 is too large.").arg(origin));
    case HttpFailure::Dropped:
        return failure(Error::Network, Tr::tr("The connection to %1 broke off.").arg(origin));
    case HttpFailure::Unreachable:
    case HttpFailure::Misconfigured:
        break;
    }
    return failure(Error::Network, Tr::tr("%1 cannot be reached: %2.").arg(origin, detail));
}

Error refusalIn(const HttpResponse &response)
{
    const QString status = QString::number(response.status);
    if (const QString place = QString::fromUtf8(response.headers.value("location")); !place.isEmpty()) {
        return {Error::Invalid, Tr::tr("The server redirects to %1. If you trust that address, put it in \"url\".")
                                    .arg(quotedFromServer(shownAddress(place)))};
    }
    const Json body = parseJson(response.body);
    QString words =
        textOf(memberOf(body, "error"), "message", textOf(body, "error_description", textOf(body, "error")));
    if (words.isEmpty() && !response.body.trimmed().startsWith('<'))
        words = QString::fromUtf8(response.body);
    const bool isDenied = response.status == 401 || response.status == 403;
    QString message = isDenied ? Tr::tr("The server refused the credentials (HTTP %1).").arg(status)
                               : Tr::tr("The server answered HTTP %1.").arg(status);
    if (!words.trimmed().isEmpty())
        message += u' ' + Tr::tr("It says: %1").arg(quotedFromServer(words));
    if (response.status == 502 || response.status == 504) // a gateway's, behind which the call may have run
        return {Error::Network, message};
    return {isDenied ? Error::Denied : Error::Invalid, message};
}

} // namespace gatehouse
