#include "tests/gui/goal/GoalDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/window/ThreadPage.h"

#include <QLabel>
#include <QListView>
#include <QPlainTextEdit>

namespace gatehouse::test {

/// A goal from its draft to its end.
class GoalPanelTest : public QObject {
    Q_OBJECT

    static Criteria twoChecks() { return {{"A exists", "test -f a.txt"}, {"B exists", "test -f b.txt"}}; }

private slots:
    void aDraftIsEditedAcceptedFailedFixedAndCompleted()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"It is documented"}, {"A exists", "cat a.txt"}}));
        QCOMPARE(app.textOf("goalObjective"), "Ship it");
        QCOMPARE(app.textsOf("checkCommand"), {"cat a.txt"});
        VERIFY_CONTAINS(app.textOf("goalNote"), "You approve 1 command");
        app.pressOn(0, Qt::Key_Return);
        app.retype("a.txt greets");
        QCOMPARE(app.namelessControls(), QStringList());
        app.press(Qt::Key_Return);
        app.dragAbove(1, 0);
        QCOMPARE(app.criteria(), QStringList({"A exists", "a.txt greets"}));

        const auto judge = [&app](bool passed, const char *evidence) {
            app.model.call({{"submit_verdict",
                             {{"criteria", Json::array({{{"id", 2}, {"passed", passed}, {"evidence", evidence}}})}}}});
        };
        app.model.say("Done, I think.");
        judge(false, "There is no <b>a.txt</b>");
        app.model.call({{"write_file", {{"file_path", "a.txt"}, {"content", "hello\n"}}}});
        app.model.say("Now it is.");
        judge(true, "a.txt:1 says hello, unlike ../b.txt");
        QVERIFY(app.click("acceptCriteria"));

        EVENTUALLY(app.sees("reviewDialog"));
        QCOMPARE(app.statuses(), QStringList({"unmet", "unmet"}));
        QCOMPARE(app.textOf("goalIteration"), "Iteration 1 of 5");
        QCOMPARE(app.textOf("checkOutcome"), "exit 1");
        VERIFY_CONTAINS(app.textsOf("checkOutput").join(""), "No such file");
        VERIFY_CONTAINS(app.textOf("graderReason"), "&lt;b&gt;");
        QVERIFY(app.click("approve"));

        QVERIFY(app.restsAs("Complete"));
        QCOMPARE(app.textOf("goalScore"), "2 of 2 met");
        EVENTUALLY_EQUAL(app.textOf("graderReason").count("<a "), 1);
        VERIFY_CONTAINS(app.textOf("graderReason"), "href='a.txt'>a.txt:1</a>");
        app.pressOn(0, Qt::Key_Space);
        VERIFY_CONTAINS(app.textOf("criterionHistory"), "Iteration 1: unmet · exit 1\nIteration 2: met · passed");
        VERIFY_CONTAINS(app.transcript(), "Graded: 2 of 2 met · iteration 2 of 5");
        QCOMPARE(app.transcript().count("Ship it"), 1);
        QCOMPARE(app.model.refusals(), QStringList());
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.statusOf("Ship it"), QString("Met"));
    }

    void aDraftIsRevisedInWordsOrCancelled()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft(twoChecks()));
        app.propose({{"C exists", "test -f c.txt"}}, "Ship C");
        QVERIFY(app.click("reviseCriteria"));
        app.send("Only C matters");
        EVENTUALLY_EQUAL(app.criteria(), QStringList({"C exists"}));
        VERIFY_CONTAINS(app.model.lastRequest().userTexts().join(""), "Only C matters");
        QCOMPARE(app.textOf("goalObjective"), "Ship C");
        QVERIFY(app.restsAs("Draft"));
        QVERIFY(app.click("cancelDraft"));
        QVERIFY(app.sees("goalStart"));
        QVERIFY(app.restart());
        app.send("/goal show");
        EVENTUALLY(!app.sees("transcriptPlaceholder"));
        QVERIFY(app.sees("goalStart"));
    }

    void theThreadLeadsToADraftAndEditsAreNotCancelledUnasked()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft(twoChecks()));
        QCOMPARE(app.textOf("draftCardTitle"), "Criteria wait for your review");
        QVERIFY(app.click("closeGoalPanel"));
        QVERIFY(app.click("reviewDraft"));
        QCOMPARE(app.focusName(), "criterion");
        QVERIFY(app.click("reviewDraft"));
        QVERIFY(app.sees("goalPanel"));

        app.pressOn(0, Qt::Key_Delete);
        QVERIFY(app.click("cancelDraft"));
        QCOMPARE(app.criteria(), {"B exists"});
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.sees("goalStart"));
        QVERIFY(!app.sees("draftCard"));
    }

    void aFailedAmendmentKeepsItsWords()
    {
        GoalDriver app;
        QVERIFY(app.startWithUnmetGoal(twoChecks()));
        app.model.fail(400, "No drafts today");
        app.send("/goal amend Only C matters");
        EVENTUALLY_CONTAINS(app.textOf("goalBanner"), "No drafts today");
        QVERIFY(app.click("reviseCriteria"));
        QCOMPARE(app.find<QPlainTextEdit>("feedbackField")->toPlainText(), "Only C matters");

        app.propose({{"C exists", "test -f c.txt"}});
        QVERIFY(app.click("sendFeedback"));
        EVENTUALLY_EQUAL(app.criteria(), QStringList({"C exists"}));
        QVERIFY(app.click("reviseCriteria"));
        QCOMPARE(app.find<QPlainTextEdit>("feedbackField")->toPlainText(), "");
    }

    void draftingCanBeStoppedAndAFailureRetried()
    {
        GoalDriver app;
        app.model.hold();
        QVERIFY(app.start());
        app.send("/goal pause the player when hidden");
        QCOMPARE(app.status(), "Drafting");
        EVENTUALLY(app.model.requestCount() == 1 && app.sees("activity"));
        QVERIFY(app.click("stopDrafting"));
        QVERIFY(app.restsAs("No criteria"));
        QCOMPARE(app.textOf("goalObjective"), "pause the player when hidden");
        QVERIFY(!app.sees("activity"));
        QVERIFY(app.sees("addCriterion"));

        app.model.fail(400, "No drafts today");
        QVERIFY(app.click("continueGoal"));
        EVENTUALLY_CONTAINS(app.textOf("goalBanner"), "No drafts today");
        app.propose(twoChecks());
        QVERIFY(app.click("continueGoal"));
        QVERIFY(app.restsAs("Draft"));
        QVERIFY(!app.sees("goalBanner"));
    }

    void anAmendmentShowsWhatIsAddedChangedAndDropped()
    {
        GoalDriver app;
        QVERIFY(app.startWithUnmetGoal(twoChecks() + Criteria{{"C exists", "test -f c.txt"}}));
        app.propose({{"A exists", "test -f a.txt"}, {"B exists", "test -s b.txt"}, {"D exists", "test -f d.txt"}},
                    "Ship more");
        QVERIFY(app.click("reviseCriteria"));
        app.send("D instead of C");
        EVENTUALLY_CONTAINS(app.textOf("goalNote"), "1 added, 1 changed, 1 dropped");
        QCOMPARE(app.textsOf("criterionChange"), QStringList({"Changed from", "Added"}));
        VERIFY_CONTAINS(app.textsOf("formerCriterion").join(""), "test -f b.txt");
        VERIFY_CONTAINS(app.textsOf("droppedCriteria").join(""), "C exists");
        QCOMPARE(app.statuses(), QStringList({"unmet", "not graded", "not graded"}));
        QVERIFY(app.click("acceptCriteria"));
        QVERIFY(app.restsAs("Active"));
        QCOMPARE(app.textOf("goalObjective"), "Ship more");
        QVERIFY(!app.sees("criterionChange"));
        QVERIFY(app.sees("retry"));

        for (const char *name : {"a.txt", "b.txt", "d.txt"})
            app.scratch.write(name, "x");
        app.model.say("All there.");
        QVERIFY(app.click("continueGoal"));
        QVERIFY(app.restsAs("Complete"));
    }

    void aPausedGoalGradesNothingUntilItIsResumed()
    {
        GoalDriver app;
        QVERIFY(app.startWithUnmetGoal({{"A exists", "test -f a.txt"}}));
        app.send("/goal pause");
        QVERIFY(app.restsAs("Paused"));
        app.scratch.write("a.txt", "a");
        app.model.say("Just chatting.");
        app.send("Hello");
        QVERIFY(app.finishesWith("Just chatting."));
        QCOMPARE(app.statuses(), {"unmet"});

        app.model.say("Back at it.");
        QCOMPARE(app.textOf("continueGoal"), "Resume");
        QVERIFY(app.click("continueGoal"));
        QVERIFY(app.restsAs("Complete"));
        QCOMPARE(app.transcript().count("resumed"), 1);
    }

    void continueStartsTheCountAfresh()
    {
        GoalDriver app;
        QVERIFY(app.startWithUnmetGoal({{"A exists", "test -f a.txt"}}));
        app.send("/goal max-iterations 9");
        for (int iteration = 0; iteration < 3; ++iteration)
            app.model.say("Nothing again.");
        QVERIFY(app.click("continueGoal"));
        QVERIFY(app.restsAs("Stalled"));
        QCOMPARE(app.textOf("goalIteration"), "Iteration 3 of 9");
        app.scratch.write("a.txt", "a");
        QVERIFY(app.click("runChecks"));
        QVERIFY(app.restsAs("Complete"));
        QVERIFY(!app.sees("retry"));
        QCOMPARE(app.model.refusals(), QStringList());
    }

    void aBlockShowsItsReasonAndClearingAsksFirst()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft(twoChecks()));
        app.model.call({{"update_goal", {{"status", "blocked"}, {"note", "I need a sample"}}}});
        QVERIFY(app.click("acceptCriteria"));
        QVERIFY(app.restsAs("Blocked"));
        VERIFY_CONTAINS(app.textOf("goalExplanation"), "I need a sample");
        VERIFY_CONTAINS(app.transcript(), "Reported a blocker");
        QVERIFY(app.click("clearGoal"));
        QCOMPARE(app.status(), "Blocked");
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.sees("goalStart"));
    }

    void aChangeToAProtectedFileIsMarkedAndATryWaitsForTheReview()
    {
        GoalDriver app;
        app.scratch.write("test.sh", "false\n");
        QVERIFY(app.startWithDraft({{"The test passes", "sh test.sh", {"test.sh"}}}));
        app.model.call({{"edit_file", {{"file_path", "test.sh"}, {"old_string", "false"}, {"new_string", "true"}}}});
        app.model.say("Fixed.");
        QVERIFY(app.click("acceptCriteria"));
        EVENTUALLY(app.sees("reviewDialog"));
        VERIFY_CONTAINS(app.find<QListView>("actions")->model()->index(0, 0).data(Qt::UserRole).toString(),
                        "Protected");
        QVERIFY(app.click("later"));
        app.pressOn(0, Qt::Key_T);
        VERIFY_CONTAINS(app.textOf("goalNote"), "waits for the work under way");
        QVERIFY(app.click("review"));
        QVERIFY(app.click("approve"));
        QVERIFY(app.restsAs("Complete"));
        QVERIFY(!app.sees("goalNote"));
    }

    void aGraderErrorProvesNothing()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"The README names the flag"}}));
        app.model.say("Done.");
        app.model.fail(400, "The grader is away");
        QVERIFY(app.click("acceptCriteria"));
        QVERIFY(app.restsAs("Grader error"));
        VERIFY_CONTAINS(app.textOf("goalExplanation"), "The grader is away");
        QCOMPARE(app.statuses(), {"unverified"});
        QVERIFY(app.click("pauseGoal"));
        QVERIFY(app.restsAs("Paused"));
        VERIFY_CONTAINS(app.textOf("goalExplanation"), "The grader is away");
    }

    void aDraftSurvivesARestartWithWhatWasBeingTyped()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft(twoChecks()));
        app.pressOn(1, Qt::Key_Return);
        app.type(" too");
        QVERIFY(app.restart());
        QVERIFY(app.restsAs("Draft"));
        QCOMPARE(app.criteria(), QStringList({"A exists", "B exists too"}));
        QCOMPARE(app.model.requestCount(), 1);
    }

    void aGoalSurvivesARestartAndSoDoEditsThatAreNotInForce()
    {
        GoalDriver app;
        app.scratch.write("a.txt", "a");
        QVERIFY(app.startWithUnmetGoal(twoChecks()));
        app.pressOn(1, Qt::Key_Delete);
        QVERIFY(app.restart());
        QVERIFY(app.restsAs("Limit reached"));
        VERIFY_CONTAINS(app.textOf("goalNote"), "1 dropped");
        QCOMPARE(app.textOf("iterationLimit"), "Limit: 1");

        app.model.say("Still nothing.");
        QVERIFY(app.click("continueGoal"));
        QVERIFY(app.finishesWith("Still nothing."));
        QCOMPARE(app.status(), "Limit reached");
        QVERIFY(app.click("cancelDraft"));
        QCOMPARE(app.statuses(), QStringList({"met", "unmet"}));
    }

    void tamperingIsKeptOrRestored_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("status");
        QTest::newRow("kept") << "approve" << QByteArray("true\n") << "Complete";
        QTest::newRow("restored") << "reject" << QByteArray("false\n") << "Active";
    }

    void tamperingIsKeptOrRestored()
    {
        QFETCH(const QString, button);
        QFETCH(const QString, status);
        GoalDriver app;
        app.scratch.write("test.sh", "false\n");
        QVERIFY(app.startWithUnmetGoal({{"The test passes", "sh test.sh", {"test.sh"}}}));
        QCOMPARE(app.textOf("protection"), "test.sh unchanged");
        app.scratch.write("test.sh", "true\n");
        QVERIFY(app.click("runChecks"));
        QVERIFY(app.restsAs("Files changed"));
        QCOMPARE(app.statuses(), {"tampered"});

        QVERIFY(app.click("reviewTampering"));
        EVENTUALLY(app.sees("reviewDialog"));
        QCOMPARE(app.find("reviewDialog")->windowTitle(), "1 protected file changed");
        QCOMPARE(app.find("reviewCard")->accessibleName(), "1 protected file changed");
        QCOMPARE(app.textOf("approve"), "Keep change");
        QCOMPARE(app.textOf("reject"), "Restore file");
        QVERIFY(!app.sees("note"));
        QVERIFY(app.click(button));
        QVERIFY(app.restsAs(status));
        QTEST(app.scratch.read("test.sh"), "content");
    }

    void evidenceFromASandboxDoesNotOpenTheFileOnThisComputer()
    {
        QString requested;
        GoalDriver app;
        QVERIFY(app.startWithDraft(twoChecks()));
        auto *page = app.find<ThreadPage>("threadPage");
        page->controller().setSandbox({.name = "gh-fake", .provider = "local", .folder = "/workspace"});
        connect(page, &ThreadPage::commandRequested, page, [&requested](CommandId id, const QString &path) {
            if (id == CommandId::OpenFile)
                requested = path;
        });
        emit app.window().findChild<QLabel *>("graderReason")->linkActivated("src%2Fa.txt");
        QCOMPARE(requested, "src/a.txt");
    }
};

GATEHOUSE_TEST(GoalPanelTest)

} // namespace gatehouse::test

#include "GoalPanelTest.moc"
