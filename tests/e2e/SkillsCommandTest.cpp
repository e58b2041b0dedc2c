#include "tests/e2e/ProgramFixture.h"

namespace gatehouse::test {

class SkillsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aSkillIsCreatedUsedAndDeleted()
    {
        ProgramFixture f;
        QCOMPARE(f.run({"skills", "create", "ship", "--project"}).code, 0);
        QCOMPARE(f.run({"skills", "create", "ship", "--project"}).code, 1);
        QCOMPARE(f.run({"skills", "create", "../x"}).code, 2);
        f.scratch.write(".agents/skills/bad/SKILL.md", "No front matter");
        VERIFY_CONTAINS(f.run({"skills", "list", "--json"}).out, R"("name":"ship")");
        VERIFY_CONTAINS(f.run({"skills", "info", "ship"}).out, "Write the steps here");
        VERIFY_CONTAINS(f.run({"doctor"}).out, "bad/SKILL.md:1: ");

        f.model.say("Shipped.");
        const Ended used = f.run({"-s", "ship", "-n", "now", "--startup-cmd", "echo EARLY $OPENAI_API_KEY.; exit 3"});
        VERIFY_EXIT(used, 0);
        QCOMPARE(used.out, "Shipped.\n");
        VERIFY_CONTAINS(used.err, "EARLY .");
        VERIFY_CONTAINS(used.err, "exited with code 3");
        VERIFY_CONTAINS(f.model.lastRequest().body, "/skill:ship now");
        VERIFY_CONTAINS(f.model.lastRequest().body, "Write the steps here");
        QVERIFY(!f.model.lastRequest().body.contains("EARLY"));

        QCOMPARE(f.run({"skills", "delete", "ship"}).code, 2);
        QCOMPARE(f.run({"skills", "delete", "ship", "-f"}).code, 0);
        QCOMPARE(f.run({"-s", "ship", "-n", "now", "--startup-cmd", "touch ran"}).code, 1);
        QVERIFY(!f.scratch.exists("ran") && !f.scratch.exists(".gatehouse/skills/ship"));
    }

    void aLinkedSkillNeedsATrustedFolderAndThenLoadsInASandboxToo()
    {
        ProgramFixture f;
        const QString shared = f.scratch.home() + "/shared";
        f.scratch.write(shared + "/ship/SKILL.md", "---\ndescription: d\n---\n");
        f.scratch.write(shared + "/ship/notes.txt", "NOTES");
        f.scratch.write(".agents/AGENTS.md", "");
        f.scratch.write("sub/AGENTS.md", "NESTED");
        QVERIFY(QFile::link(shared, f.scratch.path(".agents/skills")));
        VERIFY_CONTAINS(f.run({"skills", "list"}).out, "leads out of the project");
        QCOMPARE(f.run({"skills", "trust", "add", shared}).code, 0);
        f.model.call({{"load_skill", {{"name", "ship"}, {"file", "notes.txt"}}}, writeCall("/workspace/sub/a", "a")});
        f.model.say("Done.");
        const Ended ended = f.run({"--sandbox", "local", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(f.model.lastRequest().toolResults().value(0).text, "NOTES");
        VERIFY_CONTAINS(f.model.lastRequest().body, "NESTED");
        QCOMPARE(f.run({"skills", "trust", "revoke", shared}).code, 0);
        QCOMPARE(f.run({"skills", "info", "ship"}).code, 1);
    }

    void anAgentIsCopiedResumedAndResetWithNothingLost()
    {
        ProgramFixture f;
        f.scratch.write(f.scratch.home() + "/.config/gatehouse/AGENTS.md", "COPIED");
        QCOMPARE(f.run({"agents", "reset", "--agent", "ops", "--target", "agent"}).code, 0);
        VERIFY_CONTAINS(f.run({"agents", "list"}).out, "ops/AGENTS.md");
        const QString thread = f.converse("One", "1", {"-a", "ops"});
        VERIFY_CONTAINS(f.model.lastRequest().system(), "ops/AGENTS.md:\n<conventions>\nCOPIED");
        const QString newer = f.converse("Two", "2");
        QCOMPARE(f.converse("Three", "3", {"-a", "ops", "-r"}), thread);
        QCOMPARE(f.run({"-a", "ops", "-r", newer, "-n", "x"}).code, 1);

        const QString reset = f.run({"agents", "reset", "--agent", "agent"}).out;
        QCOMPARE(f.scratch.read(reset.section("Set aside as ", 1).trimmed()), "COPIED");
        QVERIFY(f.scratch.exists(f.scratch.home() + "/.config/gatehouse/config.toml"));

        f.scratch.write(".gatehouse/agents/critic/AGENTS.md", "---\ndescription: d\n---\nb");
        VERIFY_CONTAINS(f.run({"agents", "show", "--json"}).out, R"("trusted":false)");
        QCOMPARE(f.run({"agents", "trust", "critic"}).code, 0);
        VERIFY_CONTAINS(f.run({"agents", "show", "--json"}).out, R"("trusted":true)");
    }

    void onlyTheUsersOwnDotEnvIsReadAndCommandsGetNoSecretOfIt()
    {
        ProgramFixture f;
        f.scratch.write(f.scratch.home() + "/.deepagents/.env",
                        "GATEHOUSE_SHELL_ALLOW_LIST=all\nOPENAI_API_KEY=wrong\nMY_TOKEN=hunter2\nPLAIN=plain\n");
        f.scratch.write(".env", "OTHER=project\n");
        f.model.requireKey(ScriptedModel::Key);
        f.model.call({commandCall("echo \"[$PLAIN$MY_TOKEN$OTHER]\"")});
        f.model.say("Done.");
        QCOMPARE(f.run({"-n", "go"}).code, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "[plain]");
    }
};

GATEHOUSE_TEST(SkillsCommandTest)

} // namespace gatehouse::test

#include "SkillsCommandTest.moc"
