#include "app/headless/RubricFlag.h"

#include "models/Tr.h"
#include "models/goal/RubricText.h"
#include "services/base/Folders.h"
#include "services/goals/ProtectPattern.h"
#include "services/goals/RubricFile.h"
#include "services/snapshots/Snapshots.h"
#include "services/workspace/LocalWorkspace.h"

#include <QDir>

namespace gatehouse {
namespace {

struct BaseCommit {
    const Snapshots &snapshots;
    SnapshotId id;
    QString revision;
};

bool namesRubricFile(const QString &value)
{
    return value.startsWith('@');
}

QString rubricName(const QString &value)
{
    return namesRubricFile(value) ? value.sliced(1) : "--rubric";
}

Exit rubricMistake(const Error &error)
{
    return Exit::usage(error.message);
}

/// Follows no link inside the folder, since the change that is being graded may have planted it.
Result<QString> pathInCommit(const QString &typed, const QString &folder)
{
    const QString expanded = expandHome(typed);
    const QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(expanded));
    for (qsizetype slash = 0; slash >= 0; slash = path.indexOf('/', slash + 1)) {
        if (QFileInfo(path.first(slash + 1)).canonicalFilePath() == folder)
            return path.sliced(slash + 1);
    }
    return failure(Error::Invalid, Tr::tr("With --base, the rubric %1 must be a file inside %2. To use another, pass "
                                          "its text: --rubric \"$(cat FILE)\".")
                                       .arg(typed, folder));
}

Result<QString> committedRubricText(const QString &typed, const QString &folder, const BaseCommit &commit)
{
    const Result<FileState> file = pathInCommit(typed, folder).and_then([&](const QString &path) {
        return commit.snapshots.file(commit.id, path);
    });
    if (!file)
        return failure(file.error());
    QString problem;
    if (!file->exists())
        problem = Tr::tr("The rubric %1 is not a file in %2, from which --base takes it. Commit it there first.");
    else if (file->type == FileState::Type::Link)
        problem = Tr::tr("The rubric %1 is a link in %2. Name the file that it points to.");
    else if (!file->holdsBytes())
        problem = Tr::tr("The rubric %1 is far too large in %2. A rubric is a short list of criteria.");
    if (!problem.isEmpty())
        return failure(Error::Invalid, problem.arg(typed, commit.revision));
    return decodeRubric(file->bytes, typed);
}

Result<Criteria> checkPatternsMatch(const ParsedRubric &rubric, const QString &name, const BaseCommit &commit)
{
    const Result<QStringList> paths = commit.snapshots.paths(commit.id);
    const Result<QMap<QString, QString>> links = commit.snapshots.links(commit.id);
    if (!paths || !links)
        return failure(paths ? links.error() : paths.error());
    for (const Criterion &criterion : rubric.criteria) {
        for (const QString &written : criterion.protect) {
            const ProtectPattern pattern(written);
            const auto matches = [&](const QString &path) {
                return pattern.covers(path) || (links->contains(path) && pattern.leadsThrough(path));
            };
            if (std::ranges::any_of(*paths, matches))
                continue;
            const QString problem = Tr::tr("\"%1\" matches no file to protect in %2.").arg(written, commit.revision);
            return failure(rubricError(name, rubric.patternLines.value(written), problem));
        }
    }
    return rubric.criteria;
}

tl::expected<Criteria, Exit> readAgainstCommit(const QString &value, const WorkspaceReader &files, const QString &base)
{
    const PathRules rules(files);
    Result<Snapshots> snapshots = Snapshots::open(files, rules);
    if (!snapshots)
        return tl::unexpected(Exit::failed(snapshots.error()));
    const Result<SnapshotId> id = snapshots->ofCommit(base);
    if (!id) {
        const bool isMistake = id.error().kind == Error::Invalid || id.error().kind == Error::NotFound;
        return tl::unexpected(isMistake ? Exit::usage("--base: " + id.error().message) : Exit::failed(id.error()));
    }
    const BaseCommit commit{*snapshots, *id, base};
    const QString name = rubricName(value);
    const Result<QString> text =
        namesRubricFile(value) ? committedRubricText(name, files.folder(), commit) : decodeRubric(value.toUtf8(), name);
    return text.and_then([&](const QString &written) { return parseRubricWithLines(written, name); })
        .and_then([&](const ParsedRubric &rubric) { return checkPatternsMatch(rubric, name, commit); })
        .map_error(rubricMistake);
}

} // namespace

tl::expected<Criteria, Exit> readRubricFlag(const QString &value, const QString &folder, const QString &base)
{
    const LocalWorkspace files(folder);
    if (!base.isEmpty())
        return readAgainstCommit(value, files, base);
    const QString name = rubricName(value);
    const Result<QString> text = namesRubricFile(value) ? loadRubricText(name, QDir::currentPath()) : value;
    return text.and_then([&](const QString &written) { return readRubric(written, name, files); })
        .map_error(rubricMistake);
}

} // namespace gatehouse
