#pragma once

#include "services/gate/PathRules.h"
#include "services/workspace/Workspace.h"

#include <QMap>
#include <QSet>

namespace gatehouse {

class IgnoreRules;

/// Why something is not taken.
enum class Omission { Ignored, Secret, GitData, Special, Unreadable };

/// What to take although it is ignored or secret, and what to report on the way. Paths are relative to the root.
struct ScanExtras {
    using Test = std::function<bool(const QString &path)>;

    Test entersIgnored = [](const QString &) { return false; };
    Test takesIgnored = [](const QString &) { return false; };
    Test takesSecret = [](const QString &) { return false; };
    QSet<QString> stillIgnored; ///< Whatever the rules and the index say by now.
    QStringList known;          ///< Taken wherever they are, if they exist.
    QString root;               ///< The working folder, unless set.

    /// If set, this alone says what is ignored, and no rules are read from the folder.
    std::function<bool(const QString &path, bool isFolder)> ignores;
    /// A file that is not known, and for which this is true, counts as ignored.
    std::function<bool(const FileInfo &file)> passesOver = [](const FileInfo &) { return false; };
    /// A folder that is left out is reported as a whole.
    std::function<void(const FileInfo &entry, Omission why)> leftOut = [](const FileInfo &, Omission) {};
    /// Called for the root, and for each folder whose rules are not those of the one above.
    std::function<void(const FileInfo &folder, const IgnoreRules &rules)> rulesFrom = [](const FileInfo &,
                                                                                         const IgnoreRules &) {};
};

inline constexpr qsizetype MostScannedFiles = 200'000;

/// By relative path: the files and links of the working folder that Git would not ignore and that are not secret, in
/// nested repositories too. A folder is there only if it cannot be listed.
///
/// It lists the folders level by level, since a search would show neither links nor what it could not read.
Result<QMap<QString, FileInfo>> scanFolder(const WorkspaceReader &files, const PathRules &paths,
                                           const ScanExtras &extras, qsizetype mostFiles, const std::stop_token &stop);

/// The folders on the way to a relative path, the innermost first.
QStringList foldersAbove(const QString &path);

/// Whether a name lost bytes on its way to being text, so that nothing can be opened by it.
bool isGarbled(const QString &path);

Error snapshotStopped();

} // namespace gatehouse
