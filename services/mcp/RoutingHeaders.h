#pragma once

#include "services/base/Json.h"
#include "services/net/Http.h"

namespace gatehouse {

/// The parts of a request that the stateless protocol repeats as headers: its method, its subject, and the arguments
/// that the tool's `schema` marks with `x-mcp-header`.
HttpHeaders routingHeaders(const QString &method, const Json &parameters, const Json &schema);

bool isHeaderName(const QString &name);

} // namespace gatehouse
