#include "services/store/Database.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/SampleEvents.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <QSignalSpy>

namespace gatehouse::test {

/// Threads that outlive their program, or meet another one.
class ResumeTest : public QObject {
    Q_OBJECT

    using enum ToolStatus;

private slots:
    void anOpenReviewIsAskedAgainAgainstTodaysFiles()
    {
        Session s;
        s.scratch.write("a.txt", "one\n");
        s.model.call({editCall("a.txt", "one", "two")});
        s.model.say("Done.");
        s.send("go");
        QVERIFY(ThreadStore::open()->list()->first().awaitsPerson);
        s.scratch.write("a.txt", "one\nmine\n");

        s.reopen();
        s.reopen();
        s.rule({true});
        QCOMPARE(s.scratch.read("a.txt"), "two\nmine\n");
        QCOMPARE(s.model.requestCount(), 2);
        QVERIFY(!ThreadStore::open()->list()->first().awaitsPerson);
    }

    void aStoppedReviewStaysClosedAndItsLateAnswerIsIgnored()
    {
        Session s;
        s.model.call({runCall("touch m")});
        s.send("go");
        const quint64 id = s.controller->question().value_or(Question()).id;
        const ReviewAnswer approval{{{s.review().first().action.digest(), true}}};
        s.controller->stop();
        s.controller->answer(id, approval);
        s.reopen();
        QCOMPARE(s.statuses(), QList{NotRun});
        QVERIFY(!s.scratch.exists("m"));
    }

    /// A kill can fall between any two events, so the log of a whole turn is cut at each.
    void aLogCutAnywhereRunsNothingUnaskedAndGoesOn()
    {
        Session s;
        s.model.call({runCall("echo 1 >> log"), runCall("echo 2 >> log")});
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Done."}; });
        s.send("go");
        s.rule({true, true});
        const QList<Event> whole = s.events;
        const ThreadInfo thread = s.controller->info();

        for (qsizetype length = 1; length < whole.size(); ++length) {
            VERIFY_OK(ThreadStore::open()->remove(thread.id));
            VERIFY_OK(ThreadStore::open()->append(thread, whole.first(length)));
            s.reopen();
            if (const qsizetype asked = s.review().size(); asked > 0)
                s.rule(QList<bool>(asked, false));
            QCOMPARE(s.statuses().size(), length > 1 ? 2 : 0);
            QCOMPARE(s.statuses().contains(Unknown), whole[length - 1].as<ActionStarted>() != nullptr);

            s.send("again");
            QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
            QCOMPARE(s.scratch.read("log"), "1\n2\n");
        }
    }

    void aThreadHasOneDriver()
    {
        Session s;
        s.model.call({runCall("touch m")});
        s.send("go");

        ThreadController second(s.controller->info(), s.options);
        const QSignalSpy failed(&second, &ThreadController::failed);
        const QSignalSpy returned(&second, &ThreadController::messagesReturned);
        second.send("me too");
        EVENTUALLY(!returned.isEmpty());
        VERIFY_CONTAINS(failed.value(0).value(0).value<Error>().message, "running elsewhere");
        QCOMPARE(s.review().size(), 1);
    }

    void whatAnotherProgramAddedIsShownBeforeTheNextTurn()
    {
        Session s;
        s.model.say("One.");
        s.model.say("Three.");
        s.send("one");
        VERIFY_OK(ThreadStore::open()->append(s.controller->info(),
                                              asEvents({UserMessage{"two"}, TurnEnded{}}, s.events.size() + 1)));
        s.send("three");
        QVERIFY(s.all<UserMessage>() == (QList<UserMessage>{{"one"}, {"two"}, {"three"}}));
    }

    void aPageThatNoLongerJoinsTheShownOnesIsDropped()
    {
        Session s;
        s.model.say("Hi.");
        s.send("one");
        QList<Payload> turns;
        for (int turn = 0; turn < 400; ++turn)
            turns += {UserMessage{"more"}, TurnEnded{}};
        VERIFY_OK(ThreadStore::open()->append(s.controller->info(), asEvents(turns, s.events.size() + 1)));
        s.reopen();
        const qint64 later = s.events.at(2).sequence;

        const QSignalSpy pages(s.controller.get(), &ThreadController::pageLoaded);
        s.controller->loadEarlier();
        s.controller->forgetBefore(later);
        // Ignored for as long as the first is on its way.
        QVERIFY(QTest::qWaitFor(
            [&] {
                s.controller->loadEarlier();
                return !pages.isEmpty();
            },
            PatienceMs));
        QCOMPARE(pages.first().first().value<EventPage>().events.last().sequence, later - 1);
    }

    void aStoreThatFailsStopsTheTurnBeforeTheEffect()
    {
        Session s;
        s.model.call({runCall("touch m")});
        s.send("go");
        VERIFY_OK(Database::open(ThreadStore::file())
                      .value()
                      ->run("CREATE TRIGGER full BEFORE INSERT ON events WHEN new.type = 'action_started' "
                            "BEGIN SELECT RAISE(ABORT, 'disk is full'); END"));
        s.rule({true});
        VERIFY_CONTAINS(s.failures.value(0).message, "disk is full");
        QVERIFY(!s.scratch.exists("m"));
    }
};

GATEHOUSE_TEST(ResumeTest)

} // namespace gatehouse::test

#include "ResumeTest.moc"
