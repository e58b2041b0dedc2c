#include "models/threads/ThreadListModel.h"

#include "models/Tr.h"

#include <QLocale>

#include <algorithm>

namespace gatehouse {

namespace {

constexpr qint64 Minute = 60;
constexpr qint64 Hour = 60 * Minute;
constexpr qint64 Day = 24 * Hour;
constexpr qint64 DaysInWeek = 7;

} // namespace

void ThreadListModel::setStored(const QString &folder, const QList<ThreadInfo> &threads)
{
    m_folder = folder;
    m_stored.clear();
    for (const ThreadInfo &thread : threads)
        m_stored.insert(thread.id,
                        {thread, thread.awaitsPerson ? ThreadState::NeedsReview : ThreadState::Idle, thread.updated});
    rebuild();
}

void ThreadListModel::setLive(const ThreadInfo &thread, ThreadState state)
{
    if (!thread.stored)
        return;
    Entry &entry = m_live[thread.id];
    const bool moves = !entry.rank.isValid() || entry.rank.secsTo(thread.updated) > Minute;
    entry = {thread, state, moves ? thread.updated : entry.rank};
    rebuild();
}

void ThreadListModel::release(const QString &id)
{
    if (m_live.contains(id))
        m_stored.insert(id, m_live.take(id));
}

QModelIndex ThreadListModel::indexOf(const QString &id) const
{
    const auto found = std::ranges::find(m_rows, id, [](const Row &row) { return row.thread.id; });
    return id.isEmpty() || found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()));
}

ThreadState ThreadListModel::stateOfFolder(const QString &folder) const
{
    ThreadState state = ThreadState::Idle;
    for (const Entry &entry : m_live) {
        if (entry.thread.folder == folder)
            state = std::max(state, entry.state);
    }
    return state;
}

int ThreadListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ThreadListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.heading.isEmpty() ? displayTitle(row.thread) : row.heading;
    if (role == Qt::AccessibleDescriptionRole && row.heading.isEmpty())
        return describeStatus(row);
    return {};
}

Qt::ItemFlags ThreadListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid() || !m_rows[index.row()].heading.isEmpty())
        return Qt::NoItemFlags;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

QList<ThreadListModel::Entry> ThreadListModel::sortedEntries() const
{
    QHash<QString, Entry> merged = m_stored;
    merged.insert(m_live);
    QList<Entry> entries = merged.values();
    entries.removeIf([this](const Entry &entry) { return entry.thread.folder != m_folder; });
    std::ranges::sort(entries, [](const Entry &a, const Entry &b) {
        return a.rank != b.rank ? a.rank > b.rank : a.thread.id < b.thread.id;
    });
    return entries;
}

void ThreadListModel::rebuild()
{
    const QDate today = QDate::currentDate();
    QList<Row> rows;
    QDate day;
    QString heading;
    for (const Entry &entry : sortedEntries()) {
        const QDate previous = std::exchange(day, entry.rank.toLocalTime().date());
        if (day != previous && heading != dayHeading(day, today)) {
            heading = dayHeading(day, today);
            rows.append(Row{.heading = heading});
        }
        rows.append(Row{.thread = entry.thread, .state = entry.state});
    }

    const auto idOf = [](const Row &row) { return row.thread.id; };
    if (!std::ranges::equal(rows, m_rows, {}, idOf, idOf)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.isEmpty()) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount({}) - 1));
    }
}

QString displayTitle(const ThreadInfo &thread)
{
    return thread.title.isEmpty() ? Tr::tr("New thread") : thread.title;
}

QString describeState(ThreadState state)
{
    switch (state) {
    case ThreadState::Working:
        return Tr::tr("Working");
    case ThreadState::NeedsReview:
        return Tr::tr("Review", "waits for one");
    case ThreadState::NeedsAnswer:
        return Tr::tr("Question");
    case ThreadState::Idle:
        break;
    }
    return {};
}

QString describeAge(const QDateTime &time, const QDateTime &now)
{
    const qint64 seconds = time.secsTo(now);
    if (seconds < Minute)
        return Tr::tr("now");
    if (seconds < Hour)
        return Tr::tr("%1 min").arg(seconds / Minute);
    if (seconds < Day)
        return Tr::tr("%1 h").arg(seconds / Hour);
    return Tr::tr("%1 d").arg(seconds / Day);
}

QString describeStatus(const ThreadListModel::Row &row)
{
    if (row.state == ThreadState::Idle && row.thread.goalMet)
        return Tr::tr("Met");
    return row.state == ThreadState::Idle ? describeAge(row.thread.updated, QDateTime::currentDateTimeUtc())
                                          : describeState(row.state);
}

QString dayHeading(const QDate &day, const QDate &today)
{
    const qint64 daysAgo = day.daysTo(today);
    if (daysAgo <= 0)
        return Tr::tr("Today");
    if (daysAgo == 1)
        return Tr::tr("Yesterday");
    if (daysAgo < DaysInWeek)
        return QLocale().standaloneDayName(day.dayOfWeek());
    return Tr::tr("%1 %2", "month and year")
        .arg(QLocale().standaloneMonthName(day.month()), QString::number(day.year()));
}

} // namespace gatehouse
