#pragma once

#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

#include <QMap>

namespace gatehouse {

/// What to take although it is ignored or secret. Paths are relative to the working folder.
struct ScanExtras {
    using Test = std::function<bool(const QString &path)>;

    Test entersIgnored = [](const QString &) { return false; };
    Test takesIgnored = [](const QString &) { return false; };
    Test takesSecret = [](const QString &) { return false; };
    QStringList known; ///< Taken wherever they are, if they exist.
};

inline constexpr qsizetype MostScannedFiles = 200'000;

/// By relative path: the files and links of the working folder that Git would not ignore and that are not secret, in
/// nested repositories too. A folder is there only if it cannot be listed.
///
/// It lists each folder, since a search would show neither links nor what it could not read.
Result<QMap<QString, FileInfo>> scanFolder(const WorkspaceReader &files, const PathRules &paths,
                                           const ScanExtras &extras, qsizetype mostFiles, const std::stop_token &stop);

/// The folders on the way to a relative path, the innermost first.
QStringList foldersAbove(const QString &path);

/// Whether a name lost bytes on its way to being text, so that nothing can be opened by it.
bool isGarbled(const QString &path);

Error snapshotStopped();

} // namespace gatehouse
