#include "tests/gui/goal/GoalDriver.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>

namespace gatehouse::test {

/// The panel as an editor, and the commands that feed it.
class GoalEditorTest : public QObject {
    Q_OBJECT

    static bool chooseFromGoalMenu(const GoalDriver &app, const QString &text)
    {
        return app.click("goalMenu") && app.chooseFromMenu("goalMenuItems", text);
    }

private slots:
    void everythingCanBeDoneByKeyboard()
    {
        GoalDriver app;
        app.propose({{"One", "true"}, {"Two", "true"}});
        QVERIFY(app.start());
        app.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(app.namelessControls(), QStringList());
        app.send("Ship it");
        QVERIFY(app.restsAs("Draft"));
        QCOMPARE(app.focusName(), "criterion");

        app.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(app.criteria(), QStringList({"Two", "One"}));
        app.press(Qt::Key_Delete);
        QCOMPARE(app.criteria(), {"Two"});
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.criteria(), QStringList({"One", "Two"}));
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        app.press(Qt::Key_Return);
        app.retype("A slip");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.criteria(), QStringList({"Two", "One"}));

        QVERIFY(app.tabTo("addCriterion"));
        app.press(Qt::Key_Return);
        app.type("Three\techo t\t\t");
        QCOMPARE(app.focusName(), "timeoutField");
        app.send("7");
        app.press(Qt::Key_Space);
        QCOMPARE(app.textOf("criterionHistory"), "Times out after 7 seconds");

        app.model.say("Nothing to do.");
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.restsAs("Complete"));
        QCOMPARE(app.criteria(), QStringList({"Two", "One", "Three"}));
        QVERIFY(app.tabTo("runChecks"));
        app.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!app.sees("goalPanel"));
        QCOMPARE(app.focusName(), "composerText");
    }

    void aTimeoutPastAWeekCannotBeTyped()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"One", "true"}}));
        app.pressOn(0, Qt::Key_Return);
        QVERIFY(app.fillIn("timeoutField", "604800"));
        app.retype("604801");
        QCOMPARE(app.textOf("timeoutField"), "60480");
    }

    void anEditedObjectiveKeepsItsLines()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"One", "true"}}));
        QVERIFY(chooseFromGoalMenu(app, "Edit the objective") && app.fillIn("editedObjective", "First"));
        app.press(Qt::Key_Return, Qt::ShiftModifier);
        app.send("Second");
        EVENTUALLY(!app.sees("editedObjective"));
        QVERIFY(chooseFromGoalMenu(app, "Edit the objective"));
        EVENTUALLY_EQUAL(app.textOf("editedObjective"), "First\nSecond");
    }

    void settingHalfOfTheGraderKeepsTheOtherHalfOfTheSettings_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("grader");
        QTest::addColumn<QString>("limit");
        QTest::newRow("limit") << "/rubric max-iterations 5" << "Grader: a" << "Limit: 5";
        QTest::newRow("model") << "/rubric model openai:b" << "Grader: b" << "Limit: 7";
    }

    void settingHalfOfTheGraderKeepsTheOtherHalfOfTheSettings()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, grader);
        QFETCH(const QString, limit);
        GoalDriver app;
        app.scratch.configure("models.default = 'openai:scripted'\ngoals.grader_model = 'openai:a'\n"
                              "goals.max_iterations = 7\n");
        QVERIFY(app.startWithDraft({{"One", "true"}}));
        app.send(command);
        EVENTUALLY(app.textOf("graderModel") == grader && app.textOf("iterationLimit") == limit);
        app.model.say("Nothing to do.");
        QVERIFY(app.click("acceptCriteria") && app.restsAs("Complete"));
        QCOMPARE(app.textOf("graderModel"), grader);
        QCOMPARE(app.textOf("iterationLimit"), limit);
    }

    void rewindingWorkOnTheGoalReturnsNoMessage()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"A exists", "test -f a.txt"}}));
        app.model.call({{"write_file", {{"file_path", "a.txt"}, {"content", "a"}}}});
        app.model.say("Written.");
        QVERIFY(app.click("acceptCriteria") && app.click("approve") && app.restsAs("Complete"));
        QVERIFY(app.click("showChanges") && app.click("rewindToTurn") && app.click("confirmRewind"));
        EVENTUALLY(!app.scratch.exists("a.txt") && !app.sees("rewindDialog"));
        QVERIFY(app.click("showConversation"));
        QCOMPARE(app.draft(), "");
    }

    void aTryShowsLiveOutputAndWarnsOfACheckThatAlreadyPasses()
    {
        GoalDriver app;
        QVERIFY(
            app.startWithDraft({{"It runs", "echo started; until test -f go; do sleep 0.05; done"}, {"Good quality"}}));
        VERIFY_CONTAINS(app.textsOf("criterionWarning").join(""), "Nobody could observe");
        app.pressOn(0, Qt::Key_T);
        EVENTUALLY_EQUAL(app.textsOf("checkOutput"), QStringList({"started"}));
        QCOMPARE(app.textOf("checkOutcome"), "running…");
        app.scratch.write("go", "");
        EVENTUALLY_EQUAL(app.textOf("checkOutcome"), QString("tried: passed"));
        VERIFY_CONTAINS(app.textsOf("criterionWarning").first(), "before any work");
    }

    void theGistOfOutputHasNoRulesAndItsDetailsAreExact()
    {
        GoalDriver app;
        const QString output = "======== FAILURES ========\n\n'=====' != 'a  b'          [100%]\n--------\n1 failed";
        app.scratch.write("output", output.toUtf8());
        QVERIFY(app.startWithDraft({{"It passes", "cat output; false"}}));
        app.pressOn(0, Qt::Key_T);
        EVENTUALLY_EQUAL(app.textOf("checkOutcome"), QString("tried: exit 1"));
        QCOMPARE(app.textsOf("checkOutput"), {"FAILURES\n'=====' != 'a  b' [100%]\n1 failed"});
        app.pressOn(0, Qt::Key_Space);
        QCOMPARE(app.textsOf("checkOutput"), {output});
    }

    void aFormThatOpensIsScrolledWhollyIntoView()
    {
        GoalDriver app;
        Criteria many;
        for (int number = 0; number < 14; ++number)
            many.append({QString("Case %1 holds").arg(number), "true"});
        QVERIFY(app.startWithDraft(many));
        app.pressOn(13, Qt::Key_Return);
        const QWidget *form = app.find("criterionForm");
        EVENTUALLY(form->height() >= form->sizeHint().height() && form->visibleRegion() == QRegion(form->rect()));
    }

    void aReviewDoesNotTakeTheKeyboardFromACriterion()
    {
        GoalDriver app;
        QVERIFY(app.startWithUnmetGoal({{"A exists", "test -f a.txt"}}));
        app.model.call({{"write_file", {{"file_path", "a.txt"}, {"content", "a"}}}});
        app.pressOn(0, Qt::Key_Return);
        app.find<QPushButton>("continueGoal")->click();
        EVENTUALLY(app.sees("reviewCard"));
        QVERIFY(!app.sees("reviewDialog"));
        app.send(" too");
        QCOMPARE(app.criteria(), {"A exists too"});
        EVENTUALLY(app.sees("reviewDialog"));
    }

    void aCommandIsShownWholeWithWhatIsInvisible()
    {
        GoalDriver app;
        const QString command = "echo " + QString(400, u'x') + QChar(0x202E) + "\necho end";
        QVERIFY(app.startWithDraft({{"<b>Plain</b>", command}}));
        QCOMPARE(app.textsOf("checkCommand"), {QString(command).replace(QChar(0x202E), "<U+202E>")});
        const QWidget *box = app.find("checkCommand");
        EVENTUALLY(box->height() >= box->heightForWidth(box->width()));
        QVERIFY(box->width() < app.find("goalPanel")->width());
    }

    void protectedFilesAreCompletedAndAFailedApplyLosesNothing()
    {
        GoalDriver app;
        app.scratch.write("tests/one.sh", "false");
        QVERIFY(app.startWithUnmetGoal({{"It passes", "sh tests/one.sh"}}));
        app.pressOn(0, Qt::Key_Return);
        QVERIFY(app.fillIn("protectField", "tset/**"));
        QVERIFY(app.click("acceptCriteria"));
        EVENTUALLY_CONTAINS(app.textOf("goalBanner"), "tset/**");
        QCOMPARE(app.textOf("protection"), "tset/** protected");

        app.pressOn(0, Qt::Key_Return);
        QVERIFY(app.fillIn("protectField", "tes"));
        QCompleter *completer = app.find<QLineEdit>("protectField")->completer();
        EVENTUALLY_EQUAL(completer->currentCompletion(), QString("tests/**"));
        QTest::keyClick(completer->popup(), Qt::Key_Down);
        QTest::keyClick(completer->popup(), Qt::Key_Return);
        QCOMPARE(app.textOf("protectField"), "tests/**");
        QVERIFY(app.click("acceptCriteria"));
        QVERIFY(app.finishesWith("Criteria changed"));
        QCOMPARE(app.textOf("protection"), "tests/** protected");
    }

    void aRubricFromAFileGradesEveryTurn()
    {
        GoalDriver app;
        app.scratch.write("my rubric.md", "\xEF\xBB\xBF# Done\r\n1. It holds\r\n   check: true\r\n");
        QVERIFY(app.startWide());
        app.send("/rubric file my rubric.md");
        QVERIFY(app.restsAs("Active"));
        QCOMPARE(app.criteria(), {"It holds"});
        app.model.say("Hi.");
        app.send("Hello");
        QVERIFY(app.restsAs("Satisfied"));
        app.send("/rubric clear");
        EVENTUALLY(app.sees("goalStart"));
    }

    void aRubricForOneTurnKeepsItsResultAfterwards()
    {
        GoalDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("showGoalPanel"));
        QVERIFY(app.click("writeRubric"));
        app.send("It holds\ttrue");
        QVERIFY(app.click("acceptForOneTurn"));
        QVERIFY(app.restsAs("Active"));
        QCOMPARE(app.textOf("goalObjective"), "Rubric for one turn");
        app.model.say("Hi.");
        QVERIFY(app.fillIn("composerText", "Hello"));
        app.press(Qt::Key_Return);
        QVERIFY(app.restsAs("Ended"));
        QCOMPARE(app.statuses(), {"met"});
    }

    void aRubricForOneTurnCanComeFromAFile()
    {
        GoalDriver app;
        app.scratch.write("my rubric.md", "- It holds\n");
        QVERIFY(app.startWide());
        app.send("/rubric next rubric.md");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "write @rubric.md");
        QVERIFY(app.fillIn("composerText", "/rubric next @\"my rubric.md\" "));
        app.press(Qt::Key_Return);
        QVERIFY(app.restsAs("Active"));
        QCOMPARE(app.criteria(), {"It holds"});
        QCOMPARE(app.textOf("goalObjective"), "Rubric for one turn");
    }

    void aBadRubricNamesItsLineAndKeepsTheText()
    {
        GoalDriver app;
        QVERIFY(app.start());
        app.type("/rubric set - It holds");
        app.press(Qt::Key_Return, Qt::ShiftModifier);
        app.send("  chek: true");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "line 2");
        QCOMPARE(app.draft(), "/rubric set - It holds\n  chek: true");
        QVERIFY(!app.sees("goalPanel"));
    }

    void criteriaAreExportedAndImported()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"It holds", "true"}}));
        QVERIFY(chooseFromGoalMenu(app, "Export"));
        QVERIFY(app.chooseFile("out.md"));
        EVENTUALLY(app.scratch.exists("out.md"));
        QCOMPARE(app.scratch.read("out.md"), "- It holds\n  check: true\n");

        app.scratch.write("empty.md", "");
        QVERIFY(chooseFromGoalMenu(app, "Import"));
        QVERIFY(app.chooseFile("empty.md"));
        EVENTUALLY_CONTAINS(app.textOf("goalBanner"), "empty.md");
        app.scratch.write("in.md", "- One\n- Two\n");
        QVERIFY(chooseFromGoalMenu(app, "Import"));
        QVERIFY(app.chooseFile("in.md"));
        EVENTUALLY_EQUAL(app.criteria(), QStringList({"One", "Two"}));
        QVERIFY(app.click("undoCriteria"));
        QCOMPARE(app.criteria(), {"It holds"});
    }

    void theGraderAndTheLimitCanBeSet()
    {
        GoalDriver app;
        app.model.setModels({"scripted", "judge"});
        QVERIFY(app.startWithDraft({{"It holds"}}));
        QVERIFY(app.click("iterationLimit"));
        QVERIFY(app.chooseFromMenu("iterationLimitItems", "10"));
        QVERIFY(app.click("graderModel"));
        QVERIFY(app.chooseFromMenu("graderModelItems", "another"));
        app.send("openai:judge");
        EVENTUALLY_EQUAL(app.textOf("graderModel"), QString("Grader: judge"));
        QVERIFY(app.restart());
        EVENTUALLY_EQUAL(app.textOf("graderModel"), QString("Grader: judge"));
        QCOMPARE(app.textOf("iterationLimit"), "Limit: 10");
    }

    void thePanelIsBuiltWhenWantedAndGivesWayInANarrowWindow()
    {
        GoalDriver app;
        QVERIFY(app.start());
        QVERIFY(app.window().findChild<QWidget *>("goalPanel") == nullptr);
        app.window().resize(1300, 800);
        QVERIFY(app.click("showGoalPanel"));
        EVENTUALLY(app.sees("goalPanel") && app.sees("threadList"));
        app.window().resize(1024, 640);
        EVENTUALLY(!app.sees("goalPanel") && app.sees("threadList"));
        app.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(app.sees("goalPanel") && !app.sees("threadList"));
        app.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(!app.sees("goalPanel") && app.sees("threadList"));
    }
};

GATEHOUSE_TEST(GoalEditorTest)

} // namespace gatehouse::test

#include "GoalEditorTest.moc"
