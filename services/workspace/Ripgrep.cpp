#include "services/workspace/Ripgrep.h"

#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Programs.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSet>

namespace gatehouse {
namespace {

/// A byte that UTF-8 never has, a continuation with no start, or a start with too few or too many continuations.
constexpr const char *NotUtf8Pattern =
    R"((?-u)[\xC0\xC1\xF5-\xFF]|(^|[\x00-\x7F])[\x80-\xBF])"
    R"(|([\xC2-\xF4]|[\xE0-\xF4][\x80-\xBF]|[\xF0-\xF4][\x80-\xBF]{2})([^\x80-\xBF]|$))"
    R"(|[\xC2-\xDF][\x80-\xBF]{2}|[\xE0-\xEF][\x80-\xBF]{3}|[\x80-\xBF]{4})";

Result<SearchResult> runRipgrep(const SearchQuery &query, const QString &folder, const QStringList &arguments,
                                const std::stop_token &stop, const QByteArray &input = {})
{
    const QString ripgrep = findProgram("rg");
    if (ripgrep.isEmpty())
        return failure(Error::NotFound, Tr::tr("Searching needs ripgrep, and rg is not on the PATH. Install ripgrep."));

    RipgrepReader reader(query, folder);
    Wait wait(stop);
    QProcess process;
    process.setWorkingDirectory(folder);
    QObject::connect(&process, &QProcess::readyReadStandardOutput,
                     [&] { reader.read(process.readAllStandardOutput()); });
    wait.wakeOn(&process, &QProcess::stateChanged);
    process.start(ripgrep, arguments);
    process.write(input);
    process.closeWriteChannel();

    const auto hasEnded = [&process] { return process.state() == QProcess::NotRunning; };
    const Wait::End end = wait.until(hasEnded, QDeadlineTimer(SearchTimeLimit));
    if (end != Wait::End::Ready) {
        process.kill();
        process.waitForFinished();
    }
    if (end == Wait::End::Stopped)
        return failure(Error::Cancelled, Tr::tr("The search was stopped."));
    if (end == Wait::End::Ready && process.error() != QProcess::UnknownError)
        return failure(Error::Io, Tr::tr("Cannot search %1: %2.").arg(query.root, process.errorString()));

    // Unreadable files give the same code, but no message.
    const QString complaint = QString::fromUtf8(process.readAllStandardError()).trimmed();
    if (end == Wait::End::Ready && process.exitCode() == RipgrepErrorCode && !complaint.isEmpty())
        return failure(Error::Invalid, Tr::tr("The search failed: %1").arg(complaint));

    SearchResult result = reader.finish();
    result.timedOut = end == Wait::End::TimedOut;
    return result;
}

/// Ignore rules that leave only these files, and perhaps some whose names differ in signs that would need escaping.
QByteArray rulesLeavingOnly(const QList<FoundFile> &files, const QString &root)
{
    // In ripgrep 13, a wildcard rule that ends in a dot matches nothing.
    static const QRegularExpression Signs(R"((?:[^A-Za-z0-9_./-]|\.(?=/|\z))+)");
    QSet<QString> paths;
    for (const FoundFile &file : files) {
        QString path = u'/' + relativeTo(root, file.path).replace(Signs, "*");
        for (; !path.isEmpty(); path.truncate(path.lastIndexOf(u'/')))
            paths.insert(path);
    }
    return "*\n!" + paths.values().join("\n!").toUtf8();
}

/// --glob is a third quicker than a type, but outweighs .gitignore. So a second pass, which enters only the folders
/// of the files found, sees which of them are not ignored.
Result<SearchResult> findByName(const SearchQuery &query, const std::stop_token &stop)
{
    SearchQuery anyName = query;
    anyName.pattern.clear();
    const QStringList arguments = ripgrepArguments(anyName, query.root);
    Result<SearchResult> named =
        runRipgrep(query, query.root, QStringList{"--glob=" + query.pattern} + arguments, stop);
    if (!named || named->files.isEmpty() || query.includeIgnored)
        return named;

    Result<SearchResult> kept = runRipgrep(query, query.root, QStringList{"--ignore-file=/dev/stdin"} + arguments, stop,
                                           rulesLeavingOnly(named->files, query.root));
    if (!kept)
        return kept;
    if (kept->files == named->files)
        return named;
    if (named->moreFiles) // ignored files have taken the places of others
        return runRipgrep(query, query.root, ripgrepArguments(query, query.root), stop);
    kept->timedOut = kept->timedOut || named->timedOut;
    return kept;
}

} // namespace

QStringList ripgrepArguments(const SearchQuery &query, const QString &folder)
{
    QStringList arguments{"--no-config", "--no-messages", "--no-ignore-messages", "--null", "--hidden", "--glob=!.git"};
    if (folder == "/")
        arguments << "--glob=!/{proc,sys,dev}";
    if (query.includeIgnored)
        arguments << "--no-ignore";

    if (query.kind == SearchQuery::Kind::Names) {
        arguments << "--files";
        // A type, since --glob, though quicker, would bring ignored files back.
        if (!query.pattern.isEmpty())
            arguments << "--type-add=wanted:" + query.pattern << "--type=wanted";
    } else {
        arguments << "--with-filename" << "--no-heading" << "--line-number" << "--color=never"
                  << "--max-columns=" + QString::number(LongestFoundLine) << "--max-columns-preview";
        if (query.firstLineOnly)
            arguments << "--max-count=1";
        if (query.kind == SearchQuery::Kind::NotUtf8) {
            arguments << "--regexp" << NotUtf8Pattern;
        } else {
            arguments << (query.kind == SearchQuery::Kind::Literal ? "--fixed-strings" : "--crlf")
                      << (query.ignoreCase ? "--ignore-case" : "--case-sensitive") << "--regexp" << query.pattern;
        }
    }
    return arguments << (folder == query.root ? "./" : "./" + nameOf(query.root));
}

RipgrepReader::RipgrepReader(const SearchQuery &query, QString folder)
    : m_query(query), m_folder(std::move(folder)), m_found(query)
{
}

void RipgrepReader::read(const QByteArray &chunk)
{
    m_unread += chunk;
    const bool hasLines = m_query.kind != SearchQuery::Kind::Names;
    qsizetype start = 0;
    for (qsizetype pathEnd = 0; (pathEnd = m_unread.indexOf('\0', start)) >= 0;) {
        const qsizetype end = hasLines ? m_unread.indexOf('\n', pathEnd) : pathEnd;
        if (end < 0)
            break;
        enterFile(QByteArrayView(m_unread).first(pathEnd).sliced(start));
        if (m_isWanted && ++m_file.count <= m_query.maxLines && hasLines)
            addLine(m_unread.sliced(pathEnd + 1, end - pathEnd - 1));
        start = end + 1;
    }
    m_unread.remove(0, start);
}

SearchResult RipgrepReader::finish()
{
    m_found.add(std::exchange(m_file, {}));
    return m_found.take();
}

void RipgrepReader::enterFile(QByteArrayView name)
{
    if (name == m_name)
        return;
    m_name = name.toByteArray();
    // A notice that the previous file turned out to be binary has no NUL, and so ends up in front of this name.
    if (const qsizetype notice = m_name.lastIndexOf("byte around offset"); notice >= 0)
        m_name.remove(0, m_name.indexOf('\n', notice) + 1);
    m_found.add(std::exchange(m_file, {.path = childOf(m_folder, QString::fromUtf8(m_name.mid(2)))}));
    m_isWanted = m_query.wanted(m_file.path);
}

void RipgrepReader::addLine(const QByteArray &record)
{
    const qsizetype colon = record.indexOf(':');
    const QByteArray text = record.mid(colon + 1, LongestFoundLine);
    m_file.lines.append(
        {.number = record.left(colon).toLongLong(), .text = text.endsWith('\r') ? text.chopped(1) : text});
}

Result<SearchResult> searchWithRipgrep(const SearchQuery &query, const QString &folder, const std::stop_token &stop)
{
    if (query.kind == SearchQuery::Kind::Names && !query.pattern.isEmpty() && folder == query.root)
        return findByName(query, stop);
    return runRipgrep(query, folder, ripgrepArguments(query, folder), stop);
}

} // namespace gatehouse
