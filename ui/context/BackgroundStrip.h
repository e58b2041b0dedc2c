#pragma once

#include <QMap>
#include <QSet>
#include <QTimer>
#include <QWidget>

namespace gatehouse {

class ThreadController;
struct BackgroundState;

/// A row above the composer for each background command that is running. The row of one that fails stays until it is
/// dismissed or the next message is sent.
class BackgroundStrip : public QWidget {
    Q_OBJECT

public:
    explicit BackgroundStrip(ThreadController &controller);

private:
    void refresh();
    void dismiss(int id);
    QWidget *createRow(const BackgroundState &state);

    ThreadController &m_controller;
    QMap<int, bool> m_shown; ///< Whether it was running, by its id.
    QSet<int> m_dismissed;
    QTimer m_watch; ///< Runs only while a command does.
};

} // namespace gatehouse
