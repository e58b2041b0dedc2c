#pragma once

#include "services/text/EncodingChoices.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

struct PreviewRequest {
    Command command;                         ///< Its folder is the project.
    QList<ChangeSet> pending;                ///< Not made yet. The command runs on top of them.
    qint64 largestBinary = qint64{64} << 20; ///< A binary file that is larger is withheld.
    EncodingChoices encodings;
};

/// What a command would do to the project. Paths in `changes` are absolute, and the others relative.
struct Preview {
    CommandResult result;
    ChangeSet changes;
    QMap<QString, qsizetype> ignored; ///< How many files changed in each place that Git ignores, and in `.git`.
    QStringList withheld;             ///< Changed, but secret, special, unreadable or too large to show.
    QStringList spared;               ///< Not deleted, since they would move to where changes are left out.
    bool changesRepository = false;   ///< It would make commits, stashes or the like.
    bool usedCopy = false;
};

inline constexpr int LongestPreviewSeconds = 120;
inline constexpr qint64 LargestCopiedProject = qint64{1} << 30;

/// Blocking. Runs the command in bubblewrap over a layer that takes its writes, and leaves the project as it is.
Result<Preview> previewCommand(const PreviewRequest &request, const OutputSink &showOutput,
                               const std::stop_token &stop);

/// Sentences on all that changed but is not in `changes`, and on an end by the time limit.
QStringList describeOmissions(const Preview &preview);

} // namespace gatehouse
