#pragma once

class QWidget;

namespace gatehouse {

class SandboxHub;
class ThreadStack;

/// Keeps the window open until the user has agreed to what quitting would lose or leave behind.
class QuitGuard {
public:
    QuitGuard(QWidget &window, ThreadStack &threads, SandboxHub &sandboxes)
        : m_window(window), m_threads(threads), m_sandboxes(sandboxes)
    {
    }

    /// Asks about the first such thing, and closes the window again on a yes. False if there is none.
    bool ask();

private:
    QWidget &m_window;
    ThreadStack &m_threads;
    SandboxHub &m_sandboxes;
    bool m_confirmed = false;
    bool m_sandboxesSettled = false;
};

} // namespace gatehouse
