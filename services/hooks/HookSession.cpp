#include "services/hooks/HookSession.h"

#include "services/base/Background.h"

namespace gatehouse {

HookSession::~HookSession()
{
    if (m_end)
        sandboxPool().start(std::move(m_end));
}

bool HookSession::begin(std::function<void()> end)
{
    const std::scoped_lock lock(m_mutex);
    m_end = std::move(end);
    return !std::exchange(m_hasBegun, true);
}

bool HookSession::isNews(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    const bool wasSaid = m_said.contains(text);
    m_said.insert(text);
    return !wasSaid;
}

void HookSession::keep(const QString &agent, const Payload &event)
{
    const std::scoped_lock lock(m_mutex);
    m_kept[agent].append(event);
}

QList<Payload> HookSession::takeKept(const QString &agent)
{
    const std::scoped_lock lock(m_mutex);
    return m_kept.take(agent);
}

void HookSession::setPromptBlocked(bool blocked)
{
    const std::scoped_lock lock(m_mutex);
    m_promptBlocked = blocked;
}

bool HookSession::wasPromptBlocked() const
{
    const std::scoped_lock lock(m_mutex);
    return m_promptBlocked;
}

} // namespace gatehouse
