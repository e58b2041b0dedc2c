#include "services/agent/ThreadController.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/window/ThreadPage.h"

#include <QDir>
#include <QFileInfo>
#include <Qsci/qsciscintilla.h>

namespace gatehouse::test {

class WindowReviewTest : public QObject {
    Q_OBJECT

    static void scriptEdit(WindowDriver &app, const QString &path = "a.txt")
    {
        app.scratch.write(path, "one\r\ntwo\r\n");
        app.model.call(
            {{"edit_file", {{"file_path", path.toStdString()}, {"old_string", "two"}, {"new_string", "2"}}}});
    }

    static QString diffOnScreen(const WindowDriver &app)
    {
        QString text;
        for (const QsciScintilla *pane : app.window().findChildren<QsciScintilla *>())
            text += pane->isVisible() ? pane->text() : QString();
        return text;
    }

private slots:
    void anEditIsShownFirstAndWrittenExactlyOnceApproved()
    {
        WindowDriver app;
        app.scratch.write("greet.py", "def greet():\r\n    return 'hello'\r\n");
        app.model.call(
            {{"edit_file", {{"file_path", "greet.py"}, {"old_string", "hello"}, {"new_string", "grüß dich"}}}});
        app.model.say("It greets in German now.");
        QVERIFY(app.start());
        app.send("Greet in German");

        EVENTUALLY_CONTAINS(diffOnScreen(app), "return 'grüß dich'");
        VERIFY_CONTAINS(diffOnScreen(app), "return 'hello'");
        QCOMPARE(app.scratch.read("greet.py"), "def greet():\r\n    return 'hello'\r\n");
        QCOMPARE(app.statusOf("Greet in German"), "Review");
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("It greets in German now."));
        QCOMPARE(app.scratch.read("greet.py"), "def greet():\r\n    return 'grüß dich'\r\n");
        QVERIFY(!app.sees("reviewDialog"));
        QCOMPARE(app.model.refusals(), QStringList());
    }

    void aRejectionChangesNothingAndItsNoteReachesTheModel()
    {
        WindowDriver app;
        scriptEdit(app);
        app.model.say("Understood.");
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY(app.sees("reject") && app.find("reject")->isEnabled());
        QVERIFY(app.fillIn("note", "Keep the words"));
        QVERIFY(app.click("reject"));

        QVERIFY(app.finishesWith("Understood."));
        QCOMPARE(app.scratch.read("a.txt"), "one\r\ntwo\r\n");
        VERIFY_CONTAINS(app.model.lastToolResults().join('\n'), "Keep the words");
    }

    void aFileThatChangedUnderTheDialogIsNotOverwritten()
    {
        WindowDriver app;
        scriptEdit(app);
        app.model.say("Finished.");
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY_CONTAINS(diffOnScreen(app), "one");

        QFile file(app.scratch.path("a.txt"));
        const QDateTime modified = QFileInfo(file).lastModified();
        app.scratch.write("a.txt", "uno\r\ntwo\r\n");
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(modified, QFile::FileModificationTime));
        QVERIFY(app.click("approve"));

        EVENTUALLY_CONTAINS(diffOnScreen(app), "uno");
        QCOMPARE(app.scratch.read("a.txt"), "uno\r\ntwo\r\n");
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Finished."));
        QCOMPARE(app.scratch.read("a.txt"), "uno\r\n2\r\n");
    }

    void anAwkwardPathIsTheSameFileFromMentionToEdit()
    {
        const QString path = "文档/my \"café\" 50%.txt";
        WindowDriver app;
        scriptEdit(app, path);
        app.model.say("Edited.");
        QVERIFY(app.start());
        app.type("Fix @café");
        EVENTUALLY_EQUAL(app.rowsOf("completions"), QStringList{"my \"café\" 50%.txt"});
        app.press(Qt::Key_Tab);
        QCOMPARE(app.draft(), "Fix @\"文档/my \\\"café\\\" 50%.txt\" ");
        app.press(Qt::Key_Return);

        EVENTUALLY_CONTAINS(app.textOf("exhibitTitle"), path);
        VERIFY_CONTAINS(app.model.lastRequest().userTexts().join('\n'), "two");
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Edited."));
        VERIFY_CONTAINS(app.transcript(), path);
        QCOMPARE(app.scratch.read(path), "one\r\n2\r\n");
        QCOMPARE(QDir(app.scratch.project()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"文档"});
        QCOMPARE(QDir(app.scratch.path("文档")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void keysTypedWhileARequestArrivesGoToTheComposer()
    {
        WindowDriver app;
        app.model.reply(
            {.calls = {{"execute", {{"command", "touch ran"}}}}, .hold = ScriptedReply::Hold::BeforeFirstByte});
        QVERIFY(app.start());
        app.send("Run it");
        EVENTUALLY_EQUAL(app.model.requestCount(), 1);
        app.type("yes");
        app.model.release();
        EVENTUALLY_EQUAL(app.statusOf("Run it"), QString("Review"));

        app.send(" 1 ");
        app.send("yes 1 ");
        app.type("y");
        EVENTUALLY(app.sees("waitingMessages"));
        QCOMPARE(app.textOf("waitingText"), "yes 1");
        QCOMPARE(app.draft(), "y");
        QVERIFY(!app.sees("reviewDialog"));
        QCOMPARE(app.statusOf("Run it"), "Review");
        QVERIFY(!app.scratch.exists("ran"));

        app.press(Qt::Key_Backspace);
        EVENTUALLY(app.sees("reviewDialog"));
        QVERIFY(!app.scratch.exists("ran"));
    }

    void escapePutsAReviewOffAndASecondOneDoesNotStopTheRun()
    {
        WindowDriver app;
        scriptEdit(app);
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY(app.sees("later") && app.find("later")->isEnabled());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.sees("reviewDialog"));
        QTest::keyClick(app.find("composerText"), Qt::Key_Escape);
        QCOMPARE(app.statusOf("Use digits"), "Review");

        app.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(app.click("later"));
        QVERIFY(!app.sees("reviewDialog"));
        QVERIFY(app.click("review"));
        QVERIFY(app.sees("reviewDialog"));
    }

    void stoppingAReviewWritesNothingAndReturnsItsNote()
    {
        WindowDriver app;
        scriptEdit(app);
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY(app.sees("later") && app.find("later")->isEnabled());
        QVERIFY(app.fillIn("note", "Half a thought"));
        QVERIFY(app.click("later"));
        QVERIFY(app.click("stop"));

        EVENTUALLY_EQUAL(app.draft(), QString("Half a thought"));
        QVERIFY(!app.sees("stop") && !app.sees("reviewCard"));
        app.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!app.sees("reviewDialog"));
        QCOMPARE(app.scratch.read("a.txt"), "one\r\ntwo\r\n");
    }

    void theNoteOfAWithdrawnReviewOutlastsTheNextReview()
    {
        WindowDriver app;
        scriptEdit(app);
        app.model.call({{"execute", {{"command", "touch begun; until test -e go; do sleep 0.05; done"}}}});
        scriptEdit(app, "b.txt");
        app.model.say("Both done.");
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY(app.sees("later") && app.find("later")->isEnabled());
        QVERIFY(app.fillIn("note", "Half a thought") && app.click("later"));

        ThreadController &thread = app.find<ThreadPage>("threadPage")->controller();
        thread.setMode(Mode::Yolo);
        EVENTUALLY(app.scratch.exists("begun"));
        thread.setMode(Mode::Manual);
        app.scratch.write("go", "");
        QVERIFY(app.click("approve") && app.finishesWith("Both done."));
        EVENTUALLY_EQUAL(app.draft(), QString("Half a thought"));
    }

    void quittingAsksAboutAnEditedProposalAndKeepsItsNote()
    {
        WindowDriver app;
        scriptEdit(app);
        QVERIFY(app.start());
        app.send("Use digits");
        EVENTUALLY(app.sees("approve") && app.find("approve")->isEnabled());
        QVERIFY(app.fillIn("note", "Half a thought") && app.click("editProposal"));
        EVENTUALLY(app.sees("proposalEditor"));
        app.find<QsciScintilla>("proposalEditor")->insertAt("z", 0, 0);
        EVENTUALLY(app.find<QsciScintilla>("after")->text().contains("zone"));
        QVERIFY(app.click("later"));
        QVERIFY(!app.window().close());
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.window().isHidden());

        QVERIFY(app.start() && app.clickRow("threadList", "Use digits"));
        EVENTUALLY_EQUAL(app.draft(), QString("Half a thought"));
    }
};

GATEHOUSE_TEST(WindowReviewTest)

} // namespace gatehouse::test

#include "WindowReviewTest.moc"
