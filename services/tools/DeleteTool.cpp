#include "models/ToolName.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/diff/LineDiff.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostDeletedEntries = 50000;
/// The content that one deletion carries for review. Beyond it, files go by their stamps.
constexpr qint64 DeletionBudgetBytes = qint64{16} * 1024 * 1024;
constexpr qint64 LargestCarriedFile = qint64{4} * 1024 * 1024;

/// Resolves all but the last name, since deleting a link means the link.
Result<QString> pathToDelete(QString name, const WorkspaceReader &files)
{
    while (name.size() > 1 && name.endsWith(u'/'))
        name.chop(1);
    const QString last = nameOf(name);
    if (last.isEmpty() || last == "." || last == ".." || name == "~" || name.contains(QChar::Null))
        return files.resolve(name);
    return files.resolve(name.contains(u'/') ? parentOf(name) : QString(".")).map([&last](const QString &folder) {
        return childOf(folder, last);
    });
}

Result<QList<FileInfo>> entriesToDelete(const QString &path, const WorkspaceReader &files)
{
    if (isInside(files.folder(), path))
        return failure(Error::Denied, path + " is or holds the working folder, which cannot be deleted.");
    const Result<FileInfo> top = files.stat(path);
    if (!top)
        return failure(top.error());
    if (top->type == FileState::Type::Missing || top->special)
        return failure(checkReadable(*top, 0).error());
    if (top->type != FileState::Type::Folder)
        return QList<FileInfo>{*top};

    const Result<Listing> listing = files.list(path, WorkspaceReader::Depth::Everything, MostDeletedEntries);
    if (!listing)
        return failure(listing.error());
    if (!listing->complete) {
        return failure(Error::TooLarge, QString("%1 holds more than %2 entries, too many to review. Use a command.")
                                            .arg(path, QString::number(MostDeletedEntries)));
    }
    return QList<FileInfo>{*top} + listing->entries;
}

/// Files keep their content while the budget lasts. The others are known by their stamps.
Result<ChangeSet> deletionOf(const QList<FileInfo> &entries, const PrepareContext &context)
{
    ChangeSet changes;
    QHash<QString, qsizetype> carried;
    qint64 budget = DeletionBudgetBytes;
    for (const FileInfo &entry : entries) {
        if (entry.type == FileState::Type::File && entry.size <= std::min(budget, LargestCarriedFile)) {
            budget -= entry.size;
            carried.insert(entry.path, changes.files.size());
        }
        changes.files.append({.path = entry.path,
                              .before = {.type = entry.type,
                                         .bytes = entry.target,
                                         .mode = entry.mode,
                                         .size = entry.size,
                                         .stamp = entry.stamp}});
    }

    const auto carry = [&](const QString &path, const Result<QByteArray> &bytes) -> Result<> {
        FileChange &change = changes.files[carried.value(path)];
        if (bytes && bytes->size() == change.before.size) {
            change.before.bytes = *bytes;
            change.before.stamp.clear();
            change.encoding = encodingOf(path, *bytes, context.encodings);
        }
        return context.stop.stop_requested() ? failure(Error::stopped()) : Result<>();
    };
    return context.files.readEach(carried.keys(), LargestCarriedFile, carry).map([&changes] { return changes; });
}

class DeleteTool final : public Tool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::Delete,
                .description = "Delete a file, a link, or a folder with all that it holds.",
                .parameters =
                    R"({"type":"object","properties":{"file_path":{"type":"string"}},"required":["file_path"]})"};
    }

    Kind kind() const override { return Kind::Edit; }

    Prepared prepare(const Json &arguments, const PrepareContext &context) const override
    {
        const Result<QString> path = pathToDelete(textOf(arguments, "file_path"), context.files);
        if (!path)
            return failedOutcome(path.error());
        const Result<QList<FileInfo>> entries = entriesToDelete(*path, context.files);
        if (!entries)
            return failedOutcome(entries.error(), *path);

        Result<ChangeSet> changes = deletionOf(*entries, context);
        if (context.stop.stop_requested())
            return ToolOutcome{.status = ToolStatus::NotRun, .content = "Stopped. Nothing was deleted."};
        if (!changes)
            return failedOutcome(changes.error(), *path);
        return Action(std::move(*changes));
    }

    Result<ToolOutcome> commit(Permit permit, const Json & /*arguments*/, const CommitContext &context) const override
    {
        const Result<ChangeSet> changes = permittedChanges(permit);
        if (!changes)
            return failure(changes.error());
        const FileChange &top = changes->files.first();
        if (const Result<> applied = context.workspace.apply(std::move(permit)); !applied)
            return conflictOrOutcome(applied.error(), top.path);

        const qsizetype held = changes->files.size() - 1;
        const QString contents = held > 0 ? ", with " + counted(held, "entry", "entries") + " in it" : QString();
        return ToolOutcome{.content = "Deleted " + relativeTo(context.workspace.folder(), top.path) + contents + u'.',
                           .summary = {.path = top.path,
                                       .count = changes->files.size(),
                                       .added = 0,
                                       .removed = countChangedLines(*changes).removed}};
    }
};

} // namespace

const Tool &deleteTool()
{
    static const DeleteTool Instance;
    return Instance;
}

} // namespace gatehouse
