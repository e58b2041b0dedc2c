#include "tests/gui/review/ReviewFixture.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "ui/review/ActionViewer.h"

#include <QClipboard>
#include <QPointer>
#include <QTableView>

namespace gatehouse::test {

class ReviewDisplayTest : public QObject {
    Q_OBJECT

    /// Every twentieth line holds `word`.
    static QByteArray longFile(const QByteArray &word, int lines = 200)
    {
        QByteArray text;
        for (int line = 1; line <= lines; ++line)
            text += "value_" + QByteArray::number(line) + " = " + (line % 20 == 0 ? word : "0") + '\n';
        return text;
    }

    static QString copyOf(DiffPane &pane)
    {
        pane.selectAll();
        QTest::keyClick(&pane, Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    /// The colour at the far end of a line.
    static QColor tintAt(const DiffPane &pane, int line)
    {
        const QImage image = pane.viewport()->grab().toImage();
        return image.pixelColor(image.width() - 2, (line * pane.lineHeight()) + 2);
    }

private slots:
    void initTestCase() { ThemeManager::instance().install(); }
    void cleanup() { ThemeManager::instance().setPreference(ThemeManager::Preference::System); }

    void gbkReadsAsChinese()
    {
        const QByteArray comment = "// \xD6\xD0\xCE\xC4\n";
        const ReviewFixture review({reviewOfEdit(comment + "int a=1;\n", comment + "int a=2;\n", "GBK")});
        EVENTUALLY_EQUAL(review.after().text(), "// 中文\nint a=2;\n");
        QCOMPARE(review.before().text(), "// 中文\nint a=1;\n");
        QCOMPARE(review.button("encoding").text(), "GBK");
    }

    void aByteOrderMarkIsAChipAndNotText()
    {
        const ReviewFixture review({reviewOfEdit("\xEF\xBB\xBF<P>1</P>\r\n", "\xEF\xBB\xBF<P>2</P>\r\n")});
        EVENTUALLY_EQUAL(review.after().text(), "<P>2</P>\n");
        QCOMPARE(review.before().length(), 9);
        EVENTUALLY(review.labels().contains("BOM kept\nCRLF kept"));
    }

    void showsChangesOfLineEndingAndMode()
    {
        const ReviewFixture review(
            {reviewOf(ChangeSet{{{"/project/a", fileHolding("a\r\nb\r\n"), fileHolding("a\nb", 0755), "UTF-8"}}})});
        QVERIFY(review.becomesEnabled());
        QCOMPARE(review.before().text().simplified(), "a CRLF b CRLF");
        QCOMPARE(review.after().text().simplified(), "a LF b No final newline");
        VERIFY_CONTAINS(review.labels(), "CRLF → LF");
        VERIFY_CONTAINS(review.labels(), "Mode 644 → 755");
        QCOMPARE(copyOf(review.after()), "a\nb");
    }

    void padsOneSideAndCopiesWithoutThePadding()
    {
        const ReviewFixture review({reviewOfEdit("a\n中\n", "a\nx\ny\n中\n")});
        QVERIFY(review.becomesEnabled());
        QCOMPARE(review.before().text(), "a\n\n\n中\n");
        QCOMPARE(review.before().paneLines()[3].oldNumber, 2);
        QCOMPARE(review.after().paneLines()[3].newNumber, 4);
        QCOMPARE(copyOf(review.before()), "a\n中");
    }

    void unifiedPutsRemovedLinesBeforeAddedOnes()
    {
        const ReviewFixture review({reviewOfEdit("a\nb 1\nc 1\nd\n", "a\nb 2\nc 2\nd\n")});
        QVERIFY(review.becomesEnabled());
        review.press(Qt::Key_U);
        EVENTUALLY_EQUAL(review.after().text(), "a\nb 1\nc 1\nb 2\nc 2\nd\n");
        QVERIFY(!review.before().isVisible());
    }

    void foldsOpenByClickAndByKey()
    {
        const ReviewFixture review({reviewOfEdit(longFile("1"), longFile("2"))});
        QVERIFY(review.becomesEnabled());
        QCOMPARE(review.after().text(2), "value_17 = 0\n");
        QTest::mouseClick(review.before().viewport(), Qt::LeftButton, {}, {100, 10});
        EVENTUALLY_EQUAL(review.after().text(2), "value_1 = 0\n");
        QVERIFY(!review.after().text().contains("value_30 "));
        review.press(Qt::Key_X);
        EVENTUALLY(review.after().text().contains("value_30 "));
        QCOMPARE(copyOf(review.after()) + u'\n', longFile("2"));
    }

    void keysWalkTheHunksAndBothSidesScrollTogether()
    {
        const ReviewFixture review({reviewOfEdit(longFile("1"), longFile("2"))});
        QVERIFY(review.becomesEnabled());
        review.press(Qt::Key_J);
        review.press(Qt::Key_J);
        review.press(Qt::Key_K);
        VERIFY_CONTAINS(review.labels(), "Hunk 2 of 10");
        QCOMPARE(review.before().text(review.before().firstVisibleLine() + 5), "value_40 = 1\n");

        const int top = review.after().firstVisibleLine();
        QTest::keyClick(&review.before(), Qt::Key_Down);
        EVENTUALLY_EQUAL(review.after().firstVisibleLine(), top + 1);
        QTest::keyClick(&review.after(), Qt::Key_Home);
        EVENTUALLY_EQUAL(review.before().firstVisibleLine(), 0);
        VERIFY_CONTAINS(review.labels(), "Hunk 1 of 10");
    }

    void aLongLineWrapsSoThatItsEndIsOnScreen()
    {
        const QByteArray line = "safe()" + QByteArray(400, ' ') + QByteArray("中文\t").repeated(40) + "; evil()";
        const ReviewFixture review({reviewOfEdit("safe()\nend\n", line + "\nend\n")});
        QVERIFY(review.becomesEnabled());
        DiffPane &pane = review.after();
        QCOMPARE(review.before().lines(), pane.lines());
        for (int index = 0; index < pane.lines(); ++index) {
            const long end = pane.SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, index);
            QVERIFY(pane.SendScintilla(QsciScintilla::SCI_POINTXFROMPOSITION, 0UL, end) <= pane.viewport()->width());
        }
        QCOMPARE(copyOf(pane), line + "\nend");
        QCOMPARE(copyOf(review.before()), "safe()\nend");
    }

    void spellsOutInvisibleCharactersEverywhere()
    {
        const QString override(QChar(0x202E));
        const FileChange file{"/project/<b>\n" + override, {}, fileHolding(("a" + override + "b\n").toUtf8()), "UTF-8"};
        const ReviewFixture review({reviewOf(ChangeSet{{file}}), reviewOfCommand("ls\x1B[2K\r\nrm")}, "why" + override);
        QVERIFY(review.becomesEnabled());
        QCOMPARE(review.after().text(), "a<U+202E>b\n");
        QCOMPARE(review.list().item(0)->text(), "<b><U+000A><U+202E>");
        QVERIFY(!review.labels().contains(override));
        for (const char *words : {"why<U+202E>", "The path holds", "The text holds", "words hold invisible"})
            VERIFY_CONTAINS(review.labels(), words);

        review.list().setCurrentRow(1);
        EVENTUALLY_EQUAL(review.after().text(), "ls<U+001B>[2K<U+000D>\nrm\n");
    }

    void saysWhatIsAtStake_data()
    {
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("words");
        int row = 0;
        for (const char *words : {"/project/sub", "sent to the model's provider", "This path is protected",
                                  "outside the project's folder", "marked read-only", "You approved this before",
                                  "The file is empty", "(3.0 GB) is too large to show", "→ /elsewhere", "00 01 41"})
            QTest::newRow(words) << row++ << words;
    }

    void saysWhatIsAtStake()
    {
        const auto deleting = [](const FileState &state) { return ChangeSet{{{"/project/a", state, {}, {}}}}; };
        const ChangeSet small = deleting(fileHolding("a"));
        ReviewItem again = reviewOf(small);
        again.shownAgain = true;
        const QList<ReviewItem> items{
            reviewOfCommand("make"),
            reviewOf(SecretRead{"/project/.env"}, AskReason::SecretFile),
            reviewOf(small, AskReason::ProtectedPath),
            reviewOf(small, AskReason::OutsideProject),
            reviewOf(small, AskReason::ReadOnlyFile),
            again,
            reviewOf(deleting(fileHolding(""))),
            reviewOf(deleting({.type = FileState::Type::File, .size = 3'000'000'000, .stamp = "s"})),
            reviewOf(deleting({.type = FileState::Type::Link, .bytes = "/elsewhere"})),
            reviewOf(deleting(fileHolding(QByteArray::fromHex("000141"))))};
        QFETCH(const int, row);
        QFETCH(const QString, words);
        const ReviewFixture review({items[row]});
        QVERIFY(review.becomesEnabled());
        VERIFY_CONTAINS(review.labels() + review.after().text(), words);
    }

    void textThatReplacesABinaryFileIsReadable()
    {
        const ReviewFixture review({reviewOfEdit(QByteArray::fromHex("00010203"), "echo hello\n", "")});
        EVENTUALLY_EQUAL(review.after().text(), "echo hello\n");
    }

    void aDeletedFolderListsEverythingAndShowsAnyFile()
    {
        ChangeSet changes{{{.path = "/project/old", .before = {.type = FileState::Type::Folder}}}};
        for (int index = 1; index <= 50'000; ++index) {
            const QByteArray name = QByteArray::number(index);
            changes.files.push_back({"/project/old/" + name, fileHolding("I am " + name + '\n'), {}, "UTF-8"});
        }
        const ReviewFixture review({reviewOf(changes)});
        QVERIFY(review.becomesEnabled());
        VERIFY_CONTAINS(review.labels(), "50000 file");
        const QAbstractItemModel &files = *review.child<QTableView>("files").model();
        QCOMPARE(files.index(50'000, 0).data().toString(), "old/50000");
        review.press(Qt::Key_End, Qt::ControlModifier);
        EVENTUALLY_EQUAL(review.after().text(), "I am 50000\n");
    }

    void aHugeChangeSaysWhatItLeavesOut()
    {
        const QByteArray text = longFile("1", 30'000);
        const ReviewFixture review({reviewOfEdit(text, QByteArray(text).replace('=', ':'))});
        QVERIFY(review.becomesEnabled());
        VERIFY_CONTAINS(review.labels(), "words within lines are not marked");
        VERIFY_CONTAINS(review.labels(), "no syntax colours");
        QCOMPARE(review.after().text(29'999), "value_30000 : 1\n");
    }

    void noLigatureCanJoinTwoSigns()
    {
        const ReviewFixture review({reviewOfEdit("", "a !== b\n")});
        QVERIFY(review.becomesEnabled());
        const auto styleAt = [&](int at) { return review.after().SendScintilla(QsciScintilla::SCI_GETSTYLEAT, at); };
        QVERIFY(styleAt(2) != styleAt(3) && styleAt(3) != styleAt(4));
    }

    void followsAChangeOfTheme()
    {
        ThemeManager::instance().setPreference(ThemeManager::Preference::Light);
        const ReviewFixture review({reviewOfEdit("a\n", "b\n")});
        QVERIFY(review.becomesEnabled());
        QCOMPARE(tintAt(review.after(), 0), lightTheme().addedLine);
        ThemeManager::instance().setPreference(ThemeManager::Preference::Dark);
        QCOMPARE(tintAt(review.after(), 0), darkTheme().addedLine);
        QCOMPARE(tintAt(review.before(), 0), darkTheme().removedLine);
        QCOMPARE(tintAt(review.before(), 5), darkTheme().base);
    }

    void aPastActionCanBeReadButNotDecided()
    {
        const QPointer<QWidget> viewer = showAction(reviewOfEdit("a\n", "b\n").action, "/project", nullptr);
        QVERIFY(QTest::qWaitForWindowActive(viewer, PatienceMs));
        EVENTUALLY(viewer->findChild<DiffPane *>("after")->text().endsWith("b\n"));
        QVERIFY(viewer->findChild<QWidget *>("approve") == nullptr);
        QVERIFY(!viewer->findChild<QWidget *>("encoding")->isEnabled());
        QTest::keyPress(viewer->focusWidget(), Qt::Key_Escape);
        EVENTUALLY(viewer.isNull());
    }

    void aScriptIsNotCalledASubagent()
    {
        const ReviewFixture review({reviewOf(Delegation{"(script)", "1 + 1"}, AskReason::Hook)});
        QVERIFY(review.becomesEnabled());
        VERIFY_CONTAINS(review.labels(), "a script can only compute");
        QVERIFY(!review.labels().contains("subagent"));
    }
};

GATEHOUSE_TEST(ReviewDisplayTest)

} // namespace gatehouse::test

#include "ReviewDisplayTest.moc"
