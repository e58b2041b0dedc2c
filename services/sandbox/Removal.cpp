#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Log.h"
#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/ProjectCopy.h"
#include "services/store/StoreLock.h"
#include "services/store/ThreadStore.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

Result<> saveUnreviewedWork(const SandboxRecord &record, SandboxProvider &provider, SandboxRemoval &removal,
                            const std::stop_token &stop)
{
    const QString file = savedPatchFile(record.id);
    if (record.stage != SandboxRecord::Stage::Ready) {
        if (QFileInfo::exists(file)) // from a removal that was broken off
            removal.patch = file;
        return {};
    }
    const Result<SandboxStatus> status = provider.status(record.id, stop);
    if (!status)
        return failure(status.error());
    removal.wasGone = status->state == SandboxStatus::State::Gone;
    if (removal.wasGone)
        return {};

    return makePrivateFolder(QFileInfo(file).path())
        .and_then([&] { return OpenSandbox::openAsItIs(record, stop); })
        .and_then([&file](const std::shared_ptr<OpenSandbox> &sandbox) { return sandbox->savePatch(file); })
        .map([&](const PatchSummary &summary) {
            removal.omitted = summary.omitted;
            if (summary.files > 0)
                removal.patch = file;
            else
                QFile::remove(file);
        })
        .and_then([&] {
            // With nobody there to download the rest, the end that was promised comes first.
            const bool mustEnd = record.hasExpired() || record.lifetime == SandboxRecord::Lifetime::Run;
            return removal.omitted.isEmpty() || mustEnd ? Result<>()
                                                        : failure(Error::TooLarge, removal.omitted.join(u' '));
        });
}

/// In doubt, it has one.
bool hasStoredThread(const SandboxRecord &record)
{
    const Result<ThreadStore> store = ThreadStore::open();
    return !store || std::ranges::any_of(record.threads, [&store](const QString &id) {
        const Result<ThreadInfo> thread = store->find(id);
        return thread || thread.error().kind != Error::NotFound;
    });
}

bool isDue(const SandboxRecord &record)
{
    // Whoever is making it, or running headless in it, will end it and tell the user.
    const bool endsWithOwner =
        record.lifetime == SandboxRecord::Lifetime::Run || record.stage != SandboxRecord::Stage::Ready;
    if (record.hasExpired())
        return !endsWithOwner || record.leftRunning;
    return record.lifetime == SandboxRecord::Lifetime::Thread && !isClaimed(record.id) && !hasStoredThread(record);
}

} // namespace

QString SandboxRemoval::describe() const
{
    QStringList sentences;
    if (!deleted)
        sentences << Tr::tr("Gatehouse has forgotten the sandbox %1, and left it as it is.").arg(id);
    else
        sentences << (wasGone ? Tr::tr("The sandbox %1 was gone already.") : Tr::tr("Deleted the sandbox %1.")).arg(id);
    if (!omitted.isEmpty())
        sentences << Tr::tr("No patch could hold some of its changes.") << omitted;
    if (!patch.isEmpty())
        sentences << Tr::tr("Its unreviewed work is saved, for git apply, in %1").arg(patch);
    return sentences.join(' ');
}

Result<QString> rescueEdits(const QString &id, const QMap<QString, QString> &textsByPath)
{
    QString folder = savedPatchFile(id) + ".unsaved";
    if (const Result<> made = makePrivateFolder(folder); !made)
        return failure(made.error());
    for (int number = 1; const auto &[path, text] : textsByPath.asKeyValueRange()) {
        QFile file;
        // Another window may have left its own edits here.
        while (file.fileName().isEmpty() || file.exists())
            file.setFileName(folder + u'/' + QString::number(number++) + u'-' + path.section(u'/', -1));
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
            return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    }
    return folder;
}

Result<SandboxRemoval> forgetSandbox(const QString &id)
{
    if (const Result<SandboxRecord> record = loadRecord(id); !record && record.error().kind == Error::NotFound)
        return failure(record.error());
    return eraseRecord(id).map([&id] { return SandboxRemoval{id}; });
}

Result<SandboxRemoval> removeSandbox(const QString &id, UnreviewedWork work, const std::stop_token &stop)
{
    const Result<SandboxRecord> record = loadRecord(id);
    if (!record)
        return failure(record.error());
    if (record->lifetime == SandboxRecord::Lifetime::Attached)
        return forgetSandbox(id);
    // A second removal could save the patch of a half-deleted folder over the first one's.
    const Result<StoreLock> alone = StoreLock::onSandbox("removing " + id);
    if (!alone && alone.error().kind == Error::Conflict)
        return failure(Error::Conflict, Tr::tr("The sandbox %1 is being deleted already.").arg(id));
    if (!alone)
        return failure(alone.error());
    const Result<std::shared_ptr<SandboxProvider>> provider = providerOf(*record);
    if (!provider)
        return failure(provider.error());

    SandboxRemoval removal{.id = id, .deleted = true};
    const Result<> saved =
        work == UnreviewedWork::Save ? saveUnreviewedWork(*record, **provider, removal, stop) : Result<>();
    if (!saved) {
        return failure(saved.error().kind,
                       Tr::tr("The sandbox %1 is kept, because its work could not be saved. %2 To delete it all the "
                              "same: gatehouse sandbox rm --discard %1")
                           .arg(id, saved.error().message));
    }
    // From here on its files are not to be trusted, even if this is broken off.
    const auto markUnready = [](SandboxRecord &each) { each.stage = SandboxRecord::Stage::Preparing; };
    std::ignore = changeRecord(id, markUnready); // a full disk is no reason to keep it
    if (const Result<> removed = (*provider)->remove(id, stop); !removed) {
        const QString patch = removal.patch.isEmpty() ? QString() : Tr::tr("Its work is in %1").arg(removal.patch);
        return failure(
            removed.error().kind,
            Tr::tr("The sandbox %1 was not deleted. %2 %3").arg(id, removed.error().message, patch).trimmed());
    }
    logInfo(removal.describe());
    return eraseRecord(id).map([&removal] { return removal; });
}

Result<QList<SandboxRemoval>> releaseSandboxesOf(const QString &threadId, const std::stop_token &stop)
{
    QList<SandboxRemoval> removals;
    for (const SandboxRecord &listed : loadRecords()) {
        if (!listed.threads.contains(threadId))
            continue;
        const Result<SandboxRecord> record =
            changeRecord(listed.id, [&threadId](SandboxRecord &each) { each.threads.removeAll(threadId); });
        if (!record)
            return failure(record.error());
        if (record->lifetime != SandboxRecord::Lifetime::Thread || !record->threads.isEmpty())
            continue;
        const Result<SandboxRemoval> removal = removeSandbox(record->id, UnreviewedWork::Save, stop);
        if (!removal)
            return failure(removal.error());
        removals.append(*removal);
    }
    return removals;
}

QList<Result<SandboxRemoval>> sweepSandboxes(const std::stop_token &stop)
{
    QList<Result<SandboxRemoval>> outcomes;
    for (const SandboxRecord &record : loadRecords()) {
        if (stop.stop_requested() || !isDue(record))
            continue;
        // It may have been extended while those before it were deleted.
        if (const Result<SandboxRecord> now = loadRecord(record.id); !now || !isDue(*now))
            continue;
        const Result<SandboxRemoval> outcome = removeSandbox(record.id, UnreviewedWork::Save, stop);
        // The last two mean that another program has swept it.
        const QList<Error::Kind> notWorthTelling{Error::Cancelled, Error::Conflict, Error::NotFound};
        if (outcome || !notWorthTelling.contains(outcome.error().kind))
            outcomes.append(outcome);
    }
    return outcomes;
}

} // namespace gatehouse
