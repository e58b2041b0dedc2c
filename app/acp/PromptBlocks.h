#pragma once

#include "models/Event.h"
#include "models/Result.h"

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// The message in the content blocks of a prompt. Only text blocks count as typed: pictures and resources become
/// attachments. A file that is linked, or secret, becomes an `@file`, so that it is read through the gate. Blocking.
Result<UserMessage> messageFromBlocks(const nlohmann::json &blocks, const QString &folder);

/// Gives the names of those that it drops. The files that the text mentions count first. Blocking.
QStringList dropAttachmentsPastLimit(UserMessage &message, const QString &folder);

} // namespace gatehouse
