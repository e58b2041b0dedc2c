#include "services/sandbox/files/SandboxWorkspace.h"

#include "models/Tr.h"
#include "services/sandbox/files/RemoteEntries.h"
#include "services/sandbox/files/RemoteSearch.h"
#include "services/sandbox/files/Spool.h"
#include "services/sandbox/files/TarReader.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/LocalShell.h"
#include "services/workspace/Paths.h"

#include <chrono>

namespace gatehouse {
namespace {

constexpr qsizetype LongestHomePath = 4096;
/// What tar adds to a file at most: headers, a long name and padding.
constexpr qint64 TarOverhead = qint64{32} << 10;
constexpr qint64 LargestRemoteRead = qint64{1} << 32;

// Merely opening a pipe or a device can block or act, so both of these look first.

constexpr const char *ReadScript = R"sh(
[ -f "$p" ] && [ ! -L "$p" ] && [ "$(stat -c %s "$p")" -le "$most" ] && exec cat "$p"
)sh";

constexpr const char *ArchiveScript = R"sh(
exec xargs -0 sh -c 'most=$1; shift; find "$@" -maxdepth 0 -type f ! -size "+${most}c" -exec tar -cf - {} +' sh "$most"
)sh";

/// The copy of the old file brings its owner along. A cut-off input looks like its end, hence the size.
constexpr const char *PutFileScript = R"sh(
if [ -f "$p" ] && [ ! -L "$p" ]; then cp -p "$p" "$staged"; chmod 600 "$staged"; else (umask 077; : >"$staged"); fi
cat >"$staged"
[ "$(stat -c %s "$staged")" = "$size" ]
chmod "$mode" "$staged"
)sh";

/// Given a link to a folder, mv would move into that folder.
constexpr const char *MoveIntoPlaceScript = R"sh(
if [ -L "$p" ] && [ -d "$p" ]; then rm "$p"; fi
mv -f "$staged" "$p"
)sh";

/// Each argument is a letter for its kind and a path. A dot is printed for each that is gone.
constexpr const char *RemoveScript = R"sh(
exec xargs -0 sh -c 'for p; do
    case $p in d*) rmdir "${p#d}" ;; *) rm -f "${p#f}" ;; esac || exit 255
    printf .
done' sh
)sh";

constexpr const char *CommandScript = R"sh(
exec 2>&1
if command -v bash >/dev/null; then exec bash -c -- %1 bash; fi
exec sh -c -- %1 sh
)sh";

QString shellVariable(const char *name, const QString &value)
{
    return QString(name) + u'=' + shellQuoted(value) + u'\n';
}

/// A path and those that the names ahead lead to, as far as that is plain.
QStringList pathsAhead(const QString &path, const QStringList &ahead)
{
    QStringList paths{path};
    for (const QString &name : ahead) {
        if (name == "..")
            break;
        if (name != ".")
            paths.append(childOf(paths.last(), name));
    }
    return paths;
}

} // namespace

SandboxWorkspace::SandboxWorkspace(std::shared_ptr<SandboxProvider> provider, QString id, QString folder,
                                   std::stop_token stop)
    : m_link(std::move(provider), std::move(id), std::move(stop)), m_folder(std::move(folder))
{
}

Result<QString> SandboxWorkspace::home() const
{
    QByteArray path;
    const auto ending = m_link.run({.text = R"sh(printf %s "${HOME:?}")sh", .output = sinkInto(path, LongestHomePath)});
    return checkEnding(ending, Tr::tr("The sandbox has no home folder.")).map([&path] {
        return QString::fromUtf8(path);
    });
}

Result<QString> SandboxWorkspace::resolve(const QString &path) const
{
    QHash<QString, Result<FileInfo>> seen;
    const auto look = [&](const QString &next, const QStringList &ahead) -> Result<FileInfo> {
        if (!seen.contains(next)) {
            const QStringList paths = pathsAhead(next, ahead);
            const Result<QList<Result<FileInfo>>> found = statEach(paths);
            if (!found)
                return failure(found.error());
            for (qsizetype at = 0; at < paths.size(); ++at)
                seen.insert(paths[at], found->at(at));
        }
        return seen.value(next);
    };
    if (path != "~" && !path.startsWith("~/"))
        return followLinks(m_folder, path, look);
    return home().and_then([&](const QString &start) { return followLinks(m_folder, start + path.sliced(1), look); });
}

Result<FileInfo> SandboxWorkspace::stat(const QString &path) const
{
    return statEach({path}).and_then([](const QList<Result<FileInfo>> &found) { return found.first(); });
}

Result<QList<Result<FileInfo>>> SandboxWorkspace::statEach(const QStringList &paths) const
{
    return statRemotely(m_link, paths);
}

Result<Listing> SandboxWorkspace::list(const QString &folder, Depth depth, qsizetype limit) const
{
    return listRemotely(m_link, {folder}, depth, limit).and_then([](const QList<Result<Listing>> &listings) {
        return listings.first();
    });
}

Result<QList<Result<Listing>>> SandboxWorkspace::listEach(const QStringList &folders, qsizetype limit) const
{
    return listRemotely(m_link, folders, Depth::Children, limit);
}

Result<QByteArray> SandboxWorkspace::read(const QString &path, qint64 maxBytes) const
{
    if (isSystemPath(path))
        return failure(systemPathRefused(path));
    QByteArray bytes;
    const Result<ScriptEnding> ending =
        m_link.run({.text = shellVariable("p", path) + shellVariable("most", QString::number(maxBytes)) + ReadScript,
                    .output = sinkInto(bytes, maxBytes),
                    .mayTakeLong = true});
    if (ending && ending->exitCode != 0) {
        const auto check = [maxBytes](const FileInfo &info) { return checkReadable(info, maxBytes); };
        if (const Result<> readable = stat(path).and_then(check); !readable)
            return failure(readable.error());
    }
    return checkEnding(ending, Tr::tr("Cannot read %1.").arg(path)).map([&bytes] { return bytes; });
}

Result<> SandboxWorkspace::readEach(const QStringList &paths, qint64 maxBytes, const FileSink &take) const
{
    QStringList unread = paths;
    if (Result<> archived = paths.size() > 1 ? readArchived(unread, maxBytes, take) : Result<>(); !archived)
        return archived;
    // What tar left out is read alone, which also tells why.
    for (const QString &path : std::as_const(unread)) {
        const Result<QByteArray> bytes = read(path, maxBytes);
        if (!bytes && isUnanswered(bytes.error()))
            return failure(bytes.error());
        if (Result<> taken = take(path, bytes); !taken)
            return taken;
    }
    return {};
}

Result<> SandboxWorkspace::readArchived(QStringList &unread, qint64 maxBytes, const FileSink &take) const
{
    const Result<std::unique_ptr<Spool>> spool = Spool::open();
    if (!spool)
        return failure(spool.error());
    QStringList asked = unread;
    asked.removeIf([](const QString &path) { return !path.startsWith(u'/') || isSystemPath(path); });
    const qint64 most = std::min(maxBytes, LargestRemoteRead);
    const Result<ScriptEnding> ending =
        m_link.run({.text = shellVariable("most", QString::number(most)) + ArchiveScript,
                    .input = sourceOfPaths(asked),
                    .output = sinkIntoFile((*spool)->file(), asked.size() * (most + TarOverhead)),
                    .mayTakeLong = true});
    if (!ending)
        return failure(ending.error());

    QSet<QString> waiting(unread.begin(), unread.end());
    TarReader archive((*spool)->file());
    while (const std::optional<TarEntry> entry = archive.next().value_or(std::nullopt)) {
        const QString path = QString::fromUtf8(entry->name.startsWith('/') ? entry->name : '/' + entry->name);
        QByteArray bytes;
        if (entry->type != TarEntry::Type::File || !waiting.contains(path) ||
            !archive.readContent(sinkInto(bytes, most)))
            continue;
        waiting.remove(path);
        if (Result<> taken = take(path, bytes); !taken)
            return taken;
    }
    unread.removeIf([&waiting](const QString &path) { return !waiting.contains(path); });
    return {};
}

Result<SearchResult> SandboxWorkspace::search(const SearchQuery &query, const std::stop_token &stop) const
{
    return stat(query.root).and_then(folderToSearchFrom).and_then([&](const QString &folder) {
        return searchRemotely(*this, query, folder, stop);
    });
}

Result<> SandboxWorkspace::put(const FileChange &change)
{
    const FileState &after = change.after;
    const QString staged = stagingPathIn(parentOf(change.path));
    FileScript script{.text = "set -e\n" + shellVariable("p", change.path) + shellVariable("staged", staged) +
                              shellVariable("mode", QString::number(after.mode, 8)) +
                              shellVariable("size", QString::number(after.bytes.size())) + "mkdir -p " +
                              shellQuoted(parentOf(change.path)) + u'\n',
                      .input = sourceOf(after.bytes),
                      .mayTakeLong = true};
    if (after.type == FileState::Type::Folder)
        script.text += R"sh(mkdir -p "$p"; chmod "$mode" "$p")sh";
    else if (after.type == FileState::Type::Link)
        script.text += R"sh(target=$(cat; echo .); ln -s -- "${target%.}" "$staged")sh" + QString(MoveIntoPlaceScript);
    else
        script.text += QString(PutFileScript) + MoveIntoPlaceScript;

    // Another thread may be about to replace the same file.
    const std::scoped_lock lock(m_replacing);
    if (Result<> unchanged = checkUnchanged({change}); !unchanged)
        return unchanged;
    Result<> written = checkEnding(m_link.run(script), Tr::tr("Cannot write %1.").arg(change.path));
    if (!written)
        m_link.discard(staged);
    return written;
}

Result<> SandboxWorkspace::remove(const QList<FileChange> &changes, qsizetype &done)
{
    QStringList marked;
    for (const FileChange &change : changes)
        marked.append((change.before.type == FileState::Type::Folder ? u'd' : u'f') + change.path);
    QByteArray dots;
    const Result<ScriptEnding> ending = m_link.run({.text = RemoveScript,
                                                    .input = sourceOfPaths(marked),
                                                    .output = sinkInto(dots, changes.size()),
                                                    .mayTakeLong = true});
    done += dots.size();
    const QString &last = changes[std::min(dots.size(), changes.size() - 1)].path;
    return checkEnding(ending, Tr::tr("Cannot delete %1.").arg(last));
}

Result<CommandResult> SandboxWorkspace::execute(const Command &command, const ChunkSink &take,
                                                const std::stop_token &stop)
{
    const auto pass = [&take](const QByteArray &piece) {
        take(piece);
        return Result<>();
    };
    const Result<int> exitCode = m_link.execute({.script = QString(CommandScript).arg(shellQuoted(command.text)),
                                                 .folder = command.folder,
                                                 .environment = unattendedSettings(),
                                                 .output = pass,
                                                 .errors = pass,
                                                 .deadline = deadlineOf(command)},
                                                stop);
    if (exitCode)
        return CommandResult{.exitCode = *exitCode};
    if (exitCode.error().kind == Error::Cancelled)
        return CommandResult{.end = CommandResult::End::Stopped};
    if (exitCode.error().kind == Error::Timeout)
        return CommandResult{.end = CommandResult::End::TimedOut};
    return failure(exitCode.error());
}

} // namespace gatehouse
