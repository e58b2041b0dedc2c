#pragma once

#include "services/sandbox/files/Baseline.h"

namespace gatehouse {

/// A larger file is known only by its size, and comes back only by a download.
inline constexpr qint64 LargestReturnedFile = qint64{64} << 20;

/// One path as the sandbox had it when it was looked at.
struct Arrival {
    QString path; ///< Relative.
    FileState state;
    QByteArray stamp; ///< Empty unless it is sure to change with the file.

    /// Tells this state of the path from any other.
    QByteArray fingerprint() const;
};

/// How a sandbox's working folder differs from the baseline, under the ignore rules as they were uploaded.
struct Survey {
    QList<Arrival> changed; ///< Deletions first, so that a file can take a folder's place and the reverse.
    QStringList generated;  ///< The folders of virtual environments and caches, whose files are not in `changed`.
};

Result<Survey> surveySandbox(const WorkspaceReader &sandbox, const Baseline &baseline, const std::stop_token &stop);

/// The files and links in these folders. None if they are too many or too large to review.
Result<QList<Arrival>> fetchGenerated(const WorkspaceReader &sandbox, const Baseline &baseline,
                                      const QStringList &folders);

/// Whether a review has turned down this very state.
bool wasRejected(const Baseline &baseline, const Arrival &arrival);

/// Why it can come back neither through a review nor in a patch, as a sentence. Usually empty.
QString reasonToWithhold(const Arrival &arrival);

/// The stamp, or nothing if the file could change again without it.
QByteArray dependableStamp(const FileInfo &info);

} // namespace gatehouse
