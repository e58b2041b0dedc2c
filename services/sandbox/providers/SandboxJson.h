#pragma once

#include "models/sandbox/SandboxSpec.h"

#include <nlohmann/json_fwd.hpp>

// As records and provider programs have these values. What is missing or of another type reads as unset.

namespace gatehouse {

nlohmann::json specToJson(const SandboxSpec &spec);
SandboxSpec specFromJson(const nlohmann::json &object);

nlohmann::json networkToJson(const NetworkPolicy &network);
std::optional<NetworkPolicy> networkFromJson(const nlohmann::json &object);

nlohmann::json refusalsToJson(const QList<RefusedHost> &refusals);
QList<RefusedHost> refusalsFromJson(const nlohmann::json &array);

QStringList textsFromJson(const nlohmann::json &array);

} // namespace gatehouse
