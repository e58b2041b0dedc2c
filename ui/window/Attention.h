#pragma once

#include "models/ThreadInfo.h"
#include "ui/desktop/DesktopNotifier.h"

#include <QMap>

namespace gatehouse {

class Preferences;
class ThreadController;

/// Tells the user about threads that need them, finish or fail while they are looking elsewhere.
class Attention : public QObject {
    Q_OBJECT

public:
    Attention(QWidget &window, const Preferences &preferences);

    void watch(ThreadController &controller);
    /// The thread that the user is looking at; empty if there is none.
    void setInSight(const QString &threadId);
    void forget(const QString &threadId);
    /// How many threads have news that has not been seen.
    [[nodiscard]] int count() const { return static_cast<int>(m_unseen.size()); }

signals:
    void countChanged();
    void threadRequested(const gatehouse::ThreadInfo &thread);

private:
    void tell(const ThreadInfo &thread, const QString &news);

    QWidget &m_window;
    const Preferences &m_preferences;
    DesktopNotifier m_notifier;
    QString m_inSight;
    QMap<QString, ThreadInfo> m_unseen;
};

} // namespace gatehouse
