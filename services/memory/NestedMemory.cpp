#include "services/memory/NestedMemory.h"

#include "services/agent/TurnContext.h"
#include "services/base/Folders.h"
#include "services/context/Instructions.h"
#include "services/memory/Memory.h"
#include "services/tools/Toolbox.h"
#include "services/workspace/Paths.h"

#include <QDir>

namespace gatehouse {
namespace {

/// The context itself is asked, so whatever a compaction or a rewind has dropped is given again, and so is an edit.
bool holdsMemory(const ContextRecord &context, const InstructionsLoaded &memory)
{
    const QString text = describeInstructions(memory);
    const QString source = text.left(text.indexOf(u'>') + 1);
    for (qsizetype at = context.entries().size() - 1; at >= context.firstKept(); --at) {
        const ContextEntry &entry = context.entries().at(at);
        if (entry.kind == ContextEntry::Kind::Memory && entry.message->text.startsWith(source))
            return entry.message->text == text;
    }
    return false;
}

QList<ToolCall> latestCalls(const ContextRecord &context)
{
    for (qsizetype at = context.entries().size() - 1; at >= context.firstKept(); --at) {
        if (const Message &message = *context.entries().at(at).message; message.role == Message::Role::Assistant)
            return message.calls;
    }
    return {};
}

/// In a sandbox, a file stands for the one of the project that it is a copy of.
std::optional<QString> pathOnHost(const QString &name, const InstructionReader &reader, const WorkspaceReader &place)
{
    if (place.isOnThisComputer()) {
        const Result<QString> resolved = reader.files().resolve(name);
        return resolved ? std::optional(*resolved) : std::nullopt;
    }
    const QString path = QDir::cleanPath(QDir(place.folder()).filePath(name));
    if (!isInside(path, place.folder()))
        return std::nullopt;
    return QDir::cleanPath(reader.folder() + '/' + path.sliced(place.folder().size()));
}

Result<> giveMemory(const MemoryFile &file, const QString &shown, AgentLog &log)
{
    Result<> noticed = file.problem.isEmpty() ? Result<>() : log.noticeOnce(file.problem);
    const InstructionsLoaded memory{.kind = InstructionsLoaded::Kind::Memory, .path = shown, .text = file.text};
    if (!noticed || file.text.isEmpty() || holdsMemory(log.conversation().context(), memory))
        return noticed;
    return log.record(memory);
}

} // namespace

Result<> giveNestedMemory(const QStringList &paths, TurnContext &turn)
{
    if (paths.isEmpty())
        return {};
    const InstructionReader reader(turn.project);
    QStringList files;
    for (const QString &name : paths) {
        if (const std::optional<QString> path = pathOnHost(name, reader, turn.workspace))
            files += nestedMemoryFiles(reader, *path);
    }
    files.removeDuplicates();
    for (const QString &file : std::as_const(files)) {
        const QString shown = relativeTo(reader.folder(), file);
        if (const Result<> given = giveMemory(readMemory(reader, file, Owner::Project), shown, turn.journal); !given)
            return failure(given.error());
    }
    return {};
}

Result<> giveMemoryForCalls(TurnContext &turn)
{
    QStringList paths;
    for (const ToolCall &call : latestCalls(turn.journal.conversation().context())) {
        if (findWorkspaceTool(call.name) == nullptr)
            continue;
        const Json arguments = parseJson(call.arguments.toUtf8());
        paths.append(textOf(arguments, "file_path", textOf(arguments, "path")));
    }
    paths.removeAll(QString());
    return giveNestedMemory(paths, turn);
}

} // namespace gatehouse
