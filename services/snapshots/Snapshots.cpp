#include "services/snapshots/Snapshots.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/snapshots/CommitReader.h"
#include "services/snapshots/ObjectStore.h"
#include "services/snapshots/PatchText.h"
#include "services/snapshots/StampCache.h"
#include "services/text/Invisible.h"
#include "services/text/TextCodec.h"
#include "services/workspace/Paths.h"

#include <QLocale>

#include <algorithm>

namespace gatehouse {
namespace {

FileState knownByStamp(const FileInfo &info)
{
    return {.type = FileState::Type::File,
            .mode = info.mode,
            .size = info.size,
            .stamp = info.stamp.isEmpty() ? QByteArray("unreadable") : info.stamp};
}

/// Nothing if it has to be read.
std::optional<FileState> stateWithoutReading(const FileInfo &info, qint64 largestFile)
{
    if (info.type == FileState::Type::Link && !isGarbled(info.path))
        return FileState{.type = FileState::Type::Link, .bytes = info.target};
    if (info.type != FileState::Type::File || info.size > largestFile)
        return knownByStamp(info);
    return std::nullopt;
}

Result<FileState> stateAsRead(const FileInfo &info, const Result<QByteArray> &bytes)
{
    if (bytes)
        return FileState{.type = FileState::Type::File, .bytes = *bytes, .mode = info.mode, .size = bytes->size()};
    // The last two mean that it has grown, or become something else, since it was listed.
    const Error::Kind kind = bytes.error().kind;
    if (isGarbled(info.path) || kind == Error::Denied || kind == Error::TooLarge || kind == Error::Invalid)
        return knownByStamp(info);
    return failure(bytes.error());
}

/// Takes out whatever a file at `path` would displace.
void makeWayFor(FileTree &tree, const QString &path)
{
    const QString prefix = path + u'/';
    for (auto inner = tree.lowerBound(prefix); inner != tree.end() && inner.key().startsWith(prefix);)
        inner = tree.erase(inner);
    for (const QString &folder : foldersAbove(path))
        tree.remove(folder);
}

/// `paths` and, where a file takes the place of a folder or the reverse, all that has to go first. Sorted.
QStringList withDisplaced(const QStringList &paths, const FileTree &from, const FileTree &to)
{
    QStringList all = paths;
    for (const QString &path : paths) {
        if (!to.contains(path))
            continue;
        const QString prefix = path + u'/';
        for (auto inner = from.lowerBound(prefix); inner != from.end() && inner.key().startsWith(prefix); ++inner) {
            all.append(inner.key());
            for (const QString &folder : foldersAbove(inner.key().sliced(prefix.size())))
                all.append(prefix + folder);
        }
        for (const QString &folder : foldersAbove(path)) {
            if (from.contains(folder))
                all.append(folder);
        }
    }
    all.removeDuplicates();
    all.sort();
    return all;
}

bool givesWayToFile(const QString &folder, const FileTree &from, const FileTree &to)
{
    const auto isFile = [&to](const QString &path) { return to.contains(path); };
    return holdsFolder(from, folder) && (isFile(folder) || std::ranges::any_of(foldersAbove(folder), isFile));
}

QString onOneLine(const QString &path)
{
    return revealInvisible(path).replace(u'\n', "<U+000A>");
}

} // namespace

QByteArray sharedEncoding(const FileState &before, const FileState &after)
{
    QByteArray shared = "UTF-8";
    for (const FileState *side : {&before, &after}) {
        if (!side->exists())
            continue;
        const QByteArray encoding = guessEncoding(side->bytes);
        if (side->type != FileState::Type::File || !side->holdsBytes() || encoding.isEmpty())
            return {};
        if (encoding != "UTF-8")
            shared = encoding;
    }
    return shared;
}

QString storeNameOf(const WorkspaceReader &files)
{
    return digestOf(files.identity().toUtf8()).left(32);
}

Result<Snapshots> Snapshots::openIn(const QString &storeFolder, const WorkspaceReader &files, const PathRules &paths)
{
    return ObjectStore::open(storeFolder + "/objects").map([&](std::unique_ptr<ObjectStore> store) {
        return Snapshots(files, paths, {}, storeFolder, std::move(store));
    });
}

Result<Snapshots> Snapshots::open(const WorkspaceReader &files, const PathRules &paths, SnapshotLimits limits)
{
    const QString all = dataFolder() + "/snapshots";
    const QString own = childOf(all, storeNameOf(files));
    // A thread takes its criteria along to another sandbox, so their snapshots must be readable from any workspace.
    const QString shared = all + "/shared";
    for (const QString &folder : {dataFolder(), all, own, shared}) {
        if (const Result<> made = makePrivateFolder(folder); !made)
            return failure(made.error());
    }
    return ObjectStore::open(shared + "/objects").map([&](std::unique_ptr<ObjectStore> store) {
        return Snapshots(files, paths, limits, own, std::move(store));
    });
}

Snapshots::Snapshots(const WorkspaceReader &files, const PathRules &paths, SnapshotLimits limits, QString storeFolder,
                     std::unique_ptr<ObjectStore> store)
    : m_files(&files),
      m_paths(&paths),
      m_limits(limits),
      m_storeFolder(std::move(storeFolder)),
      m_store(std::move(store))
{
}

Snapshots::Snapshots(Snapshots &&other) noexcept = default;
Snapshots &Snapshots::operator=(Snapshots &&other) noexcept = default;
Snapshots::~Snapshots() = default;

StampCache &Snapshots::stamps() const
{
    if (!m_stamps)
        m_stamps = std::make_unique<StampCache>(m_storeFolder + "/stamps");
    return *m_stamps;
}

Result<SnapshotId> Snapshots::take(const SnapshotId &evenIfIgnored, std::stop_token stop)
{
    return take(evenIfIgnored, {}, stop);
}

Result<SnapshotId> Snapshots::take(const SnapshotId &evenIfIgnored, ScanExtras extras, const std::stop_token &stop)
{
    const Result<QStringList> known = paths(evenIfIgnored);
    if (!known)
        return failure(known.error());
    extras.known += *known;
    const auto found = scanFolder(*m_files, *m_paths, extras, m_limits.mostFiles, stop);
    if (!found)
        return failure(found.error());
    Result<SnapshotId> id = checkTotalSize(*found).and_then([&] { return record(*found, stop); });
    stamps().save(); // Even after a stop, so that the next try goes on from there.
    return id;
}

Result<> Snapshots::checkTotalSize(const QMap<QString, FileInfo> &found) const
{
    qint64 total = 0;
    for (const FileInfo &info : found)
        total += info.size <= m_limits.largestFile ? info.size : 0;
    if (total <= m_limits.mostBytes)
        return {};
    return failure(Error::TooLarge, Tr::tr("%1 holds more than %2, which is too much to keep track of. Work in a "
                                           "project's own folder, or list the large folders in .gitignore.")
                                        .arg(m_files->folder(), QLocale().formattedDataSize(m_limits.mostBytes)));
}

Result<SnapshotId> Snapshots::record(const QMap<QString, FileInfo> &found, const std::stop_token &stop)
{
    FileTree tree;
    QStringList unread;
    for (auto info = found.begin(); info != found.end(); ++info) {
        if (stop.stop_requested())
            return failure(snapshotStopped());
        if (const std::optional<TreeEntry> remembered = stamps().find(info.key(), *info)) {
            tree.insert(tree.cend(), info.key(), *remembered);
        } else if (const std::optional<FileState> state = stateWithoutReading(*info, m_limits.largestFile)) {
            if (const Result<> added = addTo(tree, *info, *state); !added)
                return failure(added.error());
        } else {
            unread.append(info->path);
        }
    }

    const auto take = [&](const QString &path, const Result<QByteArray> &bytes) {
        const FileInfo info = found.value(relativeTo(m_files->folder(), path));
        return stop.stop_requested() ? failure(snapshotStopped()) : addTo(tree, info, stateAsRead(info, bytes));
    };
    return m_files->readEach(unread, m_limits.largestFile, take).and_then([&] {
        stamps().forgetOthers(tree);
        return m_store->writeTree(tree);
    });
}

Result<> Snapshots::addTo(FileTree &tree, const FileInfo &info, const Result<FileState> &state)
{
    if (!state)
        return state.error().kind == Error::NotFound ? Result<>() : failure(state.error());
    const QString path = relativeTo(m_files->folder(), info.path);
    return m_store->writeState(storable(info.path, *state)).map([&](const TreeEntry &entry) {
        if (entry.mode != GIT_FILEMODE_LINK)
            stamps().remember(path, info, entry);
        tree.insert(path, entry);
    });
}

FileState Snapshots::storable(const QString &absolutePath, FileState state) const
{
    const bool hasContent = state.type == FileState::Type::File && state.holdsBytes();
    if (hasContent && (state.bytes.size() > m_limits.largestFile || m_paths->isSecret(absolutePath))) {
        state.size = state.bytes.size();
        // With the path in it, the hash is in no ready-made table.
        state.stamp = digestOf(QByteArray(absolutePath.toUtf8() + '\0' + std::exchange(state.bytes, {}))).toLatin1();
    }
    return state;
}

Result<SnapshotId> Snapshots::ofCommit(const QString &revision)
{
    if (!m_files->isOnThisComputer()) {
        return failure(Error::Invalid, Tr::tr("A sandbox cannot be compared with a commit, because the repository "
                                              "stays on this computer. Leave out --base."));
    }
    return take({}, {})
        .and_then([this](const SnapshotId &now) { return m_store->readTree(now); })
        .and_then([&](const FileTree &working) {
            return CommitReader(*m_store, *m_paths, m_files->folder(), working, m_limits.largestFile).read(revision);
        })
        .and_then([this](const FileTree &tree) { return m_store->writeTree(tree); });
}

Result<SnapshotId> Snapshots::amend(const SnapshotId &base, const ChangeSet &changes)
{
    Result<FileTree> tree = m_store->readTree(base);
    if (!tree)
        return failure(tree.error());
    const QString root = m_files->folder();
    for (const FileChange &change : changes.files) {
        const QString path = relativeTo(root, change.path);
        if (change.path == root || !isInside(change.path, root) || path.split(u'/').contains(".git"))
            continue;
        const bool wasKept = tree->remove(path) > 0;
        const bool isNewSecret = !wasKept && change.after.holdsBytes() && m_paths->isSecret(change.path);
        if (!change.after.exists() || change.after.type == FileState::Type::Folder || isNewSecret)
            continue;
        const Result<TreeEntry> entry = m_store->writeState(storable(change.path, change.after));
        if (!entry)
            return failure(entry.error());
        makeWayFor(*tree, path);
        tree->insert(path, *entry);
    }
    return m_store->writeTree(*tree);
}

Result<FileState> Snapshots::storedFile(const SnapshotId &snapshot, const QString &path) const
{
    return m_store->readTree(snapshot).and_then(
        [&](const FileTree &tree) { return tree.contains(path) ? m_store->readState(tree.value(path)) : FileState(); });
}

Result<FileState> Snapshots::file(const SnapshotId &snapshot, const QString &path) const
{
    Result<FileState> state = storedFile(snapshot, path);
    if (state && state->type == FileState::Type::File)
        state->mode = likelyMode(path, (state->mode & 0100U) != 0);
    return state;
}

/// A snapshot has only the executable bit, so that it does not depend on a umask. The rest comes from the file itself.
quint32 Snapshots::likelyMode(const QString &path, bool executable) const
{
    const FileInfo now = m_files->stat(childOf(m_files->folder(), path)).value_or(FileInfo());
    const quint32 mode =
        now.type == FileState::Type::File ? now.mode : stamps().lastMode(path).value_or(m_files->newFileMode());
    if (executable == ((mode & 0100U) != 0))
        return mode;
    return executable ? mode | 0100U | ((mode & 0044U) >> 2U) : mode & ~0111U;
}

Result<QStringList> Snapshots::paths(const SnapshotId &snapshot) const
{
    return m_store->readTree(snapshot).map([](const FileTree &tree) { return tree.keys(); });
}

Result<QMap<QString, QString>> Snapshots::links(const SnapshotId &snapshot) const
{
    const Result<FileTree> tree = m_store->readTree(snapshot);
    if (!tree)
        return failure(tree.error());
    QMap<QString, QString> targets;
    for (auto entry = tree->begin(); entry != tree->end(); ++entry) {
        const Result<FileState> state = entry->mode == GIT_FILEMODE_LINK ? m_store->readState(*entry) : FileState();
        if (!state)
            return failure(state.error());
        if (state->type == FileState::Type::Link)
            targets.insert(entry.key(), QString::fromUtf8(state->bytes));
    }
    return targets;
}

Result<QStringList> Snapshots::changedPaths(const SnapshotId &from, const SnapshotId &to) const
{
    const Result<FileTree> before = m_store->readTree(from);
    const Result<FileTree> after = m_store->readTree(to);
    if (!before || !after)
        return failure(before ? after.error() : before.error());
    return differingPaths(*before, *after);
}

Result<ChangeSet> Snapshots::changes(const SnapshotId &from, const SnapshotId &to, const QStringList &paths) const
{
    const Result<FileTree> fromTree = m_store->readTree(from);
    const Result<FileTree> toTree = m_store->readTree(to);
    if (!fromTree || !toTree)
        return failure(fromTree ? toTree.error() : fromTree.error());

    ChangeSet changes;
    for (const QString &path : withDisplaced(paths, *fromTree, *toTree)) {
        const Result<FileState> before =
            givesWayToFile(path, *fromTree, *toTree) ? FileState{.type = FileState::Type::Folder} : file(from, path);
        const Result<FileState> after = file(to, path);
        if (!before || !after)
            return failure(before ? after.error() : before.error());
        if (*before != *after)
            changes.files.append({childOf(m_files->folder(), path), *before, *after, sharedEncoding(*before, *after)});
    }
    return changes;
}

Result<QString> Snapshots::patch(const SnapshotId &from, const SnapshotId &to, qsizetype maxCharacters) const
{
    const Result<QStringList> changed = changedPaths(from, to);
    if (!changed || changed->isEmpty())
        return changed.map([](const QStringList &) { return QString(); });

    constexpr qsizetype RoomForCount = 40;
    QString names = "Changed files:\n";
    QStringList diffs;
    for (const QString &path : *changed) {
        const QString name = onOneLine(path);
        if (names.size() + name.size() + RoomForCount > maxCharacters)
            return names + QString("[and %1 more]\n").arg(changed->size() - diffs.size());
        const Result<FileState> before = storedFile(from, path);
        const Result<FileState> after = storedFile(to, path);
        if (!before || !after)
            return failure(before ? after.error() : before.error());
        const char *survivor = before->exists() ? "modified " : "added ";
        names += (after->exists() ? survivor : "deleted ") + name + u'\n';
        diffs.append(unifiedDiff(name, *before, *after).left(maxCharacters));
    }
    return names + u'\n' + joinWithin(diffs, maxCharacters - names.size() - 1);
}

} // namespace gatehouse
