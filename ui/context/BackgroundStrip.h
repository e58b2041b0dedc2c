#pragma once

#include <QList>
#include <QTimer>
#include <QWidget>

namespace gatehouse {

class ThreadController;
struct BackgroundState;

/// A row above the composer for each background command that is running.
class BackgroundStrip : public QWidget {
    Q_OBJECT

public:
    explicit BackgroundStrip(ThreadController &controller);

private:
    void refresh();
    QWidget *createRow(const BackgroundState &state);

    ThreadController &m_controller;
    QList<int> m_shown;
    QTimer m_watch; ///< Runs only while a command does.
};

} // namespace gatehouse
