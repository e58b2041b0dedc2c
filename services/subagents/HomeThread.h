#pragma once

#include <QObject>
#include <QThread>

#include <memory>

namespace gatehouse {

/// Lets other threads use what belongs to the thread that made this, such as its connection to the store. That thread
/// must be in a Wait for as long as they do.
class HomeThread {
public:
    /// Blocks until `job` has run there.
    template <typename Job>
    auto run(const Job &job)
    {
        if (QThread::currentThread() == m_resident.thread())
            return job();
        std::unique_ptr<decltype(job())> result;
        const auto keepResult = [&] { result = std::make_unique<decltype(job())>(job()); };
        QMetaObject::invokeMethod(&m_resident, keepResult, Qt::BlockingQueuedConnection);
        return std::move(*result);
    }

private:
    QObject m_resident;
};

} // namespace gatehouse
