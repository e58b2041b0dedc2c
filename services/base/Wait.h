#pragma once

#include <QDeadlineTimer>
#include <QEventLoop>

#include <functional>
#include <stop_token>

namespace gatehouse {

/// The one way in which a worker thread blocks, whether on the network, a process or a person. The thread's own
/// sockets and processes go on being served meanwhile. Not for the GUI thread.
class Wait {
public:
    enum class End { Ready, Stopped, TimedOut };

    explicit Wait(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// Makes until() look at its condition again. Safe from any thread while this object lives.
    void wake();

    template <typename Sender, typename Signal>
    void wakeOn(const Sender *sender, Signal signal)
    {
        QObject::connect(sender, signal, &m_loop, [this] { wake(); });
    }

    /// A condition that already holds wins over a stop.
    End until(const std::function<bool()> &ready, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Lets the time pass. False if it was stopped.
    bool pause(QDeadlineTimer end);

private:
    std::stop_token m_stop;
    QEventLoop m_loop;
};

} // namespace gatehouse
