#pragma once

#include "tests/support/Scratch.h"

#include <QProcess>

namespace gatehouse::test {

/// A D-Bus daemon of the test's own, which starts no services.
class PrivateBus {
public:
    explicit PrivateBus(const Scratch &scratch);
    ~PrivateBus();
    Q_DISABLE_COPY_MOVE(PrivateBus)

    /// Empty if dbus-daemon is not installed.
    [[nodiscard]] const QString &address() const { return m_address; }

private:
    QProcess m_daemon;
    QString m_address;
};

} // namespace gatehouse::test
