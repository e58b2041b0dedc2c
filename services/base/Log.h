#pragma once

#include <QString>

namespace gatehouse {

/// Sends the functions below, and Qt's own warnings, to a rotating file with known keys masked. Until this is called,
/// and if the file cannot be opened, they are dropped: a missing log never stops the work.
void startLogging();
QString logFile();

void logDebug(const QString &message);
void logInfo(const QString &message);
void logWarning(const QString &message);

} // namespace gatehouse
