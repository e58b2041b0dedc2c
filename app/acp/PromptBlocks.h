#pragma once

#include "models/Event.h"
#include "models/Result.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// The message in the content blocks of a prompt. Only text blocks count as typed: pictures and resources become
/// attachments. A file that is linked, or secret, becomes an `@file`, so that it is read through the gate. Blocking.
Result<UserMessage> messageFromBlocks(const nlohmann::json &blocks, const QString &folder);

} // namespace gatehouse
