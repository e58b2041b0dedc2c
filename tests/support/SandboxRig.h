#pragma once

#include "services/sandbox/providers/SandboxProvider.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"

#include <QProcess>

#include <list>

namespace gatehouse::test {

/// The lines of config.toml for a provider that is one of the Python programs of the tests.
QByteArray programProviderSettings(const QString &name, const QString &script, const QString &root);

/// A real provider in a scratch home: `local`, `ssh` with an sshd of its own on loopback, `podman` with an image made
/// from Debian's BusyBox, or `program`, the documented example.
class SandboxRig {
public:
    /// The interop job names a provider whose fake it runs. Then that is the only kind.
    static QString faked() { return qEnvironmentVariable("GATEHOUSE_TEST_PROVIDER"); }
    static QStringList kinds()
    {
        return faked().isEmpty() ? QStringList{"local", "ssh", "podman", "program"} : QStringList{faked()};
    }

    SandboxRig(const QString &kind, const Scratch &scratch);
    ~SandboxRig();
    Q_DISABLE_COPY_MOVE(SandboxRig)

    /// Why that kind cannot run on this machine, if it cannot.
    const QString &obstacle() const { return m_obstacle; }
    const std::shared_ptr<SandboxProvider> &provider() const { return m_provider; }

    /// With the provider's defaults under a new ID. It is removed along with the rig.
    Result<SandboxStatus> create(const std::function<void(SandboxSpec &)> &adjust = {});

    /// Both streams, or the error.
    QString shell(const QString &id, const QString &script) const;

private:
    QByteArray startSshServer();
    QByteArray preparePodman();
    QByteArray pointAtFake();

    const Scratch &m_scratch;
    QString m_obstacle;
    std::list<ScopedVariable> m_variables;
    QProcess m_server;
    std::shared_ptr<SandboxProvider> m_provider;
    QStringList m_made;
};

} // namespace gatehouse::test
