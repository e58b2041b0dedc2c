#include "services/workspace/PendingChanges.h"

#include "models/Digest.h"
#include "services/base/Folders.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Search.h"

#include <algorithm>

namespace gatehouse {
namespace {

FileInfo pendingInfo(const QString &path, const FileState &state)
{
    FileInfo info{.path = path, .type = state.type, .mode = state.mode};
    if (state.type == FileState::Type::Link) {
        info.target = state.bytes;
    } else if (state.type == FileState::Type::File) {
        info.size = state.bytes.size();
        info.stamp = digestOf(state.bytes).toLatin1();
    }
    return info;
}

} // namespace

void PendingChanges::add(const ChangeSet &changes)
{
    for (const FileChange &change : changes.files) {
        m_states.insert(change.path, change.after);
        m_changesLinks =
            m_changesLinks || change.before.type == FileState::Type::Link || change.after.type == FileState::Type::Link;
        // Writing a file makes the folders above it.
        for (QString parent = parentOf(change.path); change.after.exists(); parent = parentOf(parent)) {
            const Result<FileInfo> info = stat(parent);
            if (!info || info->type != FileState::Type::Missing)
                break;
            m_states.insert(parent, {.type = FileState::Type::Folder, .mode = 0755});
        }
    }
}

bool PendingChanges::hidesBaseUnder(const QString &path) const
{
    for (QString above = path; above != "/"; above = parentOf(above)) {
        if (!m_states.contains(above))
            continue;
        const Result<FileInfo> info = m_base.stat(above);
        if (!info || info->type != FileState::Type::Folder)
            return true;
    }
    return false;
}

Result<QString> PendingChanges::resolve(const QString &path) const
{
    if (!m_changesLinks)
        return m_base.resolve(path);
    if (path != "~" && !path.startsWith("~/"))
        return followLinks(*this, path);
    return m_base.resolve("~").and_then([&](const QString &home) { return followLinks(*this, home + path.sliced(1)); });
}

Result<FileInfo> PendingChanges::stat(const QString &path) const
{
    const auto state = m_states.constFind(path);
    if (state != m_states.cend() && state->exists())
        return pendingInfo(path, *state);
    if (state == m_states.cend() && !hidesBaseUnder(parentOf(path)))
        return m_base.stat(path);
    return FileInfo{.path = path};
}

Result<QByteArray> PendingChanges::read(const QString &path, qint64 maxBytes) const
{
    if (!m_states.contains(path) && !hidesBaseUnder(parentOf(path)))
        return m_base.read(path, maxBytes);
    return stat(path).and_then([maxBytes](const FileInfo &info) { return checkReadable(info, maxBytes); }).map([&] {
        return m_states.value(path).bytes;
    });
}

Result<Listing> PendingChanges::list(const QString &folder, Depth depth, qsizetype limit) const
{
    if (const Result<> isFolder = stat(folder).and_then(checkIsFolder); !isFolder)
        return failure(isFolder.error());
    Result<Listing> listing = hidesBaseUnder(folder) ? Listing() : m_base.list(folder, depth, limit + m_states.size());
    if (!listing)
        return listing;

    QList<FileInfo> &entries = listing->entries;
    entries.removeIf([this](const FileInfo &entry) { return m_states.contains(entry.path); });
    for (auto state = m_states.cbegin(); state != m_states.cend(); ++state) {
        const QString parent = parentOf(state.key());
        if (state->exists() && (depth == Depth::Everything ? isInside(parent, folder) : parent == folder))
            entries.append(pendingInfo(state.key(), *state));
    }
    std::ranges::sort(entries, {}, &FileInfo::path);
    listing->complete = listing->complete && entries.size() <= limit;
    entries = entries.mid(0, limit);
    return listing;
}

Result<SearchResult> PendingChanges::search(const SearchQuery &query, const std::stop_token &stop) const
{
    if (const Result<FileInfo> root = stat(query.root); root && root->type == FileState::Type::Missing)
        return failure(checkIsFolder(*root).error());

    SearchCollector found(query);
    if (!hidesBaseUnder(query.root)) {
        SearchQuery untouched = query;
        untouched.wanted = [&](const QString &path) { return !m_states.contains(path) && query.wanted(path); };
        const Result<SearchResult> inBase = m_base.search(untouched, stop);
        if (!inBase)
            return inBase;
        found.add(*inBase);
    }
    for (auto state = m_states.cbegin(); state != m_states.cend(); ++state) {
        if (state->type == FileState::Type::File && isInside(state.key(), query.root) && query.wanted(state.key()))
            found.add(searchContent(query, state.key(), state->bytes));
    }
    return found.take();
}

} // namespace gatehouse
