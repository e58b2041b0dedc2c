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

Result<> stoppedPartway(Error error, qsizetype stepsDone)
{
    if (stepsDone == 0)
        return failure(std::move(error));
    // Not a conflict, whatever the cause: that would promise that nothing was done.
    return failure(Error::Io, error.message + u' ' + Tr::tr("Some of the other paths were already changed."));
}

} // namespace

Result<> Workspace::apply(Permit permit)
{
    const auto *changes = permit.effect<ChangeSet>();
    if (changes == nullptr)
        return failure(Error::Denied, Tr::tr("This permit is not for changing files."));
    if (std::ranges::any_of(changes->files, [](const FileChange &change) { return !change.after.holdsBytes(); }))
        return failure(Error::Invalid, Tr::tr("A file cannot be written, because its content was not kept."));
    if (Result<> unchanged = checkAllUnchanged(*changes); !unchanged)
        return unchanged;

    qsizetype steps = 0;
    for (const FileChange &change : changes->files | std::views::reverse) {
        if (!needsRemoval(change))
            continue;
        if (const Result<> removed = remove(change); !removed)
            return stoppedPartway(removed.error(), steps);
        ++steps;
    }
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
    QSet<QString> removed;
    for (const FileChange &change : changes.files) {
        if (Result<> unchanged = checkUnchanged(change); !unchanged)
            return unchanged;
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

Result<> Workspace::checkUnchanged(const FileChange &change) const
{
    const QString parent = parentOf(change.path);
    if (resolve(parent) != parent)
        return failure(changedSinceReview(change.path));
    const Result<FileInfo> now = stat(change.path);
    if (!now)
        return failure(now.error());

    const FileState &before = change.before;
    bool same = now->type == before.type;
    if (same && before.type == FileState::Type::Link) {
        same = now->target == before.bytes;
    } else if (same && before.type == FileState::Type::File && !before.holdsBytes()) {
        same = now->stamp == before.stamp;
    } else if (same && before.type == FileState::Type::File) {
        same = !now->special && now->mode == before.mode && read(change.path, before.bytes.size()) == before.bytes;
    }
    if (!same)
        return failure(changedSinceReview(change.path));
    return {};
}

Result<CommandResult> Workspace::run(Permit permit, const OutputSink &showOutput, const std::stop_token &stop,
                                     const QByteArray &legacyEncoding)
{
    const auto *command = permit.effect<Command>();
    if (command == nullptr)
        return failure(Error::Denied, Tr::tr("This permit is not for running a command."));

    OutputBuffer output(legacyEncoding);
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
    Result<CommandResult> result = execute(*command, take, stop);
    if (result) {
        result->output = output.text();
        result->milliseconds = clock.elapsed();
    }
    return result;
}

} // namespace gatehouse
