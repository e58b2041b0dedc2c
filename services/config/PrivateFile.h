#pragma once

#include "models/Result.h"

#include <QLockFile>

#include <memory>

// The small files in which settings and keys are kept.

namespace gatehouse {

Result<QByteArray> readSettingsFile(const QString &path);

/// Makes the file's folder, and keeps other threads and processes from saving until the lock is destroyed.
Result<std::unique_ptr<QLockFile>> lockSettingsFile(const QString &path);

/// Atomic, through a link if `path` is one, and readable by the owner only.
Result<> writeSettingsFile(const QString &path, const QByteArray &bytes);

} // namespace gatehouse
