#include "services/workspace/Search.h"

#include "services/text/TextCodec.h"

#include <algorithm>

namespace gatehouse {

void SearchCollector::add(FoundFile file)
{
    if (file.count == 0)
        return;
    m_linesAdded += file.lines.size();
    const QString path = file.path;
    m_files.insert_or_assign(path, std::move(file));
    if (std::ssize(m_files) > m_maxFiles) {
        m_files.erase(std::prev(m_files.end()));
        m_result.moreFiles = true;
    }
    if (m_linesAdded > m_maxLines)
        dropLinesOverLimit();
}

void SearchCollector::add(const SearchResult &result)
{
    for (const FoundFile &file : result.files)
        add(file);
    m_result.moreFiles = m_result.moreFiles || result.moreFiles;
    m_result.timedOut = m_result.timedOut || result.timedOut;
}

void SearchCollector::dropLinesOverLimit()
{
    qsizetype room = m_maxLines;
    for (auto &[path, file] : m_files) {
        if (file.lines.size() > room)
            file.lines = file.lines.first(room);
        room -= file.lines.size();
    }
    m_linesAdded = 0;
}

SearchResult SearchCollector::take()
{
    dropLinesOverLimit();
    for (auto &[path, file] : m_files)
        m_result.files.append(std::move(file));
    m_files.clear();
    return std::exchange(m_result, {});
}

QRegularExpression expressionFor(const SearchQuery &query)
{
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, query.ignoreCase);
    const bool isRegex = query.kind == SearchQuery::Kind::Regex;
    return QRegularExpression(isRegex ? query.pattern : QRegularExpression::escape(query.pattern), options);
}

FoundFile searchContent(const SearchQuery &query, const QString &path, const QByteArray &bytes)
{
    if (query.kind == SearchQuery::Kind::Names)
        return {.path = path, .count = 1};
    const QByteArray encoding = guessEncoding(bytes);
    const QRegularExpression expression = expressionFor(query);
    if (encoding.isEmpty() || !expression.isValid())
        return {.path = path};

    const bool isMarked = !byteOrderMark(bytes, encoding).isEmpty();
    QList<QByteArray> lines = (isMarked ? decodeText(bytes, encoding).toUtf8() : bytes).split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();

    FoundFile found{.path = path};
    for (qsizetype index = 0; index < lines.size() && (!query.firstLineOnly || found.count == 0); ++index) {
        const QByteArray line = lines[index].endsWith('\r') ? lines[index].chopped(1) : lines[index];
        const bool matches = query.kind == SearchQuery::Kind::NotUtf8
                                 ? !isUtf8(line)
                                 : expression.match(QString::fromUtf8(line)).hasMatch();
        if (matches && ++found.count <= query.maxLines)
            found.lines.append({.number = index + 1, .text = line.left(LongestFoundLine)});
    }
    return found;
}

} // namespace gatehouse
