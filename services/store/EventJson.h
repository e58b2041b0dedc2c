#pragma once

#include "models/Event.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// An event as one object with a `type`. This is the store's format, and what `--json` and exports print.
nlohmann::json eventToJson(const Event &event);
Result<Event> eventFromJson(const nlohmann::json &value);

QString nameOf(CriterionStatus status);
QString nameOf(Mode mode);
QString nameOf(ToolStatus status);
QString nameOf(Graded::Verdict verdict);
nlohmann::json usageToJson(const Usage &usage);
nlohmann::json errorToJson(const Error &error);

} // namespace gatehouse
