#pragma once

#include "services/workspace/Search.h"

#include <chrono>

namespace gatehouse {

inline constexpr std::chrono::seconds SearchTimeLimit{15};
inline constexpr int RipgrepErrorCode = 2;

/// For a ripgrep that runs in `folder`.
QStringList ripgrepArguments(const SearchQuery &query, const QString &folder);

/// Reads records of the form "./PATH\0", each followed by "NUMBER:TEXT\n" unless only names were asked for.
class RipgrepReader {
public:
    RipgrepReader(const SearchQuery &query, QString folder);

    void read(const QByteArray &chunk);
    /// The size of the record that has not ended yet.
    qsizetype unreadSize() const { return m_unread.size(); }
    SearchResult finish();

private:
    void enterFile(QByteArrayView name);
    void addLine(const QByteArray &record);

    const SearchQuery &m_query;
    QString m_folder;
    SearchCollector m_found;
    QByteArray m_unread;
    QByteArray m_name;
    FoundFile m_file;
    bool m_isWanted = false;
};

/// Answers a query on this computer. `folder` is the query's root, or the folder that holds it if that is a file.
Result<SearchResult> searchWithRipgrep(const SearchQuery &query, const QString &folder, const std::stop_token &stop);

} // namespace gatehouse
