#pragma once

#include "models/sandbox/NetworkPolicy.h"
#include "services/net/Proxy.h"

#include <QHostAddress>
#include <QThread>

#include <functional>
#include <memory>

namespace gatehouse {

using AddressRule = std::function<bool(const QHostAddress &)>;

/// Whether it is on the public Internet, and not one of this computer's own.
bool isBeyondThisNetwork(const QHostAddress &address);

/// These are called on the proxy's thread.
struct ProxyRules {
    std::function<NetworkPolicy()> policy; ///< Asked for each connection, so that a change takes effect at once.
    std::function<void(const RefusedHost &)> refuse;
    AddressRule mayReach = isBeyondThisNetwork; ///< Must hold for every address that a name resolves to.
    ProxySettings upstream;                     ///< The user's own proxy, if there is one.
};

/// An HTTP proxy on a Unix socket, which is a confined program's only way out. It serves from a thread of its own for
/// as long as it lives. A name that is not allowed is not even looked up.
class AllowlistProxy : QThread {
public:
    /// The socket is made in `folder`, whose path may be of any length.
    static Result<std::shared_ptr<AllowlistProxy>> open(const QString &folder, ProxyRules rules);

    AllowlistProxy(int listener, QString socket, ProxyRules rules);
    ~AllowlistProxy() override;
    Q_DISABLE_COPY_MOVE(AllowlistProxy)

    const QString &socket() const { return m_socket; }

private:
    void run() override;

    int m_listener;
    QString m_socket;
    ProxyRules m_rules;
};

} // namespace gatehouse
