#include "services/config/KeyStore.h"

#include "services/base/Masking.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

namespace gatehouse::test {

class KeyStoreTest : public QObject {
    Q_OBJECT

    static constexpr const char *Origin = "https://model.invalid";

    static void end(QProcess &process)
    {
        process.kill();
        process.waitForFinished(PatienceMs);
    }

private slots:
    void usesAPrivateFileWhereNoKeyringRuns()
    {
        const Scratch scratch;
        QCOMPARE(storeKey("a", Origin, "first-key-0123456789").value(), KeyPlace::File);
        VERIFY_OK(storeKey("b", Origin, "second-key-0123456789"));
        QCOMPARE(QFile::permissions(keyFile()),
                 QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
        QCOMPARE(readStoredKey("a").value(), "first-key-0123456789");

        VERIFY_OK(removeStoredKey("a"));
        QVERIFY(!scratch.read(keyFile()).contains("first-key"));
        QCOMPARE(removeStoredKey("a").error().kind, Error::NotFound);
        QCOMPARE(storedKeys().value().size(), 1);
        QCOMPARE(storedKeys().value().first().origin, Origin);
    }

    void masksEveryKeyInTheFile()
    {
        const Scratch scratch;
        scratch.write(keyFile(), R"({"version":1,"keys":{"a":{"key":"unused-key-0123456789"}}})");
        VERIFY_OK(storedKeys());
        QVERIFY(!maskSecrets("unused-key-0123456789").contains("unused"));
    }

    void leavesADamagedOrNewerFileAlone()
    {
        const Scratch scratch;
        for (const QByteArray &bytes : QByteArrayList{"{\"keys\":{", R"({"version":2,"keys":{}})"}) {
            scratch.write(keyFile(), bytes);
            VERIFY_CONTAINS(storeKey("a", Origin, "key").error().message, keyFile());
            QCOMPARE(scratch.read(keyFile()), bytes);
        }
    }

    void usesARealKeyring()
    {
        for (const char *program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("This needs the packages dbus and gnome-keyring.");
        }
        // A bus of its own, which can start no service.
        const Scratch scratch;
        const QString address = "unix:path=" + scratch.path("bus");
        scratch.write("bus.conf", "<busconfig><type>session</type><listen>" + address.toUtf8() +
                                      "</listen><policy context='default'><allow send_destination='*'/>"
                                      "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
        const ScopedVariable session("DBUS_SESSION_BUS_ADDRESS", address);
        const ScopedVariable system("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        const ScopedVariable runtime("XDG_RUNTIME_DIR", scratch.project());
        QProcess bus;
        QProcess keyring;
        const auto cleanUp = qScopeGuard([&] {
            end(keyring);
            end(bus);
        });
        bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", scratch.path("bus.conf")});
        QVERIFY(bus.waitForReadyRead(PatienceMs));
        keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        keyring.write("password");
        keyring.closeWriteChannel();
        const auto keyringAnswers = [] {
            QProcess ping;
            ping.start("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.secrets", "/",
                                     "org.freedesktop.DBus.Peer.Ping"});
            return ping.waitForFinished(PatienceMs) && ping.exitCode() == 0;
        };
        EVENTUALLY(keyringAnswers());

        QCOMPARE(storeKey("a", Origin, "ring-key-0123456789").value(), KeyPlace::Keychain);
        VERIFY_OK(storeKey("b", Origin, "other-key-0123456789"));
        const QByteArray listing = scratch.read(keyFile());
        QVERIFY(!listing.contains("-key-"));
        QCOMPARE(readStoredKey("a").value(), "ring-key-0123456789");
        VERIFY_OK(removeStoredKey("a"));
        scratch.write(keyFile(), listing);
        QVERIFY(!readStoredKey("a"));
        QCOMPARE(readStoredKey("b").value(), "other-key-0123456789");

        end(keyring);
        VERIFY_CONTAINS(readStoredKey("b").error().message, "gatehouse auth set b");
    }
};

GATEHOUSE_TEST(KeyStoreTest)

} // namespace gatehouse::test

#include "KeyStoreTest.moc"
