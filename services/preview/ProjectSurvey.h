#pragma once

#include "services/sandbox/providers/Bubblewrap.h"

namespace gatehouse {

class PathRules;

/// What must be hidden or guarded when a confined command is shown a project. Paths are absolute.
struct ProjectSurvey {
    QStringList secrets;
    QStringList gitEntries; ///< Each `.git`, whether a folder or a file.
};

/// Blocking. Looks into ignored folders too, but not into virtual environments and caches. Fails for a folder that
/// holds a secret place, as the home folder does.
Result<ProjectSurvey> surveyProject(const QString &folder, const PathRules &paths, const std::stop_token &stop);

/// The system, the toolchains on the user's PATH and an empty home folder. The caller adds the project.
Confinement confinementAround(const QString &folder);

} // namespace gatehouse
