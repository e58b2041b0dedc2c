#pragma once

#include "models/Result.h"

#include <stop_token>

namespace gatehouse {

/// Runs gatehouse-keychain, which alone links the keychain's many libraries. `verb` is read, write or delete. The key
/// travels on its standard input and output.
Result<QString> askKeychain(const QString &verb, const QString &entry, const QString &key, const std::stop_token &stop);

} // namespace gatehouse
