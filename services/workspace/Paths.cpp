#include "services/workspace/Paths.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <QStringBuilder>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr int MostLinksInAPath = 40; // as in Linux

Error nothingThere(const QString &path)
{
    return {Error::NotFound, Tr::tr("%1 does not exist.").arg(path)};
}

} // namespace

QString parentOf(const QString &path)
{
    return path.left(std::max<qsizetype>(1, path.lastIndexOf(u'/')));
}

QString nameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString childOf(const QString &folder, const QString &name)
{
    return folder % QLatin1StringView(folder.endsWith(u'/') ? "" : "/") % name; // one allocation
}

QString relativeTo(const QString &folder, const QString &path)
{
    if (path == folder)
        return ".";
    return isInside(path, folder) ? path.sliced(folder.size() + (folder.endsWith(u'/') ? 0 : 1)) : path;
}

bool liesUnderAny(const QString &path, const QSet<QString> &folders)
{
    for (QString above = parentOf(path); !folders.isEmpty() && above.size() > 1; above = parentOf(above)) {
        if (folders.contains(above))
            return true;
    }
    return false;
}

bool isSystemPath(const QString &path)
{
    static const QStringList Places{"/proc", "/sys", "/dev"};
    return std::ranges::any_of(Places, [&path](const QString &place) { return isInside(path, place); });
}

Result<QString> followLinks(const WorkspaceReader &files, const QString &path)
{
    return followLinks(files.folder(), path,
                       [&files](const QString &next, const QStringList &) { return files.stat(next); });
}

Result<QString> followLinks(const QString &folder, const QString &path, const PathLook &look)
{
    if (path.isEmpty() || path.contains(QChar::Null))
        return failure(Error::Invalid, Tr::tr("A path cannot be empty or hold a NUL character."));

    QStringList ahead = (path.startsWith(u'/') ? path : childOf(folder, path)).split(u'/', Qt::SkipEmptyParts);
    QString reached = "/";
    int links = 0;
    while (!ahead.isEmpty()) {
        const QString name = ahead.takeFirst();
        if (name == "." || name == "..") {
            reached = name == "." ? reached : parentOf(reached);
            continue;
        }
        const QString next = childOf(reached, name);
        if (isSystemPath(next))
            return failure(systemPathRefused(path));
        const Result<FileInfo> info = look(next, ahead);
        if (!info)
            return failure(info.error());
        if (info->type != FileState::Type::Link) {
            reached = next;
            continue;
        }
        if (++links > MostLinksInAPath)
            return failure(Error::Invalid, Tr::tr("The links in %1 lead round in a circle, or are more than %2.")
                                               .arg(path, QString::number(MostLinksInAPath)));
        ahead = QString::fromUtf8(info->target).split(u'/', Qt::SkipEmptyParts) + ahead;
        if (info->target.startsWith('/'))
            reached = "/";
    }
    return reached;
}

Result<> checkReadable(const FileInfo &info, qint64 maxBytes)
{
    if (info.type == FileState::Type::Missing)
        return failure(nothingThere(info.path));
    if (info.type == FileState::Type::Folder)
        return failure(Error::Invalid, Tr::tr("%1 is a folder, not a file.").arg(info.path));
    if (info.type == FileState::Type::Link || info.special)
        return failure(Error::Denied,
                       Tr::tr("%1 is not an ordinary file, so file tools leave it alone.").arg(info.path));
    if (info.size > maxBytes) {
        return failure(Error::TooLarge, Tr::tr("%1 is too large: it has %2 bytes, and the limit is %3. Search it, or "
                                               "use a command.")
                                            .arg(info.path, QString::number(info.size), QString::number(maxBytes)));
    }
    return {};
}

Result<QString> folderToSearchFrom(const FileInfo &root)
{
    if (root.type == FileState::Type::Folder)
        return root.path;
    return checkReadable(root, root.size).map([&root] { return parentOf(root.path); });
}

Result<> checkIsFolder(const FileInfo &info)
{
    if (info.type == FileState::Type::Missing)
        return failure(nothingThere(info.path));
    if (info.type != FileState::Type::Folder)
        return failure(Error::Invalid, Tr::tr("%1 is a file, not a folder.").arg(info.path));
    return {};
}

bool isUnanswered(const Error &error)
{
    return error.kind == Error::Lost || error.kind == Error::Cancelled || error.kind == Error::Timeout;
}

Error systemPathRefused(const QString &path)
{
    return {Error::Denied, Tr::tr("%1 leads into /proc, /sys or /dev, which file tools leave alone.").arg(path)};
}

Error changedSinceReview(const QString &path)
{
    return {Error::Conflict,
            Tr::tr("%1 has changed since this action was prepared, so it was left as it is.").arg(path)};
}

} // namespace gatehouse
