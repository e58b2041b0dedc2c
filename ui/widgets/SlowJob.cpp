#include "ui/widgets/SlowJob.h"

#include <QCoreApplication>

namespace gatehouse {

QThreadPool &sandboxPool()
{
    // Its threads only wait, so there can be many.
    static constexpr int Threads = 32;
    static QThreadPool *const pool = [] {
        static QThreadPool instance;
        instance.setMaxThreadCount(Threads);
        qAddPostRoutine([] { instance.waitForDone(); });
        return &instance;
    }();
    return *pool;
}

void SlowJob::stop()
{
    if (isRunning())
        m_run->stop.request_stop();
}

void SlowJob::abandon()
{
    stop();
    if (m_run != nullptr)
        m_run->wanted = false;
}

std::shared_ptr<Doorbell> Doorbell::create(QObject *context, std::function<void()> answer)
{
    // The last to let go may be a worker, on whose thread it must not be deleted.
    std::shared_ptr<Doorbell> bell(new Doorbell, [](Doorbell *unused) { unused->deleteLater(); });
    connect(bell.get(), &Doorbell::rung, context, std::move(answer), Qt::QueuedConnection);
    return bell;
}

} // namespace gatehouse
