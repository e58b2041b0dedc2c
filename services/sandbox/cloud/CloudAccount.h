#pragma once

#include "models/Result.h"
#include "services/config/Config.h"
#include "services/config/KeyStore.h"

#include <QUrl>

#include <stop_token>

namespace gatehouse {

struct SandboxProviderSettings;

/// One part of what a service needs to let us in.
struct CredentialField {
    QString label;
    QStringList variables; ///< The first that is set counts.
    bool isSecret = true;
};

/// How to reach one cloud service, and where its credentials are usually kept.
struct CloudAccount {
    QString name; ///< The provider's.
    QString title;
    QString usualAddress;
    QStringList addressVariables;
    QList<CredentialField> fields;

    /// Its name for `gatehouse auth`, where a model provider may have the plain one.
    QString keyName() const { return "sandbox-" + name; }
};

struct CloudCredentials {
    QUrl address;
    QStringList values; ///< One for each field. AWS may add a session token.
    QString region;     ///< For AWS.
};

struct CredentialSource {
    enum class Kind { None, Saved, Variables, Files };

    Kind kind = Kind::None;
    QString place; ///< The variable or the file. Empty for the keychain.

    QString describe() const;
};

const QList<CloudAccount> &cloudAccounts();
/// Null for a provider that has no account.
const CloudAccount *cloudAccountOf(const QString &provider);
/// Every variable that may hold a secret of one of them.
QStringList cloudSecretVariables();

// Saved credentials come first, then the variables, then the service's own files. All of these block.

/// Opens no keychain, and starts no program.
CredentialSource credentialSource(const CloudAccount &account, const SandboxProviderSettings &settings);
Error missingCredentials(const CloudAccount &account, const SandboxProviderSettings &settings);
Result<CloudCredentials> loadCredentials(const CloudAccount &account, const SandboxProviderSettings &settings,
                                         const std::stop_token &stop);
/// They are bound to the service's present address, and are sent to no other.
Result<KeyPlace> saveCredentials(const CloudAccount &account, const QStringList &values, const std::stop_token &stop);

/// Fails unless a key may be sent there: by HTTPS, or to this computer.
Result<QUrl> checkedAddress(const QString &address, const QString &title);
/// The value of the first of these variables that is set.
QString firstVariable(const QStringList &names);

} // namespace gatehouse
