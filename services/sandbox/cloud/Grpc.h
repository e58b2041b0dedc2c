#pragma once

#include "services/sandbox/cloud/CloudCall.h"
#include "services/sandbox/cloud/Protobuf.h"

namespace gatehouse {

/// A unary or server-streaming gRPC call to `request.path`, over Qt's HTTP/2. Its status fails as HTTP's would.
Result<QList<Proto>> callGrpc(CloudCall &call, CloudRequest request, const Proto &message);

} // namespace gatehouse
