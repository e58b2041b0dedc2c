#pragma once

#include "models/Result.h"

#include <QDeadlineTimer>
#include <QHostAddress>

#include <stop_token>

namespace gatehouse {

/// False for loopback, private, link-local, multicast and reserved addresses, also where an IPv6 address wraps one.
bool isPublicAddress(const QHostAddress &address);

/// Blocking. At least one address, IPv4 first. Connect to one of these, since a second lookup may answer differently.
Result<QList<QHostAddress>> lookUpHost(const QString &host, std::stop_token stop, QDeadlineTimer deadline);

} // namespace gatehouse
