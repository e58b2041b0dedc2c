#include "services/gate/Classify.h"
#include "services/gate/ThreadMode.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Permits.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/modes/AutoSession.h"

namespace gatehouse::test {

/// A switch of mode at every moment at which one can come.
class SwitchingTest : public QObject {
    Q_OBJECT

    static Mode storedMode(const Session &s)
    {
        return ThreadStore::open()->lastMode(s.controller->info().id).value().mode;
    }

    /// Lets a test act at the moment when an event is being stored.
    struct WatchedLog : MemoryLog {
        std::function<void(const Payload &)> watch;

        Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) override
        {
            std::ranges::for_each(payloads, watch);
            return MemoryLog::recordAll(payloads, actions);
        }
    };

    static Classification allowAll(const ClassifierCase &question, std::stop_token /*stop*/)
    {
        return {QList<Assessment>(question.proposals.size(), {Assessment::Kind::Allow}), Classified()};
    }

private slots:
    void switchingToManualWhileTheClassifierThinksRunsNothing()
    {
        AutoSession s;
        s.model.call({writeCall("routine.py", "x"), commandCall("c1", "touch m")});
        s.model.reply(verdicts({allowing("c1")}, ScriptedReply::Hold::BeforeEnd));
        s.controller->send("Go");
        EVENTUALLY_EQUAL(classifierRequests(s.model).size(), 1);

        s.controller->setMode(Mode::Manual);
        s.settle(); // with the classifier still held
        s.model.release();
        QCOMPARE(s.review().size(), 2);
        s.model.say("Left alone.");
        s.rule({false, false});
        QVERIFY(!s.scratch.exists("m") && !s.scratch.exists("routine.py"));
        QVERIFY(s.all<ActionStarted>().isEmpty());
    }

    void switchingToManualVoidsAVerdictThatHasNotBeenUsed()
    {
        for (const Mode mode : {Mode::Auto, Mode::Yolo}) {
            AutoSession s;
            s.controller->setMode(mode);
            s.model.call(
                {commandCall("c1", "touch begun; until [ -e go ]; do sleep 0.02; done"), commandCall("c2", "touch m")});
            if (mode == Mode::Auto)
                s.model.reply(verdicts({allowing("c1"), allowing("c2")}));
            s.controller->send("Go");
            EVENTUALLY(s.scratch.exists("begun"));
            s.controller->setMode(Mode::Manual);
            s.scratch.write("go", "");
            s.settle();
            QCOMPARE(s.review().size(), 1);
            QVERIFY(!s.scratch.exists("m"));
        }
    }

    void aSwitchWhileTheStartIsBeingStoredStillCounts()
    {
        const auto mode = std::make_shared<ThreadMode>(Mode::Auto);
        WatchedLog log;
        log.watch = [&mode](const Payload &payload) {
            if (std::holds_alternative<ActionStarted>(payload))
                mode->switchTo(Mode::Manual);
        };
        FakeReviewer reviewer;
        Gate gate([](const Action &) { return Verdict{Verdict::Kind::Classify}; }, log, reviewer, mode, allowAll);
        const Proposal proposal{"c", Action(Command{"ls", "/p", 5})};
        VERIFY_OK(gate.review({{proposal}}, {}));
        QVERIFY(gate.approves(proposal));
        QVERIFY(!gate.release(proposal));
    }

    void aSubagentsGateFollowsTheSameMode()
    {
        const auto mode = std::make_shared<ThreadMode>(Mode::Auto);
        MemoryLog log;
        FakeReviewer reviewer;
        const Judge classifyAll = [](const Action &) { return Verdict{Verdict::Kind::Classify}; };
        const Gate parent(classifyAll, log, reviewer, mode, allowAll);
        Gate child = parent.forSubagent(classifyAll, log, reviewer);
        const Proposal proposal{"c", Action(Command{"ls", "/p", 5})};
        VERIFY_OK(child.review({{proposal}}, {}));
        QVERIFY(child.approves(proposal) && !parent.approves(proposal));
        mode->switchTo(Mode::Manual);
        mode->switchTo(Mode::Auto);
        QVERIFY(!child.approves(proposal));
    }

    void anOpenReviewIsJudgedAgainAndALateAnswerToItIsIgnored()
    {
        AutoSession s;
        s.controller->setMode(Mode::Manual);
        s.model.call({writeCall("a.py", "x"), writeCall("AGENTS.md", "x")});
        s.model.say("Done.");
        s.send("Go");
        const Question first = s.controller->question().value_or(Question());
        QCOMPARE(s.review().size(), 2);

        s.controller->setMode(Mode::Auto);
        QVERIFY(!s.controller->question());
        s.settle();
        s.controller->answer(first.id, ruleOnAll(std::get<ReviewRequest>(first.request), true));
        QCOMPARE(s.review().size(), 1);
        QVERIFY(s.askedBecause() == AskReason::ProtectedPath);

        s.controller->setMode(Mode::Yolo);
        s.settle();
        QVERIFY(s.scratch.exists("a.py") && s.scratch.exists("AGENTS.md"));
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().last(), "Approval mode: YOLO");
    }

    void aPersonsRulingsOutlastASwitch()
    {
        Session s;
        s.model.call({runCall("touch no"), runCall("touch yes")});
        s.model.say("Done.");
        s.send("Go");
        const Question question = s.controller->question().value_or(Question());
        ReviewAnswer answer = ruleOnAll(std::get<ReviewRequest>(question.request), true);
        answer.rulings.first().approved = false;
        s.controller->answer(question.id, answer);
        s.controller->setMode(Mode::Yolo);
        s.settle();
        QVERIFY(!s.scratch.exists("no") && s.scratch.exists("yes"));
        QCOMPARE(s.all<ActionDecided>().size(), 2);
    }

    void autoOutlastsARestartAndYoloDoesNot()
    {
        AutoSession s;
        s.controller->setClassifierModel("openai:judge");
        QVERIFY(!s.controller->info().stored);
        s.model.say("Hello.");
        s.send("Hello");
        s.reopen();
        QCOMPARE(s.controller->mode(), Mode::Auto);
        QVERIFY(s.controller->classifierModel() == "openai:judge");

        s.controller->setMode(Mode::Yolo);
        QCOMPARE(s.controller->state(), ThreadState::Idle);
        EVENTUALLY_EQUAL(storedMode(s), Mode::Yolo);
        s.reopen();
        QCOMPARE(s.controller->mode(), Mode::Manual);
        s.model.call({runCall("touch m")});
        s.send("Go");
        QCOMPARE(s.review().size(), 1);
        VERIFY_CONTAINS(s.all<ModeChanged>().last().reason, "YOLO ends");
    }

    void aSwitchJustBeforeQuittingIsKept()
    {
        AutoSession s;
        s.model.say("Hello.");
        s.send("Hello");
        for (const Mode mode : {Mode::Manual, Mode::Auto}) {
            s.controller->setMode(Mode::Yolo);
            s.controller->setMode(mode);
            s.reopen();
            QCOMPARE(s.controller->mode(), mode);
        }
    }

    void retryingRightAfterASwitchIsNotLost()
    {
        AutoSession s;
        s.model.fail(500, "Down");
        s.send("Go");
        s.model.say("Back.");
        s.controller->setMode(Mode::Manual);
        s.controller->retry();
        s.settle();
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void aHeadlessRunTakesNoModeFromItsThread()
    {
        AutoSession s;
        s.model.say("Hello.");
        s.send("Hello");
        s.options.headless = true;
        s.reopen();
        s.controller->setMode(Mode::Yolo);
        s.model.call({runCall("touch m")});
        s.model.say("Done.");
        s.send("Go");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "--shell-allow-list");
        QCOMPARE(storedMode(s), Mode::Auto);
    }
};

GATEHOUSE_TEST(SwitchingTest)

} // namespace gatehouse::test

#include "SwitchingTest.moc"
