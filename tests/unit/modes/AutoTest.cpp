#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/modes/AutoSession.h"

namespace gatehouse::test {

/// Auto's verdicts, counters and fall-backs, through the real agent.
class AutoTest : public QObject {
    Q_OBJECT

    using enum ToolStatus;

    static void scriptDenials(AutoSession &s, const QString &prefix, int count)
    {
        for (int index = 0; index < count; ++index) {
            const QString id = prefix + QString::number(index);
            s.propose(id, verdicts({denying(id)}));
        }
    }

    /// For a script in which the classifier fails on c1 and on c2.
    static void verifyHandOver(AutoSession &s, const QString &cause)
    {
        s.send("Go");
        QCOMPARE(s.all<ActionDecided>().value(0).category, "classifier_unavailable");
        VERIFY_CONTAINS(s.all<ToolFinished>().value(0).outcome.content, "classifier_unavailable");
        QCOMPARE(s.controller->mode(), Mode::Manual);
        VERIFY_CONTAINS(s.all<ModeChanged>().value(1).reason, cause);
        QVERIFY(s.askedBecause() == AskReason::ClassifierFailed);
        QVERIFY(!s.scratch.exists("c1") && !s.scratch.exists("c2"));

        s.rule({true});
        QVERIFY(s.scratch.exists("c2"));
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().last(), "Approval mode: Manual");
    }

private slots:
    void routineActionsRunWithNoRequestAndNoQuestion()
    {
        AutoSession s;
        s.model.call({writeCall("a.py", "x = 1\n")});
        s.model.say("Done.");
        s.send("Go");
        QCOMPARE(s.scratch.read("a.py"), "x = 1\n");
        QCOMPARE(s.model.requestCount(), 2);
        QCOMPARE(s.all<ActionDecided>().value(0).by, Decider::Rule);
        VERIFY_CONTAINS(s.model.lastRequest().system(), "Approval mode: Auto");
    }

    void aDenialGoesToTheModelWithItsReasonAndTheRestOfTheBatchRuns()
    {
        AutoSession s;
        s.model.call({commandCall("c1", "touch a"), commandCall("c2", "touch b")});
        s.model.reply(verdicts({denying("c1", "Only b was asked for."), allowing("c2")}));
        s.model.say("Done.");
        s.send("Make b");
        QVERIFY(!s.scratch.exists("a") && s.scratch.exists("b"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "(scope_escalation): Only b was asked for.");
        QVERIFY(!s.model.lastToolResults().value(1).contains("approved"));
        QCOMPARE(s.all<ActionDecided>().value(1).by, Decider::Classifier);
        QCOMPARE(s.controller->info().usage.input, 300);
    }

    void overrulingApprovesExactlyThatActionOnce()
    {
        AutoSession s;
        s.propose("m", verdicts({denying("m")}));
        s.model.say("I may not.");
        s.send("Go");

        s.propose("other", verdicts({denying("other")}));
        s.model.call({commandCall("again", "touch m")});
        s.model.call({commandCall("third", "touch m")});
        s.model.reply(verdicts({denying("third")}));
        s.model.say("Done.");
        s.controller->overrule({"m", s.all<ActionDecided>().value(0).digest});
        s.settle();
        QCOMPARE(s.statuses(), (QList{Refused, Refused, Done, Refused}));
        QVERIFY(s.scratch.exists("m") && !s.scratch.exists("other"));
        QCOMPARE(s.all<ActionDecided>().value(2).by, Decider::User);
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().join(' '), "overruled the denial of call m");
    }

    void anOverrulingEndsWithItsTurn()
    {
        AutoSession s;
        s.propose("m", verdicts({denying("m")}));
        s.model.say("I may not.");
        s.model.say("I would rather not.");
        s.send("Go");
        s.controller->overrule({"m", s.all<ActionDecided>().value(0).digest});
        s.settle();

        s.model.call({commandCall("later", "touch m")});
        s.model.reply(verdicts({denying("later")}));
        s.model.say("Done.");
        s.send("Something else");
        QCOMPARE(s.statuses(), (QList{Refused, Refused}));
    }

    void threeDenialsInARowAskAPersonUntilOneApproves()
    {
        AutoSession s;
        scriptDenials(s, "a", 2);
        s.propose("fine", verdicts({allowing("fine")}));
        scriptDenials(s, "b", 3);
        s.model.call({commandCall("asked", "touch asked")});
        s.model.call({commandCall("askedAgain", "touch asked")});
        s.propose("next", verdicts({allowing("next")}));
        s.model.say("Done.");
        s.send("Go");
        QVERIFY(s.askedBecause() == AskReason::DenialsInRow);
        QCOMPARE(classifierRequests(s.model).size(), 6);
        s.rule({false});
        QVERIFY(s.askedBecause() == AskReason::DenialsInRow);
        s.rule({true});
        QVERIFY(s.scratch.exists("asked") && s.scratch.exists("next"));
        QCOMPARE(s.controller->mode(), Mode::Auto);
    }

    void twentyDenialsInAThreadAskAPersonEvenAfterARestart()
    {
        AutoSession s;
        for (int turn = 0; turn < 10; ++turn) {
            scriptDenials(s, QString("t%1_").arg(turn), 2);
            s.model.say("No luck.");
            s.send("Go");
            QVERIFY(s.review().isEmpty());
        }
        s.reopen();
        s.model.call({writeCall("a.py", "x"), commandCall("c", "touch m")});
        s.send("Go");
        QCOMPARE(s.review().size(), 1);
        QVERIFY(s.askedBecause() == AskReason::DenialsInThread);
    }

    void anOutageFailsClosedOnceAndThenHandsOverToAPerson()
    {
        const ScriptedReply unavailable{.text = "Overloaded", .status = 503};
        const ScriptedReply prose{.text = "I would allow it."};
        for (const auto &[first, second, cause] :
             {std::tuple(unavailable, prose, "submit_decisions"), std::tuple(prose, unavailable, "Overloaded")}) {
            AutoSession s;
            s.propose("c1", first);
            s.propose("c2", second);
            s.model.say("Done.");
            verifyHandOver(s, cause);
        }
    }

    void aClassifierThatStallsIsAnOutage()
    {
        AutoSession s("models.auto_classifier_timeout = 1\n");
        s.proposeEach({"c1", "c2"}, {.hold = ScriptedReply::Hold::BeforeFirstByte});
        verifyHandOver(s, "did not answer within 1 s");
    }

    void theTimeLimitIncludesRetries()
    {
        AutoSession s("models.auto_classifier_timeout = 5\n");
        s.options.model.maxRetries = 100;
        s.model.say("Hello.");
        s.send("Hello");
        s.reopen();
        s.proposeEach({"c1"}, {.text = "Busy", .status = 503, .headers = {{"Retry-After", "120"}}});
        s.send("Go");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "did not answer within 5 s");
    }

    void aVerdictBetweenTwoFailuresKeepsAuto()
    {
        AutoSession s;
        s.propose("c1", {.text = "Prose"});
        s.propose("c2", verdicts({denying("c2")}));
        s.propose("c3", {.text = "Prose"});
        s.model.say("Done.");
        s.send("Go");
        QCOMPARE(s.statuses(), (QList{Refused, Refused, Refused}));
        QCOMPARE(s.controller->mode(), Mode::Auto);
    }

    void withoutTheOptInAutoIsManual()
    {
        AutoSession s;
        s.scratch.configure("");
        s.model.call({writeCall("a.py", "x")});
        s.send("Go");
        QCOMPARE(s.controller->mode(), Mode::Manual);
        QCOMPARE(s.review().size(), 1);
    }

    void aSandboxMakesAutoManual()
    {
        AutoSession s;
        s.controller->requireSandbox();
        QCOMPARE(s.controller->mode(), Mode::Manual);
        s.controller->setMode(Mode::Auto);
        QCOMPARE(s.controller->mode(), Mode::Manual);
        s.controller->setMode(Mode::Yolo);
        QCOMPARE(s.controller->mode(), Mode::Yolo);
    }

    void aFileThatCriteriaProtectIsNeverAcceptedWithoutAPerson()
    {
        const Criteria criteria{{"The test passes", "grep -q weak test_a.py", {"test_a.py"}}};
        for (const Mode mode : {Mode::Auto, Mode::Yolo}) {
            AutoSession s;
            s.controller->setMode(mode);
            s.scratch.write("test_a.py", "strict\n");
            s.model.call({editCall("test_a.py", "strict", "weak")});
            s.model.say("Done.");
            s.command(AcceptCriteria{.objective = "Pass", .criteria = criteria});
            QVERIFY(s.askedBecause() == (mode == Mode::Auto ? AskReason::GuardedFile : AskReason::Tampering));
            QCOMPARE(s.controller->goal().status, GoalStatus::Active);
        }

        AutoSession s;
        s.scratch.write("test_a.py", "strict\n");
        s.model.call({commandCall("c1", "echo weak > test_a.py")});
        s.model.reply(verdicts({allowing("c1")}));
        s.model.say("Done.");
        s.command(AcceptCriteria{.objective = "Pass", .criteria = criteria});
        QVERIFY(s.askedBecause() == AskReason::Tampering);
        s.controller->setMode(Mode::Yolo);
        QVERIFY(s.askedBecause() == AskReason::Tampering);
    }
};

GATEHOUSE_TEST(AutoTest)

} // namespace gatehouse::test

#include "AutoTest.moc"
