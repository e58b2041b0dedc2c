#pragma once

#include "services/base/Background.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace gatehouse {

/// Work that may take as long as a slow link does. Starting again, or being destroyed, stops the earlier work and
/// drops its result.
class SlowJob {
public:
    SlowJob() = default;
    ~SlowJob() { abandon(); }
    Q_DISABLE_COPY_MOVE(SlowJob)

    /// `work` takes a stop token; `use` takes its result, on the thread of `context`.
    template <typename Work, typename Use>
    void start(QObject *context, Work work, Use use)
    {
        abandon();
        m_run = std::make_shared<Run>();
        auto future = QtConcurrent::run(
            &sandboxPool(), [work = std::move(work), stop = m_run->stop.get_token()] { return work(stop); });
        whenReady(future, context, [use = std::move(use), run = m_run](const auto &result) {
            if (std::exchange(run->wanted, false))
                use(result);
        });
    }

    [[nodiscard]] bool isRunning() const { return m_run != nullptr && m_run->wanted; }
    [[nodiscard]] bool isStopping() const { return isRunning() && m_run->stop.stop_requested(); }

    /// Asks the work to end. Its result still comes.
    void stop();
    void abandon();

private:
    struct Run {
        std::stop_source stop;
        bool wanted = true;
    };

    std::shared_ptr<Run> m_run;
};

/// Wakes an object on its own thread, from any other, for as long as that object lives.
class Doorbell : public QObject {
    Q_OBJECT

public:
    static std::shared_ptr<Doorbell> create(QObject *context, std::function<void()> answer);

signals:
    void rung();
};

/// A function for a worker to report through. `use` gets the reports on the thread of `context`; of those that pile up
/// meanwhile, only the last.
template <typename Report>
std::function<void(const Report &)> latestReports(QObject *context, std::function<void(const Report &)> use)
{
    struct Tray {
        std::mutex mutex;
        std::optional<Report> report;

        std::optional<Report> swap(std::optional<Report> next)
        {
            const std::scoped_lock lock(mutex);
            return std::exchange(report, std::move(next));
        }
    };
    const auto tray = std::make_shared<Tray>();
    const auto bell = Doorbell::create(context, [tray, use = std::move(use)] {
        if (const std::optional<Report> report = tray->swap(std::nullopt))
            use(*report);
    });
    return [tray, bell](const Report &report) {
        if (!tray->swap(report))
            emit bell->rung();
    };
}

} // namespace gatehouse
