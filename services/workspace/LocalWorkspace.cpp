// Linux only: the mask for new files is read from /proc.

#include "services/workspace/LocalWorkspace.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/preview/Containment.h"
#include "services/workspace/LocalShell.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Posix.h"
#include "services/workspace/Ripgrep.h"
#include "services/workspace/StagedFile.h"

#include <QDir>
#include <QFile>
#include <QtConcurrentMap>

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <sys/stat.h>

namespace gatehouse {
namespace {

namespace fs = std::filesystem;

/// umask() can only tell the mask by changing it, which other threads would notice.
quint32 modeForNewFiles()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const QByteArray label = "Umask:\t";
    const qsizetype at = text.indexOf(label);
    return at < 0 ? 0644U : 0666U & ~text.mid(at + label.size(), 4).toUInt(nullptr, 8);
}

QString canonicalFolder(const QString &folder)
{
    const QFileInfo info(folder);
    return info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
}

bool isSettled(const timespec &changed)
{
    using namespace std::chrono_literals;
    const auto then = std::chrono::seconds(changed.tv_sec) + std::chrono::nanoseconds(changed.tv_nsec);
    // Some file systems count in whole seconds, or in pairs of them.
    return std::chrono::system_clock::now().time_since_epoch() - then > (changed.tv_nsec == 0 ? 2100ms : 100ms);
}

/// Unlike the time of modification, the time of change cannot be set back.
QByteArray stampOf(const struct stat &status)
{
    std::array<char, 96> text{}; // holds any four numbers of 64 bits
    const char *end = fmt::format_to_n(text.data(), text.size(), "{}:{}:{}.{}", status.st_ino, status.st_size,
                                       status.st_ctim.tv_sec, status.st_ctim.tv_nsec)
                          .out;
    return {text.data(), end - text.data()};
}

FileInfo infoFrom(const QString &path, const struct stat &status)
{
    FileInfo info{.path = path, .mode = status.st_mode & ALLPERMS};
    if (S_ISDIR(status.st_mode)) {
        info.type = FileState::Type::Folder;
    } else if (S_ISLNK(status.st_mode)) {
        std::error_code ignored;
        info.type = FileState::Type::Link;
        info.target = QByteArray::fromStdString(fs::read_symlink(path.toStdString(), ignored).native());
    } else {
        info.type = FileState::Type::File;
        info.size = status.st_size;
        info.special = !S_ISREG(status.st_mode);
        info.hardLinked = status.st_nlink > 1;
        info.settled = isSettled(status.st_ctim);
        info.stamp = stampOf(status);
    }
    return info;
}

/// Adds a folder's entries, in the order of their names, until the listing holds `limit`.
Result<> addChildren(const QString &folder, WorkspaceReader::Depth depth, qsizetype limit, Listing &listing)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> stream(opendir(folder.toUtf8().constData()), closedir);
    const int descriptor = stream ? dirfd(stream.get()) : -1;
    if (descriptor < 0)
        return failure(systemError(errno, Attempt::Read, folder));
    std::vector<std::string> names;
    while (true) {
        errno = 0;
        const dirent *entry = readdir(stream.get()); // NOLINT(concurrency-mt-unsafe): no other thread has this stream
        if (entry == nullptr)
            break;
        if (depth == WorkspaceReader::Depth::Links && entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
            continue;
        if (const std::string_view name = std::data(entry->d_name); name != "." && name != "..")
            names.emplace_back(name);
    }
    if (errno != 0)
        return failure(systemError(errno, Attempt::Read, folder));
    std::ranges::sort(names);
    if (listing.entries.isEmpty())
        listing.entries.reserve(std::clamp<qsizetype>(limit, 0, std::ssize(names)));

    for (const std::string &bytes : names) {
        const QString path = childOf(folder, QString::fromStdString(bytes));
        if (depth == WorkspaceReader::Depth::Everything && nameOf(path).toStdString() != bytes) {
            return failure(Error::Invalid,
                           Tr::tr("The name of %1 is not UTF-8, so only a command can act on it.").arg(path));
        }
        if (listing.entries.size() >= limit) {
            listing.complete = false;
            break;
        }
        struct stat status{};
        if (fstatat(descriptor, bytes.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0)
            listing.entries.append(infoFrom(path, status));
        else if (errno != ENOENT)
            return failure(systemError(errno, Attempt::Read, path));
    }
    return {};
}

} // namespace

LocalWorkspace::LocalWorkspace(const QString &folder, QStringList hiddenVariables)
    : m_folder(canonicalFolder(folder)), m_hiddenVariables(std::move(hiddenVariables)), m_newFileMode(modeForNewFiles())
{
}

Result<QString> LocalWorkspace::resolve(const QString &path) const
{
    return followLinks(*this, expandHome(path));
}

Result<FileInfo> LocalWorkspace::stat(const QString &path) const
{
    if (isSystemPath(path))
        return failure(systemPathRefused(path));
    const QByteArray name = path.toUtf8();
    struct stat status{};
    if (lstat(name.constData(), &status) == 0)
        return infoFrom(path, status);
    if (errno == ENOENT || errno == ENOTDIR)
        return FileInfo{.path = path};
    return failure(systemError(errno, Attempt::Read, path));
}

Result<QByteArray> LocalWorkspace::read(const QString &path, qint64 maxBytes) const
{
    // Merely opening a device can act on it, so look first; and look again, since it may have been swapped meanwhile.
    const auto check = [maxBytes](const FileInfo &info) { return checkReadable(info, maxBytes); };
    if (const Result<> readable = stat(path).and_then(check); !readable)
        return failure(readable.error());
    const QByteArray name = path.toUtf8();
    const Descriptor descriptor(open(name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (!descriptor.isOpen() || fstat(descriptor.number(), &status) != 0)
        return failure(systemError(errno, Attempt::Read, path));
    if (const Result<> readable = check(infoFrom(path, status)); !readable)
        return failure(readable.error());

    QFile file;
    const bool opened = file.open(descriptor.number(), QIODevice::ReadOnly | QIODevice::Unbuffered);
    QByteArray bytes = opened ? file.read(status.st_size) : QByteArray();
    if (file.error() != QFile::NoError)
        return failure(Error::Io, Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return bytes;
}

Result<Listing> LocalWorkspace::list(const QString &folder, Depth depth, qsizetype limit) const
{
    Listing listing;
    Result<> listed = stat(folder).and_then(checkIsFolder);
    if (listed)
        listed = addChildren(folder, depth, limit, listing);
    // The list is its own queue of folders to enter.
    for (qsizetype next = 0; depth == Depth::Everything && listed && listing.complete && next < listing.entries.size();
         ++next) {
        const FileInfo entry = listing.entries.at(next);
        if (entry.type == FileState::Type::Folder && !isSystemPath(entry.path))
            listed = addChildren(entry.path, depth, limit, listing);
    }
    if (!listed)
        return failure(listed.error());
    if (!std::ranges::is_sorted(listing.entries, {}, &FileInfo::path))
        std::ranges::sort(listing.entries, {}, &FileInfo::path);
    return listing;
}

Result<QList<Result<Listing>>> LocalWorkspace::listEach(const QStringList &folders, qsizetype limit) const
{
    static constexpr qsizetype FewFolders = 32;
    if (folders.size() < FewFolders)
        return Workspace::listEach(folders, limit);
    std::atomic<qsizetype> left = limit;
    return QtConcurrent::blockingMapped<QList<Result<Listing>>>(folders, [this, &left](const QString &folder) {
        Result<Listing> listing = list(folder, Depth::Children, left);
        left -= listing ? listing->entries.size() : 0;
        if (listing && left < 0)
            listing->complete = false;
        return listing;
    });
}

Result<SearchResult> LocalWorkspace::search(const SearchQuery &query, const std::stop_token &stop) const
{
    return stat(query.root).and_then(folderToSearchFrom).and_then([&](const QString &folder) {
        return searchWithRipgrep(query, folder, stop);
    });
}

Result<> LocalWorkspace::put(const FileChange &change)
{
    const bool isFolder = change.after.type == FileState::Type::Folder;
    std::error_code error;
    fs::create_directories((isFolder ? change.path : parentOf(change.path)).toStdString(), error);
    if (!error && isFolder)
        fs::permissions(change.path.toStdString(), static_cast<fs::perms>(change.after.mode), error);
    if (error)
        return failure(systemError(error.value(), Attempt::Write, change.path));
    if (isFolder)
        return {};

    StagedFile file(change.path);
    if (Result<> staged = file.stage(change.after); !staged)
        return staged;

    // Flushing to the disk took a while, and another thread may be about to replace the same file.
    static std::mutex replacing;
    const std::scoped_lock lock(replacing);
    return checkUnchanged({change}).and_then([&file] { return file.moveIntoPlace(); });
}

Result<> LocalWorkspace::remove(const QList<FileChange> &changes, qsizetype &done)
{
    for (const FileChange &change : changes) {
        const QByteArray name = change.path.toUtf8();
        const bool isFolder = change.before.type == FileState::Type::Folder;
        if ((isFolder ? rmdir(name.constData()) : unlink(name.constData())) != 0)
            return failure(systemError(errno, Attempt::Delete, change.path));
        ++done;
    }
    return {};
}

Result<CommandResult> LocalWorkspace::execute(const Command &command, const ChunkSink &take,
                                              const std::stop_token &stop)
{
    return command.contained ? runContained(command, take, stop)
                             : runInLocalShell(command, m_hiddenVariables, take, stop);
}

} // namespace gatehouse
