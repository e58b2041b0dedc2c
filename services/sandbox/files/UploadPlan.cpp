#include "services/sandbox/files/UploadPlan.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"

#include <QDir>

#include <unistd.h>

namespace gatehouse {

Result<> checkIsNotHome(const QString &folder)
{
    if (!isInside(QDir::home().canonicalPath(), folder))
        return {};
    return failure(
        Error::Denied,
        Tr::tr("%1 is or holds your home folder, which is never uploaded. Choose a project's own folder.").arg(folder));
}

Result<UploadPlan> planUpload(const QString &project, const std::stop_token &stop)
{
    const LocalWorkspace files(project);
    UploadPlan plan{.project = files.folder()};
    if (const Result<> allowed = checkIsNotHome(plan.project); !allowed)
        return failure(allowed.error());

    ScanExtras extras;
    extras.leftOut = [&plan](const FileInfo &entry, Omission why) {
        const QString path = relativeTo(plan.project, entry.path);
        plan.leftOut.append({entry.type == FileState::Type::Folder ? QString(path + u'/') : path, why});
    };
    extras.rulesFrom = [&plan](const FileInfo &folder, const IgnoreRules &rules) {
        const QString path = folder.path == plan.project ? QStringLiteral(".") : relativeTo(plan.project, folder.path);
        plan.ignoreRules.insert(path, rules.sources());
    };
    const auto found = scanFolder(files, PathRules(files), extras, MostScannedFiles, stop);
    if (!found)
        return failure(found.error());

    for (const auto &[path, info] : found->asKeyValueRange()) {
        const bool isReadable = info.type == FileState::Type::Link ||
                                (info.type == FileState::Type::File && access(qUtf8Printable(info.path), R_OK) == 0);
        if (isGarbled(path) || !isReadable) {
            extras.leftOut(info, Omission::Unreadable);
            continue;
        }
        plan.files.insert(plan.files.cend(), path, info);
        plan.bytes += info.size;
    }
    std::ranges::sort(plan.leftOut, {}, &LeftOut::path);
    return plan;
}

QString wordsFor(Omission why)
{
    switch (why) {
    case Omission::Ignored:
        return Tr::tr("ignored");
    case Omission::Secret:
        return Tr::tr("secret");
    case Omission::GitData:
        return Tr::tr("Git's data");
    case Omission::Special:
        return Tr::tr("special file");
    case Omission::Unreadable:
        break;
    }
    return Tr::tr("unreadable");
}

} // namespace gatehouse
