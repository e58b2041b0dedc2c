#include "services/sandbox/files/RemoteEntries.h"

#include "models/Tr.h"
#include "services/sandbox/files/EntryRecords.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Paths.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// Past the limit, a folder's entries are read on for this long, so that the first by name are the ones kept.
constexpr qsizetype MostEntriesPassedOver = 200'000;

/// Describes the paths in "$@" as EntryRecords reads them. %1 is a loop's body that tells whether $p is denied, and %2
/// says how deep to go. Exit code 1 comes from what has gone or may not be read.
constexpr const char *DescribeScript = R"sh(
for p; do %1 && printf 'D%s\0' "$p"; done
if find / -maxdepth 0 -printf '' 2>/dev/null; then
    find "$@" %2 -printf 'G%y %m %s %i %n %C@ %p\0%l\0'
else
    find "$@" %2 -exec sh -c 'stat -c "S%f %s %i %h %Z %z %n//" "$@" || [ $? = 1 ] || echo "stat failed" >&2
        for p; do if [ -L "$p" ]; then printf "L%s\0" "$p"; readlink -n "$p"; printf "\0"; fi; done' sh {} +
fi
[ $? -le 1 ] || exit 255
)sh";

constexpr const char *EntryIsDenied = R"sh([ -d "${p%/*}/" ] && [ ! -x "${p%/*}/" ])sh";
constexpr const char *FolderIsDenied = R"sh([ -d "$p" ] && { [ ! -r "$p" ] || [ ! -x "$p" ]; })sh";
constexpr const char *AllButSystemFolders = R"sh(! \( \( -path /proc -o -path /sys -o -path /dev \) -prune \))sh";

/// Anything else, such as a missing utility, must not pass for an empty folder.
bool isAboutPaths(const QString &complaint)
{
    static const QStringList Causes{"No such file",       "Not a directory",    "Permission denied",
                                    "levels of symbolic", "Symbolic link loop", "name too long"};
    return complaint.isEmpty() ||
           std::ranges::any_of(Causes, [&complaint](const QString &cause) { return complaint.contains(cause); });
}

/// Ends early, and well, once more than `spare` entries were beyond the limit. Gives what find complained of.
Result<QString> describeRemotely(const SandboxLink &link, const QStringList &paths, const QString &script,
                                 EntryRecords &records, qsizetype spare)
{
    if (paths.isEmpty())
        return QString();
    const auto read = [&](const QByteArray &piece) {
        return records.read(piece).and_then(
            [&] { return records.dropped() > spare ? failure(Error::TooLarge, {}) : Result<>(); });
    };
    Result<ScriptEnding> ending =
        link.run({.text = R"sh(printf 'T%s\0' "$(date +%s)"; exec xargs -0 sh -c )sh" + shellQuoted(script) + " sh",
                  .input = sourceOfPaths(paths),
                  .output = read});
    if (records.dropped() > spare)
        return QString();
    if (ending && ending->exitCode == 0 && !isAboutPaths(ending->complaint))
        ending->exitCode = 1;
    if (const Result<> ended = checkEnding(ending, Tr::tr("Cannot look at %1.").arg(paths.first())); !ended)
        return failure(ended.error());
    if (!records.isWhole())
        return failure(unreadableAnswer());
    return ending->complaint;
}

/// `find` would take anything but an absolute path for an option.
Result<> checkMayBeAsked(const QString &path)
{
    if (path != "/" && (!path.startsWith(u'/') || !isPlainPath(path.toUtf8().sliced(1))))
        return failure(Error::Invalid, Tr::tr("%1 is not an absolute and resolved path.").arg(path));
    return isSystemPath(path) ? failure(systemPathRefused(path)) : Result<>();
}

QStringList thoseThatMayBeAsked(QStringList paths)
{
    paths.removeIf([](const QString &path) { return !checkMayBeAsked(path); });
    return paths;
}

/// A folder may have been asked about along with its parent.
QHash<QString, QList<FileInfo>> childrenByFolder(const EntryRecords &records, const QStringList &folders)
{
    QHash<QString, QList<FileInfo>> children;
    for (const auto &[bytes, entry] : records.others())
        children[parentOf(entry.path)].append(entry);
    for (const QString &folder : QSet<QString>(folders.begin(), folders.end())) {
        const FileInfo entry =
            records.asked(folder).value_or(FileInfo{.path = folder, .type = FileState::Type::Folder});
        if (folder != "/" && entry.type != FileState::Type::Missing)
            children[parentOf(folder)].append(entry);
    }
    return children;
}

Result<QList<FileInfo>> everythingUnder(const QString &folder, const EntryRecords &records, const QString &complaint)
{
    if (complaint.contains("Permission denied"))
        return failure(Error::Denied, Tr::tr("Cannot list all of %1: %2").arg(folder, complaint));
    const QString prefix = childOf(folder, {});
    QList<FileInfo> entries;
    for (const auto &[bytes, entry] : records.others()) {
        if (entry.path.toUtf8() != bytes) {
            return failure(Error::Invalid,
                           Tr::tr("The name of %1 is not UTF-8, so only a command can act on it.").arg(entry.path));
        }
        if (entry.path.startsWith(prefix))
            entries.append(entry);
    }
    return entries;
}

} // namespace

Result<QList<Result<FileInfo>>> statRemotely(const SandboxLink &link, const QStringList &paths)
{
    const QStringList asked = thoseThatMayBeAsked(paths);
    EntryRecords records(asked, 0);
    const QString script = QString(DescribeScript).arg(EntryIsDenied, "-maxdepth 0");
    return describeRemotely(link, asked, script, records, MostEntriesPassedOver).map([&](const QString &) {
        QList<Result<FileInfo>> found;
        for (const QString &path : paths)
            found.append(checkMayBeAsked(path).and_then([&] { return records.asked(path); }));
        return found;
    });
}

Result<QList<Result<Listing>>> listRemotely(const SandboxLink &link, const QStringList &folders,
                                            WorkspaceReader::Depth depth, qsizetype limit)
{
    const bool isDeep = depth == WorkspaceReader::Depth::Everything;
    const QStringList asked = thoseThatMayBeAsked(folders);
    EntryRecords records(asked, limit);
    const QString script = QString(DescribeScript).arg(FolderIsDenied, isDeep ? AllButSystemFolders : "-maxdepth 1");
    const Result<QString> complaint =
        describeRemotely(link, asked, script, records, isDeep ? 0 : MostEntriesPassedOver);
    if (!complaint)
        return failure(complaint.error());

    const auto children = isDeep ? QHash<QString, QList<FileInfo>>() : childrenByFolder(records, asked);
    const auto listingOf = [&records](QList<FileInfo> entries) {
        if (!std::ranges::is_sorted(entries, {}, &FileInfo::path))
            std::ranges::sort(entries, {}, &FileInfo::path);
        return Listing{std::move(entries), records.dropped() == 0};
    };
    QList<Result<Listing>> listings;
    for (const QString &folder : folders) {
        const Result<FileInfo> own = checkMayBeAsked(folder).and_then([&] { return records.asked(folder); });
        // A listing that was cut short may never have come to this folder.
        if (own && own->type == FileState::Type::Missing && records.dropped() > 0)
            listings.append(Listing{.complete = false});
        else if (const Result<> isFolder = own.and_then(checkIsFolder); !isFolder)
            listings.append(failure(isFolder.error()));
        else if (isDeep)
            listings.append(everythingUnder(folder, records, *complaint).map(listingOf));
        else
            listings.append(listingOf(children.value(folder)));
    }
    return listings;
}

} // namespace gatehouse
