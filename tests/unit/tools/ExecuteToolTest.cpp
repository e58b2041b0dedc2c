#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QTest>

namespace gatehouse::test {

class ExecuteToolTest : public QObject {
    Q_OBJECT

private slots:
    void preparingRunsNothing()
    {
        const ToolBench bench;
        const auto command = effectOf<Command>(bench.prepare("execute", {{"command", "touch m"}}));
        QVERIFY(command == (Command{.text = "touch m", .folder = bench.project(), .timeoutSeconds = 600}));
        QVERIFY(!bench.exists("m"));
    }

    void aCommandThatFailsIsStillDone()
    {
        const ToolOutcome outcome = ToolBench().call("execute", {{"command", R"(printf '\326\320\316\304'; exit 2)"}});
        QCOMPARE(outcome.status, ToolStatus::Done);
        QCOMPARE(outcome.content, "中文\n[Exit code 2]");
        QCOMPARE(outcome.summary.exitCode, 2);
    }

    void aTimeoutAndAStopAreToldApart()
    {
        ToolBench bench;
        for (const int limit : GrowingLimits) {
            const ToolOutcome late = bench.call("execute", {{"command", "echo a; sleep 300"}, {"timeout", limit}});
            QVERIFY(late.status == ToolStatus::Interrupted && late.summary.timedOut && !late.summary.exitCode);
            if (!late.content.startsWith("a\n") && !isLongest(limit))
                continue;
            QCOMPARE(late.content, QString("a\n[The command timed out after %1 s and was ended.]").arg(limit));
            break;
        }

        bench.showOutput = [&bench](const QString &) { bench.stop.request_stop(); };
        const ToolOutcome stopped = bench.call("execute", {{"command", "echo a; sleep 300"}});
        QVERIFY(stopped.status == ToolStatus::Interrupted && !stopped.summary.timedOut);
        QCOMPARE(stopped.content, "a\n[The command was stopped before it finished.]");
    }
};

GATEHOUSE_TEST(ExecuteToolTest)

} // namespace gatehouse::test

#include "ExecuteToolTest.moc"
