#pragma once

#include "models/Event.h"

#include <QHash>
#include <QSet>

#include <functional>
#include <mutex>

namespace gatehouse {

/// What hooks remember for as long as a thread is open, from turn to turn. Safe from any thread.
class HookSession {
public:
    HookSession() = default;
    /// Sets the SessionEnd hooks going, and returns at once. The program's end waits for them.
    ~HookSession();
    Q_DISABLE_COPY_MOVE(HookSession)

    /// True the first time. `end` replaces the earlier one, and is empty if no hook listens.
    bool begin(std::function<void()> end);
    /// True the first time for each text.
    bool isNews(const QString &text);

    /// Keeps an event until that agent's log can take it: not before the first message, nor between a call and its
    /// result.
    void keep(const QString &agent, const Payload &event);
    QList<Payload> takeKept(const QString &agent);

    void setPromptBlocked(bool blocked);
    /// Whether a hook turned the latest message away.
    bool wasPromptBlocked() const;

private:
    mutable std::mutex m_mutex;
    bool m_hasBegun = false;
    bool m_promptBlocked = false;
    std::function<void()> m_end;
    QSet<QString> m_said;
    QHash<QString, QList<Payload>> m_kept;
};

} // namespace gatehouse
