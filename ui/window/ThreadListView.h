#pragma once

#include "models/threads/ThreadListModel.h"

#include <QListView>

namespace gatehouse {

/// The sidebar's threads. The one in front is marked; a click or Enter opens another.
class ThreadListView : public QListView {
    Q_OBJECT

public:
    explicit ThreadListView(ThreadListModel &threads);

    void setFront(const QString &id);
    [[nodiscard]] const QString &front() const { return m_front; }

signals:
    void openRequested(const gatehouse::ThreadInfo &thread);
    void renameRequested(const gatehouse::ThreadInfo &thread);
    void deleteRequested(const gatehouse::ThreadInfo &thread);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    /// One that is not `stored` for a heading, or for no row at all.
    [[nodiscard]] ThreadInfo threadAt(const QModelIndex &index) const;

    ThreadListModel &m_threads;
    QString m_front;
};

} // namespace gatehouse
