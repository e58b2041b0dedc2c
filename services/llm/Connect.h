#pragma once

#include "services/config/Config.h"
#include "services/llm/ModelClient.h"

namespace gatehouse {

/// What the command line or the window asks for, over what the configuration says.
struct ModelChoice {
    QString spec; ///< `provider:model` or a well-known bare name; empty for the configured model.
    std::optional<int> maxRetries;
    QByteArray parameters; ///< From `--model-params`: a JSON object to merge into every request, or empty.
};

/// Finds the model's provider, address and key; sends nothing. Error::NoModel if nothing is chosen or configured.
Result<std::unique_ptr<ModelClient>> connectModel(const ModelChoice &choice, const Config &config,
                                                  std::stop_token stop);

/// The environment variables that may hold a provider's key. Commands never inherit them.
QStringList keyVariables(const Config &config);

} // namespace gatehouse
