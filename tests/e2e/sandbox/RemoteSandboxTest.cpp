#include "tests/e2e/sandbox/SandboxProgram.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <csignal>

namespace gatehouse::test {

/// What can go wrong with a sandbox that costs money, on a fake cloud provider.
class RemoteSandboxTest : public QObject {
    Q_OBJECT

    struct Cloud : SandboxProgram {
        Cloud() { scratch.configure(Settings + programProviderSettings("mock", "mock_provider.py", root)); }

        void pretend(const QByteArray &state) const { scratch.write(root + "/state", state); }
        qsizetype running() const { return QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(); }

        QList<Json> calls(const QString &method) const
        {
            QList<Json> all = Ended{.out = scratch.read(root + "/calls")}.lines();
            all.removeIf([&method](const Json &call) { return textOf(call, "method") != method; });
            return all;
        }

        QString root = scratch.home() + "/cloud";
    };

private slots:
    void oneThatACrashLeavesHasAnExpiryAndIsListed()
    {
        Cloud f;
        f.model.hold();
        const auto program = f.start({"--sandbox", "mock", "-n", "go"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        QCOMPARE(integerOf(f.calls("create").value(0), "ttl"), 86'400);
        program->sendSignal(SIGKILL);
        program->finish();

        QCOMPARE(textOf(f.onlyListed(), "state"), "left_running");
        QCOMPARE(f.sandbox({"rm", textOf(f.onlyListed(), "id")}).code, 0);
        QCOMPARE(f.running(), 0);
    }

    void aFailedSetupLeavesNoneRunning()
    {
        const Cloud f;
        const Ended ended =
            f.run({"--sandbox", "mock", "--sandbox-setup", f.script("echo broken; exit 3"), "-n", "go"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "exit code 3");
        QCOMPARE(f.calls("create").size(), 1);
        QCOMPARE(f.running(), 0);
    }

    void aStoppedOneResumesAndALostOneIsSaidToBe()
    {
        Cloud f;
        const QString id = f.create({"mock"});
        f.model.call({writeCall("b.txt", "bee\n")});
        f.model.say("Written.");
        QCOMPARE(f.run({"--sandbox-id", id, "-n", "go"}).code, 0);

        f.pretend("stopped");
        f.model.call({commandCall("cat b.txt")});
        f.model.say("Read.");
        QCOMPARE(f.run({"-r", "-S", "all", "-n", "again"}).code, 0);
        QCOMPARE(f.calls("resume").size(), 1);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "bee");

        f.pretend("gone");
        const Ended ended = f.run({"-r", "-S", "all", "-n", "again"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "Nothing runs on this computer in its place");
        QCOMPARE(f.model.requestCount(), 4);
    }

    void aSlowStartIsShownAndARetryMakesNoSecond()
    {
        const Cloud f;
        f.pretend("starting");
        Ended late;
        for (const int limit : GrowingLimits) {
            late = f.sandbox({"create", "mock", "--start-timeout", QString::number(limit)});
            if (late.err.contains("Pulling the image"))
                break;
        }
        QVERIFY(late.code != 0);
        VERIFY_CONTAINS(late.err, "Pulling the image");
        VERIFY_CONTAINS(late.err, "--sandbox-start-timeout");
        const QString id = textOf(f.onlyListed(), "id");

        f.pretend("ready");
        QCOMPARE(f.create({"mock"}), id);
        QCOMPARE(f.running(), 1);
    }

    void aNetworkThatItCannotLimitIsRefused()
    {
        const Cloud f;
        QVERIFY(f.sandbox({"create", "mock", "--network", "off"}).code != 0);
        QVERIFY(f.run({"--sandbox", "mock", "--profile", "isolated", "-n", "go"}).code != 0);
        QVERIFY(f.calls("create").isEmpty());
    }
};

GATEHOUSE_TEST(RemoteSandboxTest)

} // namespace gatehouse::test

#include "RemoteSandboxTest.moc"
