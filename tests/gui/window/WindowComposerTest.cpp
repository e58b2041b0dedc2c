#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace gatehouse::test {

class WindowComposerTest : public QObject {
    Q_OBJECT

private slots:
    void enterSendsAndShiftEnterBreaksTheLine()
    {
        WindowDriver app;
        app.model.say("Got it.");
        QVERIFY(app.start());
        const int emptyHeight = app.find("composerText")->height();
        app.send("  ");
        QVERIFY(app.sees("greeting"));
        QVERIFY(app.fillIn("composerText", "a\u00a0b"));
        for (const char *line : {"c", "d", "e"}) {
            app.press(Qt::Key_Return, Qt::ShiftModifier);
            app.type(line);
        }
        EVENTUALLY(app.find("composerText")->height() > emptyHeight);
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("Got it."));
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"a\u00a0b\nc\nd\ne"});
        QCOMPARE(app.draft(), "");
        QCOMPARE(app.find("composerText")->height(), emptyHeight);
    }

    void keysBelongToTheInputMethodWhileItComposes_data()
    {
        QTest::addColumn<QString>("preedit");
        QTest::addColumn<QString>("word");
        QTest::newRow("kana") << "にほん" << "日本";
        QTest::newRow("pinyin") << "ni hao" << "你好";
    }

    void keysBelongToTheInputMethodWhileItComposes()
    {
        QFETCH(const QString, preedit);
        QFETCH(const QString, word);
        WindowDriver app;
        app.model.hold("Answering");
        QVERIFY(app.start());
        app.type("> ");
        app.compose(preedit);
        app.press(Qt::Key_Return);
        app.compose({}, word);
        QCOMPARE(app.draft(), "> " + word);
        QVERIFY(app.sees("greeting"));
        app.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(app.transcript(), "Answering");
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"> " + word});

        app.compose(preedit);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.find<QPlainTextEdit>("composerText")->textCursor().block().layout()->preeditAreaText(), "");
        app.model.release();
        QVERIFY(app.finishesWith("Answering"));
        QVERIFY2(!app.sees("retry") && !app.transcript().contains("Stopped"), qPrintable(app.transcript()));
    }

    void escapeStopsAndReturnsWaitingMessagesBeforeTheDraft()
    {
        WindowDriver app;
        app.model.hold("Half an answer");
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "Half an answer");
        app.send("waiting");
        app.type("typ");
        app.press(Qt::Key_Escape);
        QVERIFY(app.finishesWith("Stopped"));
        app.type("ing");
        QCOMPARE(app.draft(), "waiting\n\ntyping");
        QCOMPARE(app.model.requestCount(), 1);
    }

    void aWaitingMessageIsDeliveredUnlessTakenBack()
    {
        WindowDriver app;
        app.model.hold("Thinking");
        app.model.say("Noted.");
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "Thinking");
        app.send("mistake");
        app.send("also this");
        EVENTUALLY_EQUAL(app.textOf("waitingText"), QString("mistake"));
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.click("withdraw"));
        QCOMPARE(app.draft(), "mistake");
        EVENTUALLY_EQUAL(app.textOf("waitingText"), QString("also this"));

        app.model.release();
        QVERIFY(app.finishesWith("Noted."));
        QCOMPARE(app.model.lastRequest().userTexts(), (QStringList{"Go", "also this"}));
        QVERIFY(!app.sees("waitingMessages"));
    }

    void filesAreCompletedAndEscapeOnlyClosesTheList()
    {
        WindowDriver app;
        app.scratch.write("src/importer.py", "");
        app.scratch.write("tests/test_importer.py", "");
        app.scratch.write("README.md", "");
        app.model.hold("Busy");
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "Busy");

        app.type("See @imp");
        EVENTUALLY_EQUAL(app.rowsOf("completions"), (QStringList{"importer.py", "test_importer.py"}));
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QCOMPARE(app.draft(), "See @tests/test_importer.py ");
        app.type("me@imp");
        QVERIFY(!app.sees("completer"));
        app.type(" @rdm");
        EVENTUALLY_EQUAL(app.rowsOf("completions"), QStringList{"README.md"});
        app.press(Qt::Key_Escape);
        QVERIFY(!app.sees("completer"));
        app.model.release();
        QVERIFY(app.finishesWith("Busy"));
        QVERIFY(!app.transcript().contains("Stopped"));
    }

    void anUnknownCommandIsNamedAndAPathIsAMessage()
    {
        WindowDriver app;
        app.model.say("It is.");
        QVERIFY(app.start());
        app.send("/modle x");
        QCOMPARE(app.textOf("threadBanner"), "There is no command /modle. Did you mean /model?");
        QCOMPARE(app.draft(), "/modle x");
        QVERIFY(app.fillIn("composerText", "/new feature please"));
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.textOf("threadBanner"), "Nothing may follow /new");
        QCOMPARE(app.draft(), "/new feature please");

        QVERIFY(app.fillIn("composerText", "/usr/bin is full"));
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("It is."));
        QVERIFY(!app.sees("threadBanner"));
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"/usr/bin is full"});

        app.type("/cl");
        QCOMPARE(app.rowsOf("completions"), QStringList{"/clear"});
        app.press(Qt::Key_Return);
        QVERIFY(app.sees("greeting"));
    }

    void upRecallsEarlierPromptsAndDownReturnsToTheDraft()
    {
        WindowDriver app;
        app.model.say("One.");
        app.model.say("Two.");
        QVERIFY(app.start());
        app.send("first");
        QVERIFY(app.finishesWith("One."));
        app.send("second @x y");
        QVERIFY(app.finishesWith("Two."));

        QVERIFY(app.start());
        app.type("draft");
        const auto afterUp = [&app] {
            app.press(Qt::Key_Up);
            return app.draft();
        };
        EVENTUALLY_EQUAL(afterUp(), QString("first"));
        app.press(Qt::Key_Down);
        QCOMPARE(app.draft(), "second @x y");
        app.press(Qt::Key_Down);
        QCOMPARE(app.draft(), "draft");
    }

    void theMeterShowsTheLastContextAndTheTotalAlsoAfterResuming()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = \"openai:scripted\"\n"
                              "[models.providers.openai.profile]\nmax_input_tokens = 100000\n");
        app.model.reply({.calls = {{"ls", {{"path", "."}}}}, .usage = {.input = 5000, .output = 400}});
        app.model.reply({.text = "Done.", .usage = {.input = 17900, .output = 100}});
        QVERIFY(app.start());
        app.send("Look");
        QVERIFY(app.finishesWith("Done."));
        QCOMPARE(app.textOf("usageMeter"), "18% of context · 23.4k tokens");

        QVERIFY(app.start());
        QVERIFY(app.clickRow("threadList", "Look"));
        EVENTUALLY_EQUAL(app.textOf("usageMeter"), QString("18% of context · 23.4k tokens"));

        QVERIFY(app.finishesWith("Done."));
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::Rewind) && app.click("confirmRewind") &&
                app.finishesWith("Rewound to before"));
        QCOMPARE(app.textOf("usageMeter"), "0% of context · 23.4k tokens");
    }
};

GATEHOUSE_TEST(WindowComposerTest)

} // namespace gatehouse::test

#include "WindowComposerTest.moc"
