#include "services/net/PublicAddress.h"

#include "models/Tr.h"
#include "services/base/Wait.h"

#include <QHostInfo>
#include <QtEndian>

namespace gatehouse {
namespace {

bool liesInAny(const QHostAddress &address, std::initializer_list<const char *> subnets)
{
    return std::ranges::any_of(
        subnets, [&address](const char *subnet) { return address.isInSubnet(QHostAddress::parseSubnet(subnet)); });
}

bool isPublicV4(quint32 address)
{
    return !liesInAny(QHostAddress(address),
                      {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
                       "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15",
                       "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3"});
}

} // namespace

bool isPublicAddress(const QHostAddress &address)
{
    if (address.protocol() == QHostAddress::IPv4Protocol)
        return isPublicV4(address.toIPv4Address());
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    const auto wrappedAt = [&bytes](int offset) { return qFromBigEndian<quint32>(&bytes.c[offset]); };
    if (liesInAny(address, {"::ffff:0:0/96", "64:ff9b::/96"})) // mapped, and NAT64
        return isPublicV4(wrappedAt(12));
    if (liesInAny(address, {"2002::/16"})) // 6to4
        return isPublicV4(wrappedAt(2));
    return liesInAny(address, {"2000::/3"}) && !liesInAny(address, {"2001::/23", "2001:db8::/32", "3fff::/20"});
}

Result<QList<QHostAddress>> lookUpHost(const QString &host, std::stop_token stop, QDeadlineTimer deadline)
{
    if (const QHostAddress literal(host); !literal.isNull())
        return QList{literal};

    Wait wait(std::move(stop));
    std::optional<QHostInfo> found;
    QObject receiver; // an answer that comes too late goes with it
    QHostInfo::lookupHost(host, &receiver, [&](const QHostInfo &info) {
        found = info;
        wait.wake();
    });
    if (wait.until([&found] { return found.has_value(); }, deadline) == Wait::End::Stopped)
        return failure(Error::stopped());
    if (!found)
        return failure(Error::Timeout, Tr::tr("The name %1 could not be looked up in time.").arg(host));

    QList<QHostAddress> addresses = found->addresses();
    if (addresses.isEmpty())
        return failure(Error::Network,
                       Tr::tr("The name %1 could not be looked up: %2").arg(host, found->errorString()));
    std::ranges::partition(
        addresses, [](const QHostAddress &address) { return address.protocol() == QHostAddress::IPv4Protocol; });
    return addresses;
}

} // namespace gatehouse
