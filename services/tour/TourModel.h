#pragma once

#include "services/llm/ModelClient.h"
#include "services/tour/TourScript.h"

#include <memory>

namespace gatehouse {

/// As `provider:model`.
QString tourModelSpec(TourScene scene);

/// The model that plays that scene's script, inside this program. Null for any other `spec`.
std::unique_ptr<ModelClient> tourModel(const QString &spec);

} // namespace gatehouse
