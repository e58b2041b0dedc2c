#include "services/snapshots/CommitReader.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/snapshots/FolderScan.h"
#include "services/workspace/Paths.h"

#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace gatehouse {
namespace {

bool settingOf(git_repository *repository, const char *name, bool fallback)
{
    const auto config = gitMake<git_config_free>(git_repository_config, repository);
    int value = 0;
    return config && git_config_get_bool(&value, config->get(), name) == 0 ? value != 0 : fallback;
}

bool hasAttribute(git_repository *repository, const QByteArray &path, const char *name)
{
    const char *value = nullptr;
    return git_attr_get(&value, repository, 0, path.constData(), name) == 0 &&
           git_attr_value(value) == GIT_ATTR_VALUE_STRING;
}

std::optional<git_index_entry> indexEntry(git_repository *repository, const QByteArray &path)
{
    const auto index = gitMake<git_index_free>(git_repository_index, repository);
    const git_index_entry *entry = index ? git_index_get_bypath(index->get(), path.constData(), 0) : nullptr;
    return entry != nullptr ? std::optional(*entry) : std::nullopt;
}

/// For a file that goes through a program such as Git LFS: whether it is untouched since Git saw it hold `id`.
bool indexVouchesFor(git_repository *repository, const QByteArray &path, const QFileInfo &file, const git_oid &id)
{
    if (!hasAttribute(repository, path, "filter") && !hasAttribute(repository, path, "working-tree-encoding"))
        return false;
    const std::optional<git_index_entry> entry = indexEntry(repository, path);
    const auto shortSize = static_cast<quint32>(file.size()); // All that an index keeps.
    return entry && git_oid_equal(&entry->id, &id) != 0 && entry->file_size == shortSize &&
           qint64{entry->ctime.seconds} * 1000 + entry->ctime.nanoseconds / 1'000'000 ==
               file.metadataChangeTime().toMSecsSinceEpoch();
}

bool isLeftOutOfSparseCheckout(git_repository *repository, const QByteArray &path)
{
    const std::optional<git_index_entry> entry = indexEntry(repository, path);
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
}

Error unreadableInCommit(const QString &path)
{
    return {Error::Io, Tr::tr("Cannot read %1 from the repository: %2.").arg(path, lastGitMessage())};
}

} // namespace

CommitReader::CommitReader(ObjectStore &store, const PathRules &paths, QString folder, const FileTree &working,
                           qint64 largestFile)
    : m_store(store), m_paths(paths), m_folder(std::move(folder)), m_working(working), m_largestFile(largestFile)
{
}

Result<FileTree> CommitReader::read(const QString &revision)
{
    return addRevision({}, revision).map([this] { return m_tree; });
}

Result<> CommitReader::addRevision(const QString &path, const QString &revision)
{
    const QString start = path.isEmpty() ? m_folder : childOf(m_folder, path);
    const auto repository = gitMake<git_repository_free>(git_repository_open_ext, qUtf8Printable(start),
                                                         unsigned{GIT_REPOSITORY_OPEN_CROSS_FS}, nullptr);
    if (!repository || git_repository_is_bare(repository->get()) != 0) {
        return failure(Error::Invalid, Tr::tr("\"%1\" cannot be looked up, because %2 is not in a Git checkout that "
                                              "can be read (%3).")
                                           .arg(revision, start, lastGitMessage()));
    }
    const auto commit = gitMake<git_object_free>(git_revparse_single, repository->get(), qUtf8Printable(revision))
                            .and_then([](const auto &named) {
                                return gitMake<git_object_free>(git_object_peel, named.get(), GIT_OBJECT_COMMIT);
                            });
    if (!commit) {
        return failure(Error::NotFound, Tr::tr("\"%1\" is not a commit of the repository at %2. Check the name; a "
                                               "shallow clone may have to fetch it first.")
                                            .arg(revision, start));
    }

    const QString workTree =
        QFileInfo(QString::fromUtf8(git_repository_workdir(repository->get()))).canonicalFilePath();
    if (!isInside(start, workTree))
        return failure(Error::Invalid, Tr::tr("%1 is outside its repository's work tree, %2.").arg(start, workTree));
    const QByteArray inner = start.mid(childOf(workTree, {}).size()).toUtf8();
    const auto object = inner.isEmpty() ? gitMake<git_object_free>(git_object_peel, commit->get(), GIT_OBJECT_TREE)
                                        : gitMake<git_object_free>(git_object_lookup_bypath, commit->get(),
                                                                   inner.constData(), GIT_OBJECT_TREE);
    if (!object && !inner.isEmpty() && object.error().kind == Error::NotFound)
        return {}; // The folder is newer than the commit.
    const auto tree = object.and_then([&repository](const auto &found) {
        return gitMake<git_tree_free>(git_tree_lookup, repository->get(), git_object_id(found.get()));
    });
    return tree ? addTree({repository->get(), inner, path}, tree->get()) : failure(unreadableInCommit(start));
}

Result<> CommitReader::addTree(const Place &folder, const git_tree *tree)
{
    for (size_t at = 0; at < git_tree_entrycount(tree); ++at) {
        const git_tree_entry *entry = git_tree_entry_byindex(tree, at);
        const QByteArray name = git_tree_entry_name(entry);
        if (name == ".git" || name == "." || name == ".." || name.contains('/'))
            continue; // Git would not check it out.
        const Place place{folder.repository, folder.inner.isEmpty() ? name : folder.inner + '/' + name,
                          (folder.path.isEmpty() ? QString() : folder.path + u'/') + QString::fromUtf8(name)};
        if (Result<> added = addEntry(place, entry); !added)
            return added;
    }
    return {};
}

Result<> CommitReader::addEntry(const Place &place, const git_tree_entry *entry)
{
    const git_oid *id = git_tree_entry_id(entry);
    const QString absolute = childOf(m_folder, place.path);
    if (isGarbled(place.path) && m_working.contains(place.path)) {
        m_tree.insert(place.path, m_working.value(place.path));
        return {};
    }
    if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB)
        return m_paths.isSecret(absolute) ? Result<>() : addFile(place, entry);
    if (git_tree_entry_type(entry) == GIT_OBJECT_COMMIT) {
        const bool isCheckedOut = QFileInfo::exists(absolute + "/.git");
        return isCheckedOut ? addRevision(place.path, QString::fromLatin1(rawId(*id).toHex())) : Result<>();
    }
    const auto tree = gitMake<git_tree_free>(git_tree_lookup, place.repository, id);
    return tree ? addTree(place, tree->get()) : failure(unreadableInCommit(place.path));
}

Result<> CommitReader::addFile(const Place &place, const git_tree_entry *entry)
{
    const git_oid &id = *git_tree_entry_id(entry);
    const git_filemode_t mode = git_tree_entry_filemode(entry);
    const TreeEntry now = m_working.value(place.path);
    if (now == TreeEntry{rawId(id), mode}) {
        m_tree.insert(place.path, now);
        return {};
    }
    if (now.id.isEmpty() && isLeftOutOfSparseCheckout(place.repository, place.inner))
        return {};

    const bool isLink = mode == GIT_FILEMODE_LINK && settingOf(place.repository, "core.symlinks", true);
    const bool isUnchanged = !now.id.isEmpty() && !isLink && isAsCommitted(place, id);
    Result<FileState> state = isUnchanged ? m_store.readState(now) : checkedOut(place, id, isLink);
    if (!state)
        return failure(state.error());
    if (!isUnchanged || settingOf(place.repository, "core.fileMode", true))
        state->mode = mode == GIT_FILEMODE_BLOB_EXECUTABLE ? 0755 : 0644;
    return m_store.writeState(*state).map([&](const TreeEntry &written) { m_tree.insert(place.path, written); });
}

/// Whether committing the working file would give this blob, though their bytes differ.
bool CommitReader::isAsCommitted(const Place &place, const git_oid &id) const
{
    const QFileInfo file(childOf(m_folder, place.path));
    if (file.isSymLink() || !file.isFile())
        return false;
    if (indexVouchesFor(place.repository, place.inner, file, id))
        return true;
    git_oid cleaned{};
    return git_repository_hashfile(&cleaned, place.repository, place.inner.constData(), GIT_OBJECT_BLOB, nullptr) ==
               0 &&
           git_oid_equal(&cleaned, &id) != 0;
}

Result<FileState> CommitReader::checkedOut(const Place &place, const git_oid &id, bool isLink) const
{
    const auto objects = gitMake<git_odb_free>(git_repository_odb, place.repository);
    size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    if (!objects || git_odb_read_header(&size, &type, objects->get(), &id) < 0)
        return failure(unreadableInCommit(place.path));
    if (std::cmp_greater(size, m_largestFile))
        return FileState{.type = FileState::Type::File, .size = static_cast<qint64>(size), .stamp = rawId(id).toHex()};

    const auto blob = gitMake<git_blob_free>(git_blob_lookup, place.repository, &id);
    if (blob && isLink) {
        const auto *target = static_cast<const char *>(git_blob_rawcontent(blob->get()));
        return FileState{.type = FileState::Type::Link, .bytes = QByteArray(target, static_cast<qsizetype>(size))};
    }
    git_buf filtered{};
    if (!blob || git_blob_filter(&filtered, blob->get(), place.inner.constData(), nullptr) < 0)
        return failure(unreadableInCommit(place.path));
    // The library leaves the buffer empty for a blob that it takes to be binary.
    QByteArray bytes = takeBytes(filtered);
    if (bytes.isEmpty())
        bytes = QByteArray(static_cast<const char *>(git_blob_rawcontent(blob->get())), static_cast<qsizetype>(size));
    return FileState{.type = FileState::Type::File, .bytes = bytes, .size = bytes.size()};
}

} // namespace gatehouse
