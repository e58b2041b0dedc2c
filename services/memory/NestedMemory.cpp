#include "services/memory/NestedMemory.h"

#include "services/agent/TurnContext.h"
#include "services/base/Folders.h"
#include "services/memory/Memory.h"
#include "services/workspace/Paths.h"

#include <QDir>

namespace gatehouse {
namespace {

/// The context itself is asked, so whatever a compaction or a rewind has dropped is given again.
bool holdsMemory(const History &history, const QString &file)
{
    const QString opening = "<conventions from=\"" + file.toHtmlEscaped() + "\">";
    return std::ranges::any_of(history, [&opening](const auto &message) {
        return message->role == Message::Role::User && message->text.startsWith(opening);
    });
}

/// In a sandbox, a file stands for the one of the project that it is a copy of.
std::optional<QString> pathOnHost(const QString &name, const InstructionReader &reader, const WorkspaceReader &place)
{
    if (place.identity() == place.folder()) {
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
    const Result<> noticed = file.problem.isEmpty() ? Result<>() : log.noticeOnce(file.problem);
    if (!noticed || file.text.isEmpty())
        return noticed;
    return log.record(InstructionsLoaded{.kind = InstructionsLoaded::Kind::Memory, .path = shown, .text = file.text});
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
    for (const QString &file : std::as_const(files)) {
        const QString shown = relativeTo(reader.folder(), file);
        if (holdsMemory(turn.journal.conversation().history(), shown))
            continue;
        if (const Result<> given = giveMemory(readMemory(reader, file, Owner::Project), shown, turn.journal); !given)
            return failure(given.error());
    }
    return {};
}

Result<> giveMemoryForCalls(TurnContext &turn)
{
    const History &history = turn.journal.conversation().history();
    const auto latest = std::find_if(history.rbegin(), history.rend(),
                                     [](const auto &message) { return message->role == Message::Role::Assistant; });
    QStringList paths;
    for (const ToolCall &call : latest == history.rend() ? QList<ToolCall>() : (*latest)->calls) {
        if (findWorkspaceTool(call.name) == nullptr)
            continue;
        const Json arguments = parseJson(call.arguments.toUtf8());
        paths.append(textOf(arguments, "file_path", textOf(arguments, "path")));
    }
    paths.removeAll(QString());
    return giveNestedMemory(paths, turn);
}

} // namespace gatehouse
