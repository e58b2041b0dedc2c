#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class PolicyCommandTest : public QObject {
    Q_OBJECT

    static Result<> saveSomeRules()
    {
        return withStore([](ThreadStore &store) {
            return storeRules(store, {{.pattern = "make"}, {.stance = Rule::Stance::Deny, .pattern = "touch"}});
        });
    }

private slots:
    void explainsAVerdict_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *mode, const char *tool, const Json &arguments, const char *expected) {
            QTest::addRow("%s, %s", mode, expected) << mode << tool << QString(dumpJson(arguments)) << expected;
        };
        row("manual", "read_file", {{"file_path", "a.py"}}, "allow: never gated");
        row("manual", "read_file", {{"file_path", ".env"}}, "ask: secret file");
        row("manual", "write_file", {{"file_path", "b.py"}, {"content", "x"}}, "ask: Manual");
        row("auto", "write_file", {{"file_path", "b.py"}, {"content", "x"}}, "allow: Auto (routine edit)");
        row("auto", "write_file", {{"file_path", "AGENTS.md"}, {"content", "x"}}, "ask: protected path");
        row("auto", "execute", {{"command", "pytest"}}, "classify: Auto");
        row("manual", "execute", {{"command", "ls -l"}}, "allow: -S ls");
        row("manual", "execute", {{"command", "make all"}}, "allow: always allow make");
        row("headless", "execute", {{"command", "make all"}}, "deny: not in -S");
        row("auto", "execute", {{"command", "ls && touch m"}}, "deny: deny commands that start with “touch”");
        row("headless", "fetch_url", {{"url", "https://docs.invalid/"}}, "deny: not in --allow-web");
    }

    void explainsAVerdict()
    {
        QFETCH(const QString, mode);
        QFETCH(const QString, tool);
        QFETCH(const QString, arguments);
        const ProgramFixture f;
        f.scratch.write("a.py", "1\n");
        f.scratch.write(".env", "KEY=1\n");
        VERIFY_OK(saveSomeRules());
        const Ended ended =
            f.run({"policy", "explain", "--json", "--mode", mode, "--tool", tool, "--args", arguments, "-S", "ls"});
        VERIFY_EXIT(ended, 0);
        const Json data = memberOf(ended.result(), "data");
        QTEST(QString(textOf(data, "verdict") + ": " + textOf(data, "rule")), "expected");
        QVERIFY(!f.scratch.exists("b.py") && !f.scratch.exists("m"));
    }

    void refusesWhatIsNoCall()
    {
        const ProgramFixture f;
        const QMap<QString, QString> lines{{"--mode manul --tool ls", "manual"},
                                           {"--tool exceute", "execute"},
                                           {"--tool execute --args {", "JSON"},
                                           {"--tool ls --allow-web https://docs.invalid/", "is not a host"},
                                           {"--mode auto", "--tool"}};
        for (const auto &[line, advice] : lines.asKeyValueRange()) {
            const Ended ended = f.run(QStringList{"policy", "explain"} + line.split(' '));
            VERIFY_EXIT(ended, 2);
            VERIFY_CONTAINS(ended.err, advice);
        }
    }

    void aDenyRuleOutranksTheFlagsOfAHeadlessRun()
    {
        ProgramFixture f;
        VERIFY_OK(saveSomeRules());
        f.model.call({commandCall("touch m"), commandCall("x=touch; $x m"), commandCall("echo fine")});
        f.model.say("Done.");
        QCOMPARE(f.run({"-S", "all", "-n", "go"}).code, 0);
        QCOMPARE(f.storedCallStatuses(f.newestThread()), QStringList({"refused", "refused", "done"}));
        QVERIFY(!f.scratch.exists("m"));
    }
};

GATEHOUSE_TEST(PolicyCommandTest)

} // namespace gatehouse::test

#include "PolicyCommandTest.moc"
