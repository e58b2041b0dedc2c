#pragma once

#include "services/workspace/Workspace.h"

#include <QRegularExpression>

#include <map>

namespace gatehouse {

/// A found line is cut to this many bytes.
inline constexpr qsizetype LongestFoundLine = 4000;

/// Takes found files in any order and keeps the first by path, within the query's limits, so that a search in
/// parallel has a bounded and repeatable result.
class SearchCollector {
public:
    explicit SearchCollector(const SearchQuery &query) : m_maxFiles(query.maxFiles), m_maxLines(query.maxLines) {}

    /// A file with a count of zero is passed over.
    void add(FoundFile file);
    /// Adds an earlier result's files, and remembers if it was incomplete.
    void add(const SearchResult &result);
    SearchResult take();

private:
    void dropLinesOverLimit();

    qsizetype m_maxFiles;
    qsizetype m_maxLines;
    qsizetype m_linesAdded = 0;
    std::map<QString, FoundFile> m_files;
    SearchResult m_result;
};

/// A Literal or Regex query's pattern, for searching in memory.
QRegularExpression expressionFor(const SearchQuery &query);

/// Answers a query for one file whose content is at hand.
FoundFile searchContent(const SearchQuery &query, const QString &path, const QByteArray &bytes);

} // namespace gatehouse
