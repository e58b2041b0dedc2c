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

FileChange deletionOf(const FileInfo &entry, const PrepareContext &context, qint64 &budget)
{
    FileChange change{.path = entry.path,
                      .before = {.type = entry.type, .bytes = entry.target, .mode = entry.mode, .size = entry.size}};
    if (entry.type != FileState::Type::File)
        return change;

    const Result<QByteArray> bytes = context.files.read(entry.path, std::min(budget, LargestCarriedFile));
    if (!bytes) {
        change.before.stamp = entry.stamp;
        return change;
    }
    budget -= bytes->size();
    change.before.bytes = *bytes;
    change.encoding = encodingOf(entry.path, *bytes, context.encodings);
    return change;
}

class DeleteTool final : public Tool {
public:
    ToolSpec spec() const override
    {
        return {.name = "delete",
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

        ChangeSet changes;
        qint64 budget = DeletionBudgetBytes;
        for (const FileInfo &entry : *entries) {
            if (context.stop.stop_requested())
                return ToolOutcome{.status = ToolStatus::NotRun, .content = "Stopped. Nothing was deleted."};
            changes.files.append(deletionOf(entry, context, budget));
        }
        return Action(std::move(changes));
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
