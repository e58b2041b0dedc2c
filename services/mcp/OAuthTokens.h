#pragma once

#include "services/mcp/McpTransport.h"

#include <mutex>

namespace gatehouse {

using FormFields = QList<std::pair<QString, QString>>;

/// What a sign-in to one server has given, and where to renew it. It is kept in the key store, bound to the server's
/// name and address.
struct OAuthGrant {
    QString tokenEndpoint;
    QString resource;
    QString clientId;
    QString clientSecret;
    bool sendsSecretInForm = false;
    QString accessToken;
    QString refreshToken;
    qint64 renewAt = 0; ///< In seconds since 1970; 0 if the token names no end.
};

// All of these block.

/// Asks the token endpoint, and stores what it gives. Error::Auth if it declines.
Result<OAuthGrant> redeemGrant(OAuthGrant grant, FormFields fields, const McpLaunch &server, const Patience &patience);
/// Opens no keychain.
bool isSignedIn(const McpLaunch &server);
Result<> signOut(const McpLaunch &server);

Error signInNeeded(const QString &server);
QByteArray encodeForm(const FormFields &fields);

/// The tokens of one server, renewed as they run out. Safe from any thread.
class OAuthTokens {
public:
    explicit OAuthTokens(McpLaunch server) : m_server(std::move(server)) {}

    /// Empty if nobody has signed in. `refused` is one that the server has just turned down.
    Result<QString> accessToken(const QString &refused, const Patience &patience);
    /// The last that accessToken() gave, or nothing if that is at work. It does not block.
    QString tokenAtHand();

private:
    McpLaunch m_server;
    std::timed_mutex m_mutex;
    OAuthGrant m_grant;
};

} // namespace gatehouse
