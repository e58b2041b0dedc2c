#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QTimer>

#include <algorithm>

namespace gatehouse::test {

/// How late an event loop is for a timer, which is how long a click or a key would have waited there.
class Lateness {
public:
    /// Measures the loop of the calling thread, from now on.
    Lateness()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.setSingleShot(true);
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            m_samples << std::max(static_cast<double>(m_clock.nsecsElapsed()) / 1e6 - IntervalMs, 0.0);
            wind();
        });
        wind();
    }

    /// In milliseconds.
    double worst() const { return m_samples.isEmpty() ? 0 : std::ranges::max(m_samples); }

    /// The 99th percentile and the worst, in milliseconds.
    QString figures()
    {
        std::ranges::sort(m_samples);
        return QString("%1 (%2)")
            .arg(m_samples.value(m_samples.size() * 99 / 100), 0, 'f', 1)
            .arg(m_samples.value(m_samples.size() - 1), 0, 'f', 0);
    }

private:
    static constexpr int IntervalMs = 5;

    void wind()
    {
        m_clock.start();
        m_timer.start(IntervalMs);
    }

    QTimer m_timer;
    QElapsedTimer m_clock;
    QList<double> m_samples;
};

} // namespace gatehouse::test
