#include "services/shell/BackgroundCommands.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/goal/GoalSession.h"
#include "ui/window/ThreadPage.h"

namespace gatehouse::test {

class WindowLongWorkTest : public QObject {
    Q_OBJECT

private slots:
    void theMeterOpensTheContextAndCompactsIt()
    {
        WindowDriver app;
        app.scratch.write("AGENTS.md", "Use tabs, always.");
        app.model.say("Hello.");
        app.model.say("We said hello.");
        QVERIFY(app.start());
        app.send("Hi");
        QVERIFY(app.finishesWith("Hello."));
        QVERIFY(app.click("usageMeter"));
        EVENTUALLY_CONTAINS(app.textOf("contextTotal"), "tokens are in use");
        QVERIFY(app.textOf("memoryTokens").toInt() > 0);
        QCOMPARE(app.textOf("summaryTokens"), "0");
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.fillIn("compactInstructions", "Keep the greeting"));
        QVERIFY(app.click("formConfirm"));
        QVERIFY(app.finishesWith("Compacted the context"));
        VERIFY_CONTAINS(app.model.lastRequest().system(), "Keep the greeting");
        VERIFY_CONTAINS(app.transcript(), "Hello.");
        app.send("/context");
        EVENTUALLY(app.textOf("summaryTokens").toInt() > 0);
    }

    void theUserRunsACommandAndSeesAllOfItsOutput()
    {
        WindowDriver app;
        QVERIFY(app.start());
        app.type("!!seq 100");
        QCOMPARE(app.textOf("send"), "Run privately");
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("not told to the model"));
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::Output));
        EVENTUALLY_EQUAL(app.textOf("exhibitTitle"), "seq 100");
    }

    void aMessageThatComesBackWithACommandIsNotRunByTheShell_data()
    {
        QTest::addColumn<bool>("quits");
        QTest::newRow("after a stop") << false;
        QTest::newRow("after quitting") << true;
    }

    void aMessageThatComesBackWithACommandIsNotRunByTheShell()
    {
        QFETCH(const bool, quits);
        WindowDriver app;
        app.model.hold("Thinking");
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "Thinking");
        app.send("!ls");
        app.send("touch nothing else");
        if (quits)
            QVERIFY(app.start() && app.clickRow("threadList", "Go"));
        else
            QVERIFY(app.click("stop"));
        EVENTUALLY_EQUAL(app.draft(), " !ls\n\ntouch nothing else");
        EVENTUALLY_EQUAL(app.textOf("send"), "Send");
    }

    void aMessageFromElsewhereIsNoCommandInTheComposer()
    {
        WindowDriver app;
        app.model.say("A typo.");
        QVERIFY(app.start());
        app.window().send({"! Undefined control sequence"});
        QVERIFY(app.finishesWith("A typo."));

        QVERIFY(app.start());
        const auto afterUp = [&app] {
            app.press(Qt::Key_Up);
            return app.draft();
        };
        EVENTUALLY_EQUAL(afterUp(), " ! Undefined control sequence");
        app.press(Qt::Key_Down);
        app.window().keepAsDraft("!important");
        QCOMPARE(app.draft(), " !important");
    }

    void aBackgroundCommandHoldsUpQuittingAndItsFailureIsShown()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['all']\n");
        app.model.call(
            {{"execute", {{"command", "until [ -f go ]; do sleep 0.02; done; exit 3"}, {"background", true}}}});
        app.model.say("It runs.");
        QVERIFY(app.start());
        app.send("Serve");
        QVERIFY(app.finishesWith("It runs."));
        QVERIFY(!app.window().close());
        QVERIFY(app.click("promptCancel"));

        app.scratch.write("go", "");
        EVENTUALLY_EQUAL(app.textOf("backgroundStatus"), "It exited with code 3.");
        QVERIFY(app.click("backgroundDismiss"));
        EVENTUALLY(!app.sees("backgroundStrip"));
    }

    void aDeletedThreadsCommandEndsBeforeTheWindowWouldHaveToWaitForIt()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['all']\n");
        app.model.call({{"execute", {{"command", "trap '' TERM; touch deaf; sleep 600"}, {"background", true}}}});
        app.model.say("It runs.");
        QVERIFY(app.start());
        app.send("Serve");
        QVERIFY(app.finishesWith("It runs."));
        EVENTUALLY(app.scratch.exists("deaf"));

        auto *page = app.find<ThreadPage>("threadPage");
        std::optional<bool> ranAtClosing;
        const QObject listener;
        // The session closes just before the controller, which waits for whatever still runs.
        connect(&page->goal(), &GoalSession::closing, &listener,
                [&ranAtClosing, commands = page->controller().background()] { ranAtClosing = commands->hasRunning(); });
        QVERIFY(app.click("deleteThread") && app.click("promptConfirm"));
        EVENTUALLY(ranAtClosing.has_value());
        QVERIFY(ranAtClosing == false);
        EVENTUALLY(!app.rowsOf("threadList").contains("Serve"));
    }

    void theUserWatchesAndStopsABackgroundCommand()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['all']\n");
        app.model.call({{"execute", {{"command", "echo listening; sleep 600"}, {"background", true}}}});
        app.model.say("It runs.");
        QVERIFY(app.start());
        app.send("Serve");
        QVERIFY(app.finishesWith("It runs."));
        QVERIFY(app.click("backgroundOutput"));
        EVENTUALLY_CONTAINS(app.textOf("backgroundLog"), "listening");
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.click("backgroundEnd"));
        EVENTUALLY_EQUAL(app.textOf("backgroundState"), "It was stopped.");
        EVENTUALLY(!app.sees("backgroundStrip"));
    }
};

GATEHOUSE_TEST(WindowLongWorkTest)

} // namespace gatehouse::test

#include "WindowLongWorkTest.moc"
