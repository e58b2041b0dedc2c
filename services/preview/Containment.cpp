#include "services/preview/Containment.h"

#include "services/base/Folders.h"
#include "services/base/LibGit.h"
#include "services/gate/PathRules.h"
#include "services/preview/ProjectSurvey.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/Toolchains.h"
#include "services/workspace/LocalShell.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Makes Git take its configuration and hooks from another folder. One that does not exist cannot be mounted over.
constexpr auto Redirection = "/commondir";

/// A repository's own folder, and those of its submodules and linked work trees.
QStringList gitFoldersIn(const QString &folder)
{
    QStringList found{folder};
    for (QStringList waiting{folder + "/modules", folder + "/worktrees"}; !waiting.isEmpty();) {
        for (const QFileInfo &inner :
             QDir(waiting.takeLast())
                 .entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            if (QFileInfo::exists(inner.filePath() + "/HEAD"))
                found += gitFoldersIn(inner.filePath());
            else
                waiting.append(inner.filePath());
        }
    }
    return found;
}

struct NamedPlace {
    QString path;
    bool isHooks = false; ///< Otherwise a file of configuration.
};

/// The hooks and the further configuration that a repository keeps elsewhere, as husky does.
QList<NamedPlace> placesNamedBy(const QString &gitFolder)
{
    QList<NamedPlace> places;
    const auto collect = [](const git_config_entry *entry, void *list) {
        // Matched here, since libgit2 1.5 leaks 20 kB with each name that its own pattern matches.
        static const QRegularExpression NamesPlace(R"(^(core\.hookspath|include(if\..*)?\.path)$)");
        if (!NamesPlace.match(QString::fromLatin1(entry->name)).hasMatch())
            return 0;
        const QString value = expandHome(QString::fromUtf8(entry->value));
        const bool isHooks = QByteArray(entry->name).startsWith("core.");
        const QString path = isHooks && !value.startsWith(u'/') ? QString("../" + value) : value;
        static_cast<QList<NamedPlace> *>(list)->append(NamedPlace{path, isHooks});
        return 0;
    };
    if (const auto config = gitMake<git_config_free>(git_config_open_ondisk, qUtf8Printable(gitFolder + "/config")))
        git_config_foreach(config->get(), collect, &places);
    for (auto &[place, isHooks] : places) {
        place = QDir::cleanPath(QDir(gitFolder).absoluteFilePath(place));
        // The hooks in husky's folder of this name only run those of the folder above.
        if (place.endsWith(u"/_"))
            place = parentOf(place);
    }
    return places;
}

/// What is missing is mounted as an empty folder, which then stays behind.
void guardPlace(Confinement &confinement, const QString &place)
{
    const QString resolved = QFileInfo(place).canonicalFilePath();
    if (resolved.isEmpty() && !QFileInfo(place).isSymLink() &&
        isInside(QFileInfo(parentOf(place)).canonicalFilePath(), confinement.folder))
        confinement.mounts << "--tmpfs" << place << "--remount-ro" << place;
    else if (resolved != confinement.folder && isInside(resolved, confinement.folder))
        confinement.showReadOnly(resolved, resolved);
}

void guardGitFolder(Confinement &confinement, const QString &folder)
{
    // A mount point cannot be renamed to make room for another folder. A link in it could be replaced.
    const bool hasLinks = QFileInfo(folder + "/config").isSymLink() || QFileInfo(folder + "/hooks").isSymLink();
    if (hasLinks)
        confinement.showReadOnly(folder, folder);
    else
        confinement.showWritable(folder, folder);
    for (const char *name : {"/config", "/config.worktree", Redirection}) {
        if (QFileInfo::exists(folder + name))
            guardPlace(confinement, folder + name);
    }
    if (!QFileInfo::exists(folder + Redirection) && (!hasLinks || QFileInfo::exists(folder + "/hooks")))
        guardPlace(confinement, folder + "/hooks");
    for (const auto &[place, isHooks] : placesNamedBy(folder)) {
        // Git passes over a missing file of configuration, and an empty one, but gives up at a folder in its place.
        if (!isHooks && isInside(QFileInfo(parentOf(place)).canonicalFilePath(), confinement.folder))
            (void)QFile(place).open(QIODevice::WriteOnly | QIODevice::NewOnly);
        guardPlace(confinement, place);
    }
}

} // namespace

Result<CommandResult> runContained(const Command &command, const ChunkSink &take, const std::stop_token &stop)
{
    const Result<ProjectSurvey> survey = surveyProject(command.folder, PathRules(), stop);
    if (!survey)
        return stop.stop_requested() ? Result<CommandResult>({.end = CommandResult::End::Stopped})
                                     : failure(survey.error());
    Confinement confinement = confinementAround(command.folder);
    for (const QString &settings :
         QStringList{QDir::homePath() + "/.gitconfig", QDir::homePath() + "/.config/git/config"})
        confinement.mounts << "--ro-bind-try" << settings << settings;
    confinement.showWritable(command.folder, command.folder);

    QStringList unredirected;
    for (const QString &entry : survey->gitEntries) {
        if (!QFileInfo(entry).isDir() || QFileInfo(entry).isSymLink()) {
            guardPlace(confinement, entry);
            continue;
        }
        for (const QString &folder : gitFoldersIn(entry)) {
            guardGitFolder(confinement, folder);
            if (!QFileInfo::exists(folder + Redirection))
                unredirected.append(folder);
        }
    }
    Result<CommandResult> result = runConfined(command, confinement, take, stop);
    for (const QString &folder : std::as_const(unredirected)) {
        if (QFile::remove(folder + Redirection))
            take(("\n[" + folder + Redirection + " was removed: it would have replaced Git's configuration.]\n")
                     .toUtf8());
    }
    return result;
}

Result<CommandResult> runConfined(const Command &command, const Confinement &confinement, const ChunkSink &take,
                                  const std::stop_token &stop)
{
    static constexpr qsizetype LongestComplaint = 1000;
    QByteArray start;
    const auto overhear = [&](const QByteArray &chunk) {
        start += chunk.left(LongestComplaint - start.size());
        take(chunk);
    };
    Result<CommandResult> result =
        confinedCommand(confinement, {"/bin/bash", "-c", "--", command.text, "bash"})
            .and_then([&](const QStringList &words) { return runToEnd(words, {}, command, overhear, stop); });
    if (result && result->exitCode == 1 && start.startsWith("bwrap: "))
        return failure(explainBubblewrap(asQuote(start)));
    return result;
}

} // namespace gatehouse
