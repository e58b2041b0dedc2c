#include "services/net/Address.h"

#include <QHostAddress>

namespace gatehouse {

bool isLoopback(const QUrl &url)
{
    // Servers print 0.0.0.0 as their address, and connecting to it reaches this computer.
    const QString host = url.host();
    return host == "localhost" || host.endsWith(".localhost") || host == "0.0.0.0" || QHostAddress(host).isLoopback();
}

QString originOf(const QUrl &url)
{
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == "https" ? 443 : 80))
        origin.setPort(-1);
    return origin.toString();
}

QString displayAddress(const QString &address)
{
    // By text, since an address that does not parse must lose its password too.
    const qsizetype schemeEnd = address.indexOf("://");
    const qsizetype start = schemeEnd < 0 ? 0 : schemeEnd + 3;
    const qsizetype host = std::max(start, address.lastIndexOf('@') + 1);
    return address.first(start) + address.sliced(host).section('?', 0, 0);
}

} // namespace gatehouse
