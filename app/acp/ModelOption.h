#pragma once

#include "models/Result.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

inline constexpr const char *ModelOptionId = "model";

/// A session's `configOptions`: the model in use, beside those that the settings name. `chosen` is empty for the
/// configured one. Asks no server.
nlohmann::json modelOptions(const QString &chosen);

/// As `provider:model`, if there is such a provider.
Result<QString> checkedModel(const QString &spec);

} // namespace gatehouse
