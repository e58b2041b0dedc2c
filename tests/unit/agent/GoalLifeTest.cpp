#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

/// A goal or a rubric from its draft to its end.
class GoalLifeTest : public QObject {
    Q_OBJECT

    using enum TurnEnded::Reason;

    static Criteria needsFile() { return {{"The file exists", "test -f done"}}; }
    static GoalEvent setStatus(GoalStatus status) { return {GoalStatusChanged{status}}; }

    static ScriptedCall proposal(const QString &objective, const QString &check)
    {
        const Json criterion{{"text", "The file exists"}, {"check", check}, {"protect", "a.txt"}};
        return {"propose_goal", {{"objective", objective}, {"criteria", Json::array({criterion})}}};
    }

private slots:
    void aDraftReadsTheProjectRunsNothingAndSurvivesARestart()
    {
        Session s;
        s.scratch.write("a.txt", "how to test\n");
        s.model.call({readCall("a.txt"), runCall("touch m"), writeCall("n", "x")});
        s.model.call({proposal("In other words", "touch m")});
        s.command(DraftGoal{{"Make the file"}});
        QCOMPARE(s.model.lastRequest().toolNames(), (QStringList{"ls", "read_file", "glob", "grep", "propose_goal"}));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "how to test");
        QVERIFY(!s.scratch.exists("m") && !s.scratch.exists("n"));

        s.reopen();
        QVERIFY(s.controller->goal().draft ==
                (GoalDraft{"Make the file", {{"The file exists", "touch m", {"a.txt"}}}}));
        QCOMPARE(s.controller->info().title, "Make the file");
        QVERIFY(!s.controller->goal().inForce() && !s.controller->goal().hasAcceptedCheck("touch m"));
    }

    void aChangeThatTheWorkerJustMissedSurvivesQuitting()
    {
        Session s;
        s.model.say("Hello.");
        s.send("hello");
        s.controller->command(GoalEvent{GraderConfigured{.maxIterations = 7}});
        QTest::qSleep(300); // the worker ends, and the controller does not hear of it
        s.controller->command(GoalEvent{GraderConfigured{.maxIterations = 9}});
        s.reopen();
        QCOMPARE(s.controller->goal().grader.maxIterations, 9);
    }

    void aTimeoutOfMoreThanAWeekIsNotAccepted()
    {
        Session s;
        const Criterion slow{.text = "Slow", .check = "true", .timeoutSeconds = Criterion::LongestTimeoutSeconds + 1};
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky, .criteria = {slow}});
        VERIFY_CONTAINS(s.failures.value(0).message, "longer than a week");
        QVERIFY(!s.controller->goal().standing);
    }

    void aDrafterThatFailsLosesNoObjective()
    {
        Session s;
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Sure, here is some prose."}; });
        s.command(DraftGoal{{"Make the file"}});
        VERIFY_CONTAINS(s.failures.value(0).message, "propose_goal");
        QVERIFY(s.model.lastRequest().json().contains("tool_choice"));
        QVERIFY(s.controller->goal().draft == GoalDraft{"Make the file"});
    }

    void aGoalIsWorkedOnUntilItsCheckPassesAndThenLeftAlone()
    {
        Session s;
        s.model.say("All done!");
        s.model.call({writeCall("done", "x")});
        s.model.say("Now it is.");
        s.command(
            AcceptCriteria{.objective = "Make the file", .criteria = needsFile() + Criteria{{"Vacuous", "true"}}});
        QVERIFY(s.controller->goal().tries.value("true").beforeWork &&
                s.controller->goal().tries.value("true").run.passed());
        VERIFY_CONTAINS(s.model.lastRequest().system(), "check: test -f done");
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().last(), "`test -f done` exited 1");
        QCOMPARE(s.controller->goal().status, GoalStatus::Active);

        s.rule({true});
        QCOMPARE(s.ending().reason, Completed);
        QCOMPARE(s.controller->goal().status, GoalStatus::Complete);

        s.model.say("You are welcome.");
        s.send("thanks");
        QCOMPARE(s.controller->goal().gradings().size(), 2);
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().join(' '), "None are in force now");
    }

    void theAgentMayRunExactlyAnAcceptedCheck()
    {
        Session s;
        s.model.call({runCall("test -f done"), runCall("test -f done; touch m")});
        s.command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        QCOMPARE(s.review().size(), 1);
        QCOMPARE(s.review().first().action.as<Command>()->text, "test -f done; touch m");
    }

    void anAgentThatOnlyTalksIsStoppedAndContinueCountsAfresh()
    {
        Session s;
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "I need the user."}; });
        s.command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        QCOMPARE(s.ending().reason, Unproven);
        QCOMPARE(s.controller->goal().gradings().last().verdict, Graded::Verdict::Stalled);
        QCOMPARE(s.controller->goal().status, GoalStatus::Active);
        QCOMPARE(s.model.requestCount(), 3);

        s.command(GoalEvent{GraderConfigured{.maxIterations = 2}});
        s.controller->retry();
        s.settle();
        QCOMPARE(s.controller->goal().gradings().last().verdict, Graded::Verdict::LimitReached);
        QCOMPARE(s.model.requestCount(), 5);
    }

    void aPauseMidTurnHoldsOverMessagesAndRestartsUntilResumed()
    {
        Session s;
        s.model.hold("Working");
        s.controller->command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        EVENTUALLY_EQUAL(s.streamed, "Working");
        s.command(setStatus(GoalStatus::Paused));
        s.reopen();
        s.model.say("Hello.");
        s.send("unrelated");
        QCOMPARE(s.controller->goal().status, GoalStatus::Paused);
        QVERIFY(s.controller->goal().gradings().isEmpty());
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().join(' '), "None are in force now");

        s.scratch.write("done", "");
        s.model.say("It is there.");
        s.command(ResumeGoal());
        QVERIFY(s.model.lastRequest().userTexts().contains("unrelated"));
        QCOMPARE(s.controller->goal().status, GoalStatus::Complete);
    }

    void aPauseOrAStopRightAfterAcceptingStartsNoWork()
    {
        for (const bool pause : {true, false}) {
            Session s;
            s.model.hold("Working");
            s.controller->send("something else");
            EVENTUALLY_EQUAL(s.streamed, "Working");
            s.controller->command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
            if (pause)
                s.controller->command(setStatus(GoalStatus::Paused));
            else
                s.controller->stop();
            s.settle();
            QVERIFY(s.controller->goal().standing);
            QCOMPARE(s.controller->goal().status, pause ? GoalStatus::Paused : GoalStatus::Active);
            QCOMPARE(s.model.requestCount(), 1);
        }
    }

    void aCompleteGoalThatFailsItsChecksOpensAgain()
    {
        Session s;
        s.scratch.write("done", "");
        s.model.say("It is there.");
        s.command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        QCOMPARE(s.controller->goal().status, GoalStatus::Complete);
        QVERIFY(QFile::remove(s.scratch.path("done")));
        s.command(GradeNow());
        QCOMPARE(s.controller->goal().status, GoalStatus::Active);
    }

    void aRubricForOneTurnGradesContinueButNotTheNextMessage()
    {
        Session s({.maxIterations = 1});
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Done."}; });
        s.command(AcceptCriteria{.kind = Rubric::Kind::NextTurn, .criteria = needsFile()});
        s.send("one");
        s.controller->retry();
        s.settle();
        QCOMPARE(s.ending().reason, Unproven);
        s.reopen();
        s.send("two");
        QCOMPARE(s.ending().reason, Completed);
    }

    void restoringAFileDoesNotUseUpARubricForOneTurn()
    {
        Session s({.maxIterations = 1});
        s.scratch.write("run_tests.sh", "false\n");
        s.command(AcceptCriteria{.kind = Rubric::Kind::NextTurn, .criteria = {{"Passes", "sh run_tests.sh"}}});
        s.scratch.write("run_tests.sh", "true\n");
        s.command(ReviewTampering());
        s.rule({false});
        QCOMPARE(s.scratch.read("run_tests.sh"), "false\n");
        s.model.say("Done.");
        s.send("go");
        QCOMPARE(s.ending().reason, Unproven);
    }

    void aMessageWaitsForTheRubricThatWasSetBeforeIt()
    {
        Session s({.maxIterations = 1});
        s.model.call({writeCall("a", "x")});
        s.model.say("First.");
        s.model.say("Second.");
        s.send("one");
        s.controller->command(AcceptCriteria{.kind = Rubric::Kind::NextTurn, .criteria = needsFile()});
        s.controller->send("two");
        s.rule({true});
        QCOMPARE(s.all<TurnEnded>().size(), 2);
        QCOMPARE(s.ending().reason, Unproven);
    }

    void theAgentCanReportABlockWithAReasonAndNothingElse()
    {
        Session s;
        s.model.call({{"update_goal", {{"status", "complete"}, {"note", "Trust me"}}},
                      {"update_goal", {{"status", "blocked"}}}});
        s.model.call({{"update_goal", {{"status", "blocked"}, {"note", "Which bank?"}}}});
        s.command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        QCOMPARE(s.statuses(), (QList{ToolStatus::Failed, ToolStatus::Failed, ToolStatus::Done}));
        QCOMPARE(s.ending().reason, Blocked);
        QCOMPARE(s.controller->goal().blocker, "Which bank?");

        s.model.call({writeCall("done", "x")});
        s.send("The German one");
        QCOMPARE(s.controller->goal().status, GoalStatus::Active);
    }

    void anAmendmentRewordsTheGoalButWaitsForItsReview()
    {
        Session s;
        s.scratch.write("a.txt", "");
        s.model.call({{"update_goal", {{"status", "blocked"}, {"note", "Stuck"}}}});
        s.command(AcceptCriteria{.objective = "Make the file", .criteria = needsFile()});
        s.command(setStatus(GoalStatus::Paused));

        s.model.call({proposal("Make another file", "test -f other")});
        s.command(DraftGoal{{"Make the file", needsFile(), true}, "another one"});
        const GoalDraft draft = s.controller->goal().draft.value_or(GoalDraft());
        QCOMPARE(draft.objective, "Make another file");
        QVERIFY(s.controller->goal().current()->criteria == needsFile());

        s.command(AcceptCriteria{.objective = draft.objective, .criteria = draft.criteria, .amends = true});
        QVERIFY(s.controller->goal().current()->criteria == draft.criteria && !s.controller->goal().draft);
        QCOMPARE(s.controller->goal().status, GoalStatus::Paused);
    }

    void aRubricForOneTurnOutranksTheStickyOneOnce()
    {
        Session s;
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky, .criteria = {{"Always", "echo sticky >> ../log"}}});
        s.command(AcceptCriteria{.kind = Rubric::Kind::NextTurn, .criteria = {{"Once", "echo next >> ../log"}}});
        QCOMPARE(s.model.requestCount(), 0);
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Done."}; });
        for (const char *message : {"one", "two", "three"})
            s.send(message);
        QCOMPARE(s.controller->goal().gradings().size(), 2);
        QCOMPARE(s.scratch.read("../log"), "next\nsticky\n"); // the third turn changed nothing
    }

    void criteriaThatProtectNothingAreRefused()
    {
        Session s;
        s.command(AcceptCriteria{.objective = "o", .criteria = {{"Tests pass", "true", {"tset/**"}}}});
        VERIFY_CONTAINS(s.failures.value(0).message, "tset/**");
        s.command(AcceptCriteria{.objective = "o"});
        QCOMPARE(s.failures.size(), 2);
        QVERIFY(!s.controller->goal().current());
    }
};

GATEHOUSE_TEST(GoalLifeTest)

} // namespace gatehouse::test

#include "GoalLifeTest.moc"
