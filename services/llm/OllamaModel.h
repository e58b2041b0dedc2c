#pragma once

#include "services/llm/Endpoint.h"

namespace gatehouse {

struct OllamaModel {
    qint64 contextWindow = 0; ///< The size to ask for; 0 if that is unknown.
    bool isBlind = false;     ///< It takes no pictures, and would ignore them in silence.
};

/// Finds a context size for a model: `wanted` unless that is 0, else its Modelfile's, else the server's, but then no
/// less than agents need. It may load the model. Nothing if the server cannot be reached.
std::optional<OllamaModel> surveyOllamaModel(HttpClient &http, const Endpoint &endpoint, const QString &model,
                                             qint64 wanted, const std::stop_token &stop);

} // namespace gatehouse
