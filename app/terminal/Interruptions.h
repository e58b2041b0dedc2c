#pragma once

#include "app/terminal/Exit.h"

#include <QDeadlineTimer>

#include <atomic>
#include <stop_token>
#include <thread>

namespace gatehouse {

/// Turns SIGINT, SIGTERM, SIGHUP, SIGQUIT and the end of `--timeout` into a request to stop. It watches from a thread
/// of its own, and ends the process if that request goes unheeded, as when nobody drains the output. One at a time.
class Interruptions {
public:
    /// While one lives, a stop is given a minute rather than seconds: what is half done must be saved or deleted.
    class LongGrace {
    public:
        explicit LongGrace(const Interruptions &interruptions);
        ~LongGrace();
        Q_DISABLE_COPY_MOVE(LongGrace)

    private:
        const Interruptions &m_interruptions;
    };

    explicit Interruptions(std::optional<int> timeoutSeconds = {});
    ~Interruptions();
    Q_DISABLE_COPY_MOVE(Interruptions)

    std::stop_token token() const { return m_stop.get_token(); }
    /// The exit that the interruption calls for, if there has been one.
    std::optional<Exit> exit() const;

private:
    void watch(QDeadlineTimer deadline);

    std::optional<int> m_timeoutSeconds;
    std::atomic<int> m_signal = 0;
    mutable std::atomic<bool> m_longGrace = false;
    std::stop_source m_stop;
    std::thread m_watcher;
};

} // namespace gatehouse
