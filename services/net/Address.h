#pragma once

#include <QUrl>

namespace gatehouse {

/// Whether the host is this computer, judged without a name lookup.
bool isLoopback(const QUrl &url);

/// Scheme, host and port: what a key is bound to.
QString originOf(const QUrl &url);

/// An address fit to be shown or logged: without its user name, password or query.
QString displayAddress(const QString &address);

} // namespace gatehouse
