#pragma once

#include "ui/history/RewindDialog.h"

namespace gatehouse {

class ThreadController;

/// Rewinds and forks one thread, wherever in the window that was asked for.
class HistoryActions : public QObject {
    Q_OBJECT

public:
    HistoryActions(ThreadController &controller, QWidget &page);

    void rewind(const RewindDialog::Occasion &occasion);
    /// Lets the user pick the message.
    void pickRewind();
    /// From just before that message, which becomes the fork's draft; with 0, from the end.
    void fork(qint64 sequence, const QString &message);

signals:
    /// A message that has left the conversation, for the user to edit and send again.
    void messageReturned(const QString &text);
    void forked(const gatehouse::ThreadInfo &fork, const QString &draft);
    void failed(const gatehouse::Error &error);

private:
    bool checkIdle();

    ThreadController &m_controller;
    QWidget &m_page;
};

} // namespace gatehouse
