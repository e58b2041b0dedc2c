#include "services/text/Ellipsis.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class EllipsisTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsTooLongIsCut()
    {
        QCOMPARE(cutShort("abc", 3), "abc");
        QCOMPARE(cutShort("abcd", 3), QString("abc…"));
    }

    void aCharacterIsKeptWholeOrLeftOut()
    {
        QCOMPARE(cutShort("a😀b", 2), QString("a…"));
        QCOMPARE(cutShort("a😀b", 3), QString("a😀…"));
    }
};

GATEHOUSE_TEST(EllipsisTest)

} // namespace gatehouse::test

#include "EllipsisTest.moc"
