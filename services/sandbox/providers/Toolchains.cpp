#include "services/sandbox/providers/Toolchains.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/gate/PathRules.h"
#include "services/sandbox/providers/SandboxPolicy.h"

#include <QDir>

namespace gatehouse {

Result<QString> checkToolchain(const QString &folder)
{
    const QFileInfo info(expandHome(folder));
    if (!info.isAbsolute() || !info.isDir())
        return failure(Error::Invalid, Tr::tr("The toolchain %1 is not a folder. Give its whole path.").arg(folder));
    QString resolved = info.canonicalFilePath();
    const auto overlaps = [&resolved](const QString &place) {
        return isInside(resolved, place) || isInside(place, resolved);
    };

    const PathRules rules;
    if (const auto secret = std::ranges::find_if(rules.secretPlaces(), overlaps);
        secret != rules.secretPlaces().end()) {
        return failure(Error::Denied, Tr::tr("The toolchain %1 would show the sandbox %2, where secrets are kept. "
                                             "Choose a narrower folder.")
                                          .arg(folder, *secret));
    }
    // A socket works through a read-only mount, and the sandbox can write to the last three.
    const QStringList reserved{"/dev", "/proc", "/run", "/sys", "/tmp", "/workspace", "/home/sandbox"};
    if (std::ranges::any_of(reserved, overlaps) || isInside("/var/tmp", resolved)) {
        return failure(Error::Denied,
                       Tr::tr("The toolchain %1 lies where the sandbox has folders of its own. Move it.").arg(folder));
    }
    return resolved;
}

void showToolchains(Confinement &confinement, const QStringList &folders)
{
    QStringList path;
    for (const QString &folder : folders) {
        const QDir toolchain(folder);
        if (toolchain.canonicalPath() != folder)
            continue;
        confinement.showReadOnly(folder, folder);
        const QString variable = sandboxPolicy().toolchainVariables.value(toolchain.dirName());
        if (!variable.isEmpty())
            confinement.environment.insert(variable, folder);
        if (toolchain.exists("shims"))
            path << folder + "/shims";
        path << (toolchain.exists("bin") ? folder + "/bin" : folder);
    }
    path << confinement.environment.value("PATH", SystemPath);
    confinement.environment.insert("PATH", path.join(':'));
}

} // namespace gatehouse
