#include "services/snapshots/ObjectStore.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr int FastestCompression = 1;

git_oid idFromRaw(const QByteArray &raw)
{
    git_oid id{};
    std::ranges::copy(raw.left(sizeof id.id), std::begin(id.id));
    return id;
}

int collectEntry(const char *folder, const git_tree_entry *entry, void *tree)
{
    if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB) {
        static_cast<FileTree *>(tree)->insert(QString::fromUtf8(folder + QByteArray(git_tree_entry_name(entry))),
                                              {rawId(*git_tree_entry_id(entry)), git_tree_entry_filemode(entry)});
    }
    return 0;
}

// A file whose content is not kept is stored as a link to "\0MODE\0SIZE\0STAMP". No real link has a NUL in it.

QByteArray standInFor(const FileState &state, git_filemode_t mode)
{
    return QByteArrayList{{}, QByteArray::number(mode, 8), QByteArray::number(state.size), state.stamp}.join('\0');
}

FileState stateOfStandIn(const QByteArray &bytes)
{
    const QByteArrayList fields = bytes.split('\0');
    return {.type = FileState::Type::File,
            .mode = fields.value(1).toUInt(nullptr, 8) & 0777U,
            .size = fields.value(2).toLongLong(),
            .stamp = fields.mid(3).join('\0')};
}

} // namespace

QByteArray rawId(const git_oid &id)
{
    return QByteArrayView(std::begin(id.id), std::end(id.id)).toByteArray();
}

bool holdsFolder(const FileTree &tree, const QString &path)
{
    const QString prefix = path + u'/';
    const auto first = tree.lowerBound(prefix);
    return first != tree.end() && first.key().startsWith(prefix);
}

QStringList differingPaths(const FileTree &before, const FileTree &after)
{
    QStringList paths;
    auto old = before.begin();
    for (auto entry = after.begin(); entry != after.end(); ++entry) {
        for (; old != before.end() && old.key() < entry.key(); ++old)
            paths.append(old.key());
        const bool isInBoth = old != before.end() && old.key() == entry.key();
        if (!isInBoth || *old != *entry)
            paths.append(entry.key());
        if (isInBoth)
            ++old;
    }
    for (; old != before.end(); ++old)
        paths.append(old.key());
    return paths;
}

Result<std::unique_ptr<ObjectStore>> ObjectStore::open(const QString &folder)
{
    if (const Result<> made = makePrivateFolder(folder); !made)
        return failure(made.error());
    auto store = std::make_unique<ObjectStore>();
    store->m_folder = folder;

    auto objects = gitMake<git_odb_free>(git_odb_new);
    git_odb_backend *loose = nullptr;
    if (!objects || git_odb_backend_loose(&loose, qUtf8Printable(folder), FastestCompression, 0, 0700, 0400) < 0 ||
        git_odb_add_backend(objects->get(), loose, 1) < 0) {
        return failure(store->unreadable(lastGitMessage()));
    }
    auto repository = gitMake<git_repository_free>(git_repository_wrap_odb, objects->get());
    if (!repository)
        return failure(store->unreadable(repository.error().message));
    store->m_objects = std::move(*objects);
    store->m_repository = std::move(*repository);
    return store;
}

Result<QByteArray> ObjectStore::write(const QByteArray &bytes, git_object_t type)
{
    git_oid id{};
    if (git_odb_write(&id, m_objects.get(), bytes.constData(), static_cast<size_t>(bytes.size()), type) < 0)
        return failure(Error::Io, Tr::tr("Cannot save a snapshot in %1: %2.").arg(m_folder, lastGitMessage()));
    return rawId(id);
}

Result<TreeEntry> ObjectStore::writeState(const FileState &state)
{
    const git_filemode_t fileMode = (state.mode & 0100U) != 0 ? GIT_FILEMODE_BLOB_EXECUTABLE : GIT_FILEMODE_BLOB;
    const bool isPlain = state.type == FileState::Type::File && state.holdsBytes();
    return write(state.holdsBytes() ? state.bytes : standInFor(state, fileMode), GIT_OBJECT_BLOB)
        .map([&](const QByteArray &id) { return TreeEntry{id, isPlain ? fileMode : GIT_FILEMODE_LINK}; });
}

Result<FileState> ObjectStore::readState(const TreeEntry &entry) const
{
    const git_oid id = idFromRaw(entry.id);
    const auto object = gitMake<git_odb_object_free>(git_odb_read, m_objects.get(), &id);
    if (!object)
        return failure(unreadable(object.error().message));
    const QByteArray bytes(static_cast<const char *>(git_odb_object_data(object->get())),
                           static_cast<qsizetype>(git_odb_object_size(object->get())));
    if (entry.mode != GIT_FILEMODE_LINK) {
        const quint32 mode = entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE ? 0755 : 0644;
        return FileState{.type = FileState::Type::File, .bytes = bytes, .mode = mode, .size = bytes.size()};
    }
    if (bytes.startsWith('\0'))
        return stateOfStandIn(bytes);
    return FileState{.type = FileState::Type::Link, .bytes = bytes, .mode = 0777};
}

Result<QString> ObjectStore::writeTree(const FileTree &tree)
{
    for (const QString &path : m_folderIds.isEmpty() ? QStringList() : differingPaths(m_lastWritten, tree)) {
        m_folderIds.remove({});
        for (qsizetype slash = 0; (slash = path.indexOf(u'/', slash + 1)) > 0;)
            m_folderIds.remove(path.first(slash + 1));
    }
    m_lastWritten = tree;
    return writeFolder(tree, {}).map([&](const QByteArray &raw) {
        QString id = QString::fromLatin1(raw.toHex());
        m_recentTrees.insert(id, new FileTree(tree));
        return id;
    });
}

// The library's tree builder would open every blob to see that it exists, and refuses names that Windows forbids.
Result<QByteArray> ObjectStore::writeFolder(const FileTree &tree, const QString &prefix)
{
    if (const auto known = m_folderIds.constFind(prefix); known != m_folderIds.cend())
        return *known;
    QMap<QByteArray, QByteArray> rows; // Git sorts a folder as if its name ended in a slash.
    for (auto next = tree.lowerBound(prefix); next != tree.end() && next.key().startsWith(prefix);) {
        const qsizetype slash = next.key().indexOf(u'/', prefix.size());
        const QByteArray name = next.key().left(slash).mid(prefix.size()).toUtf8();
        if (slash < 0) {
            rows.insert(name, QByteArray::number(next->mode, 8) + ' ' + name + '\0' + next->id);
            ++next;
            continue;
        }
        Result<QByteArray> folder = writeFolder(tree, next.key().first(slash + 1));
        if (!folder)
            return folder;
        rows.insert(name + '/', QByteArray::number(GIT_FILEMODE_TREE, 8) + ' ' + name + '\0' + *folder);
        next = tree.lowerBound(next.key().first(slash) + QChar(u'/' + 1)); // past all that the folder holds
    }
    return write(rows.values().join(), GIT_OBJECT_TREE).map([&](const QByteArray &id) {
        return m_folderIds[prefix] = id;
    });
}

Result<FileTree> ObjectStore::readTree(const QString &id) const
{
    if (id.isEmpty())
        return FileTree();
    if (const FileTree *recent = m_recentTrees.object(id))
        return *recent;

    const git_oid raw = idFromRaw(QByteArray::fromHex(id.toLatin1()));
    const auto root = gitMake<git_tree_free>(git_tree_lookup, m_repository.get(), &raw);
    FileTree tree;
    if (!root || git_tree_walk(root->get(), GIT_TREEWALK_PRE, collectEntry, &tree) < 0)
        return failure(unreadable(lastGitMessage()));
    m_recentTrees.insert(id, new FileTree(tree));
    return tree;
}

QByteArrayList ObjectStore::reach(const QByteArray &tree, QSet<QByteArray> &reached) const
{
    if (reached.contains(tree))
        return {};
    reached.insert(tree);
    QByteArrayList found{tree};
    const git_oid id = idFromRaw(tree);
    const auto folder = gitMake<git_tree_free>(git_tree_lookup, m_repository.get(), &id);
    for (size_t at = 0; folder && at < git_tree_entrycount(folder->get()); ++at) {
        const git_tree_entry *entry = git_tree_entry_byindex(folder->get(), at);
        const QByteArray inner = rawId(*git_tree_entry_id(entry));
        if (git_tree_entry_type(entry) == GIT_OBJECT_TREE) {
            found += reach(inner, reached);
        } else if (!reached.contains(inner)) {
            reached.insert(inner);
            found.append(inner);
        }
    }
    return found;
}

Error ObjectStore::unreadable(const QString &reason) const
{
    return {Error::Io, Tr::tr("A snapshot in %1 is missing or damaged: %2.").arg(m_folder, reason)};
}

} // namespace gatehouse
