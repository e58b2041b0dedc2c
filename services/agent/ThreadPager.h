#pragma once

#include "models/Event.h"
#include "models/Result.h"
#include "models/goal/GoalState.h"

#include <QFuture>
#include <QObject>

namespace gatehouse {

/// Where a stored thread stands.
struct ThreadOpening {
    EventPage page; ///< The last.
    GoalState goal;
    qint64 latest = 0;
    bool isMidTurn = false;
    ModeChanged mode;
};

/// Reads a stored thread backwards, a page at a time, without blocking.
class ThreadPager : public QObject {
    Q_OBJECT

public:
    explicit ThreadPager(QString threadId, QObject *parent = nullptr);

    /// The caller hands its page to show().
    QFuture<Result<ThreadOpening>> loadOpening() const;
    /// Shows the page before the earliest one so far.
    void loadEarlier();
    void forgetBefore(qint64 sequence) { m_earliest = sequence; }
    /// A page that could not be read is shown as an empty one, and then as a failure.
    void show(const Result<EventPage> &loaded);

signals:
    void pageLoaded(const gatehouse::EventPage &page);
    void failed(const gatehouse::Error &error);

private:
    QString m_threadId;
    qint64 m_earliest = 0; ///< The first event shown so far.
    bool m_loading = false;
};

} // namespace gatehouse
