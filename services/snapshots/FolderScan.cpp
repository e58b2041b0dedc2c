#include "services/snapshots/FolderScan.h"

#include "models/Tr.h"
#include "services/snapshots/Checkout.h"
#include "services/snapshots/SortedPaths.h"
#include "services/workspace/Paths.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// Ignored files cost only a look, so this many times more of them are borne.
constexpr qsizetype LooksPerFile = 5;
constexpr qsizetype MostRuleBytes = qsizetype{16} << 20;

class FolderScan {
public:
    FolderScan(const WorkspaceReader &files, const PathRules &paths, const ScanExtras &extras, qsizetype mostFiles,
               std::stop_token stop)
        : m_files(files),
          m_paths(paths),
          m_extras(extras),
          m_root(extras.root.isEmpty() ? files.folder() : extras.root),
          m_mostFiles(mostFiles),
          m_looksLeft(mostFiles * LooksPerFile),
          m_stop(std::move(stop)),
          m_known(extras.known)
    {
    }

    Result<QMap<QString, FileInfo>> run()
    {
        const Checkout enclosing = m_extras.ignores ? Checkout() : readEnclosingCheckout(m_files, m_root);
        m_nextLevel = {{.info = {.path = m_root, .type = FileState::Type::Folder},
                        .rules = enclosing.rules,
                        .tracked = {SortedPaths(enclosing.tracked)}}};
        while (!m_nextLevel.isEmpty()) {
            if (const Result<> scanned = scanLevel(std::exchange(m_nextLevel, {})); !scanned)
                return failure(scanned.error());
        }
        return std::move(m_found);
    }

private:
    struct Folder {
        FileInfo info;
        IgnoreRules rules;
        QList<SortedPaths> tracked; ///< By each repository that it lies in.
        bool ignored = false;
        bool wasIgnored = false;

        bool tracks(const QString &path) const
        {
            return std::ranges::any_of(tracked, [&path](const SortedPaths &each) { return each.contains(path); });
        }

        bool tracksAnyUnder(const QString &path) const
        {
            return std::ranges::any_of(tracked, [&path](const SortedPaths &each) { return each.hasAnyUnder(path); });
        }
    };

    static bool holds(const Folder &folder, const Listing &listing, const char *name)
    {
        const QString path = childOf(folder.info.path, name);
        return std::ranges::find(listing.entries, path, &FileInfo::path) != listing.entries.end();
    }

    Result<> scanLevel(const QList<Folder> &level)
    {
        if (m_stop.stop_requested())
            return failure(snapshotStopped());
        QStringList paths;
        for (const Folder &folder : level)
            paths.append(folder.info.path);
        const Result<QList<Result<Listing>>> listings = m_files.listEach(paths, m_looksLeft);
        if (!listings)
            return failure(listings.error());

        Result<> done = m_extras.ignores ? Result<>() : readIgnoreFiles(level, *listings);
        for (qsizetype at = 0; done && at < level.size(); ++at) {
            const Result<Listing> &listing = listings->at(at);
            done = listing ? enter(level[at], *listing) : noteUnlisted(level[at], listing.error());
        }
        return done;
    }

    Result<> readIgnoreFiles(const QList<Folder> &level, const QList<Result<Listing>> &listings)
    {
        QStringList paths;
        for (qsizetype at = 0; at < level.size(); ++at) {
            if (!level[at].ignored && listings[at] && holds(level[at], *listings[at], ".gitignore"))
                paths.append(childOf(level[at].info.path, ".gitignore"));
        }
        m_ignoreFiles.clear();
        qsizetype room = MostRuleBytes;
        return m_files.readEach(paths, LargestRuleFile, [&](const QString &path, const Result<QByteArray> &text) {
            room -= text ? text->size() : 0;
            if (room < 0 || (!text && text.error().kind == Error::TooLarge)) { // or what it lists would be taken
                return Result<>(
                    failure(Error::TooLarge, Tr::tr("%1 has more rules than can be read. Shorten it.").arg(path)));
            }
            if (text)
                m_ignoreFiles.insert(parentOf(path), *text);
            return Result<>();
        });
    }

    Result<> enter(Folder folder, const Listing &listing)
    {
        if (m_stop.stop_requested())
            return failure(snapshotStopped());
        m_looksLeft -= listing.entries.size();
        if (!listing.complete)
            return tooMany();

        const QString &path = folder.info.path;
        const bool isCheckout = !m_extras.ignores && !folder.ignored && holds(folder, listing, ".git");
        if (isCheckout) {
            const Checkout checkout = readCheckout(m_files, path);
            folder.rules = checkout.rules;
            folder.tracked.append(SortedPaths(checkout.tracked));
        }
        if (m_ignoreFiles.contains(path))
            folder.rules.add(path, m_ignoreFiles.value(path));
        if (path == m_root || isCheckout || m_ignoreFiles.contains(path))
            m_extras.rulesFrom(folder.info, folder.rules);

        for (const FileInfo &entry : listing.entries) {
            if (const std::optional<Omission> why = visit(entry, folder))
                m_extras.leftOut(entry, *why);
        }
        return m_found.size() > m_mostFiles ? tooMany() : Result<>();
    }

    /// Takes an entry, or says why not.
    std::optional<Omission> visit(const FileInfo &entry, const Folder &parent)
    {
        if (entry.special || entry.path.endsWith(u"/.git"))
            return entry.special ? Omission::Special : Omission::GitData;
        const QString path = relativeTo(m_root, entry.path);
        const bool isFolder = entry.type == FileState::Type::Folder;
        const auto matchesRule = [&] {
            return m_extras.ignores ? m_extras.ignores(path, isFolder) : parent.rules.ignores(entry.path, isFolder);
        };
        const bool wasIgnored = parent.wasIgnored || m_extras.stillIgnored.contains(path);
        const bool ignored = wasIgnored || ((parent.ignored || matchesRule()) && !parent.tracks(entry.path));
        if (isFolder) {
            // With the slash, only a secret place counts: a folder named .env is a virtual environment.
            if (m_paths.isSecret(entry.path + u'/'))
                return Omission::Secret;
            if (ignored && !m_known.hasAnyUnder(path) && !parent.tracksAnyUnder(entry.path) &&
                !m_extras.entersIgnored(path))
                return Omission::Ignored;
            m_nextLevel.append({entry, parent.rules, parent.tracked, ignored, wasIgnored});
            return std::nullopt;
        }
        const std::optional<Omission> why = m_known.contains(path) ? std::nullopt : reasonToOmit(entry, path, ignored);
        if (!why)
            add(path, entry);
        return why;
    }

    std::optional<Omission> reasonToOmit(const FileInfo &file, const QString &path, bool ignored) const
    {
        const bool isSecret = m_paths.isSecret(file.path);
        if ((ignored || m_extras.passesOver(file)) && !m_extras.takesIgnored(path))
            return isSecret ? Omission::Secret : Omission::Ignored;
        return isSecret && !m_extras.takesSecret(path) ? std::optional(Omission::Secret) : std::nullopt;
    }

    void add(const QString &path, FileInfo entry)
    {
        // Names that are not UTF-8 can come out alike.
        if (isGarbled(path))
            entry.stamp += m_found.value(path).stamp;
        m_afterLastFound = std::next(m_found.insert(m_afterLastFound, path, entry));
    }

    Result<> noteUnlisted(const Folder &folder, const Error &error)
    {
        const QString &path = folder.info.path;
        if (path == m_root || (error.kind != Error::Denied && error.kind != Error::NotFound))
            return failure(error);
        if (!folder.ignored && (error.kind == Error::Denied || isGarbled(path)))
            add(relativeTo(m_root, path), folder.info);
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
    SortedPaths m_known;
    QList<Folder> m_nextLevel;
    QHash<QString, QByteArray> m_ignoreFiles; ///< Of the level being scanned, by folder.
    QMap<QString, FileInfo> m_found;
    QMap<QString, FileInfo>::const_iterator m_afterLastFound = m_found.cend(); ///< Where the next most likely goes.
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
