#include "tests/e2e/ProgramFixture.h"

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
        QTRY_VERIFY(program->out().contains("Half an ans"));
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
        QTRY_VERIFY_WITH_TIMEOUT(program.err().contains("Waiting"), 20'000);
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
        QTRY_COMPARE(f.model.requestCount(), 1);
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
        ProgramFixture f;
        const Channel pipe(Channel::Kind::OutputPipe);
        f.setup.streams[STDOUT_FILENO] = pipe.theirs();
        f.model.say(QString("word ").repeated(40'000));
        const Ended ended = f.run({"--timeout", "2", "-n", "hi"});
        VERIFY_EXIT(ended, 124);
        VERIFY_CONTAINS(ended.err, "may be incomplete");
    }

    void noDescendantOutlivesTheRun_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<int>("code");
        QTest::newRow("TERM") << SIGTERM << 143;
        QTest::newRow("KILL") << SIGKILL << -1;
        QTest::newRow("--timeout") << 0 << 124;
    }

    void noDescendantOutlivesTheRun()
    {
        QFETCH(const int, number);
        ProgramFixture f;
        f.model.call({sleepers()});
        const auto program = f.start({"-S", "all", "--timeout", number == 0 ? "4" : "60", "-n", "go"});
        QTRY_COMPARE(livingSleepers(f), 3);
        program->sendSignal(number);
        const Ended ended = program->finish();
        QTEST(ended.code, "code");
        QCOMPARE(ended.err.contains("stopped while running"), number != SIGKILL);
        QTRY_COMPARE(livingSleepers(f), 0);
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
        QTRY_COMPARE(f.scratch.read("ran"), "1\n2\n");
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
