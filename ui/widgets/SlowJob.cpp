#include "ui/widgets/SlowJob.h"

namespace gatehouse {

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
