#pragma once

#include "services/net/Http.h"
#include "services/sandbox/cloud/CloudAccount.h"

namespace gatehouse {

/// Adds the headers of AWS Signature Version 4. The URL's query may hold one item at most.
void signForAws(HttpRequest &request, const CloudCredentials &credentials, const QByteArray &service);

/// One message of an AWS event stream.
struct AwsEvent {
    HttpHeaders headers; ///< Those whose values are text.
    QByteArray payload;
};

/// Unset if the stream is cut off, or a checksum is wrong.
std::optional<QList<AwsEvent>> parseAwsEvents(QByteArrayView stream);

} // namespace gatehouse
