#include "services/net/Proxy.h"

#include "models/Tr.h"
#include "services/net/Address.h"

#include <QHostAddress>

namespace gatehouse {
namespace {

QString proxyVariable(const QByteArray &name)
{
    const QString value = qEnvironmentVariable(name.constData());
    return (value.isEmpty() ? qEnvironmentVariable(name.toUpper().constData()) : value).trimmed();
}

bool isExcepted(const QUrl &url, QString exception)
{
    const QHostAddress address(url.host());
    if (exception == "*" || (!address.isNull() && address == QHostAddress(exception)))
        return true;
    if (exception.contains('/'))
        return address.isInSubnet(QHostAddress::parseSubnet(exception));
    while (exception.startsWith('*') || exception.startsWith('.'))
        exception.remove(0, 1);
    const QUrl excepted("//" + exception);
    if (excepted.host().isEmpty() ||
        (excepted.port() >= 0 && excepted.port() != url.port(url.scheme() == "https" ? 443 : 80)))
        return false;
    return url.host() == excepted.host() || url.host().endsWith('.' + excepted.host());
}

Result<QNetworkProxy> parseProxy(const QString &address)
{
    const QUrl url(address.contains("://") ? address : "http://" + address);
    const bool socks = QStringList{"socks", "socks5", "socks5h"}.contains(url.scheme());
    if (!url.isValid() || url.host().isEmpty() || (!socks && url.scheme() != "http")) {
        return failure(Error::Invalid, Tr::tr("Cannot use the proxy %1. Write it as http://HOST:PORT or "
                                              "socks5://HOST:PORT.")
                                           .arg(displayAddress(address)));
    }
    return QNetworkProxy(socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         static_cast<quint16>(url.port(socks ? 1080 : 80)), url.userName(), url.password());
}

} // namespace

Result<QNetworkProxy> proxyFor(const QUrl &url, const ProxySettings &settings)
{
    if (isLoopback(url) || settings.address == "none")
        return QNetworkProxy(QNetworkProxy::NoProxy);
    QString address = settings.address;
    for (const QByteArray &variable : {QByteArray(url.scheme().toUtf8() + "_proxy"), QByteArray("all_proxy")}) {
        if (address.isEmpty())
            address = proxyVariable(variable);
    }
    const QStringList exceptions =
        settings.exceptions + proxyVariable("no_proxy").replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    if (address.isEmpty() || std::ranges::any_of(exceptions, [&url](const QString &e) { return isExcepted(url, e); }))
        return QNetworkProxy(QNetworkProxy::NoProxy);
    return parseProxy(address);
}

} // namespace gatehouse
