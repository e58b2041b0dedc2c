#include "services/preview/ProjectSurvey.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/gate/PathRules.h"
#include "services/sandbox/providers/SandboxPolicy.h"
#include "services/sandbox/providers/Toolchains.h"
#include "services/workspace/LocalShell.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Programs.h"

#include <QDir>

#include <algorithm>
#include <dirent.h>
#include <sys/stat.h>

namespace gatehouse {
namespace {

/// Only the names are read, which is several times faster than a listing.
void surveyFolder(const QString &folder, const PathRules &paths, ProjectSurvey &survey, QStringList &inner)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> entries(opendir(folder.toUtf8().constData()), closedir);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream
    while (const dirent *entry = entries ? readdir(entries.get()) : nullptr) {
        const QString name = QString::fromUtf8(std::data(entry->d_name));
        if (name == u"." || name == u"..")
            continue;
        const QString path = childOf(folder, name);
        struct stat status{};
        const bool isFolder = entry->d_type == DT_UNKNOWN
                                  ? lstat(path.toUtf8().constData(), &status) == 0 && S_ISDIR(status.st_mode)
                                  : entry->d_type == DT_DIR;
        if (name == u".git")
            survey.gitEntries.append(path);
        else if (isFolder && !sandboxPolicy().generatedFolders.contains(name))
            inner.append(path);
        else if (!isFolder && paths.isSecret(path))
            survey.secrets.append(path);
    }
}

/// A toolchain's programs need the libraries beside their folder.
Result<QString> toolchainOf(const QString &programs)
{
    const QDir above(parentOf(programs));
    const QStringList signs{"lib", "libexec", "versions", "installs"};
    if (QStringList{"bin", "shims"}.contains(nameOf(programs)) &&
        std::ranges::any_of(signs, [&above](const QString &name) { return above.exists(name); })) {
        if (Result<QString> whole = checkToolchain(above.path()))
            return whole;
    }
    return checkToolchain(programs);
}

} // namespace

Result<ProjectSurvey> surveyProject(const QString &folder, const PathRules &paths, const std::stop_token &stop)
{
    for (const QString &place : paths.secretPlaces()) {
        if (isInside(place, folder) && QFileInfo::exists(place))
            return failure(Error::Denied, Tr::tr("A command cannot be confined to %1, because that holds %2, where "
                                                 "secrets are kept. Work in a project's own folder.")
                                              .arg(folder, place));
    }
    ProjectSurvey survey;
    for (QStringList waiting{folder}; !waiting.isEmpty();) {
        if (stop.stop_requested())
            return failure(Error::stopped());
        surveyFolder(waiting.takeLast(), paths, survey, waiting);
    }
    return survey;
}

Confinement confinementAround(const QString &folder)
{
    const QString home = QDir::homePath();
    Confinement confinement{.environment = unattendedSettings(), .folder = folder};
    if (home.count(u'/') > 0 && home != "/" && !isInside(home, "/usr"))
        confinement.mounts << "--tmpfs" << home;

    QStringList path;
    QStringList toolchains;
    for (const QString &entry : searchPath()) {
        const QString resolved = QFileInfo(entry).canonicalFilePath();
        const auto holds = [&resolved](const QString &place) { return isInside(resolved, place); };
        if (resolved.isEmpty())
            continue;
        path.append(resolved);
        if (holds(folder) || std::ranges::any_of(sandboxPolicy().systemPaths, holds))
            continue;
        if (const Result<QString> toolchain = toolchainOf(resolved))
            toolchains.append(*toolchain);
        // Cargo's programs only lead to those that rustup keeps.
        if (resolved.endsWith("/.cargo/bin"))
            toolchains.append(checkToolchain("~/.rustup").value_or(resolved));
    }
    toolchains.removeDuplicates();
    showToolchains(confinement, toolchains);
    confinement.environment.insert("PATH", (path << SystemPath).join(u':'));
    confinement.environment.insert("HOME", home);
    for (const char *name : {"LANG", "LC_ALL", "TZ", "VIRTUAL_ENV", "CONDA_PREFIX", "JAVA_HOME"}) {
        if (qEnvironmentVariableIsSet(name))
            confinement.environment.insert(name, qEnvironmentVariable(name));
    }
    return confinement;
}

} // namespace gatehouse
