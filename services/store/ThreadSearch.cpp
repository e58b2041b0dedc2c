#include "services/store/ThreadSearch.h"

#include "services/store/Database.h"
#include "services/store/ThreadStore.h"

#include <QVariantList>

namespace gatehouse {

namespace {

QString excerptAround(const QString &words, const QString &text)
{
    constexpr qsizetype Lead = 24;
    constexpr qsizetype Length = 120;
    qsizetype start = std::max<qsizetype>(text.indexOf(words, 0, Qt::CaseInsensitive) - Lead, 0);
    if (start > 0 && text.at(start).isLowSurrogate())
        --start;
    return (start > 0 ? "…" : "") + text.mid(start, Length).simplified();
}

} // namespace

Result<QList<ThreadHit>> searchThreads(ThreadStore &store, const QString &words, const QString &folder, int limit)
{
    const Result<Database::Rows> rows = store.database().query(
        "SELECT id, (SELECT json_extract(CAST(body AS TEXT), '$.text') AS said FROM events "
        "WHERE thread = id AND type IN ('user_message', 'assistant_message') AND instr(lower(said), lower(?)) > 0 "
        "ORDER BY sequence DESC LIMIT 1) AS found "
        "FROM (SELECT id, folder = ? AS is_here, updated FROM threads ORDER BY 2 DESC, 3 DESC) "
        "WHERE found IS NOT NULL ORDER BY is_here DESC, updated DESC LIMIT ?",
        {words, folder, limit});
    return rows.map([&](const Database::Rows &found) {
        QList<ThreadHit> hits;
        for (const QVariantList &row : found) {
            if (const Result<ThreadInfo> thread = store.find(row[0].toString()))
                hits.append({*thread, excerptAround(words, row[1].toString())});
        }
        return hits;
    });
}

} // namespace gatehouse
