#include "services/preview/Layers.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/snapshots/FolderScan.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Posix.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <filesystem>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace gatehouse {
namespace {

namespace fs = std::filesystem;

constexpr auto OpaqueMark = "user.overlay.opaque";

fs::path nativePath(const QString &path)
{
    return path.toStdString();
}

Result<> checked(const std::error_code &error, const fs::path &path)
{
    return error ? failure(systemError(error.value(), Attempt::Write, QString::fromStdString(path.native())))
                 : Result<>();
}

/// A layer's folders outrank the project's, so they take over their modes.
void makeFoldersFor(const fs::path &relative, const fs::path &layer, const fs::path &project, std::error_code &error)
{
    fs::path inner;
    for (const fs::path &name : relative.parent_path()) {
        inner /= name;
        std::error_code absent;
        if (!error && fs::create_directory(layer / inner, error) && fs::is_directory(project / inner, absent))
            fs::permissions(layer / inner, fs::status(project / inner, absent).permissions() | fs::perms::owner_all,
                            error);
    }
}

void putState(const fs::path &target, const FileState &state, std::error_code &error)
{
    if (state.type == FileState::Type::Link) {
        fs::create_symlink(state.bytes.toStdString(), target, error);
    } else if (state.type == FileState::Type::Folder) {
        fs::create_directory(target, error);
    } else if (QFile file(target); file.open(QIODevice::WriteOnly | QIODevice::NewOnly) &&
                                   file.write(state.bytes) == state.bytes.size() && file.flush()) {
        fs::permissions(target, static_cast<fs::perms>(state.mode), error);
    } else {
        error.assign(errno, std::generic_category());
    }
}

/// Writing a file makes the folders above it, also where an earlier change has deleted something.
void restoreFolders(QMap<QString, FileState> &states)
{
    const QMap<QString, FileState> asGiven = states;
    for (const auto &[path, state] : asGiven.asKeyValueRange()) {
        for (const QString &above : state.exists() ? foldersAbove(path) : QStringList()) {
            if (asGiven.contains(above) && !asGiven.value(above).exists())
                states.insert(above, {.type = FileState::Type::Folder});
        }
    }
}

Result<> putAll(const QString &folder, const QString &project, const ChangeSet &pending, const QStringList &secrets,
                bool asLayer)
{
    QMap<QString, FileState> states;
    const QSet<QString> masked(secrets.begin(), secrets.end());
    for (const QString &secret : secrets)
        states.insert(secret, {.type = FileState::Type::File, .mode = 0600});
    const PathRules paths;
    for (const FileChange &change : pending.files)
        states.insert(change.path, paths.isSecret(change.path) ? change.after.withBytes({}) : change.after);
    restoreFolders(states);

    for (const auto &[path, state] : states.asKeyValueRange()) {
        const QString relative = relativeTo(project, path);
        const auto isNoFolder = [&](const QString &above) {
            return states.value(childOf(project, above), {.type = FileState::Type::Folder}).type !=
                   FileState::Type::Folder;
        };
        if (path == project || !isInside(path, project) ||
            (!state.exists() && std::ranges::any_of(foldersAbove(relative), isNoFolder)))
            continue;
        const fs::path target = nativePath(childOf(folder, relative));
        std::error_code error;
        const auto isLink = [&folder](const QString &above) { return QFileInfo(childOf(folder, above)).isSymLink(); };
        if (std::ranges::any_of(foldersAbove(relative), isLink))
            continue;
        makeFoldersFor(nativePath(relative), nativePath(folder), nativePath(project), error);
        if (!error)
            fs::remove_all(target, error);
        if (!error && state.exists())
            putState(target, state, error);
        else if (!error && asLayer && mknod(target.c_str(), S_IFCHR, 0) != 0)
            error.assign(errno, std::generic_category());
        if (error)
            return checked(error, target);
        if (const std::array<timespec, 2> never{}; masked.contains(path) || paths.isSecret(path))
            utimensat(AT_FDCWD, target.c_str(), never.data(), AT_SYMLINK_NOFOLLOW);
    }
    return {};
}

void copyFile(const fs::path &from, const fs::path &to, std::error_code &error)
{
    const Descriptor source(open(from.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    const Descriptor target(open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!source.isOpen())
        return; // the command could not read it either
    if (ioctl(target.number(), FICLONE, source.number()) != 0)
        fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
    // Build tools go by the times.
    if (!error)
        fs::last_write_time(to, fs::last_write_time(from, error), error);
    if (!error)
        fs::permissions(to, fs::status(from, error).permissions(), error);
}

} // namespace

Result<> writeLayer(const QString &layer, const QString &project, const ChangeSet &pending, const QStringList &secrets)
{
    return putAll(layer, project, pending, secrets, true);
}

Result<> writeCopy(const QString &copy, const QString &project, const ChangeSet &pending, const QStringList &secrets,
                   qint64 mostBytes, const std::stop_token &stop)
{
    const fs::path root = nativePath(project);
    const QSet<QString> masked(secrets.begin(), secrets.end());
    std::error_code error;
    qint64 bytes = 0;
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::end(entry); entry.increment(error)) {
        const fs::path target = nativePath(copy) / entry->path().lexically_relative(root);
        if (stop.stop_requested())
            return failure(Error::stopped());
        if (entry->is_symlink(error)) {
            fs::copy_symlink(entry->path(), target, error);
        } else if (entry->is_directory(error)) {
            fs::create_directory(target, error);
        } else if (entry->is_regular_file(error) && !masked.contains(QString::fromStdString(entry->path().native()))) {
            bytes += static_cast<qint64>(entry->file_size(error));
            if (bytes > mostBytes) {
                return failure(Error::TooLarge,
                               Tr::tr("Overlays do not work here, and the project holds more than the %1 that a "
                                      "preview would copy. Install bubblewrap 0.11 or later.")
                                   .arg(QLocale().formattedDataSize(mostBytes)));
            }
            copyFile(entry->path(), target, error);
        }
        if (error)
            return checked(error, target);
    }
    return checked(error, root).and_then([&] { return putAll(copy, project, pending, secrets, false); });
}

bool isMask(const QString &path)
{
    struct stat status{};
    return lstat(path.toUtf8().constData(), &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
           status.st_mtime == 0;
}

bool isWhiteout(const QString &path)
{
    struct stat status{};
    return lstat(path.toUtf8().constData(), &status) == 0 && S_ISCHR(status.st_mode) && status.st_rdev == 0;
}

bool isOpaque(const QString &path)
{
    char value = 0;
    return lgetxattr(path.toUtf8().constData(), OpaqueMark, &value, 1) == 1 && value == 'y';
}

void removeScratch(const QString &folder)
{
    std::error_code error;
    for (fs::recursive_directory_iterator entry(nativePath(folder), error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (std::error_code ignored; !entry->is_symlink(ignored) && entry->is_directory(ignored))
            fs::permissions(entry->path(), fs::perms::owner_all, ignored);
    }
    fs::remove_all(nativePath(folder), error);
}

} // namespace gatehouse
