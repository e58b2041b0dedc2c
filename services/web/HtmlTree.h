#pragma once

#include "models/Result.h"

#include <QDeadlineTimer>

#include <csetjmp>
#include <gumbo.h>
#include <memory_resource>
#include <stop_token>

namespace gatehouse {

/// A parsed page. Some markup costs gumbo quadratic time or memory, so parsing is given up when a limit is reached.
class HtmlTree {
public:
    HtmlTree(QDeadlineTimer deadline, std::stop_token stop) : m_deadline(deadline), m_stop(std::move(stop)) {}

    /// The `html` element, which lives as long as this does. Call it once.
    Result<const GumboNode *> parse(QString html);

private:
    static void *allocate(void *self, size_t size);
    const GumboOutput *runParser();

    QDeadlineTimer m_deadline;
    std::stop_token m_stop;
    QByteArray m_source;
    std::pmr::monotonic_buffer_resource m_memory;
    size_t m_allocated = 0;
    std::jmp_buf m_wayOut{};
};

} // namespace gatehouse
