#include "services/sandbox/files/Survey.h"

#include "models/Tr.h"
#include "services/diff/GitPatch.h"
#include "services/sandbox/files/EntryRecords.h"
#include "services/sandbox/files/Transfer.h"
#include "services/sandbox/providers/SandboxPolicy.h"
#include "services/workspace/Paths.h"

#include <QCryptographicHash>
#include <QSet>

namespace gatehouse {
namespace {

constexpr qint64 MostReturnedBytes = qint64{512} << 20;
constexpr qint64 MostGeneratedBytes = qint64{32} << 20;
constexpr qsizetype MostGeneratedFiles = 2000;

using FoundFiles = QMap<QString, FileInfo>;

/// The sandbox's own .gitignore files have no say, or a change could hide behind one.
class UploadedRules {
public:
    explicit UploadedRules(const Baseline &baseline) : m_project(baseline.project)
    {
        for (const auto &[folder, sources] : baseline.ignoreRules.asKeyValueRange()) {
            for (IgnoreRules &rules = m_rules[folder]; const IgnoreRules::Source &source : sources)
                rules.add(source.folder, source.text);
        }
    }

    bool ignores(const QString &path, bool isFolder) const
    {
        for (const QString &folder : foldersAbove(path) + QStringList{"."}) {
            if (const auto rules = m_rules.constFind(folder); rules != m_rules.cend())
                return rules->ignores(childOf(m_project, path), isFolder);
        }
        return false;
    }

private:
    QString m_project;
    QHash<QString, IgnoreRules> m_rules;
};

bool holdsUploadedFiles(const Baseline &baseline, const QString &folder)
{
    const auto first = baseline.entries.lowerBound(folder + u'/');
    return first != baseline.entries.end() && first.key().startsWith(folder + u'/');
}

/// The folder itself, unless it is a virtual environment that holds source code too.
QStringList generatedPartsOf(const QString &folder, const FoundFiles &found)
{
    const QString prefix = folder + u'/';
    QStringList parts;
    bool holdsMore = false;
    for (auto file = found.lowerBound(prefix); file != found.end() && file.key().startsWith(prefix); ++file) {
        const QString name = file.key().sliced(prefix.size()).section(u'/', 0, 0);
        if (!sandboxPolicy().venvParts.contains(name))
            holdsMore = true;
        else if (prefix + name != file.key() && !parts.contains(prefix + name))
            parts.append(prefix + name);
    }
    return holdsMore && found.contains(prefix + "pyvenv.cfg") ? parts : QStringList{folder};
}

/// Takes the folders that hold a marker out of `found`. Gives them and those `named`, less any that lies in another.
QStringList takeGeneratedFolders(FoundFiles &found, const Baseline &baseline, QStringList named)
{
    QStringList folders = std::move(named);
    for (const QString &path : found.keys()) {
        const QString folder = foldersAbove(path).value(0);
        if (!folder.isEmpty() && sandboxPolicy().generatedMarkers.contains(path.section(u'/', -1)) &&
            !holdsUploadedFiles(baseline, folder)) {
            folders += generatedPartsOf(folder, found);
        }
    }
    folders.removeDuplicates();
    const QSet<QString> all(folders.cbegin(), folders.cend());
    const auto liesInOne = [&all](const QString &path) {
        return std::ranges::any_of(foldersAbove(path), [&all](const QString &folder) { return all.contains(folder); });
    };
    if (!all.isEmpty())
        found.removeIf([&liesInOne](FoundFiles::iterator file) { return liesInOne(file.key()); });
    folders.removeIf(liesInOne);
    folders.sort();
    return folders;
}

/// Files beyond `room`, and those that cannot be read, get a stamp in place of their content.
Result<QList<Arrival>> fetchAll(const WorkspaceReader &sandbox, const FoundFiles &files, qint64 room)
{
    QMap<QString, Arrival> arrivals; // by absolute path
    QStringList unread;
    qint64 expected = room;
    for (const auto &[path, info] : files.asKeyValueRange()) {
        FileState state{.type = FileState::Type::Link, .bytes = info.target};
        if (info.type != FileState::Type::Link)
            state = {
                .type = FileState::Type::File, .mode = info.mode, .size = info.size, .stamp = "unread " + info.stamp};
        arrivals.insert(info.path, {path, state, dependableStamp(info)});
        if (info.type == FileState::Type::File && !isGarbled(path) &&
            info.size <= std::min(expected, LargestReturnedFile)) {
            unread.append(info.path);
            expected -= info.size;
        }
    }

    const auto take = [&](const QString &path, const Result<QByteArray> &bytes) {
        room -= bytes ? bytes->size() : 0;
        if (bytes && room >= 0) {
            FileState &state = arrivals[path].state;
            state = {.type = FileState::Type::File, .bytes = *bytes, .mode = state.mode, .size = bytes->size()};
        }
        return Result<>();
    };
    return sandbox.readEach(unread, LargestReturnedFile, take).map([&arrivals] { return arrivals.values(); });
}

} // namespace

QByteArray Arrival::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArray::number(static_cast<int>(state.type)) + (isExecutable(state.mode) ? 'x' : '-') +
                 state.stamp);
    hash.addData(state.bytes);
    return hash.result();
}

Result<Survey> surveySandbox(const WorkspaceReader &sandbox, const Baseline &baseline, const std::stop_token &stop)
{
    Survey survey;
    const UploadedRules rules(baseline);
    ScanExtras extras{.takesSecret = [](const QString &) { return true; }, .known = baseline.entries.keys()};
    extras.ignores = [&](const QString &path, bool isFolder) {
        if (rules.ignores(path, isFolder))
            return true;
        const bool isGenerated = isFolder && sandboxPolicy().generatedFolders.contains(path.section(u'/', -1)) &&
                                 !holdsUploadedFiles(baseline, path);
        if (isGenerated)
            survey.generated.append(path);
        return isGenerated;
    };
    Result<FoundFiles> found = scanFolder(sandbox, PathRules(), extras, MostScannedFiles, stop);
    if (!found)
        return failure(found.error());
    survey.generated = takeGeneratedFolders(*found, baseline, survey.generated);

    // A folder is among the found only if it cannot be listed, and then nothing is known of what it holds.
    const auto isUnlisted = [&found](const QString &folder) {
        return found->value(folder).type == FileState::Type::Folder;
    };
    for (const QString &path : std::as_const(extras.known)) {
        if (!found->contains(path) && std::ranges::none_of(foldersAbove(path), isUnlisted))
            survey.changed.append({path});
    }
    found->removeIf([&baseline](FoundFiles::iterator file) {
        const QByteArray stamp = baseline.entries.value(file.key()).stamp;
        return !stamp.isEmpty() && stamp == file->stamp;
    });

    const Result<QList<Arrival>> arrivals = fetchAll(sandbox, *found, MostReturnedBytes);
    if (!arrivals)
        return failure(arrivals.error());
    for (const Arrival &arrival : *arrivals) {
        const Result<FileState> uploaded = baseline.stateOf(arrival.path, arrival.state.bytes.size());
        if (!uploaded)
            return failure(uploaded.error());
        if (!isSameContent(*uploaded, arrival.state))
            survey.changed.append(arrival);
    }
    return survey;
}

Result<QList<Arrival>> fetchGenerated(const WorkspaceReader &sandbox, const Baseline &baseline,
                                      const QStringList &folders)
{
    FoundFiles files;
    qint64 bytes = 0;
    for (const QString &folder : folders) {
        const Result<Listing> listing = sandbox.list(
            childOf(sandbox.folder(), folder), WorkspaceReader::Depth::Everything, MostGeneratedFiles - files.size());
        if (!listing && isUnanswered(listing.error()))
            return failure(listing.error());
        if (!listing || !listing->complete)
            return QList<Arrival>();
        for (const FileInfo &entry : listing->entries) {
            const QString path = relativeTo(sandbox.folder(), entry.path);
            if (entry.type == FileState::Type::Folder || entry.special || baseline.entries.contains(path))
                continue;
            files.insert(path, entry);
            bytes += entry.size;
        }
    }
    return bytes > MostGeneratedBytes ? QList<Arrival>() : fetchAll(sandbox, files, MostGeneratedBytes);
}

bool wasRejected(const Baseline &baseline, const Arrival &arrival)
{
    return baseline.rejected.contains(arrival.path) && baseline.rejected.value(arrival.path) == arrival.fingerprint();
}

QString reasonToWithhold(const Arrival &arrival)
{
    if (isGarbled(arrival.path) || !isPlainPath(arrival.path.toUtf8()))
        return Tr::tr("Its name cannot be used on this computer.");
    if (leadsIntoGitData(arrival.path))
        return Tr::tr("Nothing from a sandbox is written into .git.");
    if (!arrival.state.holdsBytes())
        return Tr::tr("It is too large to review, or cannot be read.");
    return {};
}

QByteArray dependableStamp(const FileInfo &info)
{
    return info.type == FileState::Type::File && (info.settled || isFineStamp(info.stamp)) ? info.stamp : QByteArray();
}

} // namespace gatehouse
