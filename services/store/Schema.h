#pragma once

#include "models/Result.h"

namespace gatehouse {

class Database;

/// The format that this release writes. It covers the tables, the events' JSON and the actions' CBOR.
int storeFormatVersion();

/// Brings an empty or older store to the current format. A newer one is an error, and is not touched.
Result<> upgradeSchema(Database &database, const QString &file);

} // namespace gatehouse
