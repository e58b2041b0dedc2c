#include "services/gate/CommandCoverage.h"

#include "services/base/Folders.h"
#include "services/gate/GitPrograms.h"

#include <QDir>
#include <QRegularExpression>

#include <fnmatch.h>

namespace gatehouse {
namespace {

constexpr qsizetype MostMatches = 10000;
constexpr qsizetype MostFolders = 16;
constexpr qsizetype LongestFileName = 255;
constexpr qsizetype MostPathsInArgument = 1000;

auto uncovered(const QString &why)
{
    return failure(Error::Denied, why);
}

/// The parts of an argument that a program might open: `--file=PATH`, `-fPATH`, `HEAD:PATH`, `@PATH`, `file://PATH`.
QList<QStringView> possiblePaths(const QString &argument)
{
    static const QRegularExpression lead(R"(=|@|:(?!//)|file://)");
    static const QRegularExpression shortOptions(R"(^-[A-Za-z]+)");
    QList<QStringView> parts{argument};
    for (const QRegularExpressionMatch &match : lead.globalMatch(argument))
        parts.append(QStringView(argument).sliced(match.capturedEnd()));
    for (qsizetype end = shortOptions.match(argument).capturedEnd(); end >= 2; --end)
        parts.append(QStringView(argument).sliced(end));
    parts.removeIf([](QStringView part) {
        const QStringView start = part.left(LongestFileName + 1);
        return part.isEmpty() || part == u"/dev/null" ||
               start.left(start.indexOf(u'/')).toUtf8().size() > LongestFileName;
    });
    return parts;
}

bool writesNoFile(const SimpleCommand &command)
{
    const QString &program = command.first().text;
    if (program != "git")
        return program == "cd" || CommandRules::onlyReads(program);
    const QStringList readers{"status", "diff", "log", "show", "blame", "ls-files", "add", "commit"};
    const auto isOutput = [](const ShellWord &word) { return word.text.startsWith("--ou"); };
    return readers.contains(command.value(1).text) && std::ranges::none_of(command, isOutput);
}

/// Follows one command line from left to right.
class LineCheck {
public:
    LineCheck(const WorkspaceReader &files, const PathRules &paths, const QString &folder)
        : m_files(files), m_paths(paths), m_folders{folder}
    {
    }

    /// The first `trusted` words are the user's own rule, and are not questioned.
    Result<> check(const SimpleCommand &command, qsizetype trusted)
    {
        const bool mayWrite = !writesNoFile(command);
        for (const ShellWord &word : command.sliced(trusted)) {
            for (const QString &folder : std::as_const(m_folders)) {
                if (const Result<> checked = checkWord(word, folder, mayWrite); !checked)
                    return checked;
            }
        }
        const QString program = QFileInfo(command.first().text).fileName();
        if (program == "cd" || program == "pushd")
            return changeFolder(command.sliced(1));
        return program == "git" ? checkGit(command.sliced(1)) : Result<>();
    }

private:
    Result<> checkWord(const ShellWord &word, const QString &folder, bool mayWrite) const
    {
        Result<QStringList> arguments = word.pattern ? expand(word.text, folder) : QStringList();
        if (!arguments)
            return failure(arguments.error());
        // The word itself, as in `--include=*.py`, is an option in plain sight.
        const auto posesAsOption = [&word](const QString &name) { return name.startsWith('-') && name != word.text; };
        if (std::ranges::any_of(*arguments, posesAsOption))
            return uncovered(QString("`%1` matches a file whose name would be taken for an option.").arg(word.text));
        arguments->append(word.text);

        for (const QString &argument : std::as_const(*arguments)) {
            const QList<QStringView> parts = possiblePaths(argument);
            if (parts.size() > MostPathsInArgument)
                return uncovered("An argument could name too many paths to check.");
            for (const QStringView part : parts) {
                const QString named = QDir(folder).filePath(part.toString());
                const Result<QString> path = m_files.resolve(named);
                if (!path || !isInside(*path, m_files.folder()))
                    return uncovered(QString("`%1` names a path outside the project.").arg(argument));
                if (m_paths.isSecret(*path) || m_paths.isSecret(QDir::cleanPath(named)))
                    return uncovered(QString("`%1` names a secret file.").arg(argument));
                if (mayWrite && m_paths.isProtected(*path))
                    return uncovered(QString("`%1` names a protected path.").arg(argument));
            }
        }
        return {};
    }

    /// At least the names that the shell would put in place of a pattern.
    Result<QStringList> expand(const QString &pattern, const QString &folder) const
    {
        QStringList stems{QString()};
        for (const QString &segment : pattern.split('/')) {
            QStringList grown;
            for (const QString &stem : std::as_const(stems)) {
                const Result<QStringList> names = namesMatching(segment, QDir(folder).filePath(stem));
                if (!names || grown.size() > MostMatches)
                    return uncovered(QString("`%1` matches too many files to check.").arg(pattern));
                for (const QString &name : *names)
                    grown.append(stem + name + '/');
            }
            stems = grown;
        }
        for (QString &stem : stems)
            stem.chop(1);
        return stems;
    }

    Result<QStringList> namesMatching(const QString &segment, const QString &folder) const
    {
        // The segment itself counts too: its wildcards may have been quoted.
        QStringList names{segment};
        static const QRegularExpression wildcard(R"([*?[])");
        if (!segment.contains(wildcard))
            return names;

        const Result<Listing> listing = m_files.resolve(folder).and_then(
            [this](const QString &path) { return m_files.list(path, WorkspaceReader::Depth::Children, MostMatches); });
        if (listing && !listing->complete)
            return uncovered({});
        QStringList present{".."}; // older shells match it
        for (const FileInfo &entry : listing.value_or(Listing()).entries)
            present.append(QFileInfo(entry.path).fileName());
        // Quoting inside brackets is lost by now, so they are taken to match anything.
        static const QRegularExpression brackets(R"(\[.*\])");
        const QByteArray widened = QString(segment).replace(brackets, "*").replace('?', '*').toUtf8();
        for (const QString &name : std::as_const(present)) {
            if (::fnmatch(widened.constData(), name.toUtf8().constData(), FNM_PERIOD | FNM_NOESCAPE) == 0)
                names.append(name);
        }
        return names;
    }

    /// The old folder stays possible, since a `cd` may fail, be skipped, or run in a pipeline.
    Result<> changeFolder(const SimpleCommand &arguments)
    {
        if (arguments.size() != 1 || arguments.first().pattern || arguments.first().text.startsWith('-') ||
            m_folders.size() > MostFolders) {
            return uncovered("It is not plain which folder it changes to.");
        }
        for (const QString &folder : QStringList(m_folders)) {
            // The shell removes `..` before it follows links; other programs do so afterwards.
            const QString named = QDir(folder).filePath(arguments.first().text);
            for (const QString &reading : {named, QDir::cleanPath(named)}) {
                const Result<QString> path = m_files.resolve(reading);
                if (!path)
                    return uncovered("It changes to a folder that cannot be checked.");
                m_folders.append(*path);
            }
        }
        m_folders.removeDuplicates();
        return {};
    }

    Result<> checkGit(SimpleCommand arguments) const
    {
        LineCheck inner = *this;
        while (!arguments.isEmpty() && arguments.first().text.startsWith('-')) {
            const QString option = arguments.takeFirst().text;
            if (option == "-C" && !arguments.isEmpty()) {
                if (const Result<> changed = inner.changeFolder({arguments.takeFirst()}); !changed)
                    return changed;
            } else if (option != "--no-pager" && option != "--version") {
                return uncovered(QString("Git's option `%1` can change what it runs.").arg(option));
            }
        }
        for (const QString &folder : std::as_const(inner.m_folders)) {
            const QString setting = gitSettingThatRuns(m_files, folder, arguments.value(0).text);
            if (!setting.isEmpty())
                return uncovered(QString("This repository's own configuration (%1) may run a program.").arg(setting));
        }
        return {};
    }

    const WorkspaceReader &m_files;
    const PathRules &m_paths;
    QStringList m_folders; ///< Every folder that the shell may be in by now.
};

} // namespace

Result<QStringList> rulesCovering(const Command &command, const CommandRules &rules, const WorkspaceReader &files,
                                  const PathRules &paths)
{
    if (rules.allowsAll())
        return rules.entries();
    if (rules.entries().isEmpty())
        return uncovered("No commands are allowed.");
    const std::optional<QList<SimpleCommand>> line = parseSimpleCommands(command.text);
    if (!line) {
        return uncovered(
            "Only simple commands joined by &&, ||, ; or | can be allowed, with no substitution, variable, "
            "~, assignment, line break, or redirection other than 2>&1 and to /dev/null.");
    }

    QStringList used;
    LineCheck check(files, paths, command.folder);
    for (const SimpleCommand &simple : *line) {
        const QStringList prefix = rules.prefixOf(simple);
        if (prefix.isEmpty())
            return uncovered(QString("No entry covers this use of `%1`.").arg(simple.first().text));
        if (const Result<> checked = check.check(simple, prefix.size()); !checked)
            return failure(checked.error());
        used.append(prefix.join(' '));
    }
    used.removeDuplicates();
    return used;
}

bool namesOnlyOrdinaryPaths(const Command &command, const WorkspaceReader &files, const PathRules &paths)
{
    static const QRegularExpression home(R"((?<![\w^])~|\$\{?HOME\}?)");
    static const QRegularExpression quoting(R"(["'\\])");
    static const QRegularExpression gap(R"([\s;|&()<>`{},]+)");
    SimpleCommand rough{{"sh"}};
    for (const QString &word : QString(command.text).replace(home, "/").remove(quoting).split(gap, Qt::SkipEmptyParts))
        rough.append({word, true});
    LineCheck check(files, paths, command.folder);
    return std::ranges::all_of(parseSimpleCommands(command.text).value_or(QList<SimpleCommand>{rough}),
                               [&check](const SimpleCommand &simple) { return check.check(simple, 1).has_value(); });
}

} // namespace gatehouse
