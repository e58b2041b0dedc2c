#include "ui/transcript/PacedFeed.h"

#include "models/Overloaded.h"

namespace gatehouse::transcript {
namespace {

/// Folds a step into the one before it, if the two can be one.
bool mergeProgress(Progress &before, const Progress &next)
{
    const auto join = [](QString &text, const QString &more) {
        text += more;
        return true;
    };
    return std::visit(Overloaded{[&](TextDelta &a, const TextDelta &b) { return join(a.text, b.text); },
                                 [&](ReasoningDelta &a, const ReasoningDelta &b) { return join(a.text, b.text); },
                                 [](auto &, const auto &) { return false; }},
                      before, next);
}

} // namespace

PacedFeed::PacedFeed(TranscriptModel &model, QObject *parent) : QObject(parent), m_model(model)
{
    constexpr int FlushInterval = 40;
    m_timer.setSingleShot(true);
    m_timer.setInterval(FlushInterval);
    connect(&m_timer, &QTimer::timeout, this, &PacedFeed::flush);
}

void PacedFeed::advance(const Progress &progress)
{
    if (m_waiting.isEmpty() || !mergeProgress(m_waiting.last(), progress))
        m_waiting.append(progress);
    if (!m_timer.isActive())
        m_timer.start();
}

void PacedFeed::append(const Event &event)
{
    flush();
    m_model.append(event);
}

void PacedFeed::flush()
{
    m_timer.stop();
    for (const Progress &progress : std::exchange(m_waiting, {}))
        m_model.advance(progress);
}

} // namespace gatehouse::transcript
