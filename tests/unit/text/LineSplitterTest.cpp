#include "services/text/LineSplitter.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class LineSplitterTest : public QObject {
    Q_OBJECT

    static QByteArrayList linesOf(LineSplitter &splitter)
    {
        QByteArrayList lines;
        while (const std::optional<QByteArray> line = splitter.takeLine())
            lines.append(*line);
        return lines;
    }

private slots:
    void limitsEachLineAndNotWhatArrivesAtOnce()
    {
        const QByteArray bytes = "four\n\nfive\nsix";
        for (qsizetype cut = 0; cut <= bytes.size(); ++cut) {
            LineSplitter splitter(4);
            splitter.append(bytes.first(cut));
            splitter.append(bytes.sliced(cut));
            QVERIFY(!splitter.hasOverflowed());
            QCOMPARE(linesOf(splitter), QByteArrayList({"four", "", "five"}));
            QCOMPARE(splitter.takeRest(), "six");
        }
    }

    void givesNothingFromAnOverlongLineOnwards()
    {
        const QByteArray bytes = "one\nthree\ntwo\nsix";
        for (qsizetype cut = 0; cut <= bytes.size(); ++cut) {
            LineSplitter splitter(4);
            splitter.append(bytes.first(cut));
            splitter.append(bytes.sliced(cut));
            QVERIFY(splitter.hasOverflowed());
            QCOMPARE(linesOf(splitter), QByteArrayList{"one"});
            QCOMPARE(splitter.takeRest(), "");
        }
    }
};

GATEHOUSE_TEST(LineSplitterTest)

} // namespace gatehouse::test

#include "LineSplitterTest.moc"
