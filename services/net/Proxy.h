#pragma once

#include "models/Result.h"

#include <QNetworkProxy>
#include <QStringList>

namespace gatehouse {

struct ProxySettings {
    QString address;        ///< Empty to follow the environment, `none` to connect directly.
    QStringList exceptions; ///< Besides those in `no_proxy`.
};

/// The way to `url`: by the settings, else by https_proxy, http_proxy and all_proxy. Loopback is never proxied.
Result<QNetworkProxy> proxyFor(const QUrl &url, const ProxySettings &settings);

} // namespace gatehouse
