#pragma once

#include "models/Event.h"

namespace gatehouse {

/// The name in a message that starts with `/skill:NAME`.
std::optional<QString> invokedSkill(const QString &typed);

/// For `-s`: the message as if `/skill:NAME` had been typed before its request. Unchanged if `skill` is empty.
UserMessage withSkill(UserMessage message, const QString &skill);

} // namespace gatehouse
