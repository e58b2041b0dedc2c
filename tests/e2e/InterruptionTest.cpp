#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <csignal>
#include <unistd.h>

namespace gatehouse::test {

class InterruptionTest : public QObject {
    Q_OBJECT

    /// Starts a pipeline and a detached process, each of which writes down its id and sleeps.
    static ScriptedCall sleepers()
    {
        return commandCall("setsid sh -c 'echo $$ >> pids; exec sleep 300' & "
                           "sh -c 'echo $$ >> pids; exec sleep 300' | sh -c 'echo $$ >> pids; exec cat'");
    }

    static qsizetype livingSleepers(const ProgramFixture &f)
    {
        return std::ranges::count_if(f.scratch.read("pids").split('\n'),
                                     [](const QByteArray &pid) { return processIsAlive(pid.toLongLong()); });
    }

private slots:
    void aSignalStopsCleanlyAndKeepsTheText_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("INT") << SIGINT;
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("HUP") << SIGHUP;
        QTest::newRow("QUIT") << SIGQUIT;
    }

    void aSignalStopsCleanlyAndKeepsTheText()
    {
        QFETCH(const int, number);
        ProgramFixture f;
        f.model.hold("Half an ans");
        const auto program = f.start({"--json", "-n", "hi"});
        EVENTUALLY(program->out().contains("Half an ans"));
        program->sendSignal(number);
        const Ended ended = program->finish();
        VERIFY_EXIT(ended, 128 + number);
        QCOMPARE(textOf(ended.result(), "status"), "interrupted");
        QCOMPARE(textOf(ended.result(), "text"), "Half an ans");
    }

    void aSignalEndsTheWaitForInput()
    {
        const ProgramFixture f;
        Program program({"--json"}, f.setup);
        EVENTUALLY(program.err().contains("Waiting"));
        program.sendSignal(SIGINT);
        const Ended ended = program.finish();
        VERIFY_EXIT(ended, 130);
        QCOMPARE(textOf(ended.result(), "status"), "interrupted");
    }

    void nohupIsHonoured()
    {
        ProgramFixture f;
        f.setup.executable = "nohup";
        f.model.hold("Still here.");
        const auto program = f.start({Program::builtExecutable(), "-n", "hi"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        program->sendSignal(SIGHUP);
        program->sendSignal(SIGTERM);
        QCOMPARE(program->finish().code, 128 + SIGTERM);
    }

    void theTimeoutEndsASilentModel()
    {
        ProgramFixture f;
        f.model.hold();
        const Ended ended = f.run({"--json", "--timeout", "1", "-n", "hi"});
        VERIFY_EXIT(ended, 124);
        QCOMPARE(textOf(ended.result(), "status"), "timeout");
        VERIFY_CONTAINS(ended.err, "--timeout");
    }

    void theTimeoutHoldsWhenNobodyDrainsTheOutput()
    {
        for (const int limit : GrowingLimits) {
            ProgramFixture f;
            const Channel pipe(Channel::Kind::OutputPipe);
            f.setup.streams[STDOUT_FILENO] = pipe.theirs();
            f.model.say(QString("word ").repeated(40'000));
            const Ended ended = f.run({"--timeout", QString::number(limit), "-n", "hi"});
            VERIFY_EXIT(ended, 124);
            if (!ended.err.contains("may be incomplete") && !isLongest(limit))
                continue;
            VERIFY_CONTAINS(ended.err, "may be incomplete");
            return;
        }
    }

    void noDescendantOutlivesTheTimeout()
    {
        for (const int limit : GrowingLimits) {
            ProgramFixture f;
            f.model.call({sleepers()});
            const Ended ended = f.run({"-S", "all", "--timeout", QString::number(limit), "-n", "go"});
            VERIFY_EXIT(ended, 124);
            if (f.scratch.read("pids").count('\n') < 3 && !isLongest(limit))
                continue;
            QCOMPARE(f.scratch.read("pids").count('\n'), 3);
            VERIFY_CONTAINS(ended.err, "stopped while running");
            EVENTUALLY_EQUAL(livingSleepers(f), 0);
            return;
        }
    }

    void noDescendantOutlivesTheRun_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<int>("code");
        QTest::newRow("TERM") << SIGTERM << 143;
        QTest::newRow("KILL") << SIGKILL << -1;
    }

    void noDescendantOutlivesTheRun()
    {
        QFETCH(const int, number);
        ProgramFixture f;
        f.model.call({sleepers()});
        const auto program = f.start({"-S", "all", "-n", "go"});
        EVENTUALLY_EQUAL(livingSleepers(f), 3);
        program->sendSignal(number);
        const Ended ended = program->finish();
        QTEST(ended.code, "code");
        QCOMPARE(ended.err.contains("stopped while running"), number != SIGKILL);
        EVENTUALLY_EQUAL(livingSleepers(f), 0);
    }

    void everyCallGetsOneTruthfulResult_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("statuses");
        QTest::newRow("INT") << SIGINT << "done interrupted not_run";
        QTest::newRow("KILL") << SIGKILL << "done unknown not_run";
    }

    void everyCallGetsOneTruthfulResult()
    {
        QFETCH(const int, number);
        ProgramFixture f;
        f.model.call(
            {commandCall("echo 1 >> ran"), commandCall("echo 2 >> ran; sleep 300"), commandCall("echo 3 >> ran")});
        const auto program = f.start({"-S", "all", "-n", "go"});
        EVENTUALLY_EQUAL(f.scratch.read("ran"), "1\n2\n");
        program->sendSignal(number);
        program->finish();

        f.model.say("Picked up.");
        const Ended resumed = f.run({"-r", "-S", "all", "-n", "go on"});
        VERIFY_EXIT(resumed, 0);
        QCOMPARE(resumed.out, "Picked up.\n");
        QCOMPARE(f.model.lastRequest().toolResults().size(), 3);
        QTEST(f.storedCallStatuses(f.newestThread()).join(' '), "statuses");
        QCOMPARE(f.scratch.read("ran"), "1\n2\n");
    }
};

GATEHOUSE_TEST(InterruptionTest)

} // namespace gatehouse::test

#include "InterruptionTest.moc"
