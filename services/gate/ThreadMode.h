#pragma once

#include "models/modes/AutoRecord.h"

#include <mutex>
#include <stop_token>

namespace gatehouse {

/// A thread's mode, and all that Auto remembers. It is the one place where the mode lives: the label on screen and
/// every gate of the thread, its subagents' included, read it here. Safe from any thread.
class ThreadMode {
public:
    struct InForce {
        Mode mode = Mode::Manual;
        quint64 epoch = 0;        ///< Rises with each switch.
        std::stop_token switched; ///< Fires when this epoch ends.
    };

    explicit ThreadMode(Mode mode = Mode::Manual);

    InForce inForce() const;
    Mode mode() const { return inForce().mode; }

    /// The user's choice. False if nothing changed: a headless run keeps its mode, and a sandbox rules Auto out.
    bool switchTo(Mode mode);
    /// Falls back to Manual if the mode is Auto.
    void leaveAuto(const QString &why);
    void setSandboxed(bool sandboxed);
    /// Takes over what a stored thread was left in, except for YOLO and for what the user has chosen meanwhile.
    void restore(const ModeChanged &stored);

    /// The model from `/auto model`, if there is one; empty for the thread's own.
    std::optional<QString> classifier() const;
    void chooseClassifier(const QString &spec);

    /// The log is about to be folded from its start.
    void forgetLog();
    void apply(const Event &event);
    /// The event that would bring the log up to date, if it is behind.
    std::optional<ModeChanged> unrecorded() const;

    AutoRecord record() const;
    /// Whether the user has overruled a denial of this action, which this uses up.
    bool takeOverruling(const Digest &digest);

private:
    void enter(Mode mode, const QString &reason);

    mutable std::mutex m_mutex;
    ModeChanged m_current;
    ModeChanged m_recorded;
    quint64 m_epoch = 0;
    std::stop_source m_switched;
    bool m_chosen = false;
    bool m_sandboxed = false;
    AutoRecord m_record;
};

} // namespace gatehouse
