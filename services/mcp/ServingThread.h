#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace gatehouse {

/// Like std::jthread, for work that needs Qt's events.
class ServingThread {
public:
    ServingThread() = default;
    ~ServingThread() { end(); }
    Q_DISABLE_COPY_MOVE(ServingThread)

    /// At most once.
    void start(const std::function<void(const std::stop_token &)> &work)
    {
        m_thread.reset(QThread::create(work, m_stop.get_token()));
        m_thread->setObjectName("mcp");
        m_thread->start();
    }

    void askToEnd() { m_stop.request_stop(); }

    void end()
    {
        askToEnd();
        if (m_thread)
            m_thread->wait();
    }

private:
    std::stop_source m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gatehouse
