#include "services/snapshots/Checkout.h"

#include "services/base/Folders.h"
#include "services/base/LibGit.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QTemporaryFile>

#include <mutex>

namespace gatehouse {
namespace {

constexpr qint64 LargestIndex = qint64{256} << 20;

QByteArray contentOrNothing(const WorkspaceReader &files, const QString &path, qint64 maxBytes = LargestRuleFile)
{
    const auto read = [&](const QString &resolved) { return files.read(resolved, maxBytes); };
    return files.resolve(path).and_then(read).value_or(QByteArray());
}

/// The folder that a file such as `commondir` names, or else `folder`.
QString folderNamedBy(const WorkspaceReader &files, const QString &folder, const QString &name)
{
    const QString text = QString::fromUtf8(contentOrNothing(files, childOf(folder, name))).trimmed();
    const QString prefix = "gitdir: ";
    return text.isEmpty() ? folder : QDir(folder).filePath(text.mid(text.startsWith(prefix) ? prefix.size() : 0));
}

QString userIgnoreFile()
{
    const QString base = parentOf(configFolder());
    for (const QString &file : {QDir::homePath() + "/.gitconfig", base + "/git/config"}) {
        const auto config = gitMake<git_config_free>(git_config_open_ondisk, qUtf8Printable(file));
        git_buf value{};
        if (config && git_config_get_string_buf(&value, config->get(), "core.excludesFile") == 0)
            return QString::fromUtf8(takeBytes(value));
    }
    return base + "/git/ignore";
}

QStringList pathsInIndex(const QByteArray &bytes, const QString &root)
{
    // The library reads an index only from a file on this computer.
    QTemporaryFile copy;
    if (bytes.isEmpty() || !copy.open() || copy.write(bytes) != bytes.size() || !copy.flush())
        return {};
    const auto index = gitMake<git_index_free>(git_index_open, qUtf8Printable(copy.fileName()));
    QStringList paths;
    for (size_t at = 0; index && at < git_index_entrycount(index->get()); ++at)
        paths.append(childOf(root, QString::fromUtf8(git_index_get_byindex(index->get(), at)->path)));
    paths.sort();
    return paths;
}

/// The last index is remembered, since reading it is a fifth of a checkpoint and it seldom changes.
QStringList trackedPaths(const WorkspaceReader &files, const QString &index, const QString &root)
{
    static std::mutex mutex;
    static std::pair<QStringList, QStringList> last;
    const FileInfo info = files.stat(index).value_or(FileInfo());
    const QStringList key{files.identity(), root, QString::fromLatin1(info.stamp)};
    if (const std::scoped_lock lock(mutex); last.first == key)
        return last.second;
    QStringList paths = pathsInIndex(contentOrNothing(files, index, LargestIndex), root);
    if (const std::scoped_lock lock(mutex); info.settled && !paths.isEmpty())
        last = {key, paths};
    return paths;
}

bool holdsRepository(const WorkspaceReader &files, const QString &folder)
{
    return files.stat(childOf(folder, ".git")).value_or(FileInfo()).type != FileState::Type::Missing;
}

} // namespace

Checkout readCheckout(const WorkspaceReader &files, const QString &root)
{
    // In a linked work tree or a submodule, .git is a file that names the real folder.
    const QString named = folderNamedBy(files, root, ".git");
    const QString own = named == root ? childOf(root, ".git") : named;

    Checkout checkout{.tracked = trackedPaths(files, own + "/index", root)};
    checkout.rules.add(root, contentOrNothing(files, userIgnoreFile()));
    checkout.rules.add(root, contentOrNothing(files, folderNamedBy(files, own, "commondir") + "/info/exclude"));
    return checkout;
}

Checkout readEnclosingCheckout(const WorkspaceReader &files, const QString &folder)
{
    QStringList way{folder};
    while (!holdsRepository(files, way.first())) {
        if (way.first() == "/")
            return {};
        way.prepend(parentOf(way.first()));
    }
    if (way.size() == 1)
        return {};

    Checkout checkout = readCheckout(files, way.first());
    for (qsizetype step = 1; step < way.size(); ++step) {
        checkout.rules.add(way[step - 1], readIgnoreFile(files, way[step - 1]));
        // A project inside an ignored folder, as under a repository of dotfiles, stands on its own.
        if (checkout.rules.ignores(way[step], true))
            return {.tracked = checkout.tracked};
    }
    return checkout;
}

QByteArray readIgnoreFile(const WorkspaceReader &files, const QString &folder)
{
    return files.read(childOf(folder, ".gitignore"), LargestRuleFile).value_or(QByteArray());
}

} // namespace gatehouse
