#pragma once

#include "services/config/KeyStore.h"
#include "services/llm/Connect.h"
#include "services/llm/LlamaServer.h"
#include "services/llm/Providers.h"

// What the setup page, the model picker, `auth` and `doctor` ask. Every call but configuredModel() blocks, and may be
// made on any thread other than the GUI's.

namespace gatehouse {

/// The model that the user has chosen, by flag or in the settings. Empty if none, which calls for the setup page.
QString configuredModel(const ModelChoice &choice, const Config &config);

/// Where a provider's key would come from. Found without opening the keychain.
struct KeySource {
    enum class Kind { None, Environment, Keychain, File };

    Kind kind = Kind::None;
    QString variable; ///< For Environment.
};

KeySource keySource(const Provider &provider);

struct KeyedProvider {
    Provider provider;
    KeySource key;
};

QList<KeyedProvider> providersWithKeys(const Config &config);

struct ModelInUse {
    ModelSpec spec;
    Provider provider;
    KeySource key;
    qint64 contextWindow = 0;
};

/// What connectModel() would use. Sends nothing.
Result<ModelInUse> modelInUse(const ModelChoice &choice, const Config &config);

struct LocalServer {
    Provider provider;
    QStringList models; ///< Empty if it runs but has none yet.
};

/// Those of Config::localServers that answer within two seconds. They are asked side by side.
QList<LocalServer> findLocalServers(const Config &config, std::stop_token stop = {});

/// A choice that is not saved yet.
struct Candidate {
    QString provider;
    QString baseUrl; ///< As typed; empty for the provider's own. No saved or environment key goes to another host.
    QString key;     ///< As typed; empty for the one that the provider already has.
    QString model;   ///< Not needed by listModels().
};

/// The names, without `provider:`, of the chat models on offer, led by those in the user's settings.
Result<QStringList> listModels(const Candidate &candidate, const Config &config, std::stop_token stop = {});

/// Sends one short request, with a tool on offer, and does not retry.
Result<> testModel(const Candidate &candidate, const Config &config, std::stop_token stop = {});

/// Starts `llama-server` on a file or a name. If the model then answers, it stays running and becomes the default,
/// whose `provider:model` is the result.
Result<QString> setUpLlamaModel(const QString &typed, const Config &config, const LlamaProgressSink &progress,
                                const std::stop_token &stop);

/// Saves the address and key, if given, and makes the model the default. Says where the key went, if there was one.
/// Load the configuration again afterwards.
Result<std::optional<KeyPlace>> saveChoice(const Candidate &candidate, const Config &config, std::stop_token stop = {});

/// Saves the key, and the address if given, and leaves the choice of model alone.
Result<KeyPlace> saveKey(const Candidate &candidate, const Config &config, std::stop_token stop = {});

/// For the model picker: makes `provider:model` the default for new threads.
Result<> saveDefaultModel(const QString &spec);

} // namespace gatehouse
