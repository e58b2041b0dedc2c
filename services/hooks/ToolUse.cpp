#include "services/hooks/ToolUse.h"

#include "models/ToolName.h"
#include "services/hooks/Hook.h"
#include "services/text/TextCodec.h"
#include "services/workspace/Workspace.h"

#include <QDir>
#include <QFileInfo>

namespace gatehouse {
namespace {

QString resolvedForHook(const QString &path, bool followsLastLink, const WorkspaceReader &files)
{
    if (followsLastLink)
        return files.resolve(path).value_or(path);
    const QFileInfo named(path);
    return files.resolve(named.path())
        .map([&named](const QString &folder) { return QDir::cleanPath(folder + '/' + named.fileName()); })
        .value_or(path);
}

/// Special characters only, as in the patterns that people write.
QString asPattern(QString text)
{
    static const QRegularExpression special(R"(([()\[\]{}?*+\-|^$\\.&~#\s]))");
    return text.replace(special, R"(\\1)");
}

QString textOfState(const FileState &state, const QByteArray &encoding)
{
    return encoding.isEmpty() ? QString::fromUtf8(state.bytes) : decodeText(state.bytes, encoding);
}

/// From the first line that differs to the last.
Json editInputOf(const FileChange &file)
{
    QStringList before = textOfState(file.before, file.encoding).split('\n');
    QStringList after = textOfState(file.after, file.encoding).split('\n');
    const auto hasMore = [&] { return before.size() > 1 && after.size() > 1; };
    for (; hasMore() && before.first() == after.first(); after.removeFirst())
        before.removeFirst();
    for (; hasMore() && before.last() == after.last(); after.removeLast())
        before.removeLast();
    return {{"file_path", file.path}, {"old_string", before.join('\n')}, {"new_string", after.join('\n')}};
}

} // namespace

ToolUse toolUseOf(const QString &tool, Json arguments, const WorkspaceReader &files)
{
    const QString name = hookNameOfTool(tool);
    if (name == tool && tool != ToolName::Delete)
        return {name, std::move(arguments)};
    for (const char *key : {"file_path", "path"}) {
        if (const QString path = textOf(arguments, key); !path.isEmpty())
            arguments[key] = resolvedForHook(path, tool != ToolName::Delete, files);
    }
    if (tool == ToolName::Execute && arguments.contains("timeout"))
        arguments["timeout"] = integerOf(arguments, "timeout") * 1000;
    if (tool == ToolName::ReadFile && arguments.contains("offset"))
        arguments["offset"] = static_cast<quint64>(integerOf(arguments, "offset")) + 1;
    if (tool == ToolName::Grep && !flagOf(arguments, "regex"))
        arguments["pattern"] = asPattern(textOf(arguments, "pattern"));
    if (tool == ToolName::Grep && arguments.contains("max_count")) {
        arguments["head_limit"] = integerOf(arguments, "max_count");
        arguments.erase("max_count");
    }
    return {name, std::move(arguments)};
}

QList<ToolUse> toolUsesOf(const FileChange &file, const QString &tool)
{
    if (!file.after.exists())
        return {{ToolName::Delete, {{"file_path", file.path}}}};
    QList<ToolUse> uses;
    if (tool != ToolName::EditFile || !file.before.exists())
        uses.append({"Write", {{"file_path", file.path}, {"content", textOfState(file.after, file.encoding)}}});
    if (tool != ToolName::WriteFile && file.before.exists())
        uses.append({"Edit", editInputOf(file)});
    return uses;
}

} // namespace gatehouse
