#include "services/preview/LayerReader.h"

#include "models/Digest.h"
#include "services/preview/Layers.h"
#include "services/snapshots/Checkout.h"
#include "services/snapshots/Snapshots.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QDir>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qsizetype MostPreviewedFiles = 5000;
constexpr qint64 MostPreviewedBytes = qint64{256} << 20;

bool isFolder(const FileInfo &info)
{
    return info.type == FileState::Type::Folder;
}

QStringList namesIn(const WorkspaceReader &files, const QString &folder, bool &isWhole)
{
    const Result<Listing> listing = files.list(folder, WorkspaceReader::Depth::Children, MostScannedFiles);
    isWhole = isWhole && listing && listing->complete;
    QStringList names;
    for (const FileInfo &entry : listing.value_or(Listing()).entries)
        names.append(nameOf(entry.path));
    return names;
}

Result<FileState> stateOf(const WorkspaceReader &files, const FileInfo &info)
{
    if (info.type == FileState::Type::Missing || isFolder(info))
        return FileState{.type = info.type, .mode = info.mode};
    return openFile(files, info.path, LargestFileBytes).map(&OpenedFile::state);
}

} // namespace

LayerReader::LayerReader(const WorkspaceReader &base, const PathRules &paths, const PreviewRequest &request,
                         const QString &layer, Preview &preview)
    : m_base(base), m_paths(paths), m_request(request), m_layer(layer), m_preview(preview)
{
}

Result<> LayerReader::read(const std::stop_token &stop)
{
    if (!m_preview.usedCopy &&
        QDir(m_layer.folder()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        return {};
    const Checkout enclosing = readEnclosingCheckout(m_base, m_base.folder());
    m_tracked = {enclosing.tracked.begin(), enclosing.tracked.end()};
    return enter({.rules = enclosing.rules, .isOpaque = m_preview.usedCopy}, stop).map([this] {
        spareWhatMovedOutOfSight();
        // A folder comes before what it holds.
        std::ranges::sort(m_preview.changes.files, {}, &FileChange::path);
    });
}

Result<> LayerReader::enter(Place folder, const std::stop_token &stop)
{
    const bool wasFolder = !folder.isBlocked && isFolder(m_base.stat(inProject(folder)).value_or(FileInfo()));
    if (folder.ignoredRoot.isEmpty()) {
        if (wasFolder &&
            m_base.stat(childOf(inProject(folder), ".git")).value_or(FileInfo()).type != FileState::Type::Missing) {
            const Checkout checkout = readCheckout(m_base, inProject(folder));
            folder.rules = checkout.rules;
            m_tracked.unite({checkout.tracked.begin(), checkout.tracked.end()});
        }
        // A cache brings its own rules along.
        folder.rules.add(inProject(folder), wasFolder ? readIgnoreFile(m_base, inProject(folder))
                                                      : readIgnoreFile(m_layer, inLayer(folder)));
    }
    bool isWhole = true;
    QStringList names = namesIn(m_layer, inLayer(folder), isWhole);
    if (wasFolder && folder.isOpaque && isWhole)
        names += namesIn(m_base, inProject(folder), isWhole);
    if (!isWhole)
        omit(folder);
    names.removeDuplicates();
    names.sort();
    for (const QString &name : std::as_const(names)) {
        const bool isInner = isFolder(m_layer.stat(childOf(inLayer(folder), name)).value_or(FileInfo())) ||
                             isFolder(m_base.stat(childOf(inProject(folder), name)).value_or(FileInfo()));
        if (Result<> visited = visit(placeOf(folder, name, isInner), stop); !visited)
            return visited;
    }
    return {};
}

LayerReader::Place LayerReader::placeOf(const Place &parent, const QString &name, bool isFolder) const
{
    Place place = parent;
    place.path = parent.path.isEmpty() ? name : childOf(parent.path, name);
    if (name.compare(u".git", Qt::CaseInsensitive) == 0 ||
        (place.ignoredRoot.isEmpty() && place.rules.ignores(inProject(place), isFolder)))
        place.ignoredRoot = place.path;
    return place;
}

Result<> LayerReader::visit(const Place &place, const std::stop_token &stop)
{
    if (stop.stop_requested())
        return failure(Error::stopped());
    const Result<FileInfo> old = place.isBlocked ? FileInfo() : m_base.stat(inProject(place));
    const Result<FileInfo> now = isWhiteout(inLayer(place)) ? FileInfo() : m_layer.stat(inLayer(place));
    if (!old || !now || isGarbled(place.path)) {
        omit(place);
        return {};
    }
    if (!isFolder(*now)) {
        // A copy leaves out sockets and pipes.
        if (old->special && m_preview.usedCopy)
            return {};
        if (!isFolder(*old) || addDeletion(place, *old))
            addChange(place, *old, *now);
        return {};
    }
    Place folder = place;
    folder.isOpaque = place.isOpaque || isOpaque(inLayer(place));
    const bool isEmpty =
        QDir(inLayer(place)).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (old->type == FileState::Type::Link)
        folder.isBlocked = true;
    else if (old->type == FileState::Type::File || (!isFolder(*old) && isEmpty))
        folder.isBlocked = !addChange(place, *old, *now);
    return enter(folder, stop);
}

bool LayerReader::addDeletion(const Place &place, const FileInfo &old)
{
    Place folder = place;
    folder.rules.add(old.path, readIgnoreFile(m_base, old.path));
    bool isWhole = true;
    for (const QString &name : namesIn(m_base, old.path, isWhole)) {
        const FileInfo inner = m_base.stat(childOf(old.path, name)).value_or(FileInfo());
        const Place entry = placeOf(folder, name, isFolder(inner));
        isWhole = (!isFolder(inner) || addDeletion(entry, inner)) && addChange(entry, inner, {}) && isWhole;
    }
    return isWhole;
}

bool LayerReader::addChange(const Place &place, const FileInfo &old, const FileInfo &now)
{
    const QString path = inProject(place);
    const bool isSecret = m_paths.isSecret(path) && !isFolder(old) && !isFolder(now);
    if (isSecret && old.type != FileState::Type::Missing && isMask(now.path))
        return false;
    const bool isIgnored = !place.ignoredRoot.isEmpty() && !m_tracked.contains(path);
    const bool mayBeSame = old.type == now.type && old.size == now.size && old.mode == now.mode;
    if ((isIgnored || isSecret || old.special || now.special) && (!mayBeSame || !m_preview.usedCopy || isSecret))
        return omit(place);
    if (mayBeSame && m_preview.usedCopy && now.type == FileState::Type::File &&
        QFileInfo(now.path).lastModified() == QFileInfo(path).lastModified() &&
        (isIgnored || now.size > LargestFileBytes))
        return false;

    const Result<FileState> before = stateOf(m_base, old);
    Result<FileState> after = stateOf(m_layer, now);
    if (before && before == after)
        return false;
    if (isIgnored || place.isBlocked || !before || !after || !before->holdsBytes() || !after->holdsBytes())
        return omit(place);
    after->mode &= 0777U;
    QByteArray encoding = sharedEncoding(*before, *after);
    if (const QByteArray chosen = encodingOf(path, before->bytes, m_request.encodings);
        !encoding.isEmpty() && chosen != guessEncoding(before->bytes))
        encoding = chosen;
    m_bytes += before->size + after->size;
    const bool isLargeBinary = after->size > m_request.largestBinary && guessEncoding(after->bytes).isEmpty();
    if (isLargeBinary || m_bytes > MostPreviewedBytes || m_preview.changes.files.size() == MostPreviewedFiles)
        return omit(place);
    m_preview.changes.files.append({path, *before, *after, encoding});
    return true;
}

/// Half of a move would be a deletion.
void LayerReader::spareWhatMovedOutOfSight()
{
    QSet<QString> staying;
    QSet<Digest> outOfSight;
    for (const FileChange &change : std::as_const(m_preview.changes.files)) {
        if (change.after.exists() || change.before.size == 0)
            continue;
        // Each is read once, however many deleted files have its size.
        for (const QString &path : m_omitted.values(change.before.size)) {
            if (const Result<QByteArray> bytes = m_layer.read(path, change.before.size))
                outOfSight.insert(digestOf(*bytes));
        }
        m_omitted.remove(change.before.size);
        if (!outOfSight.contains(digestOf(change.before.bytes)))
            continue;
        m_preview.spared.append(relativeTo(m_base.folder(), change.path));
        for (QString path = change.path; path != m_base.folder(); path = parentOf(path))
            staying.insert(path);
    }
    m_preview.changes.files.removeIf([&staying](const FileChange &change) { return staying.contains(change.path); });
}

bool LayerReader::omit(const Place &place)
{
    static const QRegularExpression History(R"((^|/)\.git/(refs/|HEAD$))");
    m_preview.changesRepository = m_preview.changesRepository || place.path.contains(History);
    if (const FileInfo now = m_layer.stat(inLayer(place)).value_or(FileInfo()); now.size > 0)
        m_omitted.insert(now.size, now.path);
    if (place.ignoredRoot.isEmpty() || m_tracked.contains(inProject(place)))
        m_preview.withheld.append(place.path);
    else
        ++m_preview.ignored[place.ignoredRoot];
    return false;
}

QString LayerReader::inProject(const Place &place) const
{
    return place.path.isEmpty() ? m_base.folder() : childOf(m_base.folder(), place.path);
}

QString LayerReader::inLayer(const Place &place) const
{
    return place.path.isEmpty() ? m_layer.folder() : childOf(m_layer.folder(), place.path);
}

} // namespace gatehouse
