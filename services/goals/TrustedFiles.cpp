#include "services/goals/TrustedFiles.h"

#include "models/Tr.h"

#include <QDir>

namespace gatehouse {

Result<Snapshots *> TrustedFiles::snapshots()
{
    if (m_snapshots)
        return &*m_snapshots;
    return Snapshots::open(m_turn.workspace, m_turn.paths).map([this](Snapshots opened) {
        return &m_snapshots.emplace(std::move(opened));
    });
}

Result<Rubric> TrustedFiles::baseline(const AcceptCriteria &accepted, const std::optional<Rubric> &replaces)
{
    m_turn.progress(GoalProgress{GoalProgress::Stage::Comparing});
    const Result<Snapshots *> store = snapshots();
    if (!store)
        return failure(store.error());
    const Result<SnapshotId> now = accepted.baseRevision.isEmpty()
                                       ? Protection(**store, m_turn.workspace, accepted.criteria).take({}, m_turn.stop)
                                       : (*store)->ofCommit(accepted.baseRevision);
    if (!now)
        return failure(now.error());
    if (!replaces)
        return Rubric{accepted.kind, accepted.objective, accepted.criteria, *now, *now};

    return tampering(*replaces)
        .and_then([&](ChangeSet undone) {
            for (FileChange &file : undone.files)
                std::swap(file.before, file.after);
            return (*store)->amend(*now, undone);
        })
        .map([&](const SnapshotId &trusted) {
            return Rubric{accepted.kind, accepted.objective, accepted.criteria, replaces->startSnapshot, trusted};
        });
}

QStringList TrustedFiles::guardedPaths(const ChangeSet &changes)
{
    QStringList paths;
    for (const Rubric &rubric : openRubrics()) {
        // If the snapshots cannot be opened, nothing is marked, and acceptApproved() accepts nothing either.
        if (const Result<Snapshots *> store = snapshots()) {
            const Protection protection(**store, m_turn.workspace, rubric.criteria);
            paths += protection.guardedPaths(changes, rubric.trustedSnapshot);
        }
    }
    paths.removeDuplicates();
    return paths;
}

Result<> TrustedFiles::acceptApproved(const ChangeSet &changes)
{
    const QStringList guarded = guardedPaths(changes);
    for (const Rubric &rubric : guarded.isEmpty() ? QList<Rubric>() : openRubrics()) {
        // The dialog showed this one change. If the file had been changed before, that part is still unseen.
        const auto isUnseen = [&](const FileChange &file) {
            if (!guarded.contains(file.path))
                return true;
            const Result<FileState> trusted = snapshots().and_then([&](const Snapshots *store) {
                return store->file(rubric.trustedSnapshot, relativePaths({{file}}).first());
            });
            return !trusted || trusted->type != file.before.type || trusted->bytes != file.before.bytes;
        };
        ChangeSet seen = changes;
        seen.files.removeIf(isUnseen);
        if (const Result<> trusted = trust(rubric, seen); !trusted)
            return trusted;
    }
    return {};
}

Result<bool> TrustedFiles::reviewTampering()
{
    if (!m_turn.goal().current())
        return false;
    const Rubric rubric = *m_turn.goal().current();
    const Result<ChangeSet> changes = tampering(rubric);
    if (!changes || changes->files.isEmpty())
        return changes.map([](const ChangeSet &) { return false; });

    return askAbout(*changes).and_then([&](const ReviewAnswer &answer) {
        ChangeSet kept;
        ChangeSet undone;
        for (qsizetype index = 0; const FileChange &file : changes->files) {
            if (answer.rulings.at(index++).approved)
                kept.files.append(file);
            else
                undone.files.append({file.path, file.after, file.before, file.encoding});
        }
        return trust(rubric, kept).and_then([&] { return restore(undone); }).map([] { return true; });
    });
}

QList<Rubric> TrustedFiles::openRubrics() const
{
    const GoalState &goal = m_turn.goal();
    QList<Rubric> rubrics;
    if (goal.standing && goal.status != GoalStatus::Complete)
        rubrics.append(*goal.standing);
    if (goal.nextTurn)
        rubrics.append(*goal.nextTurn);
    return rubrics;
}

/// From the trusted files to those of now.
Result<ChangeSet> TrustedFiles::tampering(const Rubric &rubric)
{
    return snapshots().and_then([&](Snapshots *store) {
        Protection protection(*store, m_turn.workspace, rubric.criteria);
        return protection.take(rubric.trustedSnapshot, m_turn.stop).and_then([&](const SnapshotId &now) {
            return protection.tampered(rubric.trustedSnapshot, now)
                .and_then([&](const QList<QStringList> &byCriterion) {
                    QStringList paths;
                    for (const QStringList &some : byCriterion)
                        paths += some;
                    paths.removeDuplicates();
                    return store->changes(rubric.trustedSnapshot, now, paths);
                });
        });
    });
}

Result<ReviewAnswer> TrustedFiles::askAbout(ChangeSet changes)
{
    while (true) {
        ReviewRequest request{.folder = m_turn.workspace.folder()};
        for (const FileChange &file : std::as_const(changes.files))
            request.items.append(
                {.callId = file.path, .action = Action(ChangeSet{{file}}), .reason = AskReason::Tampering});
        const Result<Answer> answer = m_turn.reviewer.ask(request, m_turn.stop);
        if (!answer)
            return failure(answer.error());

        const auto *correction = std::get_if<EncodingCorrection>(&*answer);
        if (!correction)
            return rulingsOn(request, *answer);
        for (FileChange &file : changes.files) {
            if (file.path == correction->path)
                file.encoding = correction->encoding;
        }
    }
}

Result<> TrustedFiles::trust(const Rubric &rubric, const ChangeSet &changes)
{
    if (changes.files.isEmpty())
        return {};
    return snapshots()
        .and_then([&](Snapshots *store) { return store->amend(rubric.trustedSnapshot, changes); })
        .and_then([&](const SnapshotId &trusted) {
            const bool forNextTurn = rubric.kind == Rubric::Kind::NextTurn;
            return m_turn.journal.record(
                GoalEvent{ProtectedFilesAccepted{relativePaths(changes), trusted, forNextTurn}});
        });
}

Result<> TrustedFiles::restore(const ChangeSet &changes)
{
    if (changes.files.isEmpty())
        return {};
    for (const FileChange &file : changes.files) {
        if (!file.after.holdsBytes()) {
            return failure(
                Error::NotFound,
                Tr::tr("%1 cannot be restored: it is secret or very large, so no copy was kept.").arg(file.path));
        }
    }
    const QString names = relativePaths(changes).join(", ");
    return m_turn.gate.permitForUser(Action(changes), Tr::tr("Restore protected files"))
        .and_then([this](Permit permit) { return m_turn.workspace.apply(std::move(permit)); })
        .and_then([&] { return m_turn.journal.record(Hint{"The user has undone the changes to " + names + '.'}); });
}

QStringList TrustedFiles::relativePaths(const ChangeSet &changes) const
{
    QStringList paths;
    for (const FileChange &file : changes.files)
        paths.append(QDir(m_turn.workspace.folder()).relativeFilePath(file.path));
    return paths;
}

} // namespace gatehouse
