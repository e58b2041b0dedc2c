#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Hooks.h"

namespace gatehouse::test {

class HooksRunTest : public QObject {
    Q_OBJECT

    static Ended writeFile(ProgramFixture &f, const QString &name, const QStringList &flags = {})
    {
        f.model.call({writeCall(name, "x")});
        f.model.say("ok");
        return f.run(flags + QStringList{"-n", "go"});
    }

private slots:
    void aProjectsHooksNeedTheFlagOrTrust()
    {
        ProgramFixture f;
        f.scratch.write(".deepagents/hooks.json",
                        hooksJson({{"PreToolUse", "", deciding("ask"), {{"statusMessage", "Checking it"}}},
                                   {"SessionEnd", "", "touch ended"}}));
        VERIFY_CONTAINS(writeFile(f, "a", {"-q"}).err, "--trust-project-hooks");
        QVERIFY(f.scratch.exists("a") && !f.scratch.exists("ended"));

        const Ended flagged = writeFile(f, "b", {"--trust-project-hooks"});
        VERIFY_EXIT(flagged, 0);
        VERIFY_CONTAINS(flagged.err, "Checking it");
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "headless");
        QVERIFY(!f.scratch.exists("b") && f.scratch.exists("ended"));

        const auto standing = [&f] { return textOf(f.run({"hooks", "--json"}).result()["data"]["files"][0], "trust"); };
        const QString fingerprint = textOf(f.run({"hooks", "trust", "--json"}).result()["data"], "fingerprint");
        QCOMPARE(f.run({"hooks", "trust", "0123"}).code, 1);
        QCOMPARE(standing(), "new");
        QCOMPARE(f.run({"hooks", "trust", fingerprint}).code, 0);
        writeFile(f, "c");
        QVERIFY(!f.scratch.exists("c"));
        VERIFY_CONTAINS(f.run({"hooks", "runs"}).out, "Asked");
        QCOMPARE(f.run({"hooks", "revoke"}).code, 0);
        QCOMPARE(standing(), "declined");
    }

    void aBlockedPromptExits4()
    {
        const ProgramFixture f;
        f.scratch.write(f.scratch.home() + "/.deepagents/hooks.json",
                        hooksJson({{"UserPromptSubmit", "", "echo not today >&2; exit 2"}}));
        const Ended ended = f.run({"--json", "-n", "go"});
        VERIFY_EXIT(ended, 4);
        QCOMPARE(textOf(ended.result(), "status"), "blocked");
        VERIFY_CONTAINS(ended.err, "not today");
        QCOMPARE(f.model.requestCount(), 0);
    }

    void aBrokenFileIsNamedAndItsGuardsStayShut()
    {
        ProgramFixture f;
        const QString path = f.scratch.home() + "/.deepagents/hooks.json";
        f.scratch.write(path, "{\"hooks\": {\n\"PreToolUse\" []}}");
        VERIFY_CONTAINS(writeFile(f, "a").err, "hooks.json:2:");
        QVERIFY(!f.scratch.exists("a"));
        VERIFY_CONTAINS(f.run({"doctor"}).out, "hooks.json:2:");
        f.scratch.write(path, "{\"hooks\": {\n\"Stop\" []}}");
        VERIFY_CONTAINS(writeFile(f, "a").err, "hooks.json:2:");
        QVERIFY(f.scratch.exists("a"));
    }
};

GATEHOUSE_TEST(HooksRunTest)

} // namespace gatehouse::test

#include "HooksRunTest.moc"
