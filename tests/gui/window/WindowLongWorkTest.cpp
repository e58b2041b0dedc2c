#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"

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
