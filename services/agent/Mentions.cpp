#include "services/agent/Mentions.h"

#include "models/Tr.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostAttachments = 20;
constexpr int AttachedLines = 2000;

/// What is at a mentioned path. Punctuation after it belongs to the sentence, unless a file is really named so.
std::optional<std::pair<QString, FileInfo>> locateMention(QString name, const WorkspaceReader &files)
{
    for (; !name.isEmpty(); name.chop(1)) {
        const Result<FileInfo> info =
            files.resolve(name).and_then([&](const QString &path) { return files.stat(path); });
        if (info && info->type != FileState::Type::Missing)
            return std::pair(name, *info);
        if (!name.back().isPunct() || name.back() == '/')
            break;
    }
    return std::nullopt;
}

/// Reads as the model would, so that the same limits and the same gate apply.
Result<ToolOutcome> readMention(const QString &name, bool isFolder, TurnContext &turn)
{
    const Tool &tool = *findWorkspaceTool(isFolder ? "ls" : "read_file");
    const Json arguments = isFolder ? Json{{"path", name}} : Json{{"file_path", name}, {"limit", AttachedLines}};
    const Prepared prepared = tool.prepare(arguments, turn.preparing(turn.workspace));
    if (const auto *outcome = std::get_if<ToolOutcome>(&prepared))
        return *outcome;

    Result<Permit> permit = turn.gate.requestPermit(std::get<Action>(prepared), turn.workspace.folder(), turn.stop);
    if (!permit && permit.error().kind == Error::Denied)
        return ToolOutcome{ToolStatus::Refused, Tr::tr("It is a secret file, and reading it was not approved.")};
    if (!permit)
        return failure(permit.error());
    const Result<ToolOutcome> read = tool.commit(std::move(*permit), arguments, turn.committing({}));
    return read ? *read : ToolOutcome{ToolStatus::Failed, read.error().message};
}

} // namespace

QStringList findMentions(const QString &message)
{
    static const QRegularExpression mention(
        R"re((?<![A-Za-z0-9_@])@(?:"((?:[^"\\\n]|\\.)+)"|([^\s"@][^\s，。；、]*)))re");
    static const QRegularExpression escape(R"(\\(["\\]))");
    QStringList names;
    for (const QRegularExpressionMatch &match : mention.globalMatch(message))
        names.append(match.hasCaptured(1) ? match.captured(1).replace(escape, "\\1") : match.captured(2));
    names.removeDuplicates();
    return names;
}

Result<> attachMentions(const QString &message, TurnContext &turn)
{
    QSet<QString> attached;
    for (const QString &mention : findMentions(message)) {
        const auto found = locateMention(mention, turn.workspace);
        if (!found || attached.contains(found->second.path))
            continue;
        const auto &[name, info] = *found;
        if (attached.size() == MostAttachments)
            return turn.journal.record(Notice{Tr::tr("Only the first %1 files were attached.").arg(MostAttachments)});
        attached.insert(info.path);

        const Result<> recorded =
            readMention(name, info.type == FileState::Type::Folder, turn).and_then([&](const ToolOutcome &outcome) {
                if (outcome.status == ToolStatus::Done)
                    return turn.journal.record(FileAttached{found->second.path, outcome.content});
                return turn.journal.record(
                    Notice{Tr::tr("%1 was not attached. %2").arg(found->first, outcome.content)});
            });
        if (!recorded)
            return recorded;
    }
    return {};
}

} // namespace gatehouse
