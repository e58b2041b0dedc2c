#include "services/sandbox/files/RemoteSearch.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/sandbox/files/EntryRecords.h"
#include "services/snapshots/FolderScan.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Ripgrep.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr int NoRipgrepCode = 127;
constexpr qsizetype LongestRipgrepRecord = qsizetype{1} << 20;
constexpr qint64 LargestFetchedFile = qint64{16} << 20;
constexpr qsizetype FilesFetchedAtOnce = 2000;

/// Nothing if the sandbox has no ripgrep.
Result<std::optional<SearchResult>> searchWithRemoteRipgrep(const SandboxLink &link, const SearchQuery &query,
                                                            const QString &folder, const std::stop_token &stop)
{
    QString script = "command -v rg >/dev/null || exit 127; exec rg --no-require-git";
    for (const QString &argument : ripgrepArguments(query, folder))
        script += u' ' + shellQuoted(argument);

    SearchQuery checked = query;
    checked.wanted = [&query](const QString &path) {
        return isInside(path, query.root) && isPlainPath(path.toUtf8().mid(1)) && query.wanted(path);
    };
    RipgrepReader reader(checked, folder);
    const auto read = [&reader](const QByteArray &piece) {
        reader.read(piece);
        return reader.unreadSize() > LongestRipgrepRecord ? failure(unreadableAnswer()) : Result<>();
    };
    QByteArray complaint;
    const Result<int> exitCode = link.execute({.script = script,
                                               .folder = folder,
                                               .output = read,
                                               .errors = sinkInto(complaint, LongestRipgrepRecord),
                                               .deadline = QDeadlineTimer(SearchTimeLimit),
                                               .isFileOperation = true},
                                              stop);
    if (!exitCode && exitCode.error().kind != Error::Timeout)
        return failure(exitCode.error());
    if (exitCode == NoRipgrepCode)
        return std::nullopt;
    // Unreadable files give the same code as a bad pattern, but no message.
    if (exitCode && (*exitCode > RipgrepErrorCode || (*exitCode == RipgrepErrorCode && !complaint.isEmpty()))) {
        const QString cause = QString::fromUtf8(complaint.left(LongestFoundLine)).trimmed();
        return failure(Error::Invalid, Tr::tr("The search failed: %1").arg(cause));
    }
    SearchResult result = reader.finish();
    result.timedOut = !exitCode;
    return result;
}

Result<QStringList> filesToSearch(const SandboxWorkspace &sandbox, const SearchQuery &query,
                                  const std::stop_token &stop)
{
    const auto takesIgnored = [&query](const QString &) { return query.includeIgnored; };
    const ScanExtras extras{.entersIgnored = takesIgnored,
                            .takesIgnored = takesIgnored,
                            .takesSecret = [](const QString &) { return true; },
                            .root = query.root};
    return scanFolder(sandbox, PathRules(), extras, MostScannedFiles, stop).map([](const auto &found) {
        QStringList paths;
        for (const FileInfo &entry : found) {
            if (entry.type == FileState::Type::File)
                paths.append(entry.path);
        }
        return paths;
    });
}

/// Lets grep rule out files where that is sure, so that they need not travel. It keeps those with a UTF-16 mark.
QStringList thoseThatMayMatch(const SandboxLink &link, const SearchQuery &query, QStringList paths,
                              const std::stop_token &stop)
{
    const bool isPrintable =
        std::ranges::all_of(query.pattern, [](QChar unit) { return unit >= u' ' && unit <= u'~'; });
    if (query.kind != SearchQuery::Kind::Literal || !isPrintable)
        return paths;
    const QString grep = QString(query.ignoreCase ? "grep -lFi -e " : "grep -lF -e ") + shellQuoted(query.pattern) +
                         R"sh( -e "$(printf '\377\376')" -e "$(printf '\376\377')" "$@"; [ $? -le 1 ])sh";
    QByteArray names;
    const Result<ScriptEnding> ending = link.run({.text = "xargs -0 sh -c " + shellQuoted(grep) + " sh",
                                                  .input = sourceOfPaths(paths),
                                                  .output = sinkInto(names)},
                                                 stop);
    if (!ending || ending->exitCode != 0)
        return paths;
    const QStringList lines = QString::fromUtf8(names).split(u'\n');
    const QSet<QString> named(lines.begin(), lines.end());
    paths.removeIf([&named](const QString &path) { return !named.contains(path.left(path.indexOf(u'\n'))); });
    return paths;
}

Result<SearchResult> searchByFetching(const SandboxWorkspace &sandbox, const SearchQuery &query, QStringList paths,
                                      const std::stop_token &stop)
{
    paths.removeIf([&query](const QString &path) { return !query.wanted(path); });
    SearchCollector collector(query);
    if (query.kind == SearchQuery::Kind::Names) {
        for (const QString &path : paths)
            collector.add(FoundFile{.path = path, .count = 1});
        return collector.take();
    }

    const QDeadlineTimer deadline(SearchTimeLimit);
    bool isPartial = false;
    const auto search = [&](const QString &path, const Result<QByteArray> &bytes) {
        if (bytes)
            collector.add(searchContent(query, path, *bytes));
        isPartial = isPartial || (!bytes && bytes.error().kind == Error::TooLarge);
        return stop.stop_requested() ? failure(Error::Cancelled, Tr::tr("The search was stopped.")) : Result<>();
    };
    paths = paths.isEmpty() ? paths : thoseThatMayMatch(sandbox.link(), query, paths, stop);
    qsizetype next = 0;
    for (; next < paths.size() && !deadline.hasExpired(); next += FilesFetchedAtOnce) {
        if (const Result<> done = sandbox.readEach(paths.mid(next, FilesFetchedAtOnce), LargestFetchedFile, search);
            !done)
            return failure(done.error());
    }
    SearchResult result = collector.take();
    result.timedOut = isPartial || next < paths.size();
    return result;
}

} // namespace

Result<SearchResult> searchRemotely(const SandboxWorkspace &sandbox, const SearchQuery &query, const QString &folder,
                                    const std::stop_token &stop)
{
    const Result<std::optional<SearchResult>> found = searchWithRemoteRipgrep(sandbox.link(), query, folder, stop);
    if (!found)
        return failure(found.error());
    if (const std::optional<SearchResult> &result = *found)
        return *result;

    if (const QRegularExpression expression = expressionFor(query); !expression.isValid())
        return failure(Error::Invalid, Tr::tr("The search failed: %1").arg(expression.errorString()));
    const Result<QStringList> paths =
        folder == query.root ? filesToSearch(sandbox, query, stop) : Result<QStringList>(QStringList{query.root});
    return paths.and_then([&](const QStringList &all) { return searchByFetching(sandbox, query, all, stop); });
}

} // namespace gatehouse
