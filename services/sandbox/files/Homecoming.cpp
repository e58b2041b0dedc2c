#include "services/sandbox/files/Homecoming.h"

#include "models/Tr.h"
#include "services/diff/GitPatch.h"
#include "services/diff/Merge.h"
#include "services/sandbox/files/Transfer.h"
#include "services/text/TextCodec.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QUuid>

namespace gatehouse {
namespace {

struct Reconciled {
    FileState state;
    Returning returning;
};

/// For a path that has changed on both sides.
Reconciled reconcile(const FileState &uploaded, const FileState &local, const FileState &remote)
{
    const std::optional<Merged> merged = mergeFiles(uploaded, local, remote, "this computer", "sandbox");
    if (!merged) {
        return {remote,
                {Returning::Kind::Conflict,
                 Tr::tr("This computer has a version of its own, and the two cannot be merged. Approving takes the "
                        "sandbox's."),
                 true}};
    }

    const FileState &state = merged->state;
    if (merged->isClean)
        return {state, {Returning::Kind::Merged, Tr::tr("This file has changed here too. Both changes are kept.")}};
    return {state,
            {Returning::Kind::Conflict,
             Tr::tr("The same lines have changed here too. Approving writes both versions, between conflict markers."),
             true}};
}

} // namespace

Homecoming::Homecoming(const QString &project, const Baseline &baseline, EncodingChoices encodings)
    : m_project(project), m_paths(m_project), m_baseline(baseline), m_encodings(std::move(encodings))
{
}

QString Homecoming::obstacleTo(const Arrival &arrival) const
{
    if (QString reason = reasonToWithhold(arrival); !reason.isEmpty())
        return reason;
    for (const QString &folder : foldersAbove(arrival.path)) {
        const FileState::Type type = m_project.stat(childOf(m_project.folder(), folder)).value_or(FileInfo()).type;
        if (type != FileState::Type::Missing && type != FileState::Type::Folder && !m_deleted.contains(folder))
            return Tr::tr("On this computer %1 is a link or a file, and nothing is written through it.").arg(folder);
    }
    return {};
}

Result<FileState> Homecoming::localState(const QString &path) const
{
    if (std::ranges::any_of(foldersAbove(path), [this](const QString &folder) { return m_deleted.contains(folder); }))
        return FileState();
    return openFile(m_project, childOf(m_project.folder(), path), LargestReturnedFile).map([](const OpenedFile &file) {
        return file.state;
    });
}

/// The sandbox decides only whether a file is executable. Its other permissions are this computer's.
FileChange Homecoming::changeOf(const QString &path, const FileState &before, FileState after) const
{
    if (after.type == FileState::Type::File) {
        const quint32 usual = before.type == FileState::Type::File ? before.mode : m_project.newFileMode();
        const quint32 switched = isExecutable(usual) ? usual & ~0111U : usual | 0100U | ((usual & 0044U) >> 2U);
        after.mode = isExecutable(usual) == isExecutable(after.mode) ? usual : switched;
    }
    FileChange change{childOf(m_project.folder(), path), before, after};
    for (const FileState &side : {after, before}) {
        if (side.type != FileState::Type::File)
            continue;
        const QByteArray encoding = side.holdsBytes() ? encodingOf(change.path, side.bytes, m_encodings) : QByteArray();
        if (encoding.isEmpty())
            return {change.path, before, after};
        // Plain ASCII reads as UTF-8, and so says nothing against the other side.
        if (change.encoding.isEmpty() || change.encoding == "UTF-8")
            change.encoding = encoding;
    }
    return change;
}

/// The files of a folder that gives way are items of their own. If one of them stays, so does the folder.
ChangeSet Homecoming::withEmptiedFolders(const FileChange &change) const
{
    ChangeSet changes{{change}};
    if (change.before.type != FileState::Type::Folder)
        return changes;
    const Result<Listing> listing = m_project.list(change.path, WorkspaceReader::Depth::Everything, MostScannedFiles);
    for (const FileInfo &entry : listing.value_or(Listing()).entries) {
        if (entry.type == FileState::Type::Folder)
            changes.files.append({entry.path, {.type = FileState::Type::Folder}});
    }
    return changes;
}

ReviewItem Homecoming::itemOf(const ChangeSet &changes, Returning returning) const
{
    const auto anyPath = [&](bool (PathRules::*is)(const QString &) const) {
        return std::ranges::any_of(changes.files, [&](const FileChange &file) { return (m_paths.*is)(file.path); });
    };
    AskReason reason = anyPath(&PathRules::isProtected) ? AskReason::ProtectedPath : AskReason::Mode;
    if (anyPath(&PathRules::isSecret))
        reason = AskReason::SecretFile;
    return {.callId = "return_" + QUuid::createUuid().toString(QUuid::Id128),
            .action = Action(changes),
            .reason = reason,
            .returning = std::move(returning)};
}

Result<std::optional<ReviewItem>> Homecoming::itemFor(const Arrival &arrival)
{
    const QString obstacle = obstacleTo(arrival);
    if (!obstacle.isEmpty() && !arrival.state.exists())
        return std::nullopt; // the project has no such file to delete
    const Result<FileState> local = obstacle.isEmpty() ? localState(arrival.path) : failure(Error::Denied, obstacle);
    if (!local)
        return itemOf({{changeOf(arrival.path, {}, arrival.state)}},
                      {Returning::Kind::Withheld, local.error().message, true});
    const Result<FileState> uploaded = m_baseline.stateOf(arrival.path, LargestReturnedFile);
    if (!uploaded)
        return failure(uploaded.error());

    const bool isFolder = local->type == FileState::Type::Folder;
    Reconciled result{arrival.state};
    if (isSameContent(*local, arrival.state) || (isFolder && !arrival.state.exists()))
        return std::nullopt;
    const bool isAsUploaded = isFolder ? !uploaded->exists() : isSameContent(*local, *uploaded);
    if (!isAsUploaded)
        result = reconcile(*uploaded, *local, arrival.state);
    if (isSameContent(*local, result.state))
        return std::nullopt;

    Returning &returning = result.returning;
    if (result.state.type == FileState::Type::Link && !staysInside(arrival.path, result.state.bytes)) {
        returning.caution =
            QString(returning.caution + u' ' + Tr::tr("This link may lead out of the project.")).trimmed();
        returning.startsRejected = true;
    }
    returning.startsRejected = returning.startsRejected || wasRejected(m_baseline, arrival);
    if (!result.state.exists())
        m_deleted.insert(arrival.path);
    return itemOf(withEmptiedFolders(changeOf(arrival.path, *local, result.state)), returning);
}

ReviewItem Homecoming::itemForGenerated(const QStringList &folders, QList<Arrival> &arrivals) const
{
    QSet<QString> paths;
    for (const Arrival &arrival : std::as_const(arrivals))
        paths.insert(arrival.path);
    const auto isFile = [&paths](const QString &folder) { return paths.contains(folder); };

    ChangeSet changes;
    arrivals.removeIf([&](const Arrival &arrival) {
        const bool mayCome = obstacleTo(arrival).isEmpty() && std::ranges::none_of(foldersAbove(arrival.path), isFile);
        const Result<FileState> local = mayCome ? localState(arrival.path) : failure(Error::Denied, {});
        if (local)
            changes.files.append(changeOf(arrival.path, *local, arrival.state));
        return !local;
    });
    if (!changes.files.isEmpty()) {
        const QString caution =
            Tr::tr("These are virtual environments and caches. They seldom work on another computer.");
        return itemOf(changes, {Returning::Kind::Generated, caution, true});
    }

    for (const QString &folder : folders)
        changes.files.append({childOf(m_project.folder(), folder), {}, {.type = FileState::Type::Folder}});
    const QString caution = Tr::tr("These virtual environments and caches are empty, or too large to review.");
    return itemOf(changes, {Returning::Kind::Withheld, caution, true});
}

} // namespace gatehouse
