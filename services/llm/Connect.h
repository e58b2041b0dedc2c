#pragma once

#include "services/llm/ModelClient.h"
#include "services/llm/Providers.h"

namespace gatehouse {

class Budget;

/// What the command line or the window asks for, over what the configuration says.
struct ModelChoice {
    QString spec; ///< `provider:model` or a well-known bare name; empty for the configured model.
    std::optional<int> maxRetries;
    QByteArray parameters;          ///< From `--model-params`: a JSON object to merge into every request, or empty.
    QString effort;                 ///< Of reasoning; empty for the configured one.
    std::shared_ptr<Budget> budget; ///< Set if the thread's cost has a cap.
    bool mayExceedCap = false;      ///< Its requests count against the cap, but are never held back.

    /// Another model for the same thread. Parameters and effort were meant for this one.
    ModelChoice other(const QString &name) const { return {.spec = name, .maxRetries = maxRetries, .budget = budget}; }
};

/// Finds the model's provider, address and key; sends nothing, but starts `llama-server` for a model of that provider.
/// With nothing chosen or configured, a key for OpenAI, Anthropic or Gemini selects that provider's usual model;
/// failing that, Error::NoModel.
Result<std::unique_ptr<ModelClient>> connectModel(const ModelChoice &choice, const Config &config,
                                                  std::stop_token stop);

/// The provider's `params`, then the model's, then `overrides`, as one JSON object.
Result<QByteArray> requestParameters(const ModelSpec &spec, const Config &config, const QByteArray &overrides);

/// Has maskSecrets() hide every key in the environment and the key file. connectModel() does so too.
void registerKnownKeys(const Config &config);

} // namespace gatehouse
