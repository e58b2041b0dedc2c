#pragma once

#include <QString>

namespace gatehouse {

/// From now on, maskSecrets() hides this value throughout the process. Values too short to be keys are ignored.
void registerSecret(const QString &value);

/// Applied to every tool result and log line.
QString maskSecrets(QString text);

} // namespace gatehouse
