#include "services/extensions/ProjectTrust.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTabBar>

namespace gatehouse::test {

class WindowSkillsTest : public QObject {
    Q_OBJECT

private slots:
    void aSkillIsCompletedUnderAChosenAgentAndANoteReviewed()
    {
        WindowDriver app;
        app.scratch.write(app.scratch.home() + "/.deepagents/ops/skills/ship/SKILL.md",
                          "---\ndescription: d\n---\nSTEPS");
        app.model.say("Shipped.");
        app.model.say("Noted.");
        QVERIFY(app.start());
        app.send("/agents ops");
        EVENTUALLY_EQUAL(app.textOf("agentButton"), "Agent: ops");
        app.type("/skill:s");
        EVENTUALLY_CONTAINS(app.rowsOf("completions").join(' '), "/skill:ship");
        app.press(Qt::Key_Return);
        QCOMPARE(app.draft(), "/skill:ship ");
        app.send("now");
        QVERIFY(app.finishesWith("Shipped."));
        VERIFY_CONTAINS(app.transcript(),
                        "Follow the skill ship, from " + app.scratch.home() + "/.deepagents/ops/skills/ship/SKILL.md.");
        VERIFY_CONTAINS(app.model.lastRequest().body, "STEPS");

        app.send("/remember --user Be brief");
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Noted."));
        QCOMPARE(app.scratch.read(app.scratch.home() + "/.config/gatehouse/ops/AGENTS.md"), "- Be brief\n");
    }

    void theTabsListSkillsAndTrustASubagent()
    {
        WindowDriver app;
        app.scratch.write(".agents/skills/ship/SKILL.md", "---\ndescription: Ships it\n---\nSTEPS");
        app.scratch.write(".agents/skills/bad/SKILL.md", "Broken");
        app.scratch.write(".gatehouse/agents/critic/AGENTS.md", "---\ndescription: d\n---\nFind fault");
        QVERIFY(app.start());
        app.window().runCommand(CommandId::Skills);
        EVENTUALLY_CONTAINS(app.rowsOf("skillsTable").join('\n'), "ship | Ships it | .agents/skills");
        VERIFY_CONTAINS(app.textOf("skillsText"), "STEPS");
        VERIFY_CONTAINS(app.textOf("skillsProblems"), "bad/SKILL.md:1: ");
        QCOMPARE(app.namelessControls().join(", "), "");

        QVERIFY(app.clickTab("extensionTabs", app.find<QTabBar>("extensionTabs")->currentIndex() + 1));
        EVENTUALLY_CONTAINS(app.textOf("agentsText"), "Find fault");
        QVERIFY(app.click("agentsTrust"));
        EVENTUALLY_CONTAINS(app.rowsOf("agentsTable").join('\n'), "Subagent critic | In force");
        QVERIFY(isTrusted(trustablesOf(app.scratch.project()).value(0)));
    }

    void theFirstMessageWaitsForTheStartupCommand()
    {
        WindowDriver app;
        app.model.say("Begun.");
        QVERIFY(app.start());
        app.window().startUp("echo EARLY; sleep 600", [&app] { app.window().send({"go"}); });
        EVENTUALLY_CONTAINS(app.textOf("startupOutput"), "EARLY");
        QCOMPARE(app.model.requestCount(), 0);
        QVERIFY(!app.window().close());
        VERIFY_CONTAINS(app.textOf("promptText"), "Quitting ends the startup command.");
        QVERIFY(app.click("promptCancel"));
        QVERIFY(app.click("startupButton"));
        QVERIFY(app.finishesWith("Begun."));
        VERIFY_CONTAINS(app.textOf("startupState"), "was stopped");
    }
};

GATEHOUSE_TEST(WindowSkillsTest)

} // namespace gatehouse::test

#include "WindowSkillsTest.moc"
