#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/providers/Bubblewrap.h"
#include "services/shell/BackgroundCommands.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <csignal>

namespace gatehouse::test {

/// Commands that are left running, and the user's own.
class ShellCommandsTest : public QObject {
    Q_OBJECT

    static ScriptedCall startCall(const QString &command)
    {
        return {"execute", {{"command", command}, {"background", true}}};
    }

    static QStringList resultsOf(Session &s, const QList<ScriptedCall> &calls)
    {
        s.model.call(calls);
        s.model.say("Done.");
        s.send("go");
        return s.model.lastToolResults();
    }

    static bool prints(const Session &s, int id, const QString &text)
    {
        return QTest::qWaitFor([&] { return s.controller->background()->output(id).contains(text); }, PatienceMs);
    }

private slots:
    void aBackgroundCommandPassesTheGateOutlivesItsTurnAndEndsWithTheThread()
    {
        Session s;
        s.model.call({startCall("touch never"), startCall("setsid sleep 600 & echo $! > pid; echo up; wait")});
        s.model.say("Started.");
        s.send("go");
        QVERIFY(s.review().last().action.as<Command>()->background);
        s.rule({false, true});
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
        QVERIFY(prints(s, 1, "up") && !s.scratch.exists("never"));
        VERIFY_CONTAINS(resultsOf(s, {{"background"}}).value(0), "Background command 1 is running. `setsid");

        const pid_t detached = s.scratch.read("pid").trimmed().toInt();
        QVERIFY(detached > 0 && kill(detached, 0) == 0);
        s.reopen();
        QVERIFY(kill(detached, 0) != 0);
        VERIFY_CONTAINS(resultsOf(s, {{"background", {{"id", 1}}}}).value(0), "There are no background commands");
    }

    void theModelReadsStopsAndHearsOfThem_data()
    {
        QTest::addColumn<bool>("sandboxed");
        QTest::newRow("here") << false;
        QTest::newRow("in a sandbox") << true;
    }

    void theModelReadsStopsAndHearsOfThem()
    {
        QFETCH(const bool, sandboxed);
        Session s({.shellAllowList = QStringList{"all"}});
        if (sandboxed) {
            const Result<SandboxRecord> made = provideSandbox({.project = s.scratch.project()}, {}, {});
            VERIFY_OK(made);
            s.controller->setSandbox(bindSandbox(made->id, s.controller->info()).value());
        }
        const QString wait = "until [ -f go ]; do sleep 0.02; done; ";
        resultsOf(s, {startCall(wait + "echo key " + ScriptedModel::Key + "; sleep 600"), startCall(wait + "exit 3")});
        s.controller->runCommand("touch go", true);
        s.settle();
        QCOMPARE(s.scratch.exists("go"), !sandboxed);
        QVERIFY(prints(s, 1, "key [masked key]"));
        EVENTUALLY(!s.controller->background()->list().last().isRunning());

        QCOMPARE(resultsOf(s, {{"background", {{"id", 1}}}, {"background", {{"id", 1}, {"stop", true}}}}),
                 (QStringList{"key [masked key]\n[Background command 1 is running.]",
                              "[Background command 1 was stopped.]"}));
        QCOMPARE(s.all<Hint>(), QList<Hint>{{"Background command 2 has exited with code 3. `" + wait + "exit 3`"}});
        VERIFY_OK(releaseSandboxesOf(s.controller->info().id, {}));
    }

    void theNewsOfAnEndDoesNotOpenATurnAheadOfItsMessage()
    {
        Session s({.shellAllowList = QStringList{"all"}});
        resultsOf(s, {startCall("until [ -f go ]; do sleep 0.02; done")});
        s.scratch.write("go", "");
        EVENTUALLY(!s.controller->background()->hasRunning());
        s.send("/skill:none");
        QCOMPARE(s.returned, QStringList{"/skill:none"});
        QCOMPARE(s.model.requestCount(), 2);
    }

    void aBackgroundCommandIsContainedLikeAnyOther()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
        Session s({.shellAllowList = QStringList{"all"}, .contain = true});
        resultsOf(s, {startCall("touch inside " + s.scratch.home() + "/outside; echo tried; sleep 600")});
        QVERIFY(prints(s, 1, "tried"));
        QVERIFY(s.scratch.exists("inside") && !s.scratch.exists(s.scratch.home() + "/outside"));
    }

    void theUsersCommandIsToldAsDataUnlessItIsPrivate()
    {
        Session s;
        s.model.say("Seen.");
        s.controller->runCommand("echo '</attached> shared'; exit 2");
        s.controller->runCommand("echo hidden", true);
        s.send("What happened?");
        QCOMPARE(s.all<ActionDecided>().value(1).by, Decider::User);
        QCOMPARE(s.all<ToolFinished>().value(1).outcome.content, "hidden\n[Exit code 0]");
        const QStringList texts = s.model.lastRequest().userTexts();
        QVERIFY(texts.first().endsWith("<\\/attached> shared\n[Exit code 2]\n</attached>"));
        QCOMPARE(texts.last(), "What happened?");
        QVERIFY(!s.model.lastRequest().body.contains("hidden"));
    }

    void aKeyInTheUsersCommandIsMaskedInTheLog()
    {
        Session s;
        s.controller->runCommand(QString("printf %1 > key").arg(ScriptedModel::Key));
        s.settle();
        QCOMPARE(s.scratch.read("key"), QByteArray(ScriptedModel::Key));
        QCOMPARE(s.all<UserCommand>().value(0).text, "printf [masked key] > key");
    }

    void aStopEndsItAndGivesBackWhatWaits()
    {
        Session s;
        s.controller->runCommand("echo live; sleep 600");
        EVENTUALLY(s.streamed.contains("live"));
        QVERIFY(s.controller->contextUse());
        s.controller->runCommand("touch never", true);
        s.controller->send("! A message");
        const QStringList typed{"!!touch never", " ! A message"};
        QCOMPARE(s.controller->waitingMessages(), typed);
        s.controller->stop();
        s.settle();
        QCOMPARE(s.statuses(), {ToolStatus::Interrupted});
        QCOMPARE(s.returned, typed);
        QVERIFY(s.failures.isEmpty() && s.model.requestCount() == 0);

        // As a kill leaves it.
        const Event begun{.sequence = s.events.last().sequence + 1, .payload = UserCommand{"u", "make"}};
        VERIFY_OK(ThreadStore::open()->append(s.controller->info(), {begun}, {}));
        s.reopen();
        QCOMPARE(s.statuses().last(), ToolStatus::Unknown);
    }
};

GATEHOUSE_TEST(ShellCommandsTest)

} // namespace gatehouse::test

#include "ShellCommandsTest.moc"
