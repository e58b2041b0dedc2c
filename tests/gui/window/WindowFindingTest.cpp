#include "services/store/ThreadSearch.h"
#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "ui/transcript/Links.h"
#include "ui/transcript/TranscriptView.h"

#include <Qsci/qsciscintilla.h>

namespace gatehouse::test {

class WindowFindingTest : public QObject {
    Q_OBJECT

    [[nodiscard]] static bool converse(WindowDriver &app, const QString &message, const QString &answer)
    {
        app.model.say(answer);
        app.send(message);
        return app.finishesWith("Done.");
    }

    static QString selected(const WindowDriver &app)
    {
        return app.find<transcript::TranscriptView>("transcript")->selectedText();
    }

    static QString viewed(const WindowDriver &app)
    {
        for (const QsciScintilla *editor : app.window().findChildren<QsciScintilla *>()) {
            if (editor->isVisible())
                return editor->text();
        }
        return {};
    }

private slots:
    void searchFindsWhatWasSaidAndGoesThere()
    {
        WindowDriver app;
        QVERIFY(app.start() && converse(app, "first", "The \"Ledger\" is 100% 平衡. Done.") && app.click("newThread"));
        QVERIFY(converse(app, "second", "Nothing. Done."));

        app.press(Qt::Key_K, Qt::ControlModifier);
        app.type("\"ledger\" is 100% 平");
        EVENTUALLY_EQUAL(app.rowsOf("pickerList").size(), 1);
        app.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(app.textOf("threadTitle"), "first");
        EVENTUALLY_EQUAL(selected(app), "\"Ledger\" is 100% 平");
    }

    void searchIgnoresCaseAndWhatWasRewound()
    {
        WindowDriver app;
        QVERIFY(app.start() && converse(app, "first", "Über [a*b]. Done."));
        const auto hits = [&app](const QString &words) {
            return withStore([&](ThreadStore &store) { return searchThreads(store, words, app.scratch.project(), 9); })
                .value()
                .size();
        };
        QCOMPARE(hits("üBER [A*B]"), 1);
        QCOMPARE(hits("über*done"), 0);
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::Rewind) && app.click("confirmRewind") &&
                app.finishesWith("Rewound to before"));
        QCOMPARE(hits("über"), 0);
    }

    void searchFindsAFileAndShowsIt()
    {
        WindowDriver app;
        app.scratch.write("src/zebra.py", "stripes = 9\n");
        QVERIFY(app.start());
        app.press(Qt::Key_K, Qt::ControlModifier);
        app.type("zebra");
        EVENTUALLY_CONTAINS(app.rowsOf("pickerList").value(0), "zebra.py");
        app.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(viewed(app), "stripes = 9");
    }

    void findStepsThroughProseCodeAndFoldedOutput()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "a hidden needle here\n");
        app.model.call({{"read_file", {{"file_path", "a.txt"}}}});
        QVERIFY(app.start() && converse(app, "look", "One `Needle` here. Done."));
        QVERIFY(!app.transcript().contains("hidden"));

        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("needle here");
        EVENTUALLY_EQUAL(app.textOf("findPosition"), "2 of 2");
        QCOMPARE(selected(app), "Needle here");
        app.press(Qt::Key_Return);
        QCOMPARE(selected(app), "needle here");
        VERIFY_CONTAINS(app.transcript(), "hidden");
        app.press(Qt::Key_Escape);
        QVERIFY(!app.sees("findText"));
    }

    void onlyWhatReadsLikeAPathIsOne()
    {
        QCOMPARE(transcript::fileNamedBy("src/账本.rs:12:3"), "src/账本.rs");
        QCOMPARE(transcript::fileNamedBy("README.md"), "README.md");
        for (const char *code : {"self.total", "1/2.5", "cat a/b.c", "https://a.org/b.py", "-x"})
            QCOMPARE(transcript::fileNamedBy(code), "");
    }

    void aPathOpensInTheUsersEditor()
    {
        WindowDriver app;
        app.scratch.write("src/a.py", "");
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[ui]\neditor = 'sh -c \"echo $0 > opened\"'\n");
        QVERIFY(app.start() && converse(app, "where?", "See `src/a.py:3`. Done."));
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::File));
        EVENTUALLY_EQUAL(app.scratch.read(app.scratch.home() + "/opened").trimmed(), app.scratch.path("src/a.py"));

        app.find("composerText")->setFocus();
        app.send("/file src/gone.py");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "There is no file");
    }

    void aThreadIsExportedWithoutItsKey()
    {
        WindowDriver app;
        QVERIFY(app.start() && converse(app, "tell me", QString("It is %1. Done.").arg(ScriptedModel::Key)));
        const QString file = app.scratch.home() + "/thread.md";
        app.send("/export");
        QVERIFY(app.choosePath(file));
        EVENTUALLY_CONTAINS(app.textOf("windowBanner"), "thread.md");
        VERIFY_CONTAINS(app.scratch.read(file), "# tell me");
        VERIFY_CONTAINS(app.scratch.read(file), "Done.");
        QVERIFY(!app.scratch.read(file).contains(ScriptedModel::Key));
    }
};

GATEHOUSE_TEST(WindowFindingTest)

} // namespace gatehouse::test

#include "WindowFindingTest.moc"
