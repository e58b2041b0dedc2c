#include "ui/review/Wording.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "models/review/Caution.h"
#include "services/script/ScriptTool.h"
#include "services/text/Invisible.h"
#include "services/text/Lines.h"

#include <QLocale>

namespace gatehouse {
namespace {

QString fateOfWhole(FileState::Type type, bool created)
{
    if (type == FileState::Type::Folder)
        return created ? Tr::tr("New folder") : Tr::tr("Deleted folder");
    if (type == FileState::Type::Link)
        return created ? Tr::tr("New link") : Tr::tr("Deleted link");
    return created ? Tr::tr("New file") : Tr::tr("Deleted file");
}

} // namespace

QString revealedLine(const QString &text)
{
    return revealInvisible(text).replace(u'\n', "<U+000A>").replace(u'\t', "<U+0009>");
}

QString shownPath(const QString &path, const QString &folder)
{
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    return revealedLine(!folder.isEmpty() && path.startsWith(prefix) ? path.mid(prefix.size()) : path);
}

QString shownSize(qint64 bytes)
{
    static constexpr qint64 Kilobyte = 1000;
    return bytes < Kilobyte ? Tr::tr("%n byte(s)", nullptr, static_cast<int>(bytes))
                            : QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString fateOf(const FileChange &file)
{
    if (!file.before.exists())
        return fateOfWhole(file.after.type, true);
    if (!file.after.exists())
        return fateOfWhole(file.before.type, false);
    if (file.before.type == file.after.type && file.before.bytes == file.after.bytes && file.before.holdsBytes() &&
        file.before.mode != file.after.mode)
        return Tr::tr("Mode changed");
    if (file.before.type == file.after.type)
        return file.after.type == FileState::Type::Link ? Tr::tr("Changed link") : Tr::tr("Changed");
    if (file.after.type == FileState::Type::Link)
        return Tr::tr("Replaced by a link");
    return file.after.type == FileState::Type::Folder ? Tr::tr("Replaced by a folder") : Tr::tr("Replaced by a file");
}

bool deletesFolder(const ChangeSet &changes)
{
    if (changes.files.isEmpty())
        return false;
    const FileChange &first = changes.files.first();
    const QString inside = first.path + u'/';
    return first.before.type == FileState::Type::Folder && !first.after.exists() &&
           std::all_of(changes.files.begin() + 1, changes.files.end(),
                       [&](const FileChange &file) { return !file.after.exists() && file.path.startsWith(inside); });
}

QString titleOf(const Action &action, const QString &folder)
{
    static constexpr qsizetype LongestTitle = 200;
    const auto ofChanges = [&](const ChangeSet &changes) {
        if (deletesFolder(changes))
            return QString(shownPath(changes.files.first().path, folder) + u'/');
        return changes.files.size() == 1 ? shownPath(changes.files.first().path, folder)
                                         : Tr::tr("%n file(s)", nullptr, static_cast<int>(changes.files.size()));
    };
    const auto opening = [](const QString &text) { return revealInvisible(text.left(LongestTitle)).simplified(); };
    return std::visit(Overloaded{ofChanges, [&](const SecretRead &read) { return shownPath(read.path, folder); },
                                 [&](const Command &command) { return opening(command.text); },
                                 [&](const WebRequest &request) { return request.host(); },
                                 [&](const WebSearch &search) { return opening(search.query); },
                                 [&](const McpCall &call) {
                                     return opening(call.server + " · " +
                                                    (call.name.isEmpty() ? "list_resources" : call.name));
                                 },
                                 [&](const Delegation &delegation) { return opening(delegation.brief); }},
                      action.effect());
}

QString kindName(const Action &action)
{
    if (isScript(action.as<Delegation>()))
        return Tr::tr("Run a script");
    return std::visit(Overloaded{[](const ChangeSet &) { return Tr::tr("File change"); },
                                 [](const Command &command) {
                                     return command.background ? Tr::tr("Command that keeps running")
                                                               : Tr::tr("Command");
                                 },
                                 [](const SecretRead &) { return Tr::tr("Read"); },
                                 [](const WebRequest &) { return Tr::tr("Fetch a page"); },
                                 [](const WebSearch &) { return Tr::tr("Search the web"); },
                                 [](const McpCall &) { return Tr::tr("MCP call"); },
                                 [](const Delegation &) { return Tr::tr("Start a subagent"); }},
                      action.effect());
}

QString iconNameOf(const Action &action)
{
    if (action.as<WebRequest>() != nullptr || action.as<WebSearch>() != nullptr)
        return "globe";
    if (action.as<McpCall>() != nullptr)
        return "server";
    if (action.as<Delegation>() != nullptr)
        return "branch";
    const auto *changes = action.as<ChangeSet>();
    if (changes == nullptr)
        return action.as<Command>() != nullptr ? "terminal" : "key";
    if (changes->files.size() != 1)
        return deletesFolder(*changes) ? "trash" : "list";
    const FileChange &file = changes->files.first();
    if (!file.after.exists())
        return "trash";
    return file.before.exists() ? "pencil" : "file";
}

bool isAboutTampering(const ReviewRequest &request)
{
    return !request.items.isEmpty() && request.items.first().reason == AskReason::Tampering;
}

QString shortReason(AskReason reason)
{
    switch (reason) {
    case AskReason::SecretFile:
        return Tr::tr("asked because the file is secret");
    case AskReason::ProtectedPath:
        return Tr::tr("asked because the path is protected");
    case AskReason::OutsideProject:
        return Tr::tr("asked because it is outside the project");
    case AskReason::DenyRule:
        return Tr::tr("asked because a deny rule may apply");
    case AskReason::ReadOnlyFile:
        return Tr::tr("asked because the file is read-only");
    case AskReason::Tampering:
    case AskReason::GuardedFile:
        return Tr::tr("asked because a criterion rests on the file");
    case AskReason::TooLarge:
        return Tr::tr("asked because the classifier cannot see it whole");
    case AskReason::DenialsInRow:
    case AskReason::DenialsInThread:
        return Tr::tr("asked because of repeated denials");
    case AskReason::ClassifierFailed:
        return Tr::tr("asked because the classifier failed");
    case AskReason::ClassifierDenied:
        return Tr::tr("not allowed by the classifier");
    case AskReason::Hook:
        return Tr::tr("asked because of a hook");
    case AskReason::Mode:
        break;
    }
    return Tr::tr("asked because the mode is Manual");
}

QStringList cautionsFor(const ReviewItem &item)
{
    constexpr qsizetype LongestHookReason = 600;
    QStringList cautions;
    const auto *request = item.action.as<WebRequest>();
    if (item.shownAgain && (request == nullptr || request->redirectedFrom.isEmpty())) {
        cautions.append(Tr::tr("You approved this before, but a file or an earlier decision has changed since, so it "
                               "was not carried out. This is what it would do now."));
    }
    if (!item.guardedPaths.isEmpty())
        cautions.append(
            Tr::tr("A criterion rests on what this changes. Approving it also changes what counts as done."));
    if (item.returning && !item.returning->caution.isEmpty())
        cautions.append(revealInvisible(item.returning->caution));
    if (!item.hookReason.isEmpty())
        cautions.append(Tr::tr("A hook asks for your decision: %1").arg(oneLine(item.hookReason, LongestHookReason)));
    if (item.reason != AskReason::Mode && (item.reason != AskReason::Hook || item.hookReason.isEmpty()))
        cautions.append(cautionFor(item.reason));
    return cautions;
}

QStringList cautionsFor(const ChangeSet &changes)
{
    if (changes.files.size() < 2 || !deletesFolder(changes))
        return {};
    int files = 0;
    qint64 bytes = 0;
    for (const FileChange &file : changes.files) {
        if (file.before.type != FileState::Type::Folder) {
            ++files;
            bytes += file.before.size;
        }
    }
    return {Tr::tr("This deletes the folder and all that is listed above: %n file(s), %1 in all.", nullptr, files)
                .arg(shownSize(bytes))};
}

} // namespace gatehouse
