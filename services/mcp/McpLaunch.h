#pragma once

#include "models/Result.h"
#include "services/net/Proxy.h"

#include <QMap>
#include <QStringList>
#include <QUrl>

#include <chrono>

namespace gatehouse {

enum class McpTransportKind { Stdio, Http, Sse };

using ScriptDigests = QMap<QString, QString>; ///< By absolute path.

/// An OAuth client that the user registered, for a service that does not let programs register themselves.
struct OAuthClient {
    QString id;
    QString secret;
    quint16 port = 0; ///< Of its redirect address; 0 for any.
};

/// All that it takes to reach one server, with variables expanded. It holds secrets, so it is never shown.
struct McpLaunch {
    QString name;
    McpTransportKind transport = McpTransportKind::Stdio;

    QStringList command; ///< The program and its arguments.
    QMap<QString, QString> environment;
    QStringList hiddenVariables; ///< Those of ours that it does not inherit.
    QString folder;              ///< Empty for one that no project can write to.
    ScriptDigests scripts;       ///< Of a project's server. It starts only while they hold.

    QUrl url;
    QMap<QString, QString> headers;
    OAuthClient client;
    ProxySettings proxy;

    std::chrono::seconds startTimeout{30};
    std::chrono::seconds callTimeout{600};

    /// A header of the user's own takes the place of a sign-in.
    bool maySignIn() const
    {
        return transport != McpTransportKind::Stdio && !headers.keys().contains("authorization", Qt::CaseInsensitive);
    }
};

} // namespace gatehouse
