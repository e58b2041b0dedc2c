#include "tests/gui/review/ReviewFixture.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "ui/review/ChangeDraft.h"

#include <QMenu>
#include <QSemaphore>
#include <QThreadPool>

namespace gatehouse::test {

class ReviewDecisionsTest : public QObject {
    Q_OBJECT

    static QList<ReviewItem> three()
    {
        return {reviewOfEdit("a\n", "b\n"), reviewOfCommand("make"), reviewOfEdit("c\n", "d\n")};
    }

private slots:
    void initTestCase() { ThemeManager::instance().install(); }

    void answersOnceWithTheDigestOfEachAction()
    {
        const QList<ReviewItem> items = three();
        const ReviewFixture review(items);
        QVERIFY(review.becomesEnabled());
        review.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(review.becomesEnabled());
        QTest::keyClicks(&review.note(), "just use ninja");
        QTest::keyClick(&review.note(), Qt::Key_Backspace, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(review.becomesEnabled());
        QVERIFY(review.answers.isEmpty() && review.note().text().isEmpty());
        QTest::keyClicks(&review.note(), "thanks");
        review.click("approve");
        review.click("approve");

        QCOMPARE(review.verdicts(), "yes no:just use ninja yes:thanks");
        for (int index = 0; index < items.size(); ++index)
            QCOMPARE(review.rulings()[index].digest, items[index].action.digest());
        QVERIFY(!review.dialog.isVisible());
    }

    void ignoresKeysAndClicksWhenItHasJustOpened()
    {
        const ReviewFixture review({reviewOfCommand("make")});
        review.press(Qt::Key_Return, Qt::ControlModifier);
        review.press(Qt::Key_Backspace, Qt::ControlModifier | Qt::ShiftModifier);
        review.press(Qt::Key_Escape);
        QTest::keyClick(&review.note(), Qt::Key_A);
        for (const char *name : {"approve", "reject", "later"})
            review.click(name);
        QVERIFY(review.answers.isEmpty() && review.dialog.isVisible() && review.note().text().isEmpty());
    }

    void enterSpaceAndAHeldKeyNeverApprove()
    {
        const ReviewFixture review({reviewOfCommand("make")});
        QVERIFY(review.becomesEnabled());
        for (QWidget *target :
             QWidgetList{&review.after(), &review.list(), &review.note(), &review.button("approve")}) {
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space})
                QTest::keyClick(target, key);
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, Qt::ControlModifier, {}, true);
            QApplication::sendEvent(target, &held);
        }
        review.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier); // nothing has been previewed
        QVERIFY(review.answers.isEmpty() && review.dialog.isVisible());
        review.press(Qt::Key_Enter, Qt::ControlModifier | Qt::KeypadModifier);
        QCOMPARE(review.verdicts(), "yes");
    }

    void aRepeatThatIsNotFlaggedAsOneDoesNotApprove()
    {
        const ReviewFixture review({reviewOfCommand("make")});
        QVERIFY(review.becomesEnabled());
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent key(type, Qt::Key_Return, Qt::ControlModifier);
            key.setTimestamp(time);
            QApplication::sendEvent(&review.after(), &key);
        };
        send(QEvent::KeyRelease, 5000);
        send(QEvent::KeyPress, 5000);
        QVERIFY(review.answers.isEmpty());
        send(QEvent::KeyPress, 5200);
        QCOMPARE(review.verdicts(), "yes");
    }

    void aDoubleClickDecidesOneAction()
    {
        const ReviewFixture review(three());
        QVERIFY(review.becomesEnabled());
        review.click("reject");
        review.click("reject");
        QCOMPARE(review.list().currentRow(), 1);
    }

    void nothingIsApprovedBeforeItsDiffIsOnScreen()
    {
        QThreadPool &pool = *QThreadPool::globalInstance();
        const auto blocked = std::make_shared<QSemaphore>();
        const auto release = qScopeGuard([&] { blocked->release(pool.maxThreadCount()); });
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.start([blocked] { blocked->acquire(); });

        const ReviewFixture review({reviewOfEdit("a\n", "b\n")});
        QVERIFY(review.becomesEnabled("reject"));
        review.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(review.answers.isEmpty());
        blocked->release(pool.maxThreadCount());
        QVERIFY(review.becomesEnabled());
        QCOMPARE(review.after().text(), "b\n");
    }

    void aCommandIsApprovedOnlyOnceItsEndHasBeenOnScreen()
    {
        const ReviewFixture review({reviewOfCommand("ls" + QString(300, u'\n') + "touch hidden")});
        QVERIFY(review.becomesEnabled("reject"));
        EVENTUALLY(review.button("moreBelow").isVisible());
        review.after().viewport()->repaint();
        QVERIFY(!review.button("approve").isEnabled());
        QCOMPARE(review.after().text(300), "touch hidden\n");
        review.press(Qt::Key_End);
        QVERIFY(review.becomesEnabled());
        EVENTUALLY(!review.button("moreBelow").isVisible());
    }

    void approveAllWaitsUntilEveryActionWasShownAndKeepsRejections()
    {
        const ReviewFixture review(three());
        QVERIFY(review.becomesEnabled());
        review.click("reject");
        QVERIFY(review.becomesEnabled());
        review.press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!review.button("approveAll").isEnabled() && review.answers.isEmpty());
        review.press(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(review.becomesEnabled("approveAll"));
        review.click("approveAll");
        QCOMPARE(review.verdicts(), "no yes yes");
    }

    void aDecisionCanBeChangedUntilTheLastIsMade()
    {
        const ReviewFixture review({reviewOfEdit("a\n", "b\n"), reviewOfCommand("make")});
        QVERIFY(review.becomesEnabled());
        review.click("approve");
        QCOMPARE(review.list().item(0)->data(Qt::AccessibleDescriptionRole).toString(), "Approved");
        QTest::keyClick(&review.list(), Qt::Key_Up);
        QVERIFY(review.becomesEnabled());
        review.click("reject");
        QVERIFY(review.becomesEnabled());
        review.click("approve");
        QCOMPARE(review.verdicts(), "no yes");
    }

    void laterKeepsDecisionsAndNotesAndPausesAgain()
    {
        ReviewFixture review({reviewOfEdit("a\n", "b\n"), reviewOfCommand("make")});
        QVERIFY(review.becomesEnabled());
        review.click("approve");
        QVERIFY(review.becomesEnabled());
        QTest::keyClicks(&review.note(), "wait");
        review.press(Qt::Key_Escape);
        QVERIFY(!review.dialog.isVisible() && review.answers.isEmpty());

        review.dialog.show();
        QVERIFY(!review.button("approve").isEnabled());
        QVERIFY(review.becomesEnabled());
        review.click("reject");
        QCOMPARE(review.verdicts(), "yes no:wait");
    }

    void correctingTheEncodingAnswersAndHandsOnTheNotes_data()
    {
        QTest::addColumn<bool>("wholeProject");
        QTest::newRow("fileEncodings") << false;
        QTest::newRow("projectEncodings") << true;
    }

    void correctingTheEncodingAnswersAndHandsOnTheNotes()
    {
        const ReviewItem item = reviewOfEdit("\xD6\xD0 1\n", "\xD6\xD0 2\n", "windows-1252");
        const ReviewFixture review({item});
        QVERIFY(review.becomesEnabled());
        QTest::keyClicks(&review.note(), "keep me");
        review.click("encoding");
        for (QAction *choice : review.child<QMenu>(QTest::currentDataTag()).actions()) {
            if (choice->text() == "GBK")
                choice->trigger();
        }
        review.button("encoding").findChild<QMenu *>()->close();

        QCOMPARE(review.answers.size(), 1);
        const auto correction = std::get<EncodingCorrection>(review.answers.first());
        QCOMPARE(correction.path, "/project/src/a.py");
        QCOMPARE(correction.encoding, "GBK");
        QTEST(correction.wholeProject, "wholeProject");

        ReviewFixture again({item});
        again.dialog.setNotes(review.dialog.notes());
        QCOMPARE(again.note().text(), "keep me");
    }

    void everyControlHasAnAccessibleName()
    {
        const ReviewFixture review(three());
        for (const QWidget *widget : review.dialog.findChildren<QWidget *>()) {
            const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                                   widget->inherits("QAbstractScrollArea");
            QVERIFY2(!isControl || !widget->isVisible() || !widget->accessibleName().isEmpty(),
                     widget->metaObject()->className());
        }
    }

    void newsOfOneActionRewritesOnlyItsRow()
    {
        const ReviewFixture review({reviewOfEdit("a\n", "b\n"), reviewOfEdit("c\n", "d\n")});
        QVERIFY(review.becomesEnabled());
        const auto stateOf = [&review](int row) {
            return review.list().item(row)->data(Qt::AccessibleDescriptionRole).toString();
        };
        review.list().item(0)->setData(Qt::AccessibleDescriptionRole, "untouched");
        review.dialog.findChildren<ChangeDraft *>().last()->comment(0, {.line = 1, .text = "Why?"});
        QCOMPARE(stateOf(1), "Has a note");
        QCOMPARE(stateOf(0), "untouched");
    }
};

GATEHOUSE_TEST(ReviewDecisionsTest)

} // namespace gatehouse::test

#include "ReviewDecisionsTest.moc"
