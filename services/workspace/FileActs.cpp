#include "services/workspace/FileActs.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/gate/UserActs.h"
#include "services/text/ShellQuoting.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

constexpr int OneDayInSeconds = 24 * 60 * 60;

Result<CommandResult> runForUser(Workspace &workspace, const QString &text, const QString &purpose,
                                 const OutputSink &showOutput, const std::stop_token &stop)
{
    return permitUserAct(Action(Command{text, workspace.folder(), OneDayInSeconds}), purpose)
        .and_then([&](Permit permit) { return workspace.run(std::move(permit), showOutput, stop); });
}

/// `whatFailed` has a place for the command's own complaint.
Result<> succeeded(const Result<CommandResult> &ran, const QString &path, const QString &whatFailed)
{
    if (!ran)
        return failure(ran.error());
    if (ran->end != CommandResult::End::Exited)
        return failure(Error::Cancelled, whatFailed.arg(nameOf(path), Tr::tr("It was stopped.")));
    if (ran->exitCode != 0)
        return failure(Error::Io, whatFailed.arg(nameOf(path), ran->output.trimmed()));
    return {};
}

} // namespace

Result<OpenedFile> openFile(const WorkspaceReader &files, const QString &path, qint64 maxBytes,
                            const EncodingChoices &encodings)
{
    const Result<FileInfo> info = files.stat(path);
    if (!info)
        return failure(info.error());
    OpenedFile file{.path = path,
                    .state = {.type = info->type, .bytes = info->target, .mode = info->mode, .size = info->size}};
    if (info->type != FileState::Type::File)
        return file;
    if (info->size > maxBytes) {
        file.state.stamp = info->stamp;
        return file;
    }
    return files.read(path, maxBytes).map([&](const QByteArray &bytes) {
        file.state = file.state.withBytes(bytes);
        file.encoding = encodingOf(path, bytes, encodings);
        if (file.isText())
            file.text = TextFile(bytes, file.encoding).text();
        return file;
    });
}

Result<FileChange> editOf(const OpenedFile &file, const QString &text)
{
    const TextFile original(file.state.bytes, file.encoding);
    return original.replaced({{0, original.text().size(), text}}).map([&file](const QByteArray &bytes) {
        return FileChange{file.path, file.state, file.state.withBytes(bytes), file.encoding};
    });
}

Result<> saveChange(Workspace &workspace, const FileChange &change)
{
    return permitUserAct(Action(ChangeSet{{change}}), Tr::tr("Save a file")).and_then([&workspace](Permit permit) {
        return workspace.apply(std::move(permit));
    });
}

Result<> saveAs(const QString &path, const QByteArray &bytes, const QString &purpose)
{
    LocalWorkspace place(QFileInfo(path).absolutePath());
    return place.resolve(path)
        .and_then([&place](const QString &resolved) { return openFile(place, resolved, 0); })
        .and_then([&](const OpenedFile &old) {
            const quint32 mode = old.state.exists() ? old.state.mode : place.newFileMode();
            const FileChange change{old.path, old.state,
                                    FileState{.type = FileState::Type::File, .mode = mode}.withBytes(bytes)};
            return permitUserAct(Action(ChangeSet{{change}}), purpose);
        })
        .and_then([&place](Permit permit) { return place.apply(std::move(permit)); });
}

Result<> renamePath(Workspace &workspace, const QString &path, const QString &name, const std::stop_token &stop)
{
    if (name.isEmpty() || name == "." || name == ".." || name.contains(u'/') || name.contains(QChar::Null))
        return failure(Error::Invalid, Tr::tr("“%1” cannot be a name. Choose one without a slash.").arg(name));
    const QString target = childOf(parentOf(path), name);
    if (target == path)
        return {};
    // POSIX mv has no switch that refuses to replace.
    constexpr int Taken = 73;
    const QString text = QStringLiteral("if [ -e %2 ] || [ -L %2 ]; then exit %3; fi; mv -- %1 %2")
                             .arg(shellQuoted(path), shellQuoted(target), QString::number(Taken));
    const Result<CommandResult> ran =
        runForUser(workspace, text, Tr::tr("Rename a file"), [](const QString &) {}, stop);
    if (ran && ran->exitCode == Taken)
        return failure(Error::Conflict, Tr::tr("There is already something named %1. Choose another name.").arg(name));
    return succeeded(ran, path, Tr::tr("%1 could not be renamed. %2"));
}

Result<> deletePath(Workspace &workspace, const QString &path, const std::stop_token &stop)
{
    if (isInside(workspace.folder(), path))
        return failure(Error::Denied, Tr::tr("The working folder itself cannot be deleted."));
    // A folder on the way may have become a link since it was listed.
    if (workspace.resolve(parentOf(path)) != parentOf(path))
        return failure(Error::Conflict, Tr::tr("The folder of %1 has changed. Refresh the list.").arg(nameOf(path)));
    const QString text = QLatin1String("rm -rf -- ") + shellQuoted(path);
    return succeeded(runForUser(
                         workspace, text, Tr::tr("Delete a file"), [](const QString &) {}, stop),
                     path, Tr::tr("%1 could not be deleted. %2"));
}

Result<CommandResult> runTypedCommand(Workspace &workspace, const QString &text, const OutputSink &showOutput,
                                      const std::stop_token &stop)
{
    const auto showMasked = [&showOutput](const QString &tail) {
        if (showOutput)
            showOutput(maskCutSecrets(tail));
    };
    return runForUser(workspace, text, Tr::tr("Run a command"), showMasked, stop).map([](CommandResult result) {
        result.output = maskSecrets(result.output);
        return result;
    });
}

} // namespace gatehouse
