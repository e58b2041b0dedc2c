#include "tests/gui/transcript/ViewFixture.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"

#include <QClipboard>
#include <QMenu>

namespace gatehouse::test {

class TranscriptScrollingTest : public QObject {
    Q_OBJECT

private slots:
    void positionAndSelectionHoldWhileTextStreams()
    {
        ViewFixture f;
        f.addMessages(0, 60);
        f.stream(TextDelta{"Start. "});
        f.turnWheel(6);
        const int block = f.blockAt(100) + 1;
        f.drag(f.startOf(block), f.endOf(block + 1));
        const QString selected = f.view.selectedText();
        QCOMPARE(selected.count("Message"), 2);
        const QRect place = f.view.blockRect(block);

        QString reply = "Start. ";
        for (int flush = 0; flush < 750; ++flush) { // Half a minute's worth.
            const QString more = flush % 9 == 8 ? "the end.\n\n" : "some more words ";
            reply += more;
            f.stream(TextDelta{more});
            QCOMPARE(f.view.blockRect(block), place);
        }
        f.say(reply);
        QCOMPARE(f.view.blockRect(block), place);
        QCOMPARE(f.view.selectedText(), selected);
        QVERIFY(f.view.jumpButton()->isVisible());

        for (int turns = 0; turns < 200 && !f.view.isFollowing(); ++turns)
            f.turnWheel(-3);
        f.stream(TextDelta{"One\n\nmore\n\nreply"});
        QVERIFY(f.view.viewport()->rect().contains(f.view.blockRect(f.view.blocks().count() - 1)));
        QVERIFY(!f.view.jumpButton()->isVisible());
    }

    void aSelectionInsideTheGrowingReplyHolds()
    {
        ViewFixture f;
        f.stream(TextDelta{"First words."});
        f.press(f.startOf(0));
        const QRect place = f.view.blockRect(0);
        const QString more = QString("\n\nLater words.").repeated(200);
        f.stream(TextDelta{more});
        QCOMPARE(f.view.blockRect(0).top(), place.top());
        f.move(place.topRight() + QPoint(-1, 8), Qt::LeftButton);
        f.release(place.topRight() + QPoint(-1, 8));
        f.say("First words." + more);
        QCOMPARE(f.view.selectedText(), "First words.");
    }

    void anEarlierPageArrivesWithoutAJump()
    {
        ViewFixture f;
        f.addMessages(100, 40, true);
        QTest::keyClick(&f.view, Qt::Key_Home);
        QVERIFY(f.view.isNearTop());
        f.drag(f.startOf(2), f.endOf(2));
        const QRect place = f.view.blockRect(2);
        f.addMessages(0, 100);
        QCOMPARE(f.view.blockRect(102), place);
        QCOMPARE(f.view.selectedText(), "Message 102");

        // The blocks that come into view had only estimated heights.
        const int step = f.view.verticalScrollBar()->singleStep() * QApplication::wheelScrollLines();
        for (int turns = 1; turns <= 10; ++turns) {
            f.turnWheel(1);
            QCOMPARE(f.view.blockRect(102).top(), place.top() + (turns * step));
        }
    }

    void theJumpButtonLeadsToTheEnd()
    {
        ViewFixture f;
        f.addMessages(0, 200);
        f.view.verticalScrollBar()->setValue(0);
        QVERIFY(f.view.isInView(0) && !f.view.isInView(199));
        QTest::mouseClick(f.view.jumpButton(), Qt::LeftButton);
        QVERIFY(f.view.isInView(199) && f.view.isFollowing());
    }

    void workIsBoundedByWhatIsInView_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("unit");
        QTest::newRow("prose") << "" << "A paragraph with **some** `markup` in it.\n\n";
        QTest::newRow("code") << "```python\n" << "total = total + 1  # count\n";
        QTest::newRow("table") << "|a|b|\n|-|-|\n" << "|one|two|\n";
        QTest::newRow("one word") << "" << "x";
    }

    void workIsBoundedByWhatIsInView()
    {
        QFETCH(const QString, start);
        QFETCH(const QString, unit);
        ViewFixture f;
        const transcript::BlockList &blocks = f.view.blocks();
        f.addMessages(0, 5000);
        f.stream(TextDelta{start + unit.repeated(2'000'000 / unit.size())});
        QVERIFY2(blocks.layoutsMade() < 30, qPrintable(QString::number(blocks.layoutsMade())));
        for (int index = 0; index < blocks.count(); ++index)
            QVERIFY(blocks.at(index).piece.value_or(transcript::Piece()).length <= transcript::MaxPieceLength);

        const qint64 before = blocks.layoutsMade();
        for (int flush = 0; flush < 5; ++flush)
            f.stream(TextDelta{unit});
        QVERIFY(blocks.layoutsMade() - before <= 7);

        for (int value = 0; value < 30'000; value += 1000)
            f.view.verticalScrollBar()->setValue(value);
        QCOMPARE(blocks.layoutsKept(), transcript::BlockList::CacheSize);
    }

    void draggingPastTheEdgeScrollsAndSelects()
    {
        ViewFixture f;
        f.addMessages(0, 31);
        f.press(f.endOf(30));
        f.move({0, -60}, Qt::LeftButton);
        EVENTUALLY(f.view.selectedText().startsWith("Message 0"));
        f.release({0, -60});
        QCOMPARE(f.view.selectedText(), f.view.plainText());
    }

    void twoClicksSelectAWordAndThreeALine()
    {
        ViewFixture f;
        f.say("Alphabetical order\n\nNext paragraph");
        const QPoint point = f.startOf(0) + QPoint(20, 0);
        QTest::mouseDClick(f.view.viewport(), Qt::LeftButton, {}, point);
        QCOMPARE(f.view.selectedText(), "Alphabetical");
        f.click(point);
        QCOMPARE(f.view.selectedText(), "Alphabetical order");
    }

    void everythingCanBeCopiedByKeysOrMenu()
    {
        ViewFixture f;
        f.add(UserMessage{"Why?"});
        f.say("Because of `this`.");
        QTest::keyClick(&f.view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&f.view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Why?\nBecause of this.");

        QContextMenuEvent request(QContextMenuEvent::Mouse, f.startOf(1), {});
        QApplication::sendEvent(f.view.viewport(), &request);
        auto *menu = f.view.findChild<QMenu *>("transcriptMenu");
        QVERIFY(menu);
        menu->actions().at(1)->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "Because of `this`.");
    }
};

GATEHOUSE_TEST(TranscriptScrollingTest)

} // namespace gatehouse::test

#include "TranscriptScrollingTest.moc"
