#include "services/store/ThreadSearch.h"

#include "services/store/Database.h"
#include "services/store/ThreadStore.h"

#include <QVariantList>

#include <ranges>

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

/// SQLite itself knows the cases of ASCII letters only.
QString globInAnyCase(const QString &words)
{
    QString glob = "*";
    for (const QChar letter : words) {
        const bool needsSet = letter.toLower() != letter.toUpper() || QStringView(u"*?[").contains(letter);
        glob += needsSet ? QString(u'[' + QString(letter.toLower()) + letter.toUpper() + u']') : QString(letter);
    }
    return glob + u'*';
}

/// Empty if the words are only in what was rewound.
QString lastThatCounts(const QString &words, const QList<Event> &events)
{
    for (const Event &event : events | std::views::reverse) {
        QString text;
        if (const auto *message = event.as<UserMessage>())
            text = message->text;
        else if (const auto *answer = event.as<AssistantMessage>())
            text = answer->reply.text;
        if (!event.rewound && text.contains(words, Qt::CaseInsensitive))
            return text;
    }
    return {};
}

} // namespace

Result<QList<ThreadHit>> searchThreads(ThreadStore &store, const QString &words, const QString &folder, int limit)
{
    const Result<Database::Rows> rows = store.database().query(
        "SELECT id, (SELECT json_extract(CAST(body AS TEXT), '$.text') AS said FROM events "
        "WHERE thread = id AND type IN ('user_message', 'assistant_message') AND said GLOB ? "
        "ORDER BY sequence DESC LIMIT 1) AS found, "
        "EXISTS (SELECT 1 FROM events INDEXED BY rewinds WHERE thread = id AND type = 'rewound') "
        "FROM (SELECT id, folder = ? AS is_here, updated FROM threads ORDER BY 2 DESC, 3 DESC) "
        "WHERE found IS NOT NULL ORDER BY is_here DESC, updated DESC LIMIT ?",
        {globInAnyCase(words), folder, limit});
    return rows.map([&](const Database::Rows &found) {
        QList<ThreadHit> hits;
        for (const QVariantList &row : found) {
            const QString id = row[0].toString();
            const QString text = row[2].toBool() ? lastThatCounts(words, store.eventsAfter(id).value_or(QList<Event>()))
                                                 : row[1].toString();
            if (const Result<ThreadInfo> thread = store.find(id); thread && !text.isEmpty())
                hits.append({*thread, excerptAround(words, text)});
        }
        return hits;
    });
}

} // namespace gatehouse
