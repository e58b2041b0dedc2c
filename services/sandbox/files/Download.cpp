#include "models/Tr.h"
#include "services/sandbox/files/EntryRecords.h"
#include "services/sandbox/files/Spool.h"
#include "services/sandbox/files/TarReader.h"
#include "services/sandbox/files/Transfer.h"
#include "services/snapshots/FolderScan.h"
#include "services/text/Invisible.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace gatehouse {
namespace {

namespace fs = std::filesystem;

constexpr qint64 CopiedPiece = qint64{1} << 20;

/// Unpacks what a sandbox has sent into an empty folder. Links are made last, so nothing is ever written through one.
class Unpacking {
public:
    /// Only the entry `top` and those under it are taken.
    Unpacking(QString folder, QString top, TransferReport &report)
        : m_folder(std::move(folder)), m_top(std::move(top)), m_report(report)
    {
    }

    Result<> run(QFile &file, const std::stop_token &stop)
    {
        TarReader archive(file);
        while (!stop.stop_requested()) {
            const Result<std::optional<TarEntry>> next = archive.next();
            if (!next)
                return failure(next.error());
            const std::optional<TarEntry> &entry = *next;
            if (!entry)
                return makeLinks();
            if (Result<> taken = take(*entry, archive); !taken)
                return taken;
        }
        return failure(Error::stopped());
    }

private:
    bool isAskedFor(const QByteArray &name) const
    {
        return isPlainPath(name) && QString::fromUtf8(name).section(u'/', 0, 0) == m_top;
    }

    Result<> skip(const QString &name, const QString &why)
    {
        m_report.skipped << Tr::tr("Left out %1 (%2).").arg(revealInvisible(name), why);
        return {};
    }

    static Error cannotWrite(const QString &name)
    {
        return {Error::Io, Tr::tr("Cannot write %1 on this computer.").arg(revealInvisible(name))};
    }

    Result<> take(const TarEntry &entry, TarReader &archive)
    {
        const QString name = QString::fromUtf8(entry.name);
        if (!isAskedFor(entry.name))
            return skip(name, Tr::tr("not what was asked for"));
        if (const QString inner = name.sliced(m_top.size()); leadsIntoGitData(inner))
            return leadsIntoGitData(inner.section(u'/', 0, -2)) ? Result<>() : skip(name, Tr::tr("Git's data"));
        if (isGarbled(name))
            return skip(name, Tr::tr("its name is not UTF-8"));
        if (entry.type == TarEntry::Type::Special)
            return skip(name, Tr::tr("special file"));
        if (entry.type == TarEntry::Type::Link) {
            m_links.insert(name, entry.target);
            return {};
        }

        const QString path = childOf(m_folder, name);
        if (!QDir().mkpath(entry.type == TarEntry::Type::Folder ? path : parentOf(path)))
            return failure(cannotWrite(name));
        if (entry.type == TarEntry::Type::HardLink)
            return copyEarlier(entry, name);
        if (entry.type != TarEntry::Type::File)
            return {};
        return writeFile(entry, name, [&archive](const ByteSink &write) { return archive.readContent(write); });
    }

    Result<> copyEarlier(const TarEntry &entry, const QString &name)
    {
        QFile earlier(childOf(m_folder, QString::fromUtf8(entry.target)));
        if (!isAskedFor(entry.target) || !earlier.open(QIODevice::ReadOnly))
            return skip(name, Tr::tr("a hard link to something else"));
        return writeFile(entry, name, [&](const ByteSink &write) {
            Result<> written;
            while (written && !earlier.atEnd()) {
                const QByteArray piece = earlier.read(CopiedPiece);
                written = piece.isEmpty() ? failure(cannotWrite(name)) : write(piece);
            }
            return written;
        });
    }

    Result<> writeFile(const TarEntry &entry, const QString &name,
                       const std::function<Result<>(const ByteSink &)> &fill)
    {
        // The umask takes from these what it should.
        QFile::Permissions mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::WriteGroup |
                                  QFile::ReadOther | QFile::WriteOther;
        if ((entry.mode & 0100U) != 0)
            mode |= QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        QFile file(childOf(m_folder, name));
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, mode))
            return failure(cannotWrite(name));
        return fill(sinkIntoFile(file)).map([&] {
            ++m_report.files;
            m_report.bytes += file.size();
        });
    }

    Result<> makeLinks()
    {
        const auto isLink = [this](const QString &name) { return m_links.contains(name); };
        for (const auto &[name, target] : m_links.asKeyValueRange()) {
            if (name == m_top || !staysInside(name.sliced(m_top.size() + 1), target) ||
                std::ranges::any_of(foldersAbove(name), isLink)) {
                (void)skip(name, Tr::tr("a link that leads outside"));
                continue;
            }
            const QString path = childOf(m_folder, name);
            std::error_code error;
            if (QDir().mkpath(parentOf(path)))
                fs::create_symlink(target.toStdString(), path.toStdString(), error);
            if (error)
                return failure(cannotWrite(name));
            ++m_report.files;
        }
        return {};
    }

    QString m_folder;
    QString m_top;
    TransferReport &m_report;
    QMap<QString, QByteArray> m_links;
};

bool isRealFolder(const QString &path)
{
    const QFileInfo info(path);
    return info.isDir() && !info.isSymLink();
}

/// A link at the destination is replaced, never followed.
void moveOrMerge(const QString &from, const QString &to, QStringList &skipped)
{
    if (isRealFolder(from) && isRealFolder(to)) {
        const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QString &name : QDir(from).entryList(everything))
            moveOrMerge(childOf(from, name), childOf(to, name), skipped);
        return;
    }
    std::error_code error;
    fs::rename(from.toStdString(), to.toStdString(), error);
    if (error)
        skipped << Tr::tr("Left out %1 (%2).").arg(revealInvisible(to), QString::fromStdString(error.message()));
}

Result<> checkMayDownload(const FileInfo &source, const QString &localPath, bool replace)
{
    const QFileInfo there(localPath);
    if (!QFileInfo(there.path()).isDir())
        return failure(Error::NotFound, Tr::tr("There is no folder %1 on this computer.").arg(there.path()));
    if (leadsIntoGitData(childOf(QDir(there.path()).canonicalPath(), there.fileName())))
        return failure(Error::Denied, Tr::tr("Nothing from a sandbox is written into .git."));
    const bool isFolder = source.type == FileState::Type::Folder;
    if (source.path == "/")
        return failure(Error::Invalid, Tr::tr("The whole sandbox cannot be downloaded. Choose a folder in it."));
    if (Result<> readable = isFolder ? Result<>() : checkReadable(source, source.size); !readable)
        return readable;
    if (!there.exists() && !there.isSymLink())
        return {};
    if (isFolder != isRealFolder(localPath))
        return failure(Error::Invalid, Tr::tr("A file and a folder cannot replace each other, at %1.").arg(localPath));
    return replace ? Result<>() : failure(Error::Conflict, Tr::tr("%1 exists already.").arg(localPath));
}

Result<> fetchArchive(const SandboxLink &link, const FileInfo &source, QFile &file, const TransferProgress &progress)
{
    const ByteSink store = sinkIntoFile(file);
    const qint64 total = source.type == FileState::Type::File ? source.size : 0;
    const auto take = [&](const QByteArray &piece) {
        if (progress)
            progress(total > 0 ? std::min(file.pos(), total) : file.pos(), total);
        return store(piece);
    };
    const FileScript pack{.text = "cd " + shellQuoted(parentOf(source.path)) + " && exec tar -cf - " +
                                  shellQuoted("./" + nameOf(source.path)),
                          .output = take,
                          .mayTakeLong = true};
    return checkEnding(link.runForUser(pack, Tr::tr("Download %1 from %2").arg(nameOf(source.path), link.name())),
                       Tr::tr("Cannot download %1.").arg(source.path));
}

} // namespace

bool leadsIntoGitData(const QString &path)
{
    return path.split(u'/').contains(".git", Qt::CaseInsensitive);
}

bool staysInside(const QString &path, const QByteArray &target)
{
    // After a name, which may itself be a link, nobody can tell where ".." leads.
    qsizetype room = path.count(u'/');
    for (const QByteArray &step : target.split('/')) {
        if (step == ".." && room-- <= 0)
            return false;
        if (step != ".." && step != ".")
            room = 0;
    }
    return !target.isEmpty() && !target.startsWith('/') && !leadsIntoGitData(QString::fromUtf8(target));
}

Result<TransferReport> download(const SandboxWorkspace &sandbox, const QString &remotePath, const QString &localPath,
                                const TransferOptions &options)
{
    const Result<FileInfo> source = sandbox.stat(remotePath);
    const Result<std::unique_ptr<Spool>> spool =
        source.and_then([&](const FileInfo &info) { return checkMayDownload(info, localPath, options.replace); })
            .and_then(Spool::open);
    if (!spool)
        return failure(spool.error());
    const QTemporaryDir staging(childOf(parentOf(localPath), ".gatehouse-XXXXXX"));
    if (!staging.isValid())
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(parentOf(localPath), staging.errorString()));

    TransferReport report;
    const QString name = nameOf(remotePath);
    return fetchArchive(sandbox.link(), *source, (*spool)->file(), options.progress)
        .and_then([&] { return Unpacking(staging.path(), name, report).run((*spool)->file(), sandbox.link().stop()); })
        // Something may have been put there meanwhile.
        .and_then([&] { return checkMayDownload(*source, localPath, options.replace); })
        .and_then([&]() -> Result<TransferReport> {
            if (!QFileInfo::exists(staging.filePath(name)))
                return failure(unreadableAnswer());
            moveOrMerge(staging.filePath(name), localPath, report.skipped);
            return report;
        });
}

} // namespace gatehouse
