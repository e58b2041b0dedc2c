#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "ui/transcript/TranscriptView.h"

#include <QTest>

namespace gatehouse::test {

/// That the work stays bounded. `bootstrap bench` has the times.
class WindowHeavyTest : public QObject {
    Q_OBJECT

    static transcript::BlockList &blocksOf(const WindowDriver &app)
    {
        return app.find("threadPage")->findChild<transcript::TranscriptView *>()->blocks();
    }

    static QString lastBlock(const WindowDriver &app)
    {
        const transcript::BlockList &blocks = blocksOf(app);
        const int last = blocks.count() - 1;
        return last < 0 ? QString() : blocks.text({last, 0}, blocks.endOf(last));
    }

private slots:
    void aLongThreadOpensAtItsEndAndTakesKeysWhileAReplyStreams()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[context]\nauto_compact = false\n");
        ThreadInfo thread = ThreadInfo::create(app.scratch.project());
        thread.title = "Long";
        QList<Event> events;
        for (int turn = 1; turn <= 2500; ++turn) {
            const QString answer =
                turn == 2499 ? QString("A long answer.\n\n").repeated(125'000) : "Answer " + QString::number(turn);
            for (const Payload &payload :
                 QList<Payload>{UserMessage{"Go on"}, AssistantMessage{{.text = answer}}, TurnEnded()})
                events.append(
                    {.sequence = events.size() + 1, .turn = turn, .time = thread.created, .payload = payload});
        }
        VERIFY_OK(withStore([&](ThreadStore &store) { return store.append(thread, events); }));
        QVERIFY(app.start() && app.clickRow("threadList", "Long"));
        EVENTUALLY_EQUAL(lastBlock(app), "Answer 2500");
        QVERIFY(blocksOf(app).layoutsMade() < 200);

        app.model.hold("Streaming");
        QVERIFY(app.click("composerText"));
        app.send("More");
        EVENTUALLY_EQUAL(lastBlock(app), "Streaming");
        app.type("abc");
        QCOMPARE(app.draft(), "abc");
        QVERIFY(blocksOf(app).layoutsMade() < 400);
    }

    void endlessOutputLeavesTheWindowItsKeysAndTheStoreItsRoom()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['yes']\n");
        app.model.call({{"execute", {{"command", "yes"}, {"timeout", 600}}}});
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "y\ny\ny");
        app.type("abc");
        QCOMPARE(app.draft(), "abc");
        QVERIFY(app.click("stop") && app.finishesWith("Stopped"));

        const ThreadStore store = ThreadStore::open().value();
        const QList<Event> events = store.eventsAfter(store.list().value().first().id).value();
        const auto result =
            std::ranges::find_if(events, [](const Event &each) { return each.as<ToolFinished>() != nullptr; });
        QVERIFY(result != events.end());
        const QString &output = result->as<ToolFinished>()->outcome.content;
        QVERIFY(output.contains("y\ny\n") && output.size() < 5'000'000);
    }
};

GATEHOUSE_TEST(WindowHeavyTest)

} // namespace gatehouse::test

#include "WindowHeavyTest.moc"
