#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/sandbox/files/TarSource.h"
#include "services/sandbox/files/Transfer.h"
#include "services/sandbox/files/UploadPlan.h"
#include "services/text/Invisible.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"

#include <QDir>

namespace gatehouse {
namespace {

std::optional<Omission> reasonToLeaveBehind(const FileInfo &entry, const PathRules &paths)
{
    if (nameOf(entry.path) == ".git")
        return Omission::GitData;
    if (entry.special)
        return Omission::Special;
    if (isGarbled(nameOf(entry.path)))
        return Omission::Unreadable;
    const bool isFolder = entry.type == FileState::Type::Folder;
    return paths.isSecret(isFolder ? QString(entry.path + u'/') : entry.path) ? std::optional(Omission::Secret)
                                                                              : std::nullopt;
}

/// `top` under that name, and all that it holds.
Result<QList<TarSource::Member>> membersOf(const FileInfo &top, const QString &name, QStringList &skipped)
{
    QList<TarSource::Member> members{{name, top}};
    if (top.type != FileState::Type::Folder)
        return checkReadable(top, top.size).map([&members] { return members; });

    const LocalWorkspace files(top.path);
    const PathRules paths(files);
    for (qsizetype at = 0; at < members.size(); ++at) {
        if (members[at].info.type != FileState::Type::Folder)
            continue;
        const Result<Listing> listing =
            files.list(members[at].info.path, WorkspaceReader::Depth::Children, MostScannedFiles - members.size());
        if (!listing)
            return failure(listing.error());
        if (!listing->complete)
            return failure(Error::TooLarge, Tr::tr("%1 holds too many files. Pack it, and upload that.").arg(top.path));
        for (const FileInfo &entry : listing->entries) {
            const QString path = relativeTo(top.path, entry.path);
            if (const std::optional<Omission> why = reasonToLeaveBehind(entry, paths))
                skipped << Tr::tr("Left out %1 (%2).").arg(revealInvisible(path), wordsFor(*why));
            else
                members.append({name + u'/' + path, entry});
        }
    }
    return members;
}

Result<> checkMayReplace(const FileInfo &there, const FileInfo &source, bool replace)
{
    if (there.type == FileState::Type::Missing)
        return {};
    if ((there.type == FileState::Type::Folder) != (source.type == FileState::Type::Folder))
        return failure(Error::Invalid, Tr::tr("A file and a folder cannot replace each other, at %1.").arg(there.path));
    return replace ? Result<>() : failure(Error::Conflict, Tr::tr("%1 exists already.").arg(there.path));
}

/// Something may have been put at `path` meanwhile. If that is a folder, mv would move into it.
Result<> moveIntoPlace(const SandboxWorkspace &sandbox, const FileInfo &source, const QString &landing,
                       const QString &path, bool replace)
{
    const bool mayReplace = replace && source.type != FileState::Type::Folder;
    const FileScript move{.text = "mv -f " + shellQuoted(landing) + u' ' + shellQuoted(path)};
    return sandbox.stat(path)
        .and_then([&](const FileInfo &now) { return checkMayReplace(now, source, mayReplace); })
        .and_then([&] { return checkEnding(sandbox.link().run(move), Tr::tr("Cannot write %1.").arg(path)); });
}

/// A folder is merged in place. All else appears whole or not at all.
Result<TransferReport> sendTo(const SandboxWorkspace &sandbox, const FileInfo &source, const FileInfo &there,
                              const TransferOptions &options)
{
    const SandboxLink &link = sandbox.link();
    const bool merges = there.type == FileState::Type::Folder;
    const QString landing = merges ? there.path : stagingPathIn(parentOf(there.path));
    QStringList skipped;
    const Result<QList<TarSource::Member>> members = membersOf(source, nameOf(landing), skipped);
    if (!members)
        return failure(members.error());

    TarSource archive(*members);
    Result<TransferReport> sent = sendArchive(link, archive, parentOf(landing), options.progress);
    if (sent && !merges)
        sent = moveIntoPlace(sandbox, source, landing, there.path, options.replace).map([&sent] { return *sent; });
    if (sent)
        sent->skipped = skipped;
    else if (!merges)
        link.discard(landing);
    return sent;
}

} // namespace

Result<TransferReport> sendArchive(const SandboxLink &link, TarSource &archive, const QString &folder,
                                   const TransferProgress &progress, const ByteSink &copy)
{
    TransferReport report;
    for (const TarSource::Member &member : archive.members()) {
        report.files += member.info.type == FileState::Type::Folder ? 0 : 1;
        report.bytes += member.info.size;
    }
    const auto next = [&]() -> Result<QByteArray> {
        Result<QByteArray> piece = archive.next();
        if (const Result<> copied = piece && copy ? copy(*piece) : Result<>(); !copied)
            return failure(copied.error());
        if (progress)
            progress(archive.bytesPacked(), report.bytes);
        return piece;
    };
    const FileScript unpack{
        .text = QString("umask 022 && mkdir -p %1 && cd %1 && exec tar -xof -").arg(shellQuoted(folder)),
        .input = next,
        .mayTakeLong = true};
    return checkEnding(
               link.runForUser(
                   unpack, Tr::tr("Upload %n file(s) to %1", nullptr, static_cast<int>(report.files)).arg(link.name())),
               Tr::tr("Cannot upload to %1.").arg(folder))
        .map([&report] { return report; });
}

Result<TransferReport> upload(const SandboxWorkspace &sandbox, const QString &localPath, const QString &remotePath,
                              const TransferOptions &options)
{
    const LocalWorkspace host(QDir::currentPath());
    const Result<FileInfo> source = host.resolve(localPath).and_then(
        [&host](const QString &path) { return checkIsNotHome(path).and_then([&] { return host.stat(path); }); });
    if (!source)
        return failure(source.error());
    return sandbox.resolve(remotePath)
        .and_then([&sandbox](const QString &path) { return sandbox.stat(path); })
        .and_then([&](const FileInfo &there) {
            return checkMayReplace(there, *source, options.replace).and_then([&] {
                return sendTo(sandbox, *source, there, options);
            });
        });
}

} // namespace gatehouse
