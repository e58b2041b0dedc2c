#include "services/sandbox/providers/ProxyRequest.h"

#include "models/sandbox/NetworkPolicy.h"

#include <QRegularExpression>
#include <QUrl>

namespace gatehouse {

std::optional<ProxyRequest> parseProxyRequest(const QByteArray &head)
{
    static const QRegularExpression requestLine(R"(\A([A-Z]+) (http://)?([^/?#@\s]+)([/?]\S*)? (HTTP/1\.[01])\z)");
    static const QRegularExpression replaced(R"(\A(host|connection|keep-alive|proxy-[a-z-]+)\s*:)",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList lines = QString::fromLatin1(head).remove('\r').split('\n');
    const QRegularExpressionMatch first = requestLine.match(lines.takeFirst());
    const bool isTunnel = first.captured(1) == "CONNECT";
    if (!first.hasMatch() || isTunnel != first.captured(2).isEmpty())
        return std::nullopt;

    const QUrl url("http://" + first.captured(3), QUrl::StrictMode);
    ProxyRequest request{.host = url.host(QUrl::FullyEncoded), .port = url.port(isTunnel ? 0 : 80)};
    if (!url.isValid() || request.port <= 0 || hostRuleFor(request.host, request.port).isEmpty())
        return std::nullopt;
    if (isTunnel)
        return request;

    // The next request on this connection might be meant for another host, so there is none.
    const QString path = first.captured(4).startsWith('/') ? first.captured(4) : '/' + first.captured(4);
    lines.removeIf([](const QString &line) { return line.isEmpty() || replaced.match(line).hasMatch(); });
    QStringList forwarded{first.captured(1) + ' ' + path + ' ' + first.captured(5), "Host: " + first.captured(3)};
    forwarded << lines << "Connection: close" << "\r\n";
    request.forwarded = forwarded.join("\r\n").toLatin1();
    return request;
}

} // namespace gatehouse
