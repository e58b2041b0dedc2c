#include "services/workspace/ProjectFiles.h"

#include "services/base/Folders.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

constexpr qint64 LongestGitPointer = 4096;
constexpr qsizetype ShortCommitLength = 7;

QString gitPointer(const LocalWorkspace &files, const QString &path)
{
    const auto read = [&files](const QString &resolved) { return files.read(resolved, LongestGitPointer); };
    return QString::fromUtf8(files.resolve(path).and_then(read).value_or(QByteArray())).trimmed();
}

} // namespace

Result<QStringList> listProjectFiles(const QString &folder, qsizetype limit)
{
    const LocalWorkspace files(folder);
    return files.search({.root = files.folder(), .maxFiles = limit}, {}).map([&files](const SearchResult &found) {
        QStringList names;
        for (const FoundFile &file : found.files)
            names.append(relativeTo(files.folder(), file.path));
        return names;
    });
}

QString currentBranch(const QString &folder)
{
    const LocalWorkspace files(projectRoot(folder));
    // In a linked work tree or a submodule, .git is a file that names the real folder.
    const QString linkPrefix = "gitdir: ";
    const QString link = gitPointer(files, ".git");
    const QString head =
        gitPointer(files, (link.startsWith(linkPrefix) ? link.sliced(linkPrefix.size()) : ".git") + "/HEAD");

    const QString branchPrefix = "ref: refs/heads/";
    if (!head.startsWith("ref: "))
        return head.left(ShortCommitLength);
    // A repository that keeps its references in a table has this placeholder for HEAD.
    return head.startsWith(branchPrefix) && !head.endsWith("/.invalid") ? head.sliced(branchPrefix.size()) : QString();
}

} // namespace gatehouse
