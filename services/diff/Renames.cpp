#include "services/diff/Renames.h"

#include <QMap>
#include <QMultiHash>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr double AlikeEnoughForRename = 0.5;
constexpr qsizetype MostRenamePairings = 2500;

QSet<QByteArrayView> distinctLines(const QByteArray &bytes)
{
    QSet<QByteArrayView> lines;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype feed = bytes.indexOf('\n', start);
        const qsizetype end = feed < 0 ? bytes.size() : feed;
        lines.insert(QByteArrayView(bytes).sliced(start, end - start));
        start = end + 1;
    }
    return lines;
}

double shareOfLines(const QSet<QByteArrayView> &one, const QSet<QByteArrayView> &other)
{
    const QSet<QByteArrayView> &fewer = one.size() < other.size() ? one : other;
    const QSet<QByteArrayView> &more = one.size() < other.size() ? other : one;
    const auto shared = std::ranges::count_if(fewer, [&more](QByteArrayView line) { return more.contains(line); });
    return static_cast<double>(shared) / static_cast<double>(more.size());
}

/// The row of the deleted file that each new one comes from.
QHash<qsizetype, qsizetype> findOrigins(const QList<FileChange> &files)
{
    const auto hasContent = [](const FileState &state) {
        return state.type == FileState::Type::File && !state.bytes.isEmpty();
    };
    QMultiHash<QByteArray, qsizetype> deleted;
    for (qsizetype row = 0; row < files.size(); ++row) {
        if (hasContent(files[row].before) && !files[row].after.exists())
            deleted.insert(files[row].before.bytes, row);
    }
    QHash<qsizetype, qsizetype> origins;
    QList<qsizetype> unmatched;
    for (qsizetype row = 0; row < files.size() && !deleted.isEmpty(); ++row) {
        if (files[row].before.exists() || !hasContent(files[row].after))
            continue;
        if (deleted.contains(files[row].after.bytes))
            origins.insert(row, deleted.take(files[row].after.bytes));
        else if (!files[row].encoding.isEmpty())
            unmatched.append(row);
    }
    if (unmatched.isEmpty() || unmatched.size() * deleted.size() > MostRenamePairings)
        return origins;
    QMap<qsizetype, QSet<QByteArrayView>> candidates;
    for (const qsizetype row : std::as_const(deleted))
        candidates.insert(row, distinctLines(files[row].before.bytes));
    for (const qsizetype row : unmatched) {
        const QSet<QByteArrayView> lines = distinctLines(files[row].after.bytes);
        double best = AlikeEnoughForRename;
        for (const auto &[origin, oldLines] : candidates.asKeyValueRange()) {
            if (const double share = shareOfLines(lines, oldLines);
                share >= best && files[origin].encoding == files[row].encoding) {
                best = share;
                origins.insert(row, origin);
            }
        }
        candidates.remove(origins.value(row, -1));
    }
    return origins;
}

} // namespace

Shaping withRenames(const ChangeSet &changes)
{
    const QHash<qsizetype, qsizetype> origins = findOrigins(changes.files);
    const QSet<qsizetype> moved(origins.begin(), origins.end());
    Shaping files;
    for (qsizetype row = 0; row < changes.files.size(); ++row) {
        if (moved.contains(row))
            continue;
        files.append({.proposed = changes.files[row]});
        if (origins.contains(row)) {
            files.last().renamedFrom = changes.files[origins[row]].path;
            files.last().proposed.before = changes.files[origins[row]].before;
        }
    }
    return files;
}

} // namespace gatehouse
