#include "tests/support/PrivateBus.h"

#include "tests/support/Patience.h"

#include <QStandardPaths>

namespace gatehouse::test {

PrivateBus::PrivateBus(const Scratch &scratch)
{
    const QString program = QStandardPaths::findExecutable("dbus-daemon");
    if (program.isEmpty())
        return;
    const QString settings = scratch.home() + "/bus.conf";
    scratch.write(settings, "<busconfig><listen>unix:dir=" + scratch.home().toUtf8() +
                                "</listen><policy context='default'><allow own='*'/>"
                                "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    m_daemon.start(program, {"--nofork", "--print-address", "--config-file=" + settings});
    if (!m_daemon.waitForReadyRead(PatienceMs))
        qFatal("dbus-daemon did not start: %s", m_daemon.readAllStandardError().constData());
    m_address = m_daemon.readLine().trimmed();
}

PrivateBus::~PrivateBus()
{
    m_daemon.kill();
    m_daemon.waitForFinished(PatienceMs);
}

} // namespace gatehouse::test
