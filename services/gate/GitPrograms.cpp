#include "services/gate/GitPrograms.h"

#include <QDir>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qint64 LargestGitFile = qint64{1} << 20U;
constexpr int DeepestSubmodule = 8;
constexpr qsizetype MostSubmodules = 1000;

/// `key` is `section.name` in lower case, without any subsection.
bool runsProgram(const QString &key, const QString &value, const QString &subcommand)
{
    static const QRegularExpression anywhere(
        R"(^(core\.(fsmonitor|pager|hookspath|alternaterefscommand)|pager\..*|diff\.(external|command|textconv))"
        R"(|filter\.(clean|smudge|process)|merge\.driver|gpg\.(program|defaultkeycommand)|include(if)?\.path)"
        R"(|hook\.command|remote\.(uploadpack|promisor)|extensions\.partialclone)$)");
    static const QRegularExpression whenWriting(
        R"(^(core\.(editor|sshcommand|askpass|gitproxy)|credential\.helper|sequence\.editor|interactive\.difffilter)"
        R"(|remote\.(receivepack|vcs)|protocol\.allow|sendemail\..*|.*\.(cmd|command|browser))"
        R"(|(difftool|mergetool|browser|man)\.path)$)");
    static const QStringList readOnly{"status", "diff", "log", "show", "blame", "ls-files", "rev-parse"};
    static const QStringList switches{"true", "false", "yes", "no", "on", "off", "0", "1"};

    if ((key == "core.fsmonitor" || key.startsWith("pager.")) && switches.contains(value, Qt::CaseInsensitive))
        return false;
    if (key == "submodule.update")
        return value.contains('!');
    return key == "alias." + subcommand.toLower() || anywhere.match(key).hasMatch() ||
           (!readOnly.contains(subcommand) && whenWriting.match(key).hasMatch());
}

class GitConfigs {
public:
    GitConfigs(const WorkspaceReader &files, QString subcommand) : m_files(files), m_subcommand(std::move(subcommand))
    {
    }

    /// Looks at every repository that Git could take `folder` to be in, bare ones included.
    QString inRepositoriesAround(const QString &folder) const
    {
        for (QString place = folder;; place = QFileInfo(place).path()) {
            QString found = inGitFolder(follow(place, ".git", "gitdir:"));
            if (found.isEmpty() && exists(place + "/HEAD"))
                found = inGitFolder(place);
            if (!found.isEmpty() || place == "/")
                return found;
        }
    }

private:
    Result<QByteArray> read(const QString &path) const
    {
        return m_files.resolve(path).and_then(
            [this](const QString &file) { return m_files.read(file, LargestGitFile); });
    }

    bool exists(const QString &path) const
    {
        const Result<FileInfo> info = m_files.stat(QDir::cleanPath(path));
        return info && info->type != FileState::Type::Missing;
    }

    /// The folder that the file `name` points to, or else that path itself.
    QString follow(const QString &folder, const QString &name, const QByteArray &prefix) const
    {
        const QString path = QDir(folder).filePath(name);
        const Result<QByteArray> pointer = read(path);
        const QString target = pointer ? QDir(folder).filePath(pointer->mid(prefix.size()).trimmed()) : path;
        return m_files.resolve(target).value_or(target);
    }

    QString inGitFolder(const QString &folder) const
    {
        if (!exists(folder))
            return {};
        const QString shared = exists(folder + "/commondir") ? follow(folder, "commondir", {}) : folder;
        for (const QString &found : {inFile(shared + "/config"), inFile(folder + "/config.worktree")}) {
            if (!found.isEmpty())
                return found;
        }
        // Even `status` and `diff` run this hook, when they refresh the index.
        if (const QString hook = shared + "/hooks/post-index-change"; exists(m_files.resolve(hook).value_or(hook)))
            return hook;
        return inSubmodules(folder + "/modules", DeepestSubmodule);
    }

    QString inSubmodules(const QString &folder, int depth) const
    {
        if (!exists(folder))
            return {};
        const Result<Listing> listing = m_files.list(folder, WorkspaceReader::Depth::Children, MostSubmodules);
        if (!listing || !listing->complete || depth == 0)
            return folder;
        for (const FileInfo &entry : listing->entries) {
            const QString found =
                exists(entry.path + "/HEAD") ? inGitFolder(entry.path) : inSubmodules(entry.path, depth - 1);
            if (!found.isEmpty())
                return found;
        }
        return {};
    }

    QString inFile(const QString &path) const
    {
        static const QRegularExpression entry(
            R"(^\s*(?:\[([\w-]+)(?:\.[\w.-]*|\s+"(?:[^"\\]|\\.)*")?\]\s*)?(?:([\w-]+)\s*(?:=(.*[^\\]|))?|[#;].*)?$)");
        const Result<QByteArray> bytes = read(path);
        if (!bytes)
            return bytes.error().kind == Error::NotFound ? QString() : path;

        QString section;
        for (const QString &line : QString::fromUtf8(*bytes).split('\n')) {
            const QRegularExpressionMatch match = entry.match(line.trimmed());
            if (!match.hasMatch())
                return path; // such as a continued line, which could disguise a section
            if (match.hasCaptured(1))
                section = match.captured(1);
            const QString key = QString(section + '.' + match.captured(2)).toLower();
            if (match.hasCaptured(2) && runsProgram(key, match.captured(3).trimmed(), m_subcommand))
                return key;
        }
        return {};
    }

    const WorkspaceReader &m_files;
    QString m_subcommand;
};

} // namespace

QString gitSettingThatRuns(const WorkspaceReader &files, const QString &folder, const QString &subcommand)
{
    return GitConfigs(files, subcommand).inRepositoriesAround(folder);
}

} // namespace gatehouse
