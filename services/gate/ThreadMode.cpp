#include "services/gate/ThreadMode.h"

#include "models/Tr.h"

namespace gatehouse {
namespace {

QString noAutoInSandbox()
{
    return Tr::tr("Auto is not available while a sandbox is active.");
}

} // namespace

ThreadMode::ThreadMode(Mode mode) : m_current{.mode = mode} {}

ThreadMode::InForce ThreadMode::inForce() const
{
    const std::scoped_lock lock(m_mutex);
    return {m_current.mode, m_epoch, m_switched.get_token()};
}

bool ThreadMode::switchTo(Mode mode)
{
    const std::scoped_lock lock(m_mutex);
    if (mode == Mode::Headless || m_current.mode == Mode::Headless || (mode == Mode::Auto && m_sandboxed))
        return false;
    m_chosen = true;
    if (mode == m_current.mode)
        return false;
    enter(mode, {});
    return true;
}

void ThreadMode::leaveAuto(const QString &why)
{
    const std::scoped_lock lock(m_mutex);
    if (m_current.mode == Mode::Auto)
        enter(Mode::Manual, why);
}

void ThreadMode::setSandboxed(bool sandboxed)
{
    const std::scoped_lock lock(m_mutex);
    m_sandboxed = sandboxed;
    if (sandboxed && m_current.mode == Mode::Auto)
        enter(Mode::Manual, noAutoInSandbox());
}

void ThreadMode::restore(const ModeChanged &stored)
{
    const std::scoped_lock lock(m_mutex);
    m_recorded = stored;
    if (!m_current.classifier)
        m_current.classifier = stored.classifier;
    if (m_chosen || m_current.mode == Mode::Headless)
        return;
    if (stored.mode == Mode::Yolo)
        m_current.reason = Tr::tr("YOLO ends when Gatehouse closes.");
    else if (stored.mode == Mode::Auto && m_sandboxed)
        m_current.reason = noAutoInSandbox();
    else if (stored.mode == Mode::Auto)
        enter(Mode::Auto, {});
}

std::optional<QString> ThreadMode::classifier() const
{
    const std::scoped_lock lock(m_mutex);
    return m_current.classifier;
}

void ThreadMode::chooseClassifier(const QString &spec)
{
    const std::scoped_lock lock(m_mutex);
    m_current.classifier = spec;
    if (m_current.mode == m_recorded.mode)
        m_current.reason.clear();
}

void ThreadMode::forgetLog()
{
    const std::scoped_lock lock(m_mutex);
    m_recorded = {};
    m_record = {};
}

void ThreadMode::apply(const Event &event)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto *changed = event.as<ModeChanged>())
        m_recorded = *changed;
    m_record.apply(event);
}

std::optional<ModeChanged> ThreadMode::unrecorded() const
{
    const std::scoped_lock lock(m_mutex);
    const bool same = m_current.mode == m_recorded.mode && m_current.classifier == m_recorded.classifier;
    return same || m_current.mode == Mode::Headless ? std::nullopt : std::optional(m_current);
}

AutoRecord ThreadMode::record() const
{
    const std::scoped_lock lock(m_mutex);
    return m_record;
}

bool ThreadMode::takeOverruling(const Digest &digest)
{
    const std::scoped_lock lock(m_mutex);
    return m_record.overruled.remove(digest);
}

/// Whatever waits on the token is only woken by it, so it is safe to fire with the lock held.
void ThreadMode::enter(Mode mode, const QString &reason)
{
    m_current.mode = mode;
    m_current.reason = reason;
    ++m_epoch;
    std::exchange(m_switched, {}).request_stop();
}

} // namespace gatehouse
