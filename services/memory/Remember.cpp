#include "services/memory/Remember.h"

#include "models/Tr.h"
#include "services/agent/TurnContext.h"
#include "services/base/Folders.h"
#include "services/memory/Memory.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

/// The file keeps its encoding and its line endings.
Result<FileChange> withNoteAdded(const OpenedFile &file, QString note, quint32 newFileMode)
{
    const QString item = (note.startsWith("- ") ? note : QString("- " + note.replace('\n', "\n  "))) + '\n';
    if (!file.state.exists()) {
        const FileState created{.type = FileState::Type::File, .mode = newFileMode};
        return FileChange{file.path, file.state, created.withBytes(item.toUtf8()), "UTF-8"};
    }
    if (!file.isText())
        return failure(Error::Invalid, Tr::tr("It is not text, or it is too large."));
    const bool endsItsLine = file.text.isEmpty() || file.text.endsWith('\n');
    return editOf(file, file.text + (endsItsLine ? "" : "\n") + item);
}

Result<> saveNote(const RememberRequest &request, const QString &file, const InstructionReader &reader,
                  TurnContext &turn)
{
    if (turn.options.traits().readOnly)
        return failure(Error::Denied, Tr::tr("This thread is read-only."));
    if (turn.options.headless)
        return failure(Error::Denied, Tr::tr("A change to memory needs a person's approval."));
    LocalWorkspace host(reader.folder());
    return reader.locate(file, request.owner)
        .and_then([&](const QString &path) { return openFile(host, path, LargestOpenedText, turn.encodings); })
        .and_then([&](const OpenedFile &opened) { return withNoteAdded(opened, request.note, host.newFileMode()); })
        .and_then([&](const FileChange &change) {
            return turn.gate.requestPermit(Action(ChangeSet{{change}}), host.folder(), turn.stop);
        })
        .and_then([&host](Permit permit) { return host.apply(std::move(permit)); });
}

QString askForNotes(const RememberRequest &request, const QString &file, const TurnContext &turn)
{
    const QString task = QString::fromUtf8(embeddedFile("prompts/remember.md"));
    if (!turn.workspace.isOnThisComputer()) {
        return task +
               "Your tools cannot reach the memory, so give each note as a line for the user to send: /remember " +
               (request.owner == Owner::User ? "--user NOTE" : "NOTE");
    }
    if (!isPresent(file))
        return task + "Write the notes, as short bullets, to the new file " + file + '.';
    return task + "Add the notes, as short bullets, to " + file +
           ". Keep what is there: use edit_file unless it is empty.";
}

} // namespace

std::optional<RememberRequest> RememberRequest::parse(const QString &typed)
{
    static const QRegularExpression Syntax(R"(\A/remember(\s+--user)?(?=\s|\z))",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = Syntax.match(typed);
    if (!match.hasMatch())
        return std::nullopt;
    return RememberRequest{match.hasCaptured(1) ? Owner::User : Owner::Project,
                           typed.sliced(match.capturedEnd()).trimmed()};
}

Result<> remember(const RememberRequest &request, const QString &agent, TurnContext &turn)
{
    const InstructionReader reader(turn.project);
    const QString file = memoryFileToExtend(reader, agent, request.owner);
    if (request.note.isEmpty())
        return turn.journal.record(Hint{askForNotes(request, file, turn)});

    const Result<> saved = saveNote(request, file, reader, turn);
    if (!saved && saved.error().kind == Error::Cancelled)
        return failure(saved.error());
    const QString shown = relativeTo(reader.folder(), file);
    if (saved)
        return turn.journal.record(Hint{"That note is now saved in " + shown + ". Only acknowledge it."});
    return turn.journal.recordAll({Notice{Tr::tr("The note was not saved in %1. %2").arg(shown, saved.error().message)},
                                   Hint{"That note was not saved. Do not save it yourself. Only say so."}},
                                  {});
}

} // namespace gatehouse
