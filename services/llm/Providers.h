#pragma once

#include "services/config/Config.h"

namespace gatehouse {

/// A service that runs models: a preset, with the user's settings and the environment applied, or the user's own.
struct Provider {
    QString name; ///< The part before the colon in `provider:model`.
    QString displayName;
    QString protocol = "openai";
    QString baseUrl; ///< Empty until the user gives one, for `custom`.
    QString baseUrlVariable;
    QString apiVersion; ///< Azure's.
    QString keyVariable;
    QString keyPage;        ///< Where a person gets a key.
    bool needsKey = false;  ///< False for servers that may well take requests without one.
    bool local = false;     ///< A program that people run themselves.
    QStringList models;     ///< Those named in the user's settings.
    int timeoutSeconds = 0; ///< The longest silence, before a reply or within one.
    int maxRetries = 0;
    QString proxy;
    QStringList noProxy;
};

/// The preset for any OpenAI-compatible server whose address the user types.
inline constexpr QLatin1StringView CustomProvider("custom");

/// Its models are files or names that Gatehouse runs `llama-server` on. With no address, it is not among providers().
inline constexpr QLatin1StringView LlamaProvider("llama-server");

/// The names that stand for a provider without any settings.
QStringList builtInProviderNames();

/// The enabled providers: presets first, the usual ones leading, then the user's own. Does no I/O.
QList<Provider> providers(const Config &config);

/// Error::NotFound suggests the nearest name.
Result<Provider> findProvider(const QString &name, const Config &config);

/// The protocol that a provider would speak at this address: a preset's own is only for its own service.
QString protocolAt(const QString &provider, const QString &address, const Config &config);

struct ModelSpec {
    QString provider;
    QString model;

    QString toString() const { return provider + ':' + model; }
};

/// Takes `provider:model`, or a bare name that is well known or listed in the user's settings.
Result<ModelSpec> parseModelSpec(const QString &spec, const Config &config);

/// In tokens, from the user's settings or the table of known models; 0 if unknown.
qint64 knownContextWindow(const ModelSpec &spec, const Config &config);

/// The environment variables that may hold a provider's key. Commands never inherit them.
QStringList keyVariables(const Config &config);

} // namespace gatehouse
