#include "services/base/Wait.h"

#include <QAbstractEventDispatcher>
#include <QTimer>

#include <limits>

namespace gatehouse {

void Wait::wake()
{
    // Queued, because a quit() that comes before exec() is lost.
    QMetaObject::invokeMethod(&m_loop, &QEventLoop::quit, Qt::QueuedConnection);
}

Wait::End Wait::until(const std::function<bool()> &ready, QDeadlineTimer deadline)
{
    const std::stop_callback onStop(m_stop, [this] { wake(); });
    QTimer timer;
    timer.setSingleShot(true);
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, &m_loop, &QEventLoop::quit);

    while (!ready()) {
        if (m_stop.stop_requested())
            return End::Stopped;
        if (deadline.hasExpired())
            return End::TimedOut;
        if (!deadline.isForever())
            timer.start(static_cast<int>(std::min<qint64>(deadline.remainingTime(), std::numeric_limits<int>::max())));
        // Inside a queued call, GLib's dispatcher would sleep on the calls that were queued along with it.
        QAbstractEventDispatcher::instance()->wakeUp();
        m_loop.exec();
    }
    return End::Ready;
}

bool Wait::pause(QDeadlineTimer end)
{
    return until([] { return false; }, end) != End::Stopped;
}

} // namespace gatehouse
