#pragma once

#include "services/llm/Endpoint.h"

namespace gatehouse {

/// A failed attempt: what to tell the user if it stays so, and whether another could go better.
struct Setback {
    Error error;
    QString retryCause; ///< A few words for the countdown. Empty if trying again is no use.
    std::optional<std::chrono::milliseconds> retryAfter;
    QString said;  ///< The server's own message, safe to show.
    QString words; ///< That and its codes, to be searched for what the server objects to.
};

/// `hasAnswered` tells a server that is restarting from an address that was never right.
Setback explainFailure(const HttpFailure &failure, const Endpoint &endpoint, bool hasAnswered);

/// For an error status, or for an error inside a stream, which is passed as the body of a 200. `model` may be empty.
Setback explainResponse(const HttpResponse &response, const Endpoint &endpoint, const QString &model);

/// For a successful response that is not of the endpoint's protocol.
Error notAModelServer(const Endpoint &endpoint);

} // namespace gatehouse
