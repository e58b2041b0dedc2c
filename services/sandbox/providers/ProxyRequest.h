#pragma once

#include <QString>

#include <optional>

namespace gatehouse {

/// What a client asks of an HTTP proxy.
struct ProxyRequest {
    QString host;
    int port = 0;
    /// The head to send to the host. Empty for CONNECT, after which the client speaks for itself.
    QByteArray forwarded;
};

/// `head` is all that comes before the blank line. Only CONNECT and whole http:// addresses are understood.
std::optional<ProxyRequest> parseProxyRequest(const QByteArray &head);

} // namespace gatehouse
