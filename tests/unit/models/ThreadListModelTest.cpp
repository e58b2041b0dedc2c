#include "models/threads/ThreadListModel.h"

#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace gatehouse::test {

class ThreadListModelTest : public QObject {
    Q_OBJECT

    static ThreadInfo threadOf(const QString &title, int daysAgo, const QString &folder = "/p")
    {
        const QDateTime noon(QDate::currentDate().addDays(-daysAgo), QTime(12, 0));
        return {.id = title, .folder = folder, .title = title, .updated = noon, .stored = true};
    }

    static QStringList labels(const ThreadListModel &model)
    {
        QStringList all;
        for (int row = 0; row < model.rowCount({}); ++row)
            all.append(model.index(row).data().toString());
        return all;
    }

private slots:
    void threadsAreGroupedByDay()
    {
        ThreadListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setStored("/p", {threadOf("b", 1), threadOf("a", 0), threadOf("c", 1)});
        QCOMPARE(labels(model), (QStringList{"Today", "a", "Yesterday", "b", "c"}));
        QCOMPARE(model.flags(model.index(0)), Qt::NoItemFlags);
    }

    void aLiveThreadOutranksTheStoreUntilItIsReleased()
    {
        ThreadListModel model;
        model.setLive(threadOf("a", 0), ThreadState::Working);
        model.setLive(threadOf("elsewhere", 0, "/q"), ThreadState::NeedsReview);
        model.setStored("/p", {});
        QCOMPARE(labels(model), (QStringList{"Today", "a"}));
        QCOMPARE(describeStatus(model.rows().last()), "Working");
        QCOMPARE(model.stateOfFolder("/q"), ThreadState::NeedsReview);
        model.release("a");
        model.setStored("/p", {});
        QCOMPARE(labels(model), QStringList());
    }

    void threadsAtWorkDoNotSwapPlacesWithEveryStep()
    {
        ThreadListModel model;
        model.setStored("/p", {});
        ThreadInfo second = threadOf("b", 0);
        model.setLive(threadOf("a", 0), ThreadState::Working);
        model.setLive(second, ThreadState::Working);
        second.updated = second.updated.addSecs(5);
        model.setLive(second, ThreadState::Working);
        QCOMPARE(labels(model), (QStringList{"Today", "a", "b"}));
        second.updated = second.updated.addSecs(120);
        model.setLive(second, ThreadState::Working);
        QCOMPARE(labels(model), (QStringList{"Today", "b", "a"}));
    }

    void agesAndHeadingsAreShort()
    {
        const QDateTime now(QDate(2025, 3, 14), QTime(12, 0), Qt::UTC);
        QCOMPARE(describeAge(now.addSecs(30), now), "now");
        QCOMPARE(describeAge(now.addSecs(-300), now), "5 min");
        QCOMPARE(describeAge(now.addSecs(-7300), now), "2 h");
        QCOMPARE(describeAge(now.addDays(-3), now), "3 d");
        QCOMPARE(dayHeading(QDate(2025, 3, 11), now.date()), "Tuesday");
        QCOMPARE(dayHeading(QDate(2024, 12, 1), now.date()), "December 2024");
    }
};

GATEHOUSE_TEST(ThreadListModelTest)

} // namespace gatehouse::test

#include "ThreadListModelTest.moc"
