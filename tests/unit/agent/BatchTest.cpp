#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

/// How the calls of one reply pass the gate.
class BatchTest : public QObject {
    Q_OBJECT

    using enum ToolStatus;

    static FileChange changeIn(const ReviewItem &item) { return item.action.as<ChangeSet>()->files.first(); }

    static void propose(Session &s, const QList<ScriptedCall> &calls)
    {
        s.model.call(calls, "My plan.");
        s.model.say("Finished.");
        s.send("go");
    }

private slots:
    void editsStackInOneReviewAndLandOnlyOnceApproved()
    {
        Session s;
        s.scratch.write("a.txt", "one\n");
        propose(s, {readCall("a.txt"), editCall("a.txt", "one", "two"), editCall("a.txt", "two", "three"),
                    readCall("a.txt"), runCall("cp a.txt b.txt")});
        QCOMPARE(s.review().size(), 3);
        QCOMPARE(changeIn(s.review()[1]).before.bytes, "two\n");
        QCOMPARE(s.scratch.read("a.txt"), "one\n");

        s.rule({true, true, true}, "thanks");
        QCOMPARE(s.scratch.read("b.txt"), "three\n");
        VERIFY_CONTAINS(s.model.lastToolResults().value(1), "thanks");
        VERIFY_CONTAINS(s.model.lastToolResults().value(3), "three");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void aFileCallAfterACommandWaitsForItsEffect()
    {
        Session s;
        propose(s, {runCall("echo made > a.txt"), editCall("a.txt", "made", "edited")});
        s.rule({true});
        QCOMPARE(changeIn(s.review().first()).before.bytes, "made\n");
        s.rule({true});
        QCOMPARE(s.scratch.read("a.txt"), "edited\n");
    }

    void aRejectionChangesALaterEditWhichIsShownAgain()
    {
        Session s;
        s.scratch.write("a.txt", "a\nb\n");
        propose(s, {editCall("a.txt", "a", "A"), editCall("a.txt", "b", "B")});
        s.rule({false, true}, "keep a");
        QCOMPARE(s.scratch.read("a.txt"), "a\nb\n");
        QVERIFY(s.review().size() == 1 && s.review().first().shownAgain);
        s.rule({true});
        QCOMPARE(s.scratch.read("a.txt"), "a\nB\n");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "keep a");
        QCOMPARE(s.statuses(), (QList{Rejected, Done}));
    }

    void aFileChangedDuringTheReviewIsNeverOverwritten()
    {
        Session s;
        s.scratch.write("a.txt", "x=1\n");
        propose(s, {writeCall("a.txt", "x=2\n"), runCall("touch m")});
        s.scratch.write("a.txt", "x=9\n");
        s.rule({true, true});
        QCOMPARE(s.scratch.read("a.txt"), "x=9\n");
        QVERIFY(!s.scratch.exists("m"));
        QCOMPARE(changeIn(s.review().first()).before.bytes, "x=9\n");
        s.rule({true});
        QCOMPARE(s.statuses(), (QList{Done, Done}));
    }

    void aFileThatNeverHoldsStillIsGivenUpOn()
    {
        Session s;
        propose(s, {writeCall("a.txt", "mine")});
        for (int round = 0; !s.review().isEmpty() && round < 20; ++round) {
            s.scratch.write("a.txt", QByteArray::number(round));
            s.rule({true});
        }
        QCOMPARE(s.statuses(), QList{Failed});
    }

    void aCommandAfterAFailedEditIsNeitherShownNorRun()
    {
        Session s;
        s.scratch.write("a.txt", "one\n");
        propose(s, {editCall("a.txt", "absent", "two"), runCall("touch m")});
        QCOMPARE(s.statuses(), (QList{Failed, NotRun}));
        QVERIFY(s.all<ActionProposed>().isEmpty());
    }

    void aRuleDoesNotRunACommandOnTopOfARejectedEdit()
    {
        Session s({.shellAllowList = QStringList{"touch"}});
        propose(s, {writeCall("a.txt", "x"), runCall("touch m")});
        s.rule({false});
        QCOMPARE(s.statuses(), (QList{Rejected, NotRun}));
    }

    void anAllowedProgramInsideAnotherCommandStillAsks()
    {
        Session s({.shellAllowList = QStringList{"ls"}});
        propose(s, {runCall("ls"), runCall("ls && touch m"), runCall("ls; touch m"), runCall("ls > m"),
                    runCall("ls $(touch m)")});
        s.rule({false, false, false, false});
        QCOMPARE(s.statuses(), (QList{Done, Rejected, Rejected, Rejected, Rejected}));
        QCOMPARE(s.all<ActionDecided>().first().reason, "-S ls");
        QVERIFY(!s.scratch.exists("m"));
    }

    void aRuleLapsesWhenAnEarlierCommandLinksItsArgumentToASecret()
    {
        Session s({.shellAllowList = QStringList{"cat"}});
        s.scratch.write(".env", "TOKEN=hunter2\n");
        propose(s, {runCall("ln -s .env notes"), runCall("cat notes")});
        s.rule({true});
        s.rule({false});
        QVERIFY(!s.model.lastRequest().body.contains("hunter2"));
    }

    void aSecretIsReadOnlyOnceApproved()
    {
        Session s;
        s.scratch.write("a.txt", "plain\n");
        s.scratch.write(".env", "TOKEN=hunter2\n");
        propose(s, {readCall("a.txt"), readCall(".env"), readCall("a.txt")});
        QCOMPARE(s.review().first().reason, AskReason::SecretFile);
        s.rule({false});
        QCOMPARE(s.statuses(), (QList{Done, Rejected, Done}));
        QVERIFY(!s.model.lastRequest().body.contains("hunter2"));

        propose(s, {readCall(".env")});
        s.rule({true});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "hunter2");
    }

    void aCorrectedEncodingGivesAFreshDiffAndIsRemembered()
    {
        Session s;
        s.scratch.write("a.txt", "x=1 \xe0\n");
        propose(s, {editCall("a.txt", "1", "2")});
        s.answer(EncodingCorrection{s.scratch.path("a.txt"), "windows-1251"});
        QCOMPARE(changeIn(s.review().first()).encoding, "windows-1251");
        s.rule({true});
        QCOMPARE(s.scratch.read("a.txt"), "x=2 \xe0\n");

        s.reopen();
        propose(s, {readCall("a.txt")});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "x=2 а");
    }

    void everyMalformedCallIsAnsweredWithWhatToMend()
    {
        Session s({.fileTools = QStringList{"read_file"}});
        propose(s, {{"read_fil"}, {"read_file", "{\"file_path\": "}, {"read_file"}, writeCall("a", "b")});
        const QStringList results = s.model.lastToolResults();
        VERIFY_CONTAINS(results.value(0), "Did you mean `read_file`?");
        VERIFY_CONTAINS(results.value(1), "JSON");
        VERIFY_CONTAINS(results.value(2), "file_path");
        VERIFY_CONTAINS(results.value(3), "--allow-fs-tools");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void aStopDuringTheSecondOfThreeCallsMarksEachTruthfully()
    {
        Session s({.shellAllowList = QStringList{"all"}});
        s.model.call({runCall("touch first"), runCall("echo running; sleep 300"), runCall("touch third")});
        s.controller->send("go");
        EVENTUALLY(s.streamed.contains("running"));
        s.controller->stop();
        s.settle();
        QCOMPARE(s.statuses(), (QList{Done, Interrupted, NotRun}));
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Stopped);
        QVERIFY(!s.scratch.exists("third"));

        s.model.say("Hello again.");
        s.send("again");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }
};

GATEHOUSE_TEST(BatchTest)

} // namespace gatehouse::test

#include "BatchTest.moc"
