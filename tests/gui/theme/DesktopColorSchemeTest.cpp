#include "ui/theme/DesktopColorScheme.h"

#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>
#include <QtDBus/QDBusMessage>

namespace gatehouse::test {

/// Stands in for the settings of a desktop portal whose desktop is dark.
class FakePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming, readability-convert-member-functions-to-static): D-Bus calls it
    QDBusVariant Read(const QString &group, const QString &key)
    {
        const bool known = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }
};

class DesktopColorSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void theDesktopIsAskedOnceAndThenFollowed()
    {
        const QString program = QStandardPaths::findExecutable("dbus-daemon");
        if (program.isEmpty())
            QSKIP("dbus-daemon is not installed.");
        const Scratch scratch;
        scratch.write("bus.conf", "<busconfig><listen>unix:dir=" + scratch.home().toUtf8() +
                                      "</listen><policy context='default'><allow own='*'/>"
                                      "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        QProcess daemon;
        daemon.start(program, {"--nofork", "--print-address", "--config-file=" + scratch.path("bus.conf")});
        const auto cleanUp = qScopeGuard([&daemon] {
            QDBusConnection::disconnectFromBus("portal");
            QDBusConnection::disconnectFromBus("listener");
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QString address = daemon.readLine().trimmed();

        const QString path = "/org/freedesktop/portal/desktop";
        FakePortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(bus.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        PortalListener listener;
        const QSignalSpy found(&listener, &PortalListener::preferenceFound);
        listener.listen(QDBusConnection::connectToBus(address, "listener"));
        QTRY_VERIFY(!found.isEmpty());
        QCOMPARE(found.last().first().toBool(), true);

        QDBusMessage change = QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
        change << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(2U));
        QVERIFY(bus.send(change));
        QTRY_COMPARE(found.last().first().toBool(), false);
    }
};

GATEHOUSE_TEST(DesktopColorSchemeTest)

} // namespace gatehouse::test

#include "DesktopColorSchemeTest.moc"
