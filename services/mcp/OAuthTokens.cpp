#include "services/mcp/OAuthTokens.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/config/KeyStore.h"
#include "services/config/PrivateFile.h"
#include "services/mcp/McpEndpoint.h"
#include "services/net/Address.h"

#include <QDateTime>
#include <QScopeGuard>

namespace gatehouse {

// NOLINTNEXTLINE(misc-use-internal-linkage): found by the library through the type's namespace.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OAuthGrant, tokenEndpoint, resource, clientId, clientSecret, sendsSecretInForm,
                                   accessToken, refreshToken, renewAt)

namespace {

QString keyNameOf(const McpLaunch &server)
{
    return "mcp:" + server.name + u':' + originOf(server.url) + server.url.path(QUrl::FullyEncoded);
}

void maskGrant(const OAuthGrant &grant)
{
    for (const QString &secret : {grant.accessToken, grant.refreshToken, grant.clientSecret})
        registerSecret(secret);
}

/// An empty one if none is stored, or if it is damaged: signing in mends both.
Result<OAuthGrant> storedGrant(const McpLaunch &server, const std::stop_token &stop)
{
    const Result<QString> key = readStoredKey(keyNameOf(server), stop);
    if (!key)
        return key.error().kind == Error::NotFound ? Result<OAuthGrant>() : failure(key.error());
    try {
        auto grant = parseJson(QByteArray::fromBase64(key->toLatin1())).get<OAuthGrant>();
        maskGrant(grant);
        return grant;
    } catch (const Json::exception &) {
        return OAuthGrant();
    }
}

HttpRequest tokenRequest(const OAuthGrant &grant, FormFields fields)
{
    HttpRequest request{
        .url = QUrl(grant.tokenEndpoint),
        .headers = {{"content-type", "application/x-www-form-urlencoded"}, {"accept", "application/json"}},
        .isOnce = true};
    fields += FormFields{{"client_id", grant.clientId}, {"resource", grant.resource}};
    if (!grant.clientSecret.isEmpty() && grant.sendsSecretInForm) {
        fields.append({"client_secret", grant.clientSecret});
    } else if (!grant.clientSecret.isEmpty()) {
        const QByteArray pair =
            QUrl::toPercentEncoding(grant.clientId) + ':' + QUrl::toPercentEncoding(grant.clientSecret);
        request.headers.insert("authorization", "Basic " + pair.toBase64());
    }
    request.body = encodeForm(fields);
    return request;
}

} // namespace

Result<OAuthGrant> redeemGrant(OAuthGrant grant, FormFields fields, const McpLaunch &server, const Patience &patience)
{
    HttpRequest request = tokenRequest(grant, std::move(fields));
    request.proxy = server.proxy;
    const Result<HttpResponse> response = exchangeHttp(request, patience);
    if (!response)
        return failure(response.error());
    if (!response->succeeded())
        return failure(response->status < 429 ? Error::Auth : Error::Network, refusalIn(*response).message);

    const Json answer = parseJson(response->body);
    grant.accessToken = textOf(answer, "access_token");
    grant.refreshToken = textOf(answer, "refresh_token", grant.refreshToken);
    maskGrant(grant);
    const auto isPrintable = [](QChar c) { return c > u' ' && c <= u'~'; };
    if (grant.accessToken.isEmpty() || !std::ranges::all_of(grant.accessToken, isPrintable))
        return failure(Error::Auth, Tr::tr("The sign-in service gave no usable token."));
    constexpr qint64 LongestLife = qint64{10} * 365 * 86400;
    const qint64 life = std::min(integerOf(answer, "expires_in"), LongestLife);
    grant.renewAt = life > 0 ? QDateTime::currentSecsSinceEpoch() + life - std::min<qint64>(life / 2, 60) : 0;

    // In Base64, so that the key file holds nothing that masking the whole would miss. It is not stopped: the token
    // that it replaces may be spent.
    const QString key = QString::fromLatin1(dumpJson(grant).toBase64());
    return storeKey(keyNameOf(server), originOf(server.url), key).map([&grant](KeyPlace) { return grant; });
}

bool isSignedIn(const McpLaunch &server)
{
    const QList<StoredKey> keys = storedKeys().value_or(QList<StoredKey>());
    return std::ranges::find(keys, keyNameOf(server), &StoredKey::provider) != keys.end();
}

Result<> signOut(const McpLaunch &server)
{
    if (!isSignedIn(server))
        return failure(Error::NotFound, Tr::tr("You are not signed in to %1.").arg(server.name));
    return removeStoredKey(keyNameOf(server));
}

Error signInNeeded(const QString &server)
{
    return {Error::Auth,
            Tr::tr("The server wants a sign-in. Use /mcp in the window, or run: gatehouse mcp login %1").arg(server)};
}

QByteArray encodeForm(const FormFields &fields)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : fields) {
        if (!value.isEmpty())
            pairs.append(name.toLatin1() + '=' + QUrl::toPercentEncoding(value));
    }
    return pairs.join('&');
}

QString OAuthTokens::tokenAtHand()
{
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    return lock.owns_lock() ? m_grant.accessToken : QString();
}

Result<QString> OAuthTokens::accessToken(const QString &refused, const Patience &patience)
{
    while (!m_mutex.try_lock_for(std::chrono::milliseconds(100))) {
        if (patience.stop.stop_requested() || patience.deadline.hasExpired())
            return failure(patience.exhausted());
    }
    const auto unlock = qScopeGuard([this] { m_mutex.unlock(); });
    const auto isGood = [&] {
        return !m_grant.accessToken.isEmpty() && m_grant.accessToken != refused &&
               (m_grant.renewAt == 0 || QDateTime::currentSecsSinceEpoch() < m_grant.renewAt);
    };
    if (isGood())
        return m_grant.accessToken;
    if (!isSignedIn(m_server))
        return QString();

    // A refresh token may be good only once, and another Gatehouse may be using it, or have done so.
    const auto turn = lockSettingsFile(dataFolder() + "/mcp-renewal");
    const Result<OAuthGrant> stored = storedGrant(m_server, patience.stop);
    if (!stored)
        return failure(stored.error());
    m_grant = *stored;
    if (isGood() || m_grant.refreshToken.isEmpty())
        return m_grant.accessToken;
    if (!turn)
        return failure(turn.error());
    // Not stopped with the request that needs it: to drop the answer would be to lose the sign-in.
    constexpr std::chrono::seconds TimeToRenew{15};
    const Result<OAuthGrant> renewed =
        redeemGrant(m_grant, {{"grant_type", "refresh_token"}, {"refresh_token", m_grant.refreshToken}}, m_server,
                    {{}, QDeadlineTimer(TimeToRenew)});
    if (!renewed && renewed.error().kind == Error::Timeout)
        return failure(Error::Network, Tr::tr("The sign-in service did not answer in time."));
    if (!renewed)
        return failure(renewed.error().kind == Error::Auth ? signInNeeded(m_server.name) : renewed.error());
    m_grant = *renewed;
    return m_grant.accessToken;
}

} // namespace gatehouse
