#pragma once

#include "models/Result.h"
#include "services/context/ContextRecord.h"

namespace gatehouse {

/// Blocking. The text of an entry of that thread, from the store if it has been shelved.
Result<QString> wholeText(const ContextEntry &entry, const QString &threadId);

} // namespace gatehouse
