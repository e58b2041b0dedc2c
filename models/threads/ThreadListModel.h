#pragma once

#include "models/ThreadInfo.h"

#include <QAbstractListModel>
#include <QHash>

namespace gatehouse {

/// One project's threads, newest first, under a heading for each day. What the store says of a thread gives way to
/// what its controller says, while it has one.
class ThreadListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        QString heading; ///< Set in a heading, which has nothing else.
        ThreadInfo thread;
        ThreadState state = ThreadState::Idle;
    };

    using QAbstractListModel::QAbstractListModel;

    void setStored(const QString &folder, const QList<ThreadInfo> &threads);
    /// Takes threads of any project, and shows those of this one.
    void setLive(const ThreadInfo &thread, ThreadState state);
    /// Its controller is gone, so the store speaks for the thread again.
    void release(const QString &id);

    [[nodiscard]] const QList<Row> &rows() const { return m_rows; }
    [[nodiscard]] QModelIndex indexOf(const QString &id) const;
    /// The most pressing state among the live threads of a folder.
    [[nodiscard]] ThreadState stateOfFolder(const QString &folder) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Entry {
        ThreadInfo thread;
        ThreadState state = ThreadState::Idle;
        QDateTime rank; ///< Lags behind the last update, or threads that work side by side would keep swapping places.
    };

    [[nodiscard]] QList<Entry> sortedEntries() const;
    void rebuild();

    QString m_folder;
    QHash<QString, Entry> m_stored;
    QHash<QString, Entry> m_live;
    QList<Row> m_rows;
};

/// The title, or a stand-in while the thread has none.
QString displayTitle(const ThreadInfo &thread);
/// "Working", "Review" or "Question"; empty for an idle thread.
QString describeState(ThreadState state);
/// As "5 min", "2 h" or "1 d".
QString describeAge(const QDateTime &time, const QDateTime &now);
/// The state, or else the age.
QString describeStatus(const ThreadListModel::Row &row);
QString dayHeading(const QDate &day, const QDate &today);

} // namespace gatehouse
