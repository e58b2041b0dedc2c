#include "services/sandbox/cloud/CloudAccount.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/llm/Endpoint.h"
#include "services/net/Address.h"
#include "services/sandbox/cloud/AccountFiles.h"
#include "services/text/Invisible.h"

#include <algorithm>

namespace gatehouse {

namespace {

Result<QUrl> addressOfAccount(const CloudAccount &account, const SandboxProviderSettings &settings)
{
    const Json parameters = parseJson(settings.parameters);
    QString address = textOf(parameters, "url", firstVariable(account.addressVariables));
    if (address.isEmpty())
        address = account.name == "agentcore" ? account.usualAddress.arg(awsRegion(settings)) : account.usualAddress;
    while (address.endsWith('/'))
        address.chop(1);
    return checkedAddress(address, account.title);
}

/// Vercel's OIDC token names its team and project itself.
QStringList valuesInOidcToken()
{
    const QString token = firstVariable({"VERCEL_OIDC_TOKEN"});
    const Json claims =
        parseJson(QByteArray::fromBase64(token.section('.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding));
    const QStringList values{token, textOf(claims, "owner_id"), textOf(claims, "project_id")};
    return values.contains(QString()) ? QStringList() : values;
}

/// All of them, or none.
QStringList valuesInVariables(const CloudAccount &account)
{
    QStringList values;
    for (const CredentialField &field : account.fields)
        values << firstVariable(field.variables);
    if (values.contains(QString()))
        return account.name == "vercel" ? valuesInOidcToken() : QStringList();
    if (const QString token = firstVariable({"AWS_SESSION_TOKEN"}); account.name == "agentcore" && !token.isEmpty())
        values << token;
    return values;
}

Error credentialsWanted(const CloudAccount &account)
{
    QStringList variables;
    for (const CredentialField &field : account.fields)
        variables << field.variables.first();
    return {Error::Auth,
            Tr::tr("%1 needs credentials. Set %2, or save them in the window or with \"gatehouse auth set %3\".")
                .arg(account.title, variables.join(", "), account.keyName())};
}

/// A profile that config.toml names is meant, whatever the shell holds.
bool namesProfile(const CloudAccount &account, const SandboxProviderSettings &settings)
{
    return (account.name == "agentcore" || account.name == "modal") &&
           parseJson(settings.parameters).contains("profile");
}

CredentialSource unsavedSource(const CloudAccount &account, const SandboxProviderSettings &settings)
{
    if (!namesProfile(account, settings) && !valuesInVariables(account).isEmpty()) {
        const QStringList names = account.fields.first().variables + QStringList{"VERCEL_OIDC_TOKEN"};
        const auto isSet = [](const QString &name) { return !firstVariable({name}).isEmpty(); };
        return {CredentialSource::Kind::Variables, *std::ranges::find_if(names, isSet)};
    }
    const QString file = accountFileOf(account.name, settings);
    return {file.isEmpty() ? CredentialSource::Kind::None : CredentialSource::Kind::Files, file};
}

Result<QStringList> cleanValues(const CloudAccount &account, QStringList values)
{
    if (values.size() < account.fields.size())
        return failure(credentialsWanted(account));
    for (qsizetype index = 0; index < values.size(); ++index) {
        const bool isSecret = index >= account.fields.size() || account.fields.at(index).isSecret;
        // A team's name must not be masked wherever it occurs.
        const Result<QString> clean =
            isSecret ? cleanKey(values.at(index), account.title) : values.at(index).simplified();
        if (!clean || clean->isEmpty() || clean->contains(' '))
            return failure(clean ? credentialsWanted(account) : clean.error());
        values[index] = *clean;
    }
    return values;
}

Result<QStringList> valuesOfAccount(const CloudAccount &account, const SandboxProviderSettings &settings,
                                    const std::stop_token &stop)
{
    const CredentialSource::Kind unsaved = unsavedSource(account, settings).kind;
    if (credentialSource(account, settings).kind == CredentialSource::Kind::Saved) {
        const Result<QString> saved = readStoredKey(account.keyName(), stop);
        // Over ssh the desktop's keychain is out of reach, and a variable is how one gets by.
        if (saved || saved.error().kind == Error::Cancelled || unsaved == CredentialSource::Kind::None)
            return saved.map([](const QString &text) { return text.split(' '); });
    }
    if (unsaved == CredentialSource::Kind::None)
        return failure(missingCredentials(account, settings));
    if (unsaved == CredentialSource::Kind::Files)
        return valuesInAccountFile(account.name, settings, stop);
    return valuesInVariables(account);
}

} // namespace

QString CredentialSource::describe() const
{
    if (kind == Kind::None)
        return Tr::tr("None.");
    return place.isEmpty() ? Tr::tr("Its credentials are in the system keychain.")
                           : Tr::tr("Its credentials come from %1.").arg(place);
}

const QList<CloudAccount> &cloudAccounts()
{
    // The labels are what each service's own console calls them, in any language.
    static const QList<CloudAccount> accounts{
        {"langsmith",
         "LangSmith",
         "https://api.smith.langchain.com",
         {"LANGSMITH_ENDPOINT", "LANGCHAIN_ENDPOINT"},
         {{"API key", {"LANGSMITH_SANDBOX_API_KEY", "LANGSMITH_API_KEY", "LANGCHAIN_API_KEY"}}}},
        {"agentcore",
         "AgentCore",
         "https://bedrock-agentcore.%1.amazonaws.com",
         {"BEDROCK_AGENTCORE_DP_ENDPOINT", "AWS_ENDPOINT_URL_BEDROCK_AGENTCORE"},
         {{"Access key ID", {"AWS_ACCESS_KEY_ID"}, false}, {"Secret access key", {"AWS_SECRET_ACCESS_KEY"}}}},
        {"daytona", "Daytona", "https://app.daytona.io/api", {"DAYTONA_API_URL"}, {{"API key", {"DAYTONA_API_KEY"}}}},
        {"modal",
         "Modal",
         "https://api.modal.com",
         {"MODAL_SERVER_URL"},
         {{"Token ID", {"MODAL_TOKEN_ID"}, false}, {"Token secret", {"MODAL_TOKEN_SECRET"}}}},
        {"runloop", "Runloop", "https://api.runloop.ai", {"RUNLOOP_BASE_URL"}, {{"API key", {"RUNLOOP_API_KEY"}}}},
        {"vercel",
         "Vercel",
         "https://vercel.com/api",
         {},
         {{"Token", {"VERCEL_TOKEN"}},
          {"Team ID", {"VERCEL_TEAM_ID"}, false},
          {"Project ID", {"VERCEL_PROJECT_ID"}, false}}},
        {"e2b",
         "E2B",
         "https://api." + qEnvironmentVariable("E2B_DOMAIN", "e2b.app"),
         {"E2B_API_URL"},
         {{"API key", {"E2B_API_KEY"}}}},
    };
    return accounts;
}

const CloudAccount *cloudAccountOf(const QString &provider)
{
    const auto found = std::ranges::find(cloudAccounts(), provider, &CloudAccount::name);
    return found == cloudAccounts().end() ? nullptr : &*found;
}

QStringList cloudSecretVariables()
{
    QStringList names{"AWS_SESSION_TOKEN", "VERCEL_OIDC_TOKEN"};
    for (const CloudAccount &account : cloudAccounts()) {
        for (const CredentialField &field : account.fields)
            names += field.isSecret ? field.variables : QStringList();
    }
    return names;
}

CredentialSource credentialSource(const CloudAccount &account, const SandboxProviderSettings &settings)
{
    const QString origin = addressOfAccount(account, settings).map(originOf).value_or(QString());
    for (const StoredKey &stored : storedKeys().value_or(QList<StoredKey>())) {
        if (stored.provider == account.keyName() && stored.origin == origin)
            return {CredentialSource::Kind::Saved, stored.place == KeyPlace::File ? keyFile() : QString()};
    }
    return unsavedSource(account, settings);
}

Error missingCredentials(const CloudAccount &account, const SandboxProviderSettings &settings)
{
    if (!namesProfile(account, settings))
        return credentialsWanted(account);
    return {Error::Auth,
            Tr::tr("%1 has no profile \"%2\" on this computer. Add it, or correct params.profile in config.toml.")
                .arg(account.title, textOf(parseJson(settings.parameters), "profile"))};
}

Result<CloudCredentials> loadCredentials(const CloudAccount &account, const SandboxProviderSettings &settings,
                                         const std::stop_token &stop)
{
    return addressOfAccount(account, settings).and_then([&](const QUrl &address) {
        return valuesOfAccount(account, settings, stop)
            .and_then([&](const QStringList &values) { return cleanValues(account, values); })
            .map([&](const QStringList &values) {
                return CloudCredentials{address, values, account.name == "agentcore" ? awsRegion(settings) : QString()};
            });
    });
}

Result<KeyPlace> saveCredentials(const CloudAccount &account, const QStringList &values, const std::stop_token &stop)
{
    const Result<QStringList> clean = cleanValues(account, values);
    if (values.size() != account.fields.size() || !clean) {
        QStringList labels;
        for (const CredentialField &field : account.fields)
            labels << field.label;
        return failure(
            Error::Invalid,
            Tr::tr("Nothing was saved. %1 needs these, each as one word: %2.").arg(account.title, labels.join(", ")));
    }
    return loadConfig()
        .and_then([&](const Config &config) {
            return addressOfAccount(account, config.sandboxes.providers.value(account.name));
        })
        .and_then([&](const QUrl &address) {
            return storeKey(account.keyName(), originOf(address), clean->join(' '), stop);
        });
}

Result<QUrl> checkedAddress(const QString &address, const QString &title)
{
    QUrl url(address);
    if (url.isValid() && !url.host().isEmpty() &&
        (url.scheme() == "https" || (url.scheme() == "http" && isLoopback(url))))
        return url;
    return failure(Error::Invalid, Tr::tr("The credentials for %1 are not sent to \"%2\", which is no https address.")
                                       .arg(title, revealInvisible(displayAddress(address))));
}

QString firstVariable(const QStringList &names)
{
    for (const QString &name : names) {
        if (QString value = qEnvironmentVariable(qPrintable(name)).trimmed(); !value.isEmpty())
            return value;
    }
    return {};
}

} // namespace gatehouse
