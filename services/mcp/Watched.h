#pragma once

#include "services/base/Wait.h"

#include <QList>

#include <mutex>

namespace gatehouse {

/// A value that threads share, and that workers can wait on.
template <typename Value>
class Watched {
public:
    /// Gives what `look` returns.
    template <typename Look>
    auto read(Look look) const
    {
        const std::scoped_lock lock(m_mutex);
        return look(m_value);
    }

    template <typename Change>
    auto change(Change alter)
    {
        const std::scoped_lock lock(m_mutex);
        for (Wait *wait : std::as_const(m_waits))
            wait->wake();
        return alter(m_value);
    }

    /// False if the stop or the deadline came first.
    template <typename Condition>
    bool await(Condition holds, const std::stop_token &stop, QDeadlineTimer deadline = QDeadlineTimer::Forever) const
    {
        Wait wait(stop);
        read([&](const Value &) { m_waits.append(&wait); });
        const Wait::End end = wait.until([&] { return read(holds); }, deadline);
        read([&](const Value &) { m_waits.removeOne(&wait); });
        return end == Wait::End::Ready;
    }

private:
    mutable std::mutex m_mutex;
    mutable QList<Wait *> m_waits;
    Value m_value = Value();
};

} // namespace gatehouse
