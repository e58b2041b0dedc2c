#pragma once

#include "services/workspace/Workspace.h"

namespace gatehouse {

// What every workspace has in common about paths. Nothing here touches a disk except through a WorkspaceReader.

QString parentOf(const QString &path);
QString nameOf(const QString &path);
QString childOf(const QString &folder, const QString &name);

/// `path` as seen from `folder` if it lies inside, and otherwise as it is.
QString relativeTo(const QString &folder, const QString &path);

/// Whether it is in /proc, /sys or /dev, where reading can block, act, or give away a process's keys.
bool isSystemPath(const QString &path);

/// Resolves a path name by name through `files.stat()`, so that a link to nothing is followed too.
Result<QString> followLinks(const WorkspaceReader &files, const QString &path);

/// Why an entry cannot be read as a file of at most `maxBytes`, if it cannot.
Result<> checkReadable(const FileInfo &info, qint64 maxBytes);
Result<> checkIsFolder(const FileInfo &info);

Error systemPathRefused(const QString &path);
Error changedSinceReview(const QString &path);

} // namespace gatehouse
