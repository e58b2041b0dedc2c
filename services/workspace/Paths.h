#pragma once

#include "services/workspace/Workspace.h"

#include <QSet>

namespace gatehouse {

// What every workspace has in common about paths. Nothing here touches a disk except through a WorkspaceReader.

QString parentOf(const QString &path);
QString nameOf(const QString &path);
QString childOf(const QString &folder, const QString &name);

/// `path` as seen from `folder` if it lies inside, and otherwise as it is.
QString relativeTo(const QString &folder, const QString &path);

/// Whether one of `folders` is above `path`, which is absolute.
bool liesUnderAny(const QString &path, const QSet<QString> &folders);

/// Whether it is in /proc, /sys or /dev, where reading can block, act, or give away a process's keys.
bool isSystemPath(const QString &path);

/// Resolves a path name by name through `files.stat()`, so that a link to nothing is followed too.
Result<QString> followLinks(const WorkspaceReader &files, const QString &path);

/// The same through `look`, which is also told the names that come next, so that it can fetch them all at once.
using PathLook = std::function<Result<FileInfo>(const QString &path, const QStringList &ahead)>;
Result<QString> followLinks(const QString &folder, const QString &path, const PathLook &look);

/// Why an entry cannot be read as a file of at most `maxBytes`, if it cannot.
Result<> checkReadable(const FileInfo &info, qint64 maxBytes);
/// A folder itself, or the one that holds a readable file.
Result<QString> folderToSearchFrom(const FileInfo &root);

Result<> checkIsFolder(const FileInfo &info);

/// Whether an error says nothing about the path, because the workspace gave no answer.
bool isUnanswered(const Error &error);

Error systemPathRefused(const QString &path);
Error changedSinceReview(const QString &path);

} // namespace gatehouse
