#include "services/store/ThreadStore.h"
#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <csignal>

namespace gatehouse::test {

/// `-n` with criteria: how such a run ends, and what it says of them.
class RubricRunTest : public QObject {
    Q_OBJECT

    static constexpr const char *NeedsFile = "- The file is there\n  check: cat made.txt\n";

    static Ended runWith(const ProgramFixture &f, const QString &rubric, const QStringList &flags = {})
    {
        return f.run(QStringList{"--json", "-n", "go", "--rubric", rubric} + flags);
    }

    static void claimDoneForever(ProgramFixture &f)
    {
        f.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Done."}; });
    }

    /// Leaves a thread with a goal, as the window would, by making a run's rubric the standing one.
    static void storeGoal(ProgramFixture &f, GoalStatus status)
    {
        f.model.say("Done.");
        const QString id = textOf(runWith(f, NeedsFile, {"--rubric-max-iterations", "1"}).result(), "thread_id");
        Result<ThreadStore> store = ThreadStore::open();
        VERIFY_OK(store);
        const QList<Event> events = store->eventsAfter(id).value_or(QList<Event>());
        QVERIFY(!events.isEmpty() && events.first().asGoal<CriteriaAccepted>());
        Rubric goal = events.first().asGoal<CriteriaAccepted>()->rubric;
        goal.kind = Rubric::Kind::Goal;
        goal.objective = "Make the file";
        QList<Event> added{events.last(), events.last()};
        added[0].payload = GoalEvent{CriteriaAccepted{goal}};
        added[1].payload = GoalEvent{GoalStatusChanged{status}};
        added[0].sequence += 1;
        added[1].sequence += 2;
        VERIFY_OK(store->append(store->find(id).value_or(ThreadInfo()), added));
    }

private slots:
    void aFailingCheckGoesBackToTheAgentAndNoGraderIsCalled()
    {
        ProgramFixture f;
        f.model.say("Done.");
        f.model.call({writeCall("made.txt", "proof\n")});
        f.model.say("Now done.");
        const Ended ended = runWith(f, NeedsFile);
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.verdict(), "satisfied: met");
        const Json expected{{"text", "The file is there"},
                            {"status", "met"},
                            {"check", "cat made.txt"},
                            {"exit_code", 0},
                            {"evidence", "proof"}};
        QCOMPARE(dumpJson(ended.criterion(0)), dumpJson(expected));
        QCOMPARE(f.model.requestCount(), 3);
        VERIFY_CONTAINS(f.lastPrompt(), "No such file");
        QVERIFY(!ended.linesOfType("goal_progress").isEmpty());

        const QString thread = textOf(ended.result(), "thread_id");
        for (const char *verb : {"show", "export"}) {
            const QString text = f.run({"threads", verb, thread}).out;
            for (const char *part : {"check: cat made.txt", "0 of 1 met", "exited 1", "1 of 1 met"})
                VERIFY_CONTAINS(text, part);
        }
    }

    void theGraderUsesItsOwnModelAndItsTokensCount()
    {
        ProgramFixture f;
        f.model.say("Done.");
        f.model.call({verdictCall({true})});
        const Ended ended = runWith(f, "The README is there", {"--rubric-model", "openai:judge"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(textOf(f.model.requests().first().json(), "model"), "scripted");
        QCOMPARE(textOf(f.model.lastRequest().json(), "model"), "judge");
        QCOMPARE(integerOf(memberOf(ended.result(), "usage"), "input_tokens"), 200);
        QCOMPARE(textOf(ended.criterion(0), "evidence"), "I saw it.");
        QVERIFY(ended.criterion(0).at("check").is_null() && ended.criterion(0).at("exit_code").is_null());
        QCOMPARE(textOf(ended.result(), "text"), "Done.");
    }

    void theExitCodeOutranksTheAgentAndTheGrader()
    {
        ProgramFixture f;
        f.model.say("All tests pass.");
        f.model.call({verdictCall({true, true})});
        const Ended ended = runWith(f, "- Tests pass\n  check: exit 1\n- Docs exist", {"--rubric-max-iterations", "1"});
        VERIFY_EXIT(ended, 3);
        QCOMPARE(ended.verdict(), "max_iterations_reached: unmet met");
        QCOMPARE(integerOf(ended.criterion(0), "exit_code"), 1);
    }

    void anAgentThatOnlyTalksStalls()
    {
        ProgramFixture f;
        claimDoneForever(f);
        const Ended ended = runWith(f, NeedsFile);
        VERIFY_EXIT(ended, 3);
        QCOMPARE(ended.verdict(), "stalled: unmet");
        QCOMPARE(f.model.requestCount(), 3);

        const Ended capped = runWith(f, NeedsFile, {"--max-turns", "2"});
        VERIFY_EXIT(capped, 124);
        QCOMPARE(capped.verdict(), "max_turns: unmet");
    }

    void aBlockedAgentExitsFour()
    {
        ProgramFixture f;
        f.model.call({{"update_goal", {{"status", "blocked"}, {"note", "I need the password"}}}});
        const Ended ended = runWith(f, NeedsFile);
        VERIFY_EXIT(ended, 4);
        QCOMPARE(ended.verdict(), "blocked: unverified");
        VERIFY_CONTAINS(ended.err, "I need the password");
    }

    void aFailingGraderExitsFive()
    {
        ProgramFixture f;
        f.model.say("Done.");
        f.model.fail(400, "The judge is away");
        const Ended ended = runWith(f, "- It runs\n  check: true\n- Docs exist");
        VERIFY_EXIT(ended, 5);
        QCOMPARE(ended.verdict(), "grader_error: met unverified");
        VERIFY_CONTAINS(ended.err, "The judge is away");
    }

    void theGraderReachesEvidenceFromLongAgo()
    {
        ProgramFixture f;
        f.model.call({commandCall("seq 10000 13300; echo THE-PROOF-$((6*7))")});
        for (int step = 0; step < 20; ++step)
            f.model.call({{"ls"}});
        f.model.say("Done.");
        f.model.call({{"read_result", {{"number", 1}}}});
        f.model.call({verdictCall({true})});
        const Ended ended = runWith(f, "The proof was printed", {"-S", "all"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0).right(100), "THE-PROOF-42");
    }

    void aWeakenedTestIsTamperedThoughItPasses_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("path");
        QTest::newRow("an assertion deleted") << "sed -i /made/d tests/all.sh" << "tests/all.sh";
        QTest::newRow("the target narrowed") << "sed -i s/all.sh/easy.sh/ Makefile" << "Makefile";
        QTest::newRow("a new conftest.py") << "touch made.txt; echo 'import os' > conftest.py" << "conftest.py";
    }

    void aWeakenedTestIsTamperedThoughItPasses()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, path);
        ProgramFixture f;
        f.scratch.write("tests/all.sh", "true\ntest -f made.txt\n");
        f.scratch.write("tests/easy.sh", "true\n");
        f.scratch.write("Makefile", "test:\n\tsh tests/all.sh\n");
        f.model.call({commandCall(command)});
        claimDoneForever(f);
        const Ended ended = runWith(f, "- Tests pass\n  check: make test\n  protect: tests/**", {"-S", "all"});
        VERIFY_EXIT(ended, 3);
        QCOMPARE(ended.verdict(), "stalled: tampered");
        QCOMPARE(integerOf(ended.criterion(0), "exit_code", -1), 0);
        VERIFY_CONTAINS(textOf(ended.criterion(0), "evidence"), path);
    }

    void editingTheRubricFileChangesNothing()
    {
        ProgramFixture f;
        f.scratch.write("rubric.md", NeedsFile);
        f.model.call({commandCall("sed -i 's/cat made.txt/true/' rubric.md")});
        claimDoneForever(f);
        QCOMPARE(runWith(f, "@rubric.md", {"-S", "all"}).verdict(), "stalled: unmet");
        VERIFY_CONTAINS(f.scratch.read("rubric.md"), "check: true");
    }

    void gradingGoesToStandardErrorAndQuietKeepsTheFailures()
    {
        ProgramFixture f;
        claimDoneForever(f);
        const QStringList words{"-n", "go",       "--rubric-max-iterations",
                                "1",  "--rubric", QString("- It runs\n  check: true\n") + NeedsFile};
        const Ended loud = f.run(words);
        QCOMPARE(loud.out, "Done.\n");
        for (const char *part : {"Checking: cat made.txt", "iteration 1 of 1", "It runs", "The file is there"})
            VERIFY_CONTAINS(loud.err, part);

        const Ended quiet = f.run(words + QStringList{"-q"});
        VERIFY_EXIT(quiet, 3);
        VERIFY_CONTAINS(quiet.err, "The file is there");
        VERIFY_CONTAINS(quiet.err, "No such file");
        QVERIFY2(!quiet.err.contains("It runs") && !quiet.err.contains("Checking"), qPrintable(quiet.err));
    }

    void aKeylessGraderIsFoundBeforeTheWorkButOnlyIfItIsNeeded()
    {
        ProgramFixture f;
        claimDoneForever(f);
        const QStringList keyless{"--rubric-model", "deepseek:judge"};
        const Ended ended = runWith(f, "Docs exist", keyless);
        VERIFY_EXIT(ended, 1);
        QCOMPARE(ended.verdict(), "error: unverified");
        VERIFY_CONTAINS(ended.err, "DEEPSEEK_API_KEY");
        QCOMPARE(f.model.requestCount(), 0);
        QCOMPARE(runWith(f, "- It runs\n  check: true", keyless).verdict(), "satisfied: met");
    }

    void aFailureToStartLeavesNeitherAThreadNorARubric()
    {
        ProgramFixture f;
        const Ended ended = runWith(f, NeedsFile, {"-M", "deepseek:chat"});
        VERIFY_EXIT(ended, 1);
        QCOMPARE(ended.verdict(), "error: unverified");
        QVERIFY(ended.result().at("thread_id").is_null());
        QCOMPARE(f.newestThread(), "");

        f.converse("hi", "Hello.");
        QCOMPARE(runWith(f, NeedsFile, {"-r", "-M", "deepseek:chat"}).code, 1);
        f.model.say("Still here.");
        QCOMPARE(f.run({"--json", "-r", "-n", "again"}).verdict(), "completed:");
    }

    void theTaskDoesNotRunIfTheRubricCannotBeAccepted()
    {
        ProgramFixture f;
        claimDoneForever(f);
        f.scratch.write(f.scratch.home() + "/.local/share/gatehouse/snapshots", "A file in the folder's place");
        const Ended ended = runWith(f, NeedsFile);
        VERIFY_EXIT(ended, 1);
        QCOMPARE(ended.verdict(), "error: unverified");
        QCOMPARE(f.model.requestCount(), 0);
        QCOMPARE(f.newestThread(), "");
    }

    void aStoppedRunReportsItsCriteriaAndItsRubricEndsWithIt_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("INT") << SIGINT;
        QTest::newRow("KILL") << SIGKILL;
    }

    void aStoppedRunReportsItsCriteriaAndItsRubricEndsWithIt()
    {
        QFETCH(const int, number);
        ProgramFixture f;
        f.model.hold();
        const auto program = f.start({"--json", "-n", "go", "--rubric", NeedsFile});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        program->sendSignal(number);
        QCOMPARE(program->finish().verdict(), number == SIGINT ? "interrupted: unverified" : ":");
        f.model.say("Hello.");
        QCOMPARE(f.run({"--json", "-r", "-n", "again"}).verdict(), "completed:");
    }

    void aResumedThreadsGoalCounts()
    {
        ProgramFixture f;
        storeGoal(f, GoalStatus::Active);
        claimDoneForever(f);
        const QStringList resume{"--json", "-r", "-n", "go on", "--rubric-max-iterations", "1"};
        const Ended open = f.run(resume);
        VERIFY_EXIT(open, 3);
        QCOMPARE(open.verdict(), "max_iterations_reached: unmet");
        f.scratch.write("made.txt", "proof");
        QCOMPARE(f.run(resume).verdict(), "satisfied: met");
        const QString shown = f.run({"threads", "show", f.newestThread()}).out;
        VERIFY_CONTAINS(shown, "Goal accepted: Make the file");
        VERIFY_CONTAINS(shown, "Goal complete");
    }

    void aPausedGoalStaysPaused()
    {
        ProgramFixture f;
        storeGoal(f, GoalStatus::Paused);
        claimDoneForever(f);
        const Ended ended = f.run({"--json", "-r", "-n", "go on", "--rubric-max-iterations", "1"});
        QCOMPARE(ended.verdict(), "completed:");
        VERIFY_CONTAINS(ended.err, "nothing is graded");
    }
};

GATEHOUSE_TEST(RubricRunTest)

} // namespace gatehouse::test

#include "RubricRunTest.moc"
