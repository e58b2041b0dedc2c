#include "services/workspace/Workspace.h"

#include "models/Tr.h"
#include "services/text/OutputBuffer.h"
#include "services/workspace/Paths.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

#include <algorithm>
#include <ranges>

namespace gatehouse {
namespace {

constexpr int OutputIntervalMs = 50;

/// Files and links are replaced in one step. Anything else has to make way first.
bool needsRemoval(const FileChange &change)
{
    const bool wasFolder = change.before.type == FileState::Type::Folder;
    const bool willBeFolder = change.after.type == FileState::Type::Folder;
    return change.before.exists() && (!change.after.exists() || wasFolder != willBeFolder);
}

/// Less the new paths under a link that goes first: until then, they would lead to what the link points at.
QList<FileChange> checkableBeforehand(QList<FileChange> changes)
{
    QSet<QString> links;
    for (const FileChange &change : std::as_const(changes)) {
        if (change.before.type == FileState::Type::Link && needsRemoval(change))
            links.insert(change.path);
    }
    changes.removeIf(
        [&links](const FileChange &change) { return !change.before.exists() && liesUnderAny(change.path, links); });
    return changes;
}

/// The same but for a file's content, which takes a read.
bool looksLike(const FileInfo &now, const FileState &before)
{
    if (now.type != before.type)
        return false;
    if (before.type == FileState::Type::Link)
        return now.target == before.bytes;
    if (before.type != FileState::Type::File)
        return true;
    return before.holdsBytes() ? !now.special && now.mode == before.mode : now.stamp == before.stamp;
}

Result<> stoppedPartway(Error error, qsizetype stepsDone)
{
    if (stepsDone == 0)
        return failure(std::move(error));
    // Not a conflict, whatever the cause: that would promise that nothing was done.
    return failure(error.kind == Error::Lost ? Error::Lost : Error::Io,
                   error.message + u' ' + Tr::tr("Some of the other paths were already changed."));
}

} // namespace

Result<QList<Result<FileInfo>>> WorkspaceReader::statEach(const QStringList &paths) const
{
    QList<Result<FileInfo>> found;
    for (const QString &path : paths)
        found.append(stat(path));
    return found;
}

Result<QList<Result<Listing>>> WorkspaceReader::listEach(const QStringList &folders, qsizetype limit) const
{
    QList<Result<Listing>> listings;
    for (const QString &folder : folders) {
        listings.append(list(folder, Depth::Children, limit));
        limit -= listings.last() ? listings.last()->entries.size() : 0;
    }
    return listings;
}

Result<> WorkspaceReader::readEach(const QStringList &paths, qint64 maxBytes, const FileSink &take) const
{
    for (const QString &path : paths) {
        if (Result<> taken = take(path, read(path, maxBytes)); !taken)
            return taken;
    }
    return {};
}

Result<> Workspace::apply(Permit permit)
{
    const auto *changes = permit.effect<ChangeSet>();
    if (changes == nullptr)
        return failure(Error::Denied, Tr::tr("This permit is not for changing files."));
    if (std::ranges::any_of(changes->files, [](const FileChange &change) { return !change.after.holdsBytes(); }))
        return failure(Error::Invalid, Tr::tr("A file cannot be written, because its content was not kept."));
    if (Result<> unchanged = checkAllUnchanged(*changes); !unchanged)
        return unchanged;

    QList<FileChange> removals;
    std::ranges::copy_if(changes->files | std::views::reverse, std::back_inserter(removals), needsRemoval);
    qsizetype steps = 0;
    if (const Result<> removed = removals.isEmpty() ? Result<>() : remove(removals, steps); !removed)
        return stoppedPartway(removed.error(), steps);
    for (FileChange change : changes->files) {
        if (!change.after.exists())
            continue;
        if (needsRemoval(change))
            change.before = {};
        if (const Result<> written = put(change); !written)
            return stoppedPartway(written.error(), steps);
        ++steps;
    }
    return {};
}

Result<> Workspace::checkAllUnchanged(const ChangeSet &changes) const
{
    if (Result<> unchanged = checkUnchanged(checkableBeforehand(changes.files)); !unchanged)
        return unchanged;
    QSet<QString> removed;
    for (const FileChange &change : changes.files) {
        if (needsRemoval(change))
            removed.insert(change.path);
    }

    for (const FileChange &change : changes.files) {
        const bool isTopmostFolder =
            change.before.type == FileState::Type::Folder && !removed.contains(parentOf(change.path));
        if (!isTopmostFolder || !needsRemoval(change))
            continue;
        const Result<Listing> listing = list(change.path, Depth::Everything, removed.size());
        if (!listing)
            return failure(listing.error());
        const auto isKnown = [&removed](const FileInfo &entry) { return removed.contains(entry.path); };
        if (!listing->complete || !std::ranges::all_of(listing->entries, isKnown))
            return failure(changedSinceReview(change.path));
    }
    return {};
}

Result<> Workspace::checkNoLinkAbove(const QList<FileChange> &changes) const
{
    // A folder of the set is itself checked for still being one.
    QSet<QString> checked;
    for (const FileChange &change : changes) {
        if (change.before.type == FileState::Type::Folder)
            checked.insert(change.path);
    }
    for (const FileChange &change : changes) {
        const QString parent = parentOf(change.path);
        if (checked.contains(parent))
            continue;
        if (const Result<QString> resolved = resolve(parent); resolved != parent)
            return failure(!resolved && isUnanswered(resolved.error()) ? resolved.error()
                                                                       : changedSinceReview(change.path));
        checked.insert(parent);
    }
    return {};
}

Result<> Workspace::checkUnchanged(const QList<FileChange> &changes) const
{
    QStringList paths;
    for (const FileChange &change : changes)
        paths.append(change.path);
    const auto found = checkNoLinkAbove(changes).and_then([&] { return statEach(paths); });
    if (!found)
        return failure(found.error());

    QHash<QString, QByteArray> contents;
    qint64 largest = 0;
    for (qsizetype at = 0; at < changes.size(); ++at) {
        const FileState &before = changes[at].before;
        const Result<FileInfo> &now = found->at(at);
        if (!now || !looksLike(*now, before))
            return failure(now ? changedSinceReview(paths[at]) : now.error());
        if (before.type == FileState::Type::File && before.holdsBytes()) {
            contents.insert(paths[at], before.bytes);
            largest = std::max<qint64>(largest, before.bytes.size());
        }
    }
    return readEach(contents.keys(), largest, [&contents](const QString &path, const Result<QByteArray> &bytes) {
        return bytes == contents.value(path) ? Result<>() : failure(changedSinceReview(path));
    });
}

Result<CommandResult> Workspace::run(Permit permit, const OutputSink &showOutput, const std::stop_token &stop,
                                     const QByteArray &legacyEncoding)
{
    return collectOutput([&](const ChunkSink &take) { return stream(std::move(permit), take, stop); }, showOutput,
                         OutputBuffer(legacyEncoding));
}

Result<CommandResult> Workspace::stream(Permit permit, const ChunkSink &take, const std::stop_token &stop)
{
    const auto *command = permit.effect<Command>();
    if (command == nullptr)
        return failure(Error::Denied, Tr::tr("This permit is not for running a command."));
    return execute(*command, take, stop);
}

QDeadlineTimer deadlineOf(const Command &command)
{
    return command.timeoutSeconds > 0 ? QDeadlineTimer(std::chrono::seconds(command.timeoutSeconds))
                                      : QDeadlineTimer(QDeadlineTimer::Forever);
}

Result<CommandResult> collectOutput(const std::function<Result<CommandResult>(const ChunkSink &)> &execute,
                                    const OutputSink &showOutput, OutputBuffer output)
{
    QTimer pause;
    pause.setSingleShot(true);
    QObject::connect(&pause, &QTimer::timeout, [&] { showOutput(output.tail()); });
    const auto take = [&](const QByteArray &chunk) {
        output.append(chunk);
        if (showOutput && !pause.isActive())
            pause.start(OutputIntervalMs);
    };

    QElapsedTimer clock;
    clock.start();
    Result<CommandResult> result = execute(take);
    if (result) {
        result->output = output.text();
        result->milliseconds = clock.elapsed();
    }
    return result;
}

} // namespace gatehouse
