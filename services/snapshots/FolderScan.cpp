#include "services/snapshots/FolderScan.h"

#include "models/Tr.h"
#include "services/snapshots/Checkout.h"
#include "services/workspace/Paths.h"

#include <QSet>

#include <algorithm>

namespace gatehouse {
namespace {

/// Ignored files cost only a look, so this many times more of them are borne.
constexpr qsizetype LooksPerFile = 5;

class FolderScan {
public:
    FolderScan(const WorkspaceReader &files, const PathRules &paths, const ScanExtras &extras, qsizetype mostFiles,
               std::stop_token stop)
        : m_files(files),
          m_paths(paths),
          m_extras(extras),
          m_root(files.folder()),
          m_mostFiles(mostFiles),
          m_looksLeft(mostFiles * LooksPerFile),
          m_stop(std::move(stop)),
          m_known(extras.known.begin(), extras.known.end())
    {
        for (const QString &path : extras.known)
            keepWayTo(path);
    }

    Result<QMap<QString, FileInfo>> run()
    {
        const Checkout enclosing = readEnclosingCheckout(m_files);
        track(enclosing.tracked);
        return enter({.path = m_root, .type = FileState::Type::Folder}, enclosing.rules, false).map([this] {
            return std::move(m_found);
        });
    }

private:
    void keepWayTo(const QString &path)
    {
        if (m_keptFolders.contains(path.left(path.lastIndexOf(u'/'))))
            return;
        for (const QString &folder : foldersAbove(path))
            m_keptFolders.insert(folder);
    }

    void track(const QStringList &paths)
    {
        for (const QString &absolute : paths) {
            const QString path = relativeTo(m_root, absolute);
            m_tracked.insert(path);
            keepWayTo(path);
        }
    }

    Result<> enter(const FileInfo &folder, IgnoreRules rules, bool ignored)
    {
        if (m_stop.stop_requested())
            return failure(snapshotStopped());
        const Result<Listing> listing = m_files.list(folder.path, WorkspaceReader::Depth::Children, m_looksLeft);
        if (!listing)
            return noteUnlisted(folder, listing.error(), ignored);
        m_looksLeft -= listing->entries.size();
        if (!listing->complete)
            return tooMany();

        const auto holds = [&](const char *name) {
            const QString path = childOf(folder.path, name);
            return std::ranges::find(listing->entries, path, &FileInfo::path) != listing->entries.end();
        };
        if (!ignored && holds(".git")) {
            const Checkout checkout = readCheckout(m_files, folder.path);
            rules = checkout.rules;
            track(checkout.tracked);
        }
        if (!ignored && holds(".gitignore"))
            rules.add(folder.path, readIgnoreFile(m_files, folder.path));

        for (const FileInfo &entry : listing->entries) {
            if (Result<> visited = visit(entry, rules, ignored); !visited)
                return visited;
        }
        return m_found.size() > m_mostFiles ? tooMany() : Result<>();
    }

    Result<> visit(const FileInfo &entry, const IgnoreRules &rules, bool inIgnored)
    {
        if (entry.special || entry.path.endsWith(u"/.git"))
            return {};
        const QString path = relativeTo(m_root, entry.path);
        const bool isFolder = entry.type == FileState::Type::Folder;
        const bool ignored = !m_tracked.contains(path) && (inIgnored || rules.ignores(entry.path, isFolder));
        if (isFolder) {
            // With the slash, only a secret place counts: a folder named .env is a virtual environment.
            const bool enters = !m_paths.isSecret(entry.path + u'/') &&
                                (!ignored || m_keptFolders.contains(path) || m_extras.entersIgnored(path));
            return enters ? enter(entry, rules, ignored) : Result<>();
        }
        if (m_known.contains(path) || ((!ignored || m_extras.takesIgnored(path)) &&
                                       (!m_paths.isSecret(entry.path) || m_extras.takesSecret(path)))) {
            add(path, entry);
        }
        return {};
    }

    void add(const QString &path, FileInfo entry)
    {
        // Names that are not UTF-8 can come out alike.
        if (isGarbled(path))
            entry.stamp += m_found.value(path).stamp;
        m_found.insert(path, entry);
    }

    Result<> noteUnlisted(const FileInfo &folder, const Error &error, bool ignored)
    {
        if (folder.path == m_root || (error.kind != Error::Denied && error.kind != Error::NotFound))
            return failure(error);
        if (!ignored && (error.kind == Error::Denied || isGarbled(folder.path)))
            add(relativeTo(m_root, folder.path), folder);
        return {};
    }

    Result<> tooMany() const
    {
        return failure(Error::TooLarge,
                       Tr::tr("%1 holds more than %2 files, which is too many to keep track of. Work in a project's "
                              "own folder, or list the large folders in .gitignore.")
                           .arg(m_root, QString::number(m_mostFiles)));
    }

    const WorkspaceReader &m_files;
    const PathRules &m_paths;
    const ScanExtras &m_extras;
    QString m_root;
    qsizetype m_mostFiles;
    qsizetype m_looksLeft;
    std::stop_token m_stop;
    QSet<QString> m_known;
    QSet<QString> m_tracked;
    QSet<QString> m_keptFolders; ///< Those that hold something known or tracked.
    QMap<QString, FileInfo> m_found;
};

} // namespace

Result<QMap<QString, FileInfo>> scanFolder(const WorkspaceReader &files, const PathRules &paths,
                                           const ScanExtras &extras, qsizetype mostFiles, const std::stop_token &stop)
{
    return FolderScan(files, paths, extras, mostFiles, stop).run();
}

QStringList foldersAbove(const QString &path)
{
    QStringList folders;
    for (qsizetype end = path.lastIndexOf(u'/'); end > 0; end = path.lastIndexOf(u'/', end - 1))
        folders.append(path.first(end));
    return folders;
}

bool isGarbled(const QString &path)
{
    return path.contains(QChar::ReplacementCharacter);
}

Error snapshotStopped()
{
    return {Error::Cancelled, Tr::tr("The snapshot was stopped.")};
}

} // namespace gatehouse
