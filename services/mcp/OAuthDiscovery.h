#pragma once

#include "services/mcp/McpTransport.h"

namespace gatehouse {

/// Where and how one signs in to a server.
struct OAuthService {
    QString issuer;
    QString resource; ///< What the tokens are for.
    QString scope;
    QUrl authorization;
    QUrl token;
    QUrl registration; ///< Empty if programs cannot register themselves.
    bool namesIssuerInRedirect = false;
    bool takesSecretInForm = false;
};

/// Blocking. Follows the server's challenge to its metadata (RFC 9728) and on to its sign-in service's (RFC 8414).
/// Every address is HTTPS, unless it and the server are both on this computer.
Result<OAuthService> discoverOAuth(const McpLaunch &server, const Patience &patience);

} // namespace gatehouse
