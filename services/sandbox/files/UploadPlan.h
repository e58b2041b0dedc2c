#pragma once

#include "services/snapshots/FolderScan.h"
#include "services/snapshots/IgnoreRules.h"

namespace gatehouse {

struct LeftOut {
    QString path; ///< Relative. A folder stands for all that it holds, and ends in a slash.
    Omission why = Omission::Ignored;

    bool operator==(const LeftOut &) const = default;
};

/// The rules that hold from each folder down, by its relative path. That of the project itself is ".".
using IgnoreSources = QMap<QString, QList<IgnoreRules::Source>>;

/// What an upload of a project would send, and what it would not.
struct UploadPlan {
    QString project;               ///< Resolved.
    QMap<QString, FileInfo> files; ///< Files and links, by relative path.
    qint64 bytes = 0;
    QList<LeftOut> leftOut; ///< Sorted.
    IgnoreSources ignoreRules;
};

/// Blocking, and only reads. A home folder, or one above it, is Error::Denied.
Result<UploadPlan> planUpload(const QString &project, const std::stop_token &stop = {});

/// Error::Denied for a resolved path that is the home folder or holds it.
Result<> checkIsNotHome(const QString &folder);

/// A word or two, such as "ignored".
QString wordsFor(Omission why);

} // namespace gatehouse
