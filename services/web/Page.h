#pragma once

#include "services/gate/Permit.h"
#include "services/net/Http.h"

namespace gatehouse {

/// What is read of a page at most.
inline constexpr qsizetype LargestPageBytes = qsizetype{4} << 20U;

struct PageLimits {
    std::chrono::seconds timeout{30};
    ProxySettings proxy;
    std::stop_token stop;
};

/// Makes the permitted WebRequest, and follows no redirect. The body ends soon after LargestPageBytes. Error::Denied
/// if the host has an address that is not public and the request does not allow that.
Result<HttpResponse> downloadPage(Permit permit, const PageLimits &limits);

/// For the model: why nothing was sent to this host, and what would allow it.
QString privateHostRefusal(const QString &host);

/// The body as text in its own encoding, and as Markdown if it is HTML. An error if it is not text.
Result<QString> pageText(const HttpResponse &response, const QUrl &url, const PageLimits &limits);

/// For the model: why there is no response.
Error webFailure(const HttpFailure &fault, const QString &host, std::chrono::seconds timeout);

} // namespace gatehouse
