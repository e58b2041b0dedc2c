#include "models/Tr.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

/// Relies on main() having called installTranslations(), as every executable's does.
class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyOneIsSingular()
    {
        QCOMPARE(Tr::tr("%n file(s)", nullptr, 0), "0 files");
        QCOMPARE(Tr::tr("%n file(s)", nullptr, 1), "1 file");
        QCOMPARE(Tr::tr("%n file(s)", nullptr, 21), "21 files");
    }

    void everyMarkInASentenceFollowsTheCount()
    {
        QCOMPARE(Tr::tr("%n match(es) – show the line(s)", nullptr, 1), "1 match – show the line");
        QCOMPARE(Tr::tr("%n match(es) – show the line(s)", nullptr, 2), "2 matches – show the lines");
    }

    void textWithoutACountIsLeftAlone() { QCOMPARE(Tr::tr("An http(s) address"), "An http(s) address"); }

    void argumentsAreLeftAlone() { QCOMPARE(Tr::tr("%n line(s) of %1", nullptr, 2).arg("a(s)"), "2 lines of a(s)"); }
};

GATEHOUSE_TEST(TranslationsTest)

} // namespace gatehouse::test

#include "TranslationsTest.moc"
