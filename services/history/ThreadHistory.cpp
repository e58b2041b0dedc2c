#include "services/history/ThreadHistory.h"

#include "models/Tr.h"
#include "services/agent/Journal.h"
#include "services/diff/Merge.h"
#include "services/gate/UserActs.h"
#include "services/history/Checkpointer.h"
#include "services/text/Invisible.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QSet>

#include <algorithm>
#include <limits>
#include <ranges>

namespace gatehouse {
namespace {

constexpr qint64 AfterAll = std::numeric_limits<qint64>::max();

/// Of a file's mode, a checkpoint has only the executable bit.
bool isAlike(const FileState &one, const FileState &other)
{
    return one.type == other.type && one.bytes == other.bytes && one.stamp == other.stamp &&
           (one.type != FileState::Type::File || ((one.mode ^ other.mode) & 0100U) == 0);
}

/// The file with those changes taken out and all others left in. Nothing if they cannot be told apart.
std::optional<FileState> without(FileState state, const QList<FileChange> &steps)
{
    for (const FileChange &step : steps | std::views::reverse) {
        if (isAlike(state, step.after)) {
            state = step.before;
        } else if (!isAlike(state, step.before)) {
            const std::optional<Merged> merged = mergeFiles(step.after, state, step.before);
            if (!merged || !merged->isClean)
                return std::nullopt;
            state = merged->state;
        }
    }
    return state;
}

void addSteps(QMap<QString, QList<FileChange>> &steps, const ChangeSet &changes)
{
    for (FileChange change : changes.files) {
        if (change.before.type == FileState::Type::Folder)
            change.before = {};
        if (change.before.exists() || change.after.exists())
            steps[change.path].append(change);
    }
}

/// The removal of the folders in one that gives way to a file. Nothing if it holds a file that no step has touched.
std::optional<QList<FileChange>> innerFoldersOf(const QString &folder, const WorkspaceReader &files,
                                                const QMap<QString, QList<FileChange>> &steps)
{
    const Listing inside = files.list(folder, WorkspaceReader::Depth::Everything, MostScannedFiles).value_or(Listing());
    QList<FileChange> removals;
    for (const FileInfo &entry : inside.entries) {
        if (entry.type == FileState::Type::Folder)
            removals.append({entry.path, {.type = FileState::Type::Folder}});
        else if (!steps.contains(entry.path))
            return std::nullopt;
    }
    return removals;
}

Result<QList<Event>> storedEvents(const ThreadInfo &thread)
{
    return withStore([&thread](const ThreadStore &store) { return store.eventsAfter(thread.id); });
}

} // namespace

Result<std::unique_ptr<ThreadHistory>> ThreadHistory::open(const ThreadInfo &thread, const std::stop_token &stop)
{
    const Result<Config> config = loadConfig();
    const Result<QList<Event>> events = config ? storedEvents(thread) : failure(config.error());
    if (!events)
        return failure(events.error());
    return TurnPlace::reach(thread, {.headless = true}, *config, stop).map([&](std::unique_ptr<TurnPlace> place) {
        auto history = std::make_unique<ThreadHistory>(thread, *config, std::move(place), chaptersOf(*events), stop);
        history->m_sequence = events->isEmpty() ? 0 : events->last().sequence;
        return history;
    });
}

ThreadHistory::ThreadHistory(ThreadInfo thread, Config config, std::unique_ptr<TurnPlace> place,
                             QList<Chapter> chapters, std::stop_token stop)
    : m_thread(std::move(thread)),
      m_config(std::move(config)),
      m_place(std::move(place)),
      m_paths(m_place->workspace()),
      m_chapters(std::move(chapters)),
      m_stop(std::move(stop))
{
}

Result<ThreadHistory::Steps> ThreadHistory::stepsBetween(qint64 first, qint64 end, QStringList &warnings)
{
    QList<Stretch> all;
    for (const Chapter &chapter : std::as_const(m_chapters))
        all += chapter.stretches;
    const auto store = CheckpointStore::open(m_place->workspace(), m_paths);
    if (!store)
        return failure(store.error());
    Snapshots &snapshots = (*store)->snapshots();

    Steps steps;
    QStringList lost;
    for (qsizetype at = 0; at < all.size(); ++at) {
        const Stretch &stretch = all[at];
        if (stretch.sequence < first || stretch.sequence >= end)
            continue;
        lost += stretch.lost;
        if (stretch.before.isEmpty()) {
            warnings << Tr::tr("A checkpoint failed, so some changes are not known and stay as they are.");
            continue;
        }
        if (stretch.after == stretch.before)
            continue;
        Result<SnapshotId> after = stretch.after;
        if (stretch.after.isEmpty()) {
            warnings << Tr::tr("A turn has no closing checkpoint, so edits of your own may be among these.");
            after = all.value(at + 1).before.isEmpty() ? snapshots.take(stretch.before, m_stop) : all[at + 1].before;
        }
        const Result<ChangeSet> changes = after.and_then([&](const SnapshotId &id) {
            return snapshots.changedPaths(stretch.before, id).and_then([&](const QStringList &paths) {
                return snapshots.changes(stretch.before, id, paths);
            });
        });
        if (!changes && m_stop.stop_requested())
            return failure(changes.error());
        if (!changes)
            warnings << Tr::tr("A checkpoint has been pruned or is damaged, so some changes stay as they are.");
        addSteps(steps, changes.value_or(ChangeSet()));
    }
    lost.removeDuplicates();
    if (!lost.isEmpty())
        warnings << Tr::tr("These secret or ignored files were changed or removed, and no checkpoint holds them: %1")
                        .arg(firstFew(lost));
    warnings.removeDuplicates();
    return steps;
}

Result<Undoing> ThreadHistory::changesOf(qint64 sequence)
{
    const auto next = std::ranges::upper_bound(m_chapters, sequence, {}, &Chapter::sequence);
    Undoing made;
    return stepsBetween(sequence, sequence == 0 || next == m_chapters.end() ? AfterAll : next->sequence, made.warnings)
        .map([&made](const Steps &steps) {
            for (const QList<FileChange> &ofFile : steps) {
                const FileState &last = ofFile.last().after;
                const FileState first = without(last, ofFile).value_or(ofFile.first().before);
                if (!isAlike(first, last))
                    made.changes.files.append({ofFile.first().path, first, last, sharedEncoding(first, last)});
            }
            return made;
        });
}

Result<Undoing> ThreadHistory::planRewind(qint64 sequence)
{
    QStringList warnings;
    if (!m_config.checkpoints.enabled)
        warnings << Tr::tr("Checkpoints are turned off in the settings, so newer changes are not known.");
    return stepsBetween(sequence, AfterAll, warnings).and_then([&](const Steps &steps) {
        return planUndoing(steps, warnings);
    });
}

Result<Undoing> ThreadHistory::planRevert(const ChangeSet &made)
{
    Steps steps;
    for (const FileChange &change : made.files)
        steps[change.path].append(change);
    return planUndoing(steps, {});
}

Result<Undoing> ThreadHistory::planUndoing(const Steps &steps, QStringList warnings) const
{
    const Workspace &files = m_place->workspace();
    Undoing undoing{.warnings = std::move(warnings)};
    QStringList unkept;
    QSet<QString> removedLinks; // each comes before the paths under it
    for (const auto &[path, ofFile] : steps.asKeyValueRange()) {
        const bool followsLink = liesUnderAny(path, removedLinks);
        const Result<OpenedFile> opened =
            followsLink ? Result<OpenedFile>(OpenedFile()) : openFile(files, path, SnapshotLimits().largestFile);
        if (!opened && isUnanswered(opened.error()))
            return failure(opened.error());
        if (!opened || (!followsLink && files.resolve(parentOf(path)) != parentOf(path))) {
            unkept << relativeTo(files.folder(), path);
            continue;
        }
        const FileState &now = opened->state;
        const bool isFolder = now.type == FileState::Type::Folder;
        const FileState asFile = isFolder ? FileState() : now;
        const std::optional<FileState> undone = without(asFile, ofFile);
        const FileState target = undone.value_or(ofFile.first().before);
        if (isAlike(asFile, target))
            continue;
        const std::optional<QList<FileChange>> inner =
            isFolder ? innerFoldersOf(path, files, steps) : QList<FileChange>();
        // What cannot be stored is not removed either, since that could not be undone.
        if (!inner || !now.holdsBytes() || !target.holdsBytes()) {
            unkept << relativeTo(files.folder(), path);
            continue;
        }
        undoing.changes.files.append({path, now, target, sharedEncoding(now, target)});
        undoing.changes.files += *inner;
        if (!undone)
            undoing.conflicts.append(path);
        else if (now.type == FileState::Type::Link && !target.exists())
            removedLinks.insert(path);
    }
    std::ranges::sort(undoing.changes.files, {}, &FileChange::path);
    if (!unkept.isEmpty())
        undoing.warnings << Tr::tr("These were too large to keep, or cannot be reached, and stay as they are: %1")
                                .arg(firstFew(unkept));
    return undoing;
}

Result<> ThreadHistory::rewind(const ChangeSet &changes, Rewound rewind, qint64 planned)
{
    const auto opened = Journal::open(m_thread, AfterAll, [](const QList<Event> &, const ThreadInfo &) {});
    if (!opened)
        return failure(opened.error());
    Journal &journal = **opened;
    if (journal.sequence() != planned)
        return failure(Error::Conflict, Tr::tr("The thread has gone on meanwhile, so nothing was rewound. Try again."));
    if (journal.conversation().isMidTurn())
        return failure(Error::Conflict, Tr::tr("The thread's last turn has not ended. Stop it or resume it first."));
    rewind.begun = planned + 1;
    rewind.files = std::ranges::count_if(changes.files, [](const FileChange &file) {
        return file.before.type != FileState::Type::Folder || file.after.exists();
    });

    if (!changes.files.isEmpty()) {
        Workspace &workspace = m_place->workspace();
        const Action action(changes);
        CheckpointSettings settings = m_config.checkpoints;
        settings.enabled = true; // or the rewind could not be undone
        Checkpointer checkpoints(workspace, m_paths, journal, settings, [](const Progress &) {}, m_stop);
        checkpoints.insist();
        Result<> applied =
            checkpoints.cover(action, Checkpointer::Ignored::KeepAll).and_then([&](const Checkpointer::Cover &) {
                return permitUserAct(action, Tr::tr("Rewind"), journal).and_then([&workspace](Permit permit) {
                    return workspace.apply(std::move(permit));
                });
            });
        if (Result<> done = checkpoints.pause().and_then([&applied] { return applied; }); !done)
            return done;
    }
    return journal.record(rewind);
}

Result<ThreadInfo> forkThread(const ThreadInfo &thread, qint64 sequence)
{
    if (thread.sandbox.isSet())
        return failure(Error::Invalid,
                       Tr::tr("A thread in a sandbox cannot be forked, because two threads cannot share one."));
    return storedEvents(thread).and_then([&](QList<Event> events) -> Result<ThreadInfo> {
        events.removeIf([sequence](const Event &event) { return sequence > 0 && event.sequence >= sequence; });
        ThreadInfo fork = ThreadInfo::create(thread.folder);
        fork.agent = thread.agent;
        fork.profile = thread.profile;
        fork.model = thread.model;
        fork.effort = thread.effort;
        Conversation conversation;
        for (const Event &event : std::as_const(events))
            conversation.apply(event);
        if (events.isEmpty())
            return fork;
        if (!conversation.openCalls().isEmpty())
            return failure(Error::Conflict,
                           Tr::tr("The thread's last turn has not ended. Stop it or resume it first."));
        if (const Event last = events.last(); conversation.isMidTurn())
            events.append({.sequence = last.sequence + 1,
                           .turn = last.turn,
                           .time = last.time,
                           .payload = TurnEnded{TurnEnded::Reason::Stopped}});
        fork.title = Tr::tr("Fork of %1").arg(thread.title);
        fork.updated = QDateTime::currentDateTimeUtc();
        fork.goalMet = conversation.goal().isMet();
        fork.stored = true;
        return withStore([&](ThreadStore &store) { return store.copyInto(fork, thread.id, events); }).map([&fork] {
            return fork;
        });
    });
}

} // namespace gatehouse
