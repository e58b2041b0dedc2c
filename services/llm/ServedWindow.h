#pragma once

#include "services/llm/Endpoint.h"

namespace gatehouse {

/// The context size, in tokens, with which a local server has loaded a model; 0 if it does not say so promptly.
qint64 askServedWindow(HttpClient &http, const Endpoint &endpoint, const QString &model, const std::stop_token &stop);

} // namespace gatehouse
