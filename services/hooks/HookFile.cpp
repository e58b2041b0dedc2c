#include "services/hooks/HookFile.h"

#include "models/Tr.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/extensions/UserFile.h"
#include "services/hooks/NamedScripts.h"
#include "services/text/TextFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QHash>

#include <mutex>

namespace gatehouse {
namespace {

constexpr qint64 LongestShownScript = 200000;

struct FlaggedHooks {
    std::mutex mutex;
    QHash<QString, QHash<QString, Trustable>> things; ///< By root, then by file.
};

FlaggedHooks &flaggedHooks()
{
    static FlaggedHooks flagged;
    return flagged;
}

std::optional<Trustable> asFlagged(const Trustable &thing)
{
    const std::scoped_lock lock(flaggedHooks().mutex);
    const QHash<QString, Trustable> files = flaggedHooks().things.value(thing.project);
    return files.contains(thing.file) ? std::optional(files.value(thing.file)) : std::nullopt;
}

QString hookFileIn(const QString &folder)
{
    return folder + "/hooks.json";
}

/// A link that leads nowhere is a fault to be named, and not the lack of a file.
bool isAbsent(const QString &path)
{
    const QFileInfo info(path);
    return !info.exists() && !info.isSymLink();
}

QStringList guardsIn(const HookList &list)
{
    QStringList matchers;
    for (const HookMatcher &matcher : list.unguarded)
        matchers.append(matcher.text());
    for (const Hook &hook : list.hooks) {
        if (hook.event == HookEvent::PreToolUse)
            matchers.append(hook.matcher.text());
    }
    matchers.removeDuplicates();
    return matchers;
}

/// Trust is bound to this, so none of it is translated. The digest covers what cannot be shown.
QString scriptListing(const QString &path, const QString &root)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // A link into /proc has the size 0, and may have no end.
    const bool isRead = file.size() > 0 && file.open(QIODevice::ReadOnly);
    const QByteArray start = isRead ? file.read(LongestShownScript) : QByteArray();
    const bool isShown = file.atEnd() && !start.contains('\0');
    hash.addData(start);
    hash.addData(&file);
    return QString("\n\n==> %1 <==\nSHA-256 %2\n\n%3")
        .arg(QDir(root).relativeFilePath(path), QString::fromLatin1(hash.result().toHex()),
             isShown ? withLineFeeds(QString::fromUtf8(start)) : QString("[not text, or too long to show]"));
}

HookFile readHookFile(const QString &path)
{
    const Result<QString> text = readUserText(path);
    if (!text)
        return {.path = path, .list = {.faults = {text.error().message}, .unguarded = {HookMatcher()}}};
    return {.path = path, .list = parseHookList(*text, path), .trustable = {.content = *text}};
}

HookFile::Standing standingOf(const Trustable &thing)
{
    using enum HookFile::Standing;
    const std::optional<Trustable> flagged = asFlagged(thing);
    if (flagged && flagged->content == thing.content)
        return TrustedByFlag;
    // With a damaged record, nobody knows whether the user counts on these.
    const Trust trust = trustIn(thing).value_or(Trust::Changed);
    if (trust == Trust::Trusted || trust == Trust::Declined)
        return trust == Trust::Trusted ? Trusted : Declined;
    return trust == Trust::Changed || flagged ? Changed : New;
}

HookFile readProjectHookFile(const QString &path, const QString &root)
{
    HookFile file = isAbsent(path) ? HookFile{.path = path, .trustable = {.content = "[The file has been removed.]"}}
                                   : readHookFile(path);
    // The commands come first, as bash gets them: in the file, escapes and comments could disguise them.
    QString content;
    for (const Hook &hook : std::as_const(file.list.hooks)) {
        file.scripts += scriptsNamedBy(hook.command, root);
        const QString occasion = QString(nameOf(hook.event) + ' ' + hook.matcher.text()).simplified();
        content += occasion + "\n    $ " + QString(hook.command).replace('\n', "\n    > ") + '\n';
    }
    file.scripts.removeDuplicates();
    content.chop(1);
    for (const QString &script : std::as_const(file.scripts))
        content += scriptListing(script, root);
    content += "\n\n==> hooks.json <==\n" + file.trustable.content;
    file.trustable = {Trustable::Kind::Hooks, root, QDir(root).relativeFilePath(path), path, content.trimmed(),
                      guardsIn(file.list)};
    file.standing = standingOf(file.trustable);
    if (file.standing == HookFile::Standing::Changed)
        file.lapsedGuards = trustedGuardsOf(file.trustable) + asFlagged(file.trustable).value_or(Trustable()).guards;
    return file;
}

QList<HookFile> readProjectHookFiles(const QString &root)
{
    QList<HookFile> files;
    for (const QString &folder : projectExtensionFolders(root))
        files.append(readProjectHookFile(hookFileIn(folder), root));
    files.removeIf([](const HookFile &file) {
        return file.list.hooks.isEmpty() && file.list.faults.isEmpty() && file.lapsedGuards.isEmpty();
    });
    return files;
}

} // namespace

QList<HookMatcher> HookFile::unguarded() const
{
    if (standing != Standing::Changed)
        return runs() ? list.unguarded : QList<HookMatcher>();
    QStringList guards = lapsedGuards + trustable.guards;
    guards.removeDuplicates();
    QList<HookMatcher> matchers;
    for (const QString &text : std::as_const(guards))
        matchers.append(HookMatcher::parse(text, HookEvent::PreToolUse).value_or(HookMatcher()));
    return matchers;
}

QString HookFile::describeStanding() const
{
    const QStringList words{Tr::tr("Yours"),        Tr::tr("Trusted"), Tr::tr("Trusted by flag"),
                            Tr::tr("Not reviewed"), Tr::tr("Changed"), Tr::tr("Not trusted")};
    return words.at(static_cast<int>(standing));
}

QList<HookFile> readHookFiles(const QString &root)
{
    return readProjectHookFiles(root) + readOwnHookFiles();
}

QList<HookFile> readOwnHookFiles()
{
    QList<HookFile> files;
    for (const QString &folder : userExtensionFolders()) {
        if (const QString path = hookFileIn(folder); !isAbsent(path))
            files.append(readHookFile(path));
    }
    return files;
}

HookFile recheckHookFile(const HookFile &file)
{
    HookFile now = readProjectHookFile(file.path, file.trustable.project);
    if (now.runs() || now.standing == HookFile::Standing::Declined)
        return now;
    now = file;
    now.standing = HookFile::Standing::Changed;
    return now;
}

QList<Trustable> hookTrustables(const QString &root)
{
    QList<Trustable> things;
    for (const HookFile &file : readProjectHookFiles(root))
        things.append(file.trustable);
    return things;
}

void trustHooksAsTheyAre(const QString &root)
{
    QHash<QString, Trustable> things;
    for (const Trustable &thing : hookTrustables(root))
        things.insert(thing.file, thing);
    const std::scoped_lock lock(flaggedHooks().mutex);
    if (!flaggedHooks().things.contains(root))
        flaggedHooks().things.insert(root, things);
}

} // namespace gatehouse
