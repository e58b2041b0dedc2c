#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>

namespace gatehouse::test {

class RulesPagesTest : public QObject {
    Q_OBJECT

    static ScriptedCall running(const QString &command) { return {"execute", {{"command", command}}}; }

private slots:
    void alwaysAllowSavesTheRuleThatItShows()
    {
        WindowDriver app;
        app.model.call({running("touch a"), running("touch b"), running("mkdir c")});
        app.model.call({running("touch d")});
        app.model.say("All made.");
        QVERIFY(app.start());
        app.send("Make them");
        QVERIFY(app.click("always"));
        QVERIFY(app.chooseFromMenu("ruleMenu", "In this project: commands that start with “touch”"));
        QVERIFY(!app.scratch.exists("a"));
        QVERIFY(app.click("reject"));
        QVERIFY(app.finishesWith("All made."));
        QVERIFY(app.scratch.exists("a") && app.scratch.exists("b") && !app.scratch.exists("c") &&
                app.scratch.exists("d"));
        VERIFY_CONTAINS(app.transcript(), "always allow touch");

        QVERIFY(app.click("rules"));
        EVENTUALLY_CONTAINS(app.rowsOf("ruleTable").join('\n'), "Allow | commands that start with “touch”");
        QCOMPARE(app.namelessControls().join(", "), "");
        QVERIFY(app.click("removeRule"));
        EVENTUALLY(app.sees("noRules"));
        app.press(Qt::Key_Escape);
        app.model.call({running("touch e")});
        app.send("One more");
        EVENTUALLY(app.sees("reviewDialog"));
    }

    void aDenyRuleIsAddedEditedAndSeenAmongTheDecisions()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("rules") && app.click("addRule"));
        QVERIFY(app.fillIn("rulePattern", "touch *") && app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.textOf("formBanner"), "without wildcards");
        QVERIFY(app.fillIn("rulePattern", "tuoch") && app.click("formConfirm"));
        EVENTUALLY(!app.sees("ruleEditor"));
        QVERIFY(app.click("editRule") && app.fillIn("rulePattern", "touch") && app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.rowsOf("ruleTable").join('\n'), "Deny | commands that start with “touch”");
        QCOMPARE(app.rowsOf("ruleTable").size(), 1);

        app.model.call({{"write_file", {{"file_path", "a.txt"}, {"content", "one\n"}}}, running("touch m")});
        app.model.say("Half done.");
        QVERIFY(app.click("newThread"));
        app.send("Try both");
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Half done."));
        QVERIFY(!app.scratch.exists("m"));

        QVERIFY(app.click("decisions"));
        EVENTUALLY_EQUAL(app.rowsOf("decisionTable").size(), 2);
        VERIFY_CONTAINS(app.rowsOf("decisionTable").last(),
                        "touch m | Refused | A rule | deny commands that start with “touch” | Try both");
        QCOMPARE(app.namelessControls().join(", "), "");
        app.find<QComboBox>("decisionOutcome")->setCurrentText("Allowed");
        EVENTUALLY_EQUAL(app.rowsOf("decisionTable").size(), 1);
        VERIFY_CONTAINS(app.rowsOf("decisionTable").first(), "a.txt | Allowed | You");

        QVERIFY(app.click("exportDecisions"));
        QVERIFY(app.choosePath(app.scratch.path("decisions.jsonl")));
        EVENTUALLY_CONTAINS(app.textOf("decisionsBanner"), "Wrote 1 decision");
        VERIFY_CONTAINS(app.scratch.read("decisions.jsonl"), "a.txt");
        QVERIFY(app.click("openDecision"));
        EVENTUALLY(app.sees("actionViewer"));
    }
};

GATEHOUSE_TEST(RulesPagesTest)

} // namespace gatehouse::test

#include "RulesPagesTest.moc"
