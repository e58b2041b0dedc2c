#include "ui/theme/DesktopColorScheme.h"

#include "tests/support/Patience.h"
#include "tests/support/PrivateBus.h"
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
        const Scratch scratch;
        const PrivateBus daemon(scratch);
        const QString &address = daemon.address();
        if (address.isEmpty())
            QSKIP("dbus-daemon is not installed.");
        const auto cleanUp = qScopeGuard([] {
            QDBusConnection::disconnectFromBus("portal");
            QDBusConnection::disconnectFromBus("listener");
        });
        const QString path = "/org/freedesktop/portal/desktop";
        FakePortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(bus.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        PortalListener listener;
        const QSignalSpy found(&listener, &PortalListener::preferenceFound);
        listener.listen(QDBusConnection::connectToBus(address, "listener"));
        EVENTUALLY(!found.isEmpty());
        QCOMPARE(found.last().first().toBool(), true);

        QDBusMessage change = QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
        change << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(2U));
        QVERIFY(bus.send(change));
        EVENTUALLY_EQUAL(found.last().first().toBool(), false);
    }
};

GATEHOUSE_TEST(DesktopColorSchemeTest)

} // namespace gatehouse::test

#include "DesktopColorSchemeTest.moc"
