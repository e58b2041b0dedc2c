#pragma once

#include <QString>

namespace gatehouse {

/// The sandbox in which a thread's tools act. The thread remembers it after it is gone, and then refuses to work.
struct ThreadSandbox {
    QString name; ///< Of its record. Empty for a thread that works on this computer.
    QString provider;
    QString folder; ///< The working folder inside it.

    bool isSet() const { return !name.isEmpty(); }
    bool operator==(const ThreadSandbox &) const = default;
};

/// What the gate knows of the place where a turn's tools act.
enum class Isolation {
    None,          ///< This computer.
    OpenSandbox,   ///< A sandbox whose network is open, or not known to be limited.
    ClosedSandbox, ///< A sandbox whose network is off, or limited to a list of hosts.
};

} // namespace gatehouse
