#include "services/agent/Mentions.h"

#include "models/Tr.h"
#include "services/agent/Pictures.h"
#include "services/gate/PathRules.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/LocalWorkspace.h"

#include <QRegularExpression>
#include <QSet>

namespace gatehouse {
namespace {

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

Notice notAttached(const QString &name, const QString &why)
{
    return {Tr::tr("%1 was not attached. %2").arg(name, why)};
}

/// Error::Denied if the user says no.
Result<Permit> permitSecretRead(const Action &action, TurnContext &turn)
{
    Result<Permit> permit = turn.gate.requestPermit(action, turn.workspace.folder(), turn.stop);
    if (!permit && permit.error().kind == Error::Denied)
        return failure(Error::Denied, Tr::tr("It is a secret file, and reading it was not approved."));
    return permit;
}

/// Reads as the model would, so that the same limits and the same gate apply.
Result<Payload> readMention(const QString &name, const FileInfo &info, TurnContext &turn)
{
    const auto toEvent = [&](const ToolOutcome &outcome) {
        return outcome.status == ToolStatus::Done ? Payload(FileAttached{info.path, outcome.content})
                                                  : Payload(notAttached(name, outcome.content));
    };
    const bool isFolder = info.type == FileState::Type::Folder;
    const Tool &tool = isFolder ? lsTool() : readFileTool();
    const Json arguments = isFolder ? Json{{"path", name}} : Json{{"file_path", name}, {"limit", AttachedLines}};
    const Prepared prepared = tool.prepare(arguments, turn.preparing(turn.workspace));
    if (const auto *outcome = std::get_if<ToolOutcome>(&prepared))
        return toEvent(*outcome);
    return permitSecretRead(std::get<Action>(prepared), turn).map([&](Permit permit) {
        const Result<ToolOutcome> read = tool.commit(std::move(permit), arguments, turn.committing({}));
        return toEvent(read ? *read : ToolOutcome{ToolStatus::Failed, read.error().message});
    });
}

Payload pictureEvent(const QString &name, const Result<Target> &file, const WorkspaceReader &files)
{
    const Result<FileAttached> picture =
        file.and_then([&files](const Target &target) { return readPicture(target.path, files); });
    return picture ? Payload(*picture) : Payload(notAttached(name, picture.error().message));
}

Result<Payload> readMentionedPicture(const QString &name, TurnContext &turn)
{
    const Result<Target> file = Target::named(name, turn.workspace, turn.paths);
    if (!file || !file->isSecret)
        return pictureEvent(name, file, turn.workspace);
    return permitSecretRead(Action(SecretRead{file->path}), turn).map([&](const Permit &permit) {
        return pictureEvent(name, Target::permitted(permit, turn.workspace), turn.workspace);
    });
}

/// For a thread in a sandbox that lacks the file. A picture, such as a pasted one, goes to the model alone and never
/// into the sandbox.
Payload readFromComputer(const QString &name, const LocalWorkspace &computer)
{
    const Result<Target> file = Target::named(name, computer, PathRules(computer));
    if (isPictureName(name) && file && !file->isSecret)
        return pictureEvent(name, file, computer);
    return notAttached(name, Tr::tr("This thread works in a sandbox, and the file is not there."));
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

qsizetype countMentioned(const QString &message, const WorkspaceReader &files)
{
    QSet<QString> paths;
    for (const QString &mention : findMentions(message)) {
        if (const auto found = locateMention(mention, files))
            paths.insert(found->second.path);
    }
    return paths.size();
}

Result<> attachMentions(const QString &message, TurnContext &turn)
{
    const QStringList mentions = findMentions(message);
    std::optional<LocalWorkspace> computer;
    if (!mentions.isEmpty() && turn.journal.conversation().sandbox().isSet())
        computer.emplace(turn.project);

    QSet<QString> attached;
    for (const QString &mention : mentions) {
        const auto inWorkspace = locateMention(mention, turn.workspace);
        const auto found = !inWorkspace && computer ? locateMention(mention, *computer) : inWorkspace;
        if (!found || attached.contains(found->second.path))
            continue;
        const auto &[name, info] = *found;
        if (attached.size() == MostAttachments)
            return turn.journal.record(Notice{Tr::tr("Only the first %1 files were attached.").arg(MostAttachments)});
        attached.insert(info.path);

        Result<Payload> event;
        if (!inWorkspace && computer)
            event = readFromComputer(name, *computer);
        else if (info.type != FileState::Type::Folder && isPictureName(name))
            event = readMentionedPicture(name, turn);
        else
            event = readMention(name, info, turn);
        if (!event && event.error().kind == Error::Denied)
            event = Payload(notAttached(name, event.error().message));
        if (const Result<> recorded =
                event.and_then([&turn](const Payload &read) { return turn.journal.record(read); });
            !recorded)
            return recorded;
    }
    return {};
}

} // namespace gatehouse
