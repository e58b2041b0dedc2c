#pragma once

#include "services/sandbox/cloud/CloudAccount.h"

// Whether a provider lets us in, found out at no cost. Both block, and give the number of Gatehouse's sandboxes there.

namespace gatehouse {

Result<int> testProvider(const QString &name, const std::stop_token &stop);

/// Saves credentials and tests them. After a refusal or a stop, what was saved before is put back. What cannot be read
/// is not replaced.
Result<int> saveIfAccepted(const CloudAccount &account, const QStringList &values, const std::stop_token &stop);

} // namespace gatehouse
