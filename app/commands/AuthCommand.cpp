#include "app/cli/CommandLine.h"
#include "app/cli/RunFlags.h"
#include "app/commands/KeyStatus.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Input.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/llm/Endpoint.h"
#include "services/net/Address.h"
#include "services/sandbox/cloud/CloudAccount.h"
#include "services/web/SearchTool.h"

#include <algorithm>

namespace gatehouse {
namespace {

const char *sourceName(KeySource::Kind kind)
{
    switch (kind) {
    case KeySource::Kind::Environment:
        return "environment";
    case KeySource::Kind::Keychain:
        return "keychain";
    case KeySource::Kind::File:
        return "file";
    case KeySource::Kind::None:
        break;
    }
    return "none";
}

Json keyToJson(const Provider &provider, const KeySource &key)
{
    return {{"provider", provider.name},
            {"source", sourceName(key.kind)},
            {"variable", key.variable.isEmpty() ? Json() : Json(key.variable)},
            {"required", provider.needsKey}};
}

const CloudAccount *accountNamed(const QString &keyName)
{
    const auto found = std::ranges::find(cloudAccounts(), keyName, &CloudAccount::keyName);
    return found == cloudAccounts().end() ? nullptr : &*found;
}

Report accountReport(const CloudAccount &account, const Config &config)
{
    using Kind = CredentialSource::Kind;
    const CredentialSource source = credentialSource(account, config.sandboxes.providers.value(account.name));
    const QMap<Kind, QString> names{{Kind::None, "none"},
                                    {Kind::Saved, source.place.isEmpty() ? "keychain" : "file"},
                                    {Kind::Variables, "environment"},
                                    {Kind::Files, "profile"}};
    return {source.describe(),
            {{"provider", account.keyName()},
             {"source", names.value(source.kind)},
             {"variable", source.kind == Kind::Variables ? Json(source.place) : Json()},
             {"required", true}},
            Exit{.code = source.kind == Kind::None ? 1 : 0}};
}

Result<Report> showAccount(const CloudAccount &account)
{
    return loadConfig().map([&account](const Config &config) {
        Report report = accountReport(account, config);
        report.text = account.keyName() + ": " + report.text + '\n';
        return report;
    });
}

Result<QStringList> obtainCredentials(const Arguments &arguments, const CloudAccount &account,
                                      const std::stop_token &stop)
{
    const bool fromVariables = arguments.flags.contains("--from-env");
    if (!fromVariables && !inputIsTerminal())
        return readPipedText(EmptyPipe::WaitAndSaySo, stop).map([](const QString &text) {
            return text.simplified().split(' ');
        });
    QStringList values;
    for (const CredentialField &field : account.fields) {
        const QString named = arguments.flags.value("--from-env");
        const Result<QString> value =
            fromVariables ? firstVariable(named.isEmpty() || !field.isSecret ? field.variables : QStringList{named})
                          : readHiddenLine(Tr::tr("%1 (not shown): ").arg(field.label), stop);
        if (!value)
            return failure(value.error());
        values << *value;
    }
    return values;
}

Result<Report> setCredentials(const Arguments &arguments, const CloudAccount &account)
{
    if (arguments.flags.contains("--base-url"))
        return Report{.exit = Exit::usage(
                          Tr::tr("--base-url: a sandbox provider's address is url, among its params in config.toml."))};
    const Interruptions interruptions;
    const Result<KeyPlace> place =
        obtainCredentials(arguments, account, interruptions.token()).and_then([&](const QStringList &values) {
            return saveCredentials(account, values, interruptions.token());
        });
    if (!place)
        return Report{.exit = interruptions.exit().value_or(Exit::failed(place.error()))};
    return showAccount(account);
}

Result<Report> listKeys(const Arguments & /*arguments*/)
{
    return loadConfig().map([](const Config &config) {
        Json data = Json::array();
        QList<QStringList> rows{{Tr::tr("PROVIDER"), Tr::tr("KEY", "an API key")}};
        for (const Provider &provider : QList(providers(config) << tavilyProvider(config))) {
            const KeySource key = keySource(provider);
            data.push_back(keyToJson(provider, key));
            const bool absent = key.kind == KeySource::Kind::None;
            rows.append(QStringList{oneLine(provider.name), absent ? Tr::tr("None.") : describeKey(provider, key)});
        }
        for (const CloudAccount &account : cloudAccounts()) {
            if (const Report report = accountReport(account, config); report.exit.code == 0) {
                data.push_back(report.data);
                rows.append(QStringList{account.keyName(), report.text});
            }
        }
        return Report{alignColumns(rows), data};
    });
}

/// Hands the provider that the operand names to `use`. A wrong name is a usage error.
template <typename Use>
Result<Report> withProvider(const Arguments &arguments, Use use)
{
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    const Provider tavily = tavilyProvider(*config);
    const QString name = arguments.operands.first();
    const Result<Provider> provider = name == tavily.name ? tavily : findProvider(name, *config);
    if (!provider)
        return Report{.exit = Exit::usage(provider.error().message)};
    return use(*provider, *config);
}

Result<Report> showKeyStatus(const Arguments &arguments)
{
    if (arguments.operands.isEmpty())
        return listKeys(arguments);
    if (const CloudAccount *account = accountNamed(arguments.operands.first()))
        return showAccount(*account);
    return withProvider(arguments, [](const Provider &provider, const Config & /*config*/) {
        const KeySource key = keySource(provider);
        return Report{provider.name + ": " + describeKey(provider, key) + '\n', keyToJson(provider, key),
                      Exit{.code = lacksKey(provider, key) ? 1 : 0}};
    });
}

Result<QString> obtainKey(const Arguments &arguments, const Provider &provider, const std::stop_token &stop)
{
    if (arguments.flags.contains("--from-env")) {
        const QString named = arguments.flags["--from-env"];
        QString key = qEnvironmentVariable(qPrintable(named.isEmpty() ? provider.keyVariable : named)).trimmed();
        // The name is not repeated back: after `--from-env $NAME` it is the key.
        if (key.isEmpty())
            return failure(Error::NotFound, Tr::tr("--from-env needs the name, without $, of a variable that is set."));
        return key;
    }
    Result<QString> key = inputIsTerminal()
                              ? readHiddenLine(Tr::tr("Key for %1 (not shown): ").arg(provider.displayName), stop)
                              : readPipedText(EmptyPipe::WaitAndSaySo, stop);
    if (key && key->isEmpty())
        return failure(Error::Invalid, Tr::tr("No key was given, so nothing was saved."));
    return key;
}

Report savedKeyReport(const Provider &provider, KeyPlace place)
{
    if (const KeySource used = keySource(provider); used.kind == KeySource::Kind::Environment)
        printWarning(Tr::tr("While %1 is set, it is used in place of the saved key.").arg(used.variable));
    const KeySource saved{.kind = place == KeyPlace::Keychain ? KeySource::Kind::Keychain : KeySource::Kind::File};
    return {provider.name + ": " + describeKey(provider, saved) + '\n', keyToJson(provider, saved)};
}

Result<KeyPlace> saveSearchKey(const Provider &service, const QString &typed, const std::stop_token &stop)
{
    return parseBaseUrl(service).and_then([&](const QUrl &url) {
        return cleanKey(typed, service.displayName).and_then([&](const QString &key) {
            return storeKey(service.name, originOf(url), key, stop);
        });
    });
}

Result<Report> setKey(const Arguments &arguments)
{
    if (const CloudAccount *account = accountNamed(arguments.operands.first()))
        return setCredentials(arguments, *account);
    return withProvider(arguments, [&](const Provider &provider, const Config &config) {
        const bool isSearch = provider.name == tavilyProvider(config).name;
        if (isSearch && arguments.flags.contains("--base-url"))
            return Report{.exit = Exit::usage(Tr::tr("--base-url: Tavily's address is the setting web.tavily_url."))};
        const Interruptions interruptions; // so that Ctrl+C gives the terminal its echo back
        const std::stop_token stop = interruptions.token();
        const Result<KeyPlace> place = obtainKey(arguments, provider, stop).and_then([&](const QString &key) {
            if (isSearch)
                return saveSearchKey(provider, key, stop);
            return saveKey({provider.name, arguments.flags.value("--base-url"), key}, config, stop);
        });
        if (!place)
            return Report{.exit = interruptions.exit().value_or(Exit::failed(place.error()))};
        return savedKeyReport(provider, *place);
    });
}

/// Takes any name, since a key may outlive its provider's entry in the settings.
Result<Report> removeKey(const Arguments &arguments)
{
    const QString name = arguments.operands.first();
    return removeStoredKey(name).map([&name] {
        return Report{Tr::tr("Removed the saved key of %1.").arg(name) + '\n', {{"provider", name}, {"removed", true}}};
    });
}

Result<Report> showKeyPath(const Arguments & /*arguments*/)
{
    return Report{keyFile() + '\n', {{"path", keyFile()}}};
}

} // namespace

Subcommand authCommand()
{
    const QList<Flag> setFlags{{"--from-env", "[NAME]", Tr::tr("Take it from this variable, or the usual one")},
                               {"--base-url", "URL", Tr::tr("Save the server's address with it")}};
    return {"auth",
            Tr::tr("Save and remove API keys"),
            {{"list,ls", "", Tr::tr("Say where each provider's key comes from"), listKeys},
             {"status", "[PROVIDER]", Tr::tr("The same for one; exits 1 if it lacks its key"), showKeyStatus},
             {"set", "PROVIDER", Tr::tr("Save a key, typed unseen or piped in"), setKey, setFlags},
             {"remove,rm,delete", "PROVIDER", Tr::tr("Forget a saved key"), removeKey},
             {"path", "", Tr::tr("Print the path of the list of saved keys"), showKeyPath}},
            {},
            '\n' + describeFlagsOfRun(modelFlags())};
}

} // namespace gatehouse
