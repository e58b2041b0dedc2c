#include "services/sandbox/providers/Bubblewrap.h"
#include "tests/support/Expect.h"
#include "tests/support/ProjectShell.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <QHostAddress>
#include <QTcpServer>

namespace gatehouse::test {

class ContainmentTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
    }

    void aCommandWritesOnlyInTheProject()
    {
        Session s({.headless = true, .shellAllowList = QStringList{"all"}, .contain = true});
        shellIn(s.scratch,
                "git init -q; git config core.hooksPath .husky/_; git config user.name t; git config "
                "user.email t@example.invalid; mkdir -p .husky/_; git init -q inner; rm -r inner/.git/hooks");
        const QString guarded = ".git/config .git/hooks .husky inner/.git/config";
        const QByteArray before = fingerprintOf(s.scratch, guarded);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        s.model.call({runCall(QString("echo 1 >f; git add f; git commit -qm one; touch ~/out ../out .git/hooks/x "
                                      ".husky/x inner/.git/hooks/x; git config a.b c; git -C inner config a.b c; mv "
                                      ".git moved; echo /tmp >.git/commondir; echo >/dev/tcp/127.0.0.1/%1")
                                  .arg(server.serverPort()))});
        s.model.say("ok");
        s.send("go");

        QCOMPARE(shellIn(s.scratch, "git log --format=%s"), "one\n");
        QCOMPARE(fingerprintOf(s.scratch, guarded), before);
        for (const QString &path :
             QStringList{s.scratch.home() + "/out", "../out", "moved", ".git/commondir", "inner/.git/hooks/x"})
            QVERIFY2(!s.scratch.exists(path), qPrintable(path));
        QVERIFY(!server.waitForNewConnection(0));
        VERIFY_CONTAINS(s.model.lastRequest().system(), "Commands are contained");
    }

    void aMissingFileOfConfigurationIsGuardedAndGitStillWorks()
    {
        Session s({.headless = true, .shellAllowList = QStringList{"all"}, .contain = true});
        shellIn(s.scratch, "git init -q; git config include.path ../local.cfg");
        s.model.call({runCall("git status && touch worked; echo '[a]' >local.cfg")});
        s.model.say("ok");
        s.send("go");
        QVERIFY(s.scratch.exists("worked"));
        QCOMPARE(shellIn(s.scratch, "git status >/dev/null; cat local.cfg"), "");
    }

    void checksAreContainedToo_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<bool>("isCi");
        QTest::addColumn<bool>("escapes");
        QTest::newRow("by default not") << QByteArray() << false << true;
        QTest::newRow("by the setting") << QByteArray("[shell]\ncontain = true\n") << false << false;
        QTest::newRow("by the ci profile") << QByteArray() << true << false;
    }

    void checksAreContainedToo()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const bool, isCi);
        QFETCH(const bool, escapes);
        Session s({.headless = true, .profile = isCi ? Profile::Ci : Profile::Trusted});
        s.scratch.configure(settings);
        s.command(
            AcceptCriteria{.kind = Rubric::Kind::Sticky, .criteria = {{.text = "Fine", .check = "touch in ~/out"}}});
        s.model.say("ok");
        s.send("go");
        QVERIFY(s.scratch.exists("in"));
        QCOMPARE(s.scratch.exists(s.scratch.home() + "/out"), escapes);
    }

    void withoutBubblewrapNothingRuns()
    {
        Session s({.headless = true, .shellAllowList = QStringList{"all"}, .contain = true});
        const ScopedVariable path("PATH", "/nonexistent");
        s.model.call({runCall(": >m")});
        s.model.say("ok");
        s.send("go");
        QVERIFY(!s.scratch.exists("m"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "bubblewrap");
    }
};

GATEHOUSE_TEST(ContainmentTest)

} // namespace gatehouse::test

#include "ContainmentTest.moc"
