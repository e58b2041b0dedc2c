#include "services/goals/Protection.h"

#include "services/base/Folders.h"
#include "services/goals/RunnerPolicy.h"
#include "services/snapshots/Checkout.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

using ProtectPatterns = QList<ProtectPattern>;

bool anyPattern(const ProtectPatterns &patterns, bool (ProtectPattern::*test)(const QString &) const,
                const QString &path)
{
    return std::ranges::any_of(patterns, [&](const ProtectPattern &pattern) { return (pattern.*test)(path); });
}

bool hasCheck(const Criterion &criterion)
{
    return !criterion.check.isEmpty();
}

/// Tells the project's own folders from dependencies and build output. It goes by the trusted snapshot, so that
/// neither a new ignore rule nor a planted marker takes a folder out of sight.
class OwnFolders {
public:
    /// Takes the folder as it is now, as does an empty `trusted` below.
    explicit OwnFolders(const WorkspaceReader &files) : m_files(files) {}

    OwnFolders(const Snapshots &snapshots, const WorkspaceReader &files, const SnapshotId &trusted)
        : m_snapshots(trusted.isEmpty() ? nullptr : &snapshots),
          m_files(files),
          m_trusted(trusted),
          m_trustedPaths(snapshots.paths(trusted).value_or(QStringList()))
    {
    }

    bool isDependency(const QString &path)
    {
        const auto marked = [this](const QString &folder) { return isMarked(folder); };
        return isInDependencies(path) || isInCache(path) || std::ranges::any_of(foldersAbove(path), marked);
    }

    /// Whether runner files are looked for there, even if Git ignores it by now.
    bool isWatched(const QString &folder) { return rulesIn(folder).has_value(); }

private:
    bool isMarked(const QString &folder)
    {
        if (const auto known = m_marked.constFind(folder); known != m_marked.constEnd())
            return *known;
        const QString prefix = folder + u'/';
        const auto first = std::ranges::lower_bound(m_trustedPaths, prefix);
        const bool wasThere = first != m_trustedPaths.end() && first->startsWith(prefix);
        const auto marks = [&](const QString &marker) {
            if (wasThere)
                return std::ranges::binary_search(m_trustedPaths, prefix + marker);
            const Result<FileInfo> now = m_files.stat(childOf(m_files.folder(), prefix + marker));
            return now && now->type != FileState::Type::Missing;
        };
        return *m_marked.insert(folder, std::ranges::any_of(dependencyMarkers(), marks));
    }

    /// The trusted .gitignore rules that hold in a folder, or nothing if the folder is not the project's own.
    std::optional<IgnoreRules> rulesIn(const QString &folder)
    {
        if (const auto known = m_rules.constFind(folder); known != m_rules.constEnd())
            return *known;
        const QString prefix = folder.isEmpty() ? folder : folder + u'/';
        const QString absolute = folder.isEmpty() ? m_files.folder() : childOf(m_files.folder(), folder);
        std::optional<IgnoreRules> rules = folder.isEmpty() ? IgnoreRules() : rulesIn(foldersAbove(folder).value(0));
        if (rules && !folder.isEmpty() && (rules->ignores(absolute, true) || isDependency(prefix)))
            rules.reset();
        if (rules) {
            rules->add(absolute, m_snapshots == nullptr
                                     ? readIgnoreFile(m_files, absolute)
                                     : m_snapshots->file(m_trusted, prefix + ".gitignore").value_or(FileState()).bytes);
        }
        return *m_rules.insert(folder, rules);
    }

    const Snapshots *m_snapshots = nullptr;
    const WorkspaceReader &m_files;
    SnapshotId m_trusted;
    const QStringList m_trustedPaths;
    QHash<QString, bool> m_marked;
    QHash<QString, std::optional<IgnoreRules>> m_rules;
};

/// Both references must outlive the result.
ScanExtras guardedFiles(const ProtectPatterns &patterns, OwnFolders &own, bool withRunners)
{
    return {.entersIgnored =
                [&](const QString &folder) {
                    return anyPattern(patterns, &ProtectPattern::reachesInto, folder) || own.isWatched(folder);
                },
            .takesIgnored =
                [&, withRunners](const QString &path) {
                    // A .gitignore that ignores itself is needed later, to tell old rules from new.
                    const bool isWanted = withRunners && (isRunnerFile(path) || nameOf(path) == ".gitignore");
                    return anyPattern(patterns, &ProtectPattern::coversIgnored, path) ||
                           (isWanted && own.isWatched(foldersAbove(path).value(0)));
                },
            .takesSecret = [&](const QString &path) { return anyPattern(patterns, &ProtectPattern::covers, path); }};
}

bool bearsOn(const ProtectPatterns &patterns, const QString &path)
{
    return anyPattern(patterns, &ProtectPattern::covers, path) ||
           anyPattern(patterns, &ProtectPattern::leadsThrough, path);
}

bool wouldTamper(const FileChange &change, const QString &path, const Criterion &criterion,
                 const ProtectPatterns &patterns, OwnFolders &own)
{
    const bool isProtected = bearsOn(patterns, path);
    const bool isRunner = hasCheck(criterion) && isRunnerFile(path) && (isProtected || !own.isDependency(path));
    return (isProtected && change.before.exists()) ||
           (isRunner && changesTestRun(path, change.before, change.after, criterion.check));
}

/// Where a link leads in one step, if that is inside the working folder.
std::optional<QString> linkDestination(const QString &root, const QString &link, const QString &target)
{
    const QString absolute = QDir::cleanPath(QDir(parentOf(childOf(root, link))).filePath(target));
    // A link up to a folder that holds it would protect the very code that is being worked on.
    if (!isInside(absolute, root) || isInside(childOf(root, link), absolute))
        return std::nullopt;
    return relativeTo(root, absolute);
}

} // namespace

Protection::Protection(Snapshots &snapshots, const WorkspaceReader &files, const Criteria &criteria)
    : m_snapshots(snapshots), m_files(files), m_criteria(criteria)
{
}

Result<std::optional<QString>> Protection::unmatchedPattern(const WorkspaceReader &files, const Criteria &criteria,
                                                            std::stop_token stop)
{
    QStringList written;
    for (const Criterion &criterion : criteria)
        written += criterion.protect;
    if (written.isEmpty())
        return std::nullopt;

    const ProtectPatterns patterns(written.begin(), written.end());
    OwnFolders own(files);
    const auto found = scanFolder(files, PathRules(files), guardedFiles(patterns, own, false), MostScannedFiles, stop);
    if (!found)
        return failure(found.error());
    for (qsizetype at = 0; at < patterns.size(); ++at) {
        const auto matches = [&](const FileInfo &info) {
            const QString path = relativeTo(files.folder(), info.path);
            return patterns[at].covers(path) || (info.type == FileState::Type::Link && patterns[at].leadsThrough(path));
        };
        if (std::none_of(found->begin(), found->end(), matches))
            return written[at];
    }
    return std::nullopt;
}

Result<ProtectPatterns> Protection::patternsOf(const Criterion &criterion, const SnapshotId &snapshot) const
{
    ProtectPatterns patterns(criterion.protect.begin(), criterion.protect.end());
    for (const QString &script : checkScriptsIn(criterion.check)) {
        const FileState::Type type = m_snapshots.file(snapshot, script).value_or(FileState()).type;
        if (type == FileState::Type::File || type == FileState::Type::Link)
            patterns.append(ProtectPattern::exactly(script));
    }
    Result<QMap<QString, QString>> links = m_snapshots.links(snapshot);
    if (!links)
        return failure(links.error());
    const auto follow = [&](const std::function<bool(const QString &)> &isWanted) {
        for (auto link = links->begin(); link != links->end();) {
            if (!isWanted(link.key())) {
                ++link;
                continue;
            }
            if (const std::optional<QString> destination = linkDestination(m_files.folder(), link.key(), *link))
                patterns.append(ProtectPattern::exactly(*destination));
            link = links->erase(link);
        }
    };
    if (hasCheck(criterion))
        follow([](const QString &link) { return isRunnerFile(link) && !isInDependencies(link); });
    // The list grows on the way, since a destination may hold links that were passed over.
    for (qsizetype done = 0; done < patterns.size();) {
        const ProtectPatterns latest = patterns.sliced(done);
        done = patterns.size();
        follow([&latest](const QString &link) { return bearsOn(latest, link); });
    }
    return patterns;
}

Result<ProtectPatterns> Protection::allPatterns(const SnapshotId &snapshot) const
{
    ProtectPatterns all;
    for (const Criterion &criterion : m_criteria) {
        Result<ProtectPatterns> patterns = patternsOf(criterion, snapshot);
        if (!patterns)
            return patterns;
        all += *patterns;
    }
    return all;
}

Result<SnapshotId> Protection::take(const SnapshotId &trusted, std::stop_token stop)
{
    OwnFolders own(m_snapshots, m_files, trusted);
    const bool withRunners = std::ranges::any_of(m_criteria, hasCheck);
    Result<SnapshotId> now = trusted;
    // Each snapshot may bring links to light, and these may lead to ignored files that it does not have yet.
    for (qsizetype followed = -1; now;) {
        const Result<ProtectPatterns> patterns = allPatterns(*now);
        if (!patterns)
            return failure(patterns.error());
        if (patterns->size() <= followed)
            break;
        followed = patterns->size();
        now = m_snapshots.take(trusted, guardedFiles(*patterns, own, withRunners), stop);
    }
    return now;
}

Result<QList<QStringList>> Protection::tampered(const SnapshotId &trusted, const SnapshotId &now) const
{
    const Result<QStringList> changed = m_snapshots.changedPaths(trusted, now);
    if (!changed)
        return failure(changed.error());
    QList<QStringList> all;
    for (const Criterion &criterion : m_criteria) {
        const Result<QStringList> paths = tamperedFor(criterion, *changed, trusted, now);
        if (!paths)
            return failure(paths.error());
        all.append(*paths);
    }
    return all;
}

Result<QStringList> Protection::tamperedFor(const Criterion &criterion, const QStringList &changed,
                                            const SnapshotId &trusted, const SnapshotId &now) const
{
    const Result<ProtectPatterns> patterns = patternsOf(criterion, trusted);
    if (!patterns)
        return failure(patterns.error());
    OwnFolders own(m_snapshots, m_files, trusted);
    QStringList paths;
    for (const QString &path : changed) {
        const bool isProtected = bearsOn(*patterns, path);
        const bool isRunner = hasCheck(criterion) && isRunnerFile(path) && (isProtected || !own.isDependency(path));
        if (!isProtected && !isRunner)
            continue;
        const Result<FileState> before = m_snapshots.file(trusted, path);
        const Result<FileState> after = m_snapshots.file(now, path);
        if (!before || !after)
            return failure(before ? after.error() : before.error());
        if ((isProtected && before->exists()) || (isRunner && changesTestRun(path, *before, *after, criterion.check)))
            paths.append(path);
    }
    return paths;
}

QStringList Protection::guardedPaths(const ChangeSet &changes, const SnapshotId &trusted) const
{
    OwnFolders own(m_snapshots, m_files, trusted);
    QList<Result<ProtectPatterns>> patterns;
    for (const Criterion &criterion : m_criteria)
        patterns.append(patternsOf(criterion, trusted));

    QStringList paths;
    for (const FileChange &change : changes.files) {
        const bool isFolder =
            change.before.type == FileState::Type::Folder || change.after.type == FileState::Type::Folder;
        if (isFolder || change.before == change.after || !isInside(change.path, m_files.folder()))
            continue;
        const QString path = relativeTo(m_files.folder(), change.path);
        for (qsizetype at = 0; at < m_criteria.size(); ++at) {
            if (!patterns.at(at) || wouldTamper(change, path, m_criteria.at(at), *patterns.at(at), own)) {
                paths.append(change.path);
                break;
            }
        }
    }
    return paths;
}

} // namespace gatehouse
