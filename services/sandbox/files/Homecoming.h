#pragma once

#include "models/Question.h"
#include "services/sandbox/files/Survey.h"
#include "services/text/EncodingChoices.h"
#include "services/workspace/LocalWorkspace.h"

namespace gatehouse {

/// Works out what a sandbox's changes would do to the project as it is now. It only reads.
class Homecoming {
public:
    Homecoming(const QString &project, const Baseline &baseline, EncodingChoices encodings);

    /// Nothing if the project has that change already. Call it in the order in which the items would take effect.
    Result<std::optional<ReviewItem>> itemFor(const Arrival &arrival);

    /// One item for all of them. Those that cannot be written are taken out of `arrivals`.
    ReviewItem itemForGenerated(const QStringList &folders, QList<Arrival> &arrivals) const;

private:
    /// Why the path cannot be written, as a sentence. Usually empty.
    QString obstacleTo(const Arrival &arrival) const;
    Result<FileState> localState(const QString &path) const;
    FileChange changeOf(const QString &path, const FileState &before, FileState after) const;
    ChangeSet withEmptiedFolders(const FileChange &change) const;
    ReviewItem itemOf(const ChangeSet &changes, Returning returning) const;

    LocalWorkspace m_project;
    PathRules m_paths;
    const Baseline &m_baseline;
    EncodingChoices m_encodings;
    QSet<QString> m_deleted;
};

} // namespace gatehouse
