#pragma once

#include "services/base/Background.h"

#include <stop_token>

namespace gatehouse {

/// Computes something off the GUI thread. Starting again, or being destroyed, stops the earlier job and drops its
/// result.
class LatestJob {
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` takes a stop token; `use` takes its result, on the thread of `context`.
    template <typename Work, typename Use>
    void start(QObject *context, Work work, Use use)
    {
        cancel();
        m_stop = std::stop_source();
        const std::stop_token stop = m_stop.get_token();
        whenReady(QtConcurrent::run([work = std::move(work), stop] { return work(stop); }), context,
                  [use = std::move(use), stop](const auto &result) {
                      if (!stop.stop_requested())
                          use(result);
                  });
    }

    void cancel() { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
};

} // namespace gatehouse
