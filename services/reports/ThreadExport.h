#pragma once

#include "models/Event.h"
#include "models/Result.h"

namespace gatehouse {

/// Blocking. Call it before anything is rendered, since a secret that has been cut or escaped is no longer recognised.
Result<QList<Event>> withoutSecrets(QList<Event> events);

/// Blocking. Writes a stored thread to a file as Markdown, without secrets and without what was rewound.
Result<> exportThreadTo(const QString &threadId, const QString &path);

} // namespace gatehouse
