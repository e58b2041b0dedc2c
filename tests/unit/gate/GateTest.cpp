#include "services/gate/Gate.h"

#include "tests/support/Expect.h"
#include "tests/support/Permits.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

static_assert(!std::is_default_constructible_v<Permit> && !std::is_copy_constructible_v<Permit> &&
              !std::is_constructible_v<Permit, Action>);

class GateTest : public QObject {
    Q_OBJECT

    struct Fixture {
        MemoryLog log;
        FakeReviewer reviewer;
        Verdict verdict;
        Gate gate{[this](const Action &) { return verdict; }, log, reviewer};

        auto review(const QList<Proposal> &proposals) { return gate.review({.proposals = proposals}, {}); }
    };

    static Proposal run(const QString &text, const QString &id = "c1") { return {id, Action(Command{text, "/p", 5})}; }

private slots:
    void storesProposalDecisionAndStartBeforeThePermitExists()
    {
        Fixture f;
        VERIFY_OK(f.review({run("ls")}));
        const Result<Permit> permit = f.gate.release(run("ls"));
        VERIFY_OK(permit);
        QCOMPARE(permit->effect<Command>()->text, "ls");
        const Digest digest = run("ls").action.digest();
        QVERIFY(f.log.events == (QList<Payload>{ActionProposed{"c1", digest}, ActionDecided{"c1", digest, true},
                                                ActionStarted{"c1", digest}}));
    }

    void anApprovalCoversOneActionOfOneCallOnce()
    {
        Fixture f;
        QVERIFY(!f.gate.release(run("ls")));
        VERIFY_OK(f.review({run("ls")}));
        QVERIFY(!f.gate.release(run("ls -a")));
        QVERIFY(!f.gate.release(run("ls", "c2")));
        VERIFY_OK(f.gate.release(run("ls")));
        QVERIFY(!f.gate.release(run("ls")));
    }

    void anApprovalEndsWithItsBatchOrWithADenyRule()
    {
        Fixture f;
        VERIFY_OK(f.review({run("ls")}));
        f.gate.beginBatch();
        QVERIFY(!f.gate.release(run("ls")));
        VERIFY_OK(f.review({run("ls")}));
        f.verdict.kind = Verdict::Kind::Deny;
        QVERIFY(!f.gate.release(run("ls")));
    }

    void aRuleMustStillAllowWhenTheActionStarts()
    {
        Fixture f;
        f.verdict.kind = Verdict::Kind::Allow;
        VERIFY_OK(f.review({run("cat x")}));
        QVERIFY(f.reviewer.asked.isEmpty());
        f.verdict.kind = Verdict::Kind::Ask;
        QVERIFY(!f.gate.release(run("cat x")));
    }

    void asksAgainOnlyAboutWhatChangedAndNeverAboutARejection()
    {
        Fixture f;
        f.reviewer.respond = [](const ReviewRequest &request) {
            ReviewAnswer answer = ruleOnAll(request, true);
            answer.rulings.last().approved = false;
            return Answer(answer);
        };
        VERIFY_OK(f.review({run("a", "1"), run("b", "2"), run("c", "3")}));
        VERIFY_OK(f.review({run("a", "1"), run("B", "2"), run("C", "3")}));
        QCOMPARE(f.reviewer.asked.last().items.size(), 1);
        QCOMPARE(f.reviewer.asked.last().items.first().callId, "2");
        QVERIFY(f.reviewer.asked.last().items.first().shownAgain);
        QVERIFY(!f.gate.release(run("c", "3")));
    }

    void anAnswerAboutSomethingElseApprovesNothing()
    {
        for (const Answer &answer :
             {Answer(ReviewAnswer{{{"another digest", true}}}), Answer(ReviewAnswer{}), Answer(FormAnswer{})}) {
            Fixture f;
            f.reviewer.respond = [&answer](const ReviewRequest &) { return answer; };
            QVERIFY(!f.review({run("ls")}));
            QVERIFY(!f.gate.release(run("ls")));
        }
    }

    void nothingRunsThatCouldNotBeStored()
    {
        Fixture atDecision;
        atDecision.reviewer.respond = [&atDecision](const ReviewRequest &request) {
            atDecision.log.broken = true;
            return Answer(ruleOnAll(request, true));
        };
        QVERIFY(!atDecision.review({run("ls")}));
        QVERIFY(!atDecision.gate.approves(run("ls")));

        Fixture atStart;
        VERIFY_OK(atStart.review({run("ls")}));
        atStart.log.broken = true;
        QVERIFY(!atStart.gate.release(run("ls")));
    }
};

GATEHOUSE_TEST(GateTest)

} // namespace gatehouse::test

#include "GateTest.moc"
