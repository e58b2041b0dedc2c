#include "services/sandbox/providers/Bubblewrap.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/review/DiffPane.h"
#include "ui/transcript/Sheet.h"
#include "ui/transcript/TranscriptPane.h"

#include <algorithm>

namespace gatehouse::test {

class ShapingWindowTest : public QObject {
    Q_OBJECT

    static QByteArray lines(const QByteArray &first, const QByteArray &last)
    {
        QByteArray text = first + "\r\n";
        for (int line = 0; line < 20; ++line)
            text += "line " + QByteArray::number(line) + " \xD6\xD0\xCE\xC4\xD7\xA2\xCA\xCD\r\n";
        return text + last + "\r\n";
    }

    static ScriptedCall rewrite(const QByteArray &first, const QByteArray &last)
    {
        return {"write_file",
                {{"file_path", "f.py"}, {"content", withLineFeeds(decodeText(lines(first, last), "GBK"))}}};
    }

    static ScriptedCall command(const QString &text) { return {"execute", {{"command", text}}}; }

    /// Asks for these calls on a GBK file with CRLF, and waits until the review listens.
    [[nodiscard]] static bool review(WindowDriver &w, const QList<ScriptedCall> &calls)
    {
        w.scratch.write("f.py", lines("x=1", "y=1"));
        w.model.call(calls);
        w.model.say("All done.");
        if (!w.start())
            return false;
        w.send("change it");
        return mayApprove(w);
    }

    [[nodiscard]] static bool mayApprove(const WindowDriver &w)
    {
        return QTest::qWaitFor([&w] { return w.sees("approve") && w.find("approve")->isEnabled(); }, PatienceMs);
    }

    static QString shown(const WindowDriver &w)
    {
        return w.sees("after") ? w.find<DiffPane>("after")->text() : QString();
    }

private slots:
    void anEditAndADroppedHunkLandAsShown()
    {
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x=2", "y=2")}));
        w.press(Qt::Key_E);
        EVENTUALLY(w.sees("proposalEditor"));
        w.press(Qt::Key_End);
        w.press(Qt::Key_Backspace);
        w.type("3");
        QVERIFY(!w.find("approve")->isEnabled());
        EVENTUALLY_CONTAINS(shown(w), "x=3");
        w.press(Qt::Key_Escape);
        QVERIFY(w.sees("reviewDialog") && !w.sees("proposalEditor"));

        const DiffPane *pane = w.find<DiffPane>("after");
        const auto band = [pane] {
            return static_cast<int>(std::ranges::find(pane->paneLines(), 2, &PaneLine::hunk) -
                                    pane->paneLines().begin());
        };
        EVENTUALLY(band() < pane->paneLines().size());
        QTest::mouseClick(pane->viewport(), Qt::LeftButton, {}, pane->choiceRect(band(), true).center());
        EVENTUALLY_CONTAINS(w.textOf("approve"), "1 hunk");
        QCOMPARE(w.namelessControls(), QStringList());
        QVERIFY(w.click("approve") && w.finishesWith("All done."));
        QCOMPARE(w.scratch.read("f.py"), lines("x=3", "y=1"));
        for (const char *part : {"edited the text", "-x=2", "+x=3", "-y=2", "+y=1"})
            VERIFY_CONTAINS(w.model.lastToolResults().value(0), part);
        VERIFY_CONTAINS(w.transcript(), "changed and approved by you");
    }

    void anEditOutlastsASecondReview_data()
    {
        QTest::addColumn<QByteArray>("savedMeanwhile");
        QTest::addColumn<bool>("clashes");
        QTest::newRow("elsewhere") << lines("x=1", "y=9") << false;
        QTest::newRow("on the same line") << lines("x=1 # mine", "y=1") << true;
    }

    void anEditOutlastsASecondReview()
    {
        QFETCH(const QByteArray, savedMeanwhile);
        QFETCH(const bool, clashes);
        WindowDriver w;
        const ScriptedCall edit{"edit_file", {{"file_path", "f.py"}, {"old_string", "x=1"}, {"new_string", "x=2"}}};
        QVERIFY(review(w, {edit}) && w.click("editProposal"));
        EVENTUALLY(w.sees("proposalEditor"));
        w.find<QsciScintilla>("proposalEditor")->insertAt("z", 0, 0);
        EVENTUALLY_CONTAINS(shown(w), "zx=2");
        w.scratch.write("f.py", savedMeanwhile);
        QVERIFY(w.click("approve"));
        EVENTUALLY_CONTAINS(w.textOf("warning"), "approved this before");
        EVENTUALLY_CONTAINS(shown(w), "zx=2");
        if (clashes) {
            EVENTUALLY_CONTAINS(w.textOf("itemFault"), "clash");
            QVERIFY(w.click("editProposal"));
            EVENTUALLY(w.sees("proposalEditor"));
            w.find<QsciScintilla>("proposalEditor")->insertAt("q", 1, 0);
            EVENTUALLY_CONTAINS(shown(w), "qzx=2");
            EVENTUALLY_CONTAINS(w.textOf("itemFault"), "clash");
            QVERIFY(!w.find("approve")->isEnabled());
            QVERIFY(w.click("diffOptions") && w.chooseFromMenu("diffMenu", "Undo my changes to this file"));
        }
        QVERIFY(w.click("approve") && w.finishesWith("All done."));
        QCOMPARE(w.scratch.read("f.py"), clashes ? lines("x=2 # mine", "y=1") : lines("zx=2", "y=9"));
    }

    void whatIsTypedIntoASecretFileStaysThere()
    {
        WindowDriver w;
        QVERIFY(review(w, {{"write_file", {{"file_path", ".env"}, {"content", "PW=\n"}}}}) && w.click("editProposal"));
        EVENTUALLY(w.sees("proposalEditor"));
        w.find<QsciScintilla>("proposalEditor")->insertAt("hunter2", 0, 3);
        EVENTUALLY(w.sees("approve") && w.find("approve")->isEnabled());
        QVERIFY(w.click("approve") && w.finishesWith("All done."));
        QCOMPARE(w.scratch.read(".env"), "PW=hunter2\n");
        QVERIFY(!w.model.lastRequest().body.contains("hunter2"));
    }

    void textThatCannotBeWrittenCannotBeApproved()
    {
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x=2", "y=1")}) && w.click("editProposal"));
        EVENTUALLY(w.sees("proposalEditor"));
        w.find<QsciScintilla>("proposalEditor")->insert("ก");
        EVENTUALLY_CONTAINS(w.textOf("itemFault"), "ก");
        QVERIFY(!w.find("approve")->isEnabled());
        QVERIFY(w.click("diffOptions") && w.chooseFromMenu("diffMenu", "Undo my changes to this file"));
        QVERIFY(w.click("approve") && w.finishesWith("All done."));
        QCOMPARE(w.scratch.read("f.py"), lines("x=2", "y=1"));
    }

    void aCommentGoesToTheAgentEvenWithARejection()
    {
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x=2", "y=2")}));
        w.press(Qt::Key_D);
        w.press(Qt::Key_J);
        w.press(Qt::Key_C);
        QVERIFY(w.fillIn("commentText", "<b>Why</b> y?") && w.click("formConfirm"));
        EVENTUALLY_CONTAINS(shown(w), "Your comment on line 22\n<b>Why</b> y?");
        QVERIFY(w.click("dropHunk"));
        EVENTUALLY_CONTAINS(w.textOf("approve"), "0 hunk");
        QVERIFY(!w.find("approve")->isEnabled());
        QVERIFY(w.click("reject") && w.finishesWith("All done."));
        VERIFY_CONTAINS(w.model.lastToolResults().value(0), "f.py, proposed line 22 (`y=2`): <b>Why</b> y?");
        QCOMPARE(w.scratch.read("f.py"), lines("x=1", "y=1"));
    }

    void searchOpensFoldsAndWhiteSpaceCanBeIgnored()
    {
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x = 1", "y=" + QByteArray(400, '2'))}));
        QVERIFY(!shown(w).contains("line 10") && !shown(w).contains(QString(400, '2')));
        w.press(Qt::Key_W);
        EVENTUALLY_CONTAINS(shown(w), QString(400, '2'));
        w.press(Qt::Key_I);
        EVENTUALLY_CONTAINS(w.textOf("warning"), "white space");
        EVENTUALLY(shown(w).contains("x = 1"));
        QCOMPARE(std::ranges::count(w.find<DiffPane>("after")->paneLines(), PaneLine::Kind::Added, &PaneLine::kind), 1);
        w.press(Qt::Key_F, Qt::ControlModifier);
        w.type("LINE 10");
        EVENTUALLY_EQUAL(w.textOf("findPosition"), "1 of 1");
        EVENTUALLY_CONTAINS(shown(w), "line 10");
        w.press(Qt::Key_Escape);
        QVERIFY(w.sees("reviewDialog") && !w.sees("findText"));
        QVERIFY(w.click("note"));
        w.press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(w.find("reviewDialog")->focusWidget()->objectName(), "findText");
    }

    void aPreviewIsAppliedWithoutRunningAgain()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
        WindowDriver w;
        QVERIFY(review(
            w, {rewrite("x=2", "y=1"), command("sed -i 's/x=2/x=5/; s/y=1/y=5/' f.py; echo $RANDOM$RANDOM | tee g")}));
        QVERIFY(w.click("approve") && w.click("preview"));
        EVENTUALLY_CONTAINS(shown(w), "x=5");
        EVENTUALLY_EQUAL(w.textOf("approve"), "Next file (1 left)");
        QVERIFY(w.scratch.read("f.py") == lines("x=1", "y=1") && w.model.requestCount() == 1);
        QVERIFY(w.click("dropHunk") && w.click("approve"));
        EVENTUALLY_CONTAINS(w.textOf("approve"), "Apply 2 file");
        const QString number = shown(w);
        QCOMPARE(w.namelessControls(), QStringList());
        QVERIFY(w.click("approve") && w.finishesWith("All done."));
        QCOMPARE(w.scratch.read("f.py"), lines("x=2", "y=5"));
        QCOMPARE(QString(w.scratch.read("g")), number);
        VERIFY_CONTAINS(w.model.lastToolResults().value(1), number);
        VERIFY_CONTAINS(w.model.lastToolResults().value(1), "dropped hunk 1");
        VERIFY_CONTAINS(w.transcript(), "Previewed sed");
        VERIFY_CONTAINS(w.transcript(), "applied by you");
    }

    void changingAnEarlierDecisionVoidsThePreview()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x=2", "y=1"), command("head -c 3 f.py >g; touch ~/out")}));
        QVERIFY(w.click("approve") && w.click("preview"));
        EVENTUALLY_CONTAINS(w.textOf("approve"), "Apply 1 file");
        QVERIFY(w.clickRow("actions", "f.py") && w.click("reject"));
        EVENTUALLY_CONTAINS(w.textOf("itemFault"), "void");

        QVERIFY(w.click("preview"));
        EVENTUALLY_CONTAINS(shown(w), "x=1");
        QVERIFY(w.click("contain"));
        EVENTUALLY(w.find("runForReal")->isEnabled());
        QCOMPARE(w.find("runForReal")->focusPolicy(), Qt::NoFocus);
        w.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(w.finishesWith("All done."));
        QVERIFY(w.scratch.read("g") == "x=1" && !w.scratch.exists(w.scratch.home() + "/out"));
        VERIFY_CONTAINS(w.model.lastToolResults().value(1), "contained");
        VERIFY_CONTAINS(w.transcript(), "Ran head");
    }

    void aRewindShowsItsDiffReturnsTheMessageAndCanBeUndone()
    {
        WindowDriver w;
        QVERIFY(review(w, {rewrite("x=2", "y=2")}) && w.click("approve") && w.finishesWith("All done."));
        QVERIFY(w.clickInTranscript(transcript::Spot::Kind::Rewind));
        EVENTUALLY_CONTAINS(shown(w), "y=1");
        QCOMPARE(w.scratch.read("f.py"), lines("x=2", "y=2"));
        QCOMPARE(w.namelessControls(), QStringList());
        QVERIFY(w.click("confirmRewind") && w.finishesWith("Rewound to before"));
        QCOMPARE(w.scratch.read("f.py"), lines("x=1", "y=1"));
        QVERIFY(!w.transcript().contains("All done."));
        QCOMPARE(w.draft(), "change it");

        QVERIFY(w.clickInTranscript(transcript::Spot::Kind::Rewind) && w.click("confirmRewind") &&
                w.finishesWith("Rewind undone"));
        QCOMPARE(w.scratch.read("f.py"), lines("x=2", "y=2"));
        VERIFY_CONTAINS(w.transcript(), "All done.");
    }

    void theChangesTabRevertsAHunkExportsAndForks()
    {
        WindowDriver w;
        QVERIFY(review(w, {command("sed -i 's/=1/=2/' f.py")}) && w.click("approve") && w.finishesWith("All done."));
        QVERIFY(w.click("showChanges"));
        EVENTUALLY_CONTAINS(shown(w), "y=2");
        w.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(w.sees("changesView") && w.sees("findText"));
        w.press(Qt::Key_Escape);
        QCOMPARE(w.namelessControls(), QStringList());
        QVERIFY(w.click("dropHunk") && w.click("revertDropped") && w.click("confirmRewind"));
        EVENTUALLY_EQUAL(w.scratch.read("f.py"), lines("x=1", "y=2"));
        EVENTUALLY(!w.sees("rewindDialog"));
        EVENTUALLY_CONTAINS(w.textOf("changesTotals"), "+1 −1");
        QVERIFY(w.click("exportPatch") && w.choosePath(w.scratch.home() + "/c.patch"));
        EVENTUALLY_CONTAINS(w.scratch.read(w.scratch.home() + "/c.patch"), "-y=1\r\n+y=2");

        QVERIFY(w.click("showConversation") && w.fillIn("composerText", "/fork"));
        w.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(w.textOf("threadTitle"), "Fork of change it");
        QVERIFY(w.finishesWith("All done."));
    }
};

GATEHOUSE_TEST(ShapingWindowTest)

} // namespace gatehouse::test

#include "ShapingWindowTest.moc"
