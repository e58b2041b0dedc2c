#include "services/tools/RewritingTool.h"

#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/diff/LineDiff.h"
#include "services/text/TextCodec.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

/// A file cannot be made under something that is itself a file.
Result<> checkRoomFor(const QString &path, const WorkspaceReader &files)
{
    Result<FileInfo> above = files.stat(parentOf(path));
    while (above && above->type == FileState::Type::Missing)
        above = files.stat(parentOf(above->path));
    return above.and_then(checkIsFolder);
}

Result<FileState> currentState(const QString &path, const WorkspaceReader &files)
{
    const Result<FileInfo> info = files.stat(path);
    if (!info)
        return failure(info.error());
    if (info->type == FileState::Type::Missing)
        return checkRoomFor(path, files).map([] { return FileState(); });
    return files.read(path, LargestFileBytes).map([&info](const QByteArray &bytes) {
        return FileState{.type = FileState::Type::File, .bytes = bytes, .mode = info->mode, .size = bytes.size()};
    });
}

/// A model that writes back what it read would replace a key with the mask. A file that already holds the mask's words
/// can still be edited.
Result<> checkNoMaskAdded(const FileChange &change)
{
    const auto masksIn = [&change](const FileState &state) {
        return decodeText(state.bytes, change.encoding).count(SecretMask);
    };
    const qsizetype after = masksIn(change.after);
    if (after == 0 || after <= masksIn(change.before))
        return {};
    return failure(Error::Invalid,
                   QString("Nothing was written: the text holds %1, which stands for a key that you are not shown, and "
                           "the file would get those words instead of the key. Use edit_file on the text around a key, "
                           "or ask the user to put it in.")
                       .arg(SecretMask));
}

Result<ToolOutcome> writeChange(Permit permit, Workspace &workspace)
{
    const Result<ChangeSet> changes = permittedChanges(permit);
    if (!changes)
        return failure(changes.error());
    const FileChange &change = changes->files.first();
    const bool wasHardLinked = workspace.stat(change.path).value_or(FileInfo()).hardLinked;
    if (const Result<> applied = workspace.apply(std::move(permit)); !applied)
        return conflictOrOutcome(applied.error(), change.path);

    const LineCounts lines = countChangedLines(*changes);
    QString content =
        QString("%1 %2 (+%3 -%4 lines).")
            .arg(change.before.exists() ? "Updated" : "Created", relativeTo(workspace.folder(), change.path),
                 QString::number(lines.added), QString::number(lines.removed));
    if (wasHardLinked)
        content += " It had other hard links, which keep the old content.";
    return ToolOutcome{.content = content,
                       .summary = {.path = change.path, .added = lines.added, .removed = lines.removed}};
}

} // namespace

Prepared RewritingTool::prepare(const Json &arguments, const PrepareContext &context) const
{
    const QString name = textOf(arguments, "file_path");
    if (name.endsWith(u'/'))
        return failedOutcome({Error::Invalid, name + " names a folder. Give the path of a file."});
    const Result<Target> file = Target::named(name, context.files, context.paths);
    if (!file)
        return failedOutcome(file.error());

    Prepared prepared = plan(*file, arguments, context.files, context.encodings);
    if (file->isSecret && std::holds_alternative<ToolOutcome>(prepared) &&
        context.files.stat(file->path).value_or(FileInfo()).type == FileState::Type::File) {
        return Action(SecretRead{file->path});
    }
    return prepared;
}

QString RewritingTool::withoutMarkOf(const FileChange &change, const QString &text)
{
    const bool repeatsMark =
        text.startsWith(QChar::ByteOrderMark) && !byteOrderMark(change.before.bytes, change.encoding).isEmpty();
    return repeatsMark ? text.sliced(1) : text;
}

Prepared RewritingTool::plan(const Target &file, const Json &arguments, const WorkspaceReader &files,
                             const EncodingChoices &encodings) const
{
    const Result<FileState> before = currentState(file.path, files);
    if (!before)
        return failedOutcome(before.error(), file.path);
    FileChange change{
        .path = file.path, .before = *before, .encoding = encodingOf(file.path, before->bytes, encodings)};

    const Result<QByteArray> bytes = newContent(arguments, change);
    if (!bytes)
        return failedOutcome(bytes.error(), file.path);
    if (before->exists() && *bytes == before->bytes) {
        return ToolOutcome{.content = "Nothing changed: " + file.shown +
                                      " already has that text. (A file keeps its encoding and line endings.)",
                           .summary = {.path = file.path, .added = 0, .removed = 0}};
    }
    if (change.encoding.isEmpty()) // text that replaces a binary file must still be shown as text
        change.encoding = "UTF-8";
    change.after = {.type = FileState::Type::File,
                    .bytes = *bytes,
                    .mode = before->exists() ? before->mode : files.newFileMode(),
                    .size = bytes->size()};
    if (const Result<> checked = checkNoMaskAdded(change); !checked)
        return failedOutcome(checked.error(), file.path);
    return Action(ChangeSet{{change}});
}

Result<ToolOutcome> RewritingTool::commit(Permit permit, const Json &arguments, const CommitContext &context) const
{
    if (permit.effect<SecretRead>() == nullptr)
        return writeChange(std::move(permit), context.workspace);

    const Result<Target> file = Target::permitted(permit, context.workspace);
    if (!file)
        return failure(file.error());
    const Prepared prepared = plan(*file, arguments, context.workspace, context.encodings);
    if (const auto *outcome = std::get_if<ToolOutcome>(&prepared))
        return *outcome;
    return failure(changedSinceReview(file->path)); // the edit now applies, and leave to read is not leave to write
}

} // namespace gatehouse
