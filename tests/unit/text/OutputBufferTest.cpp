#include "services/text/OutputBuffer.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class OutputBufferTest : public QObject {
    Q_OBJECT

private slots:
    void cleansOutputHoweverItIsSplit_data()
    {
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QByteArray &printed, const QString &text) {
            QTest::newRow(name) << printed << text;
        };
        row("colours", "\x1b[1;31mred\x1b(B\x1b[m\n", "red\n");
        row("title and link", "\x1b]0;title\a\x1b]8;;x\x1b\\here\x1b]8;;\x1b\\", "here");
        row("an escape that never ends", "\x1b]0;title\nnext", "\nnext");
        row("progress", "start\n10%\r50%\r\x1b[K100%\r\ndone", "start\n100%\ndone");
        row("spinner", "wait |\b/\b-\bok", "wait ok");
        row("controls", QByteArray("a\0\a\xc2\x9b\tb", 7), "a\tb");
        row("UTF-8 and GBK together", "错误\n\xd6\xd0\xce\xc4\n", "错误\n中文\n");
    }

    void cleansOutputHoweverItIsSplit()
    {
        QFETCH(const QByteArray, printed);
        OutputBuffer whole;
        whole.append(printed);
        QTEST(whole.text(), "text");

        OutputBuffer split;
        for (const char byte : printed)
            split.append(QByteArray(1, byte));
        QTEST(split.text(), "text");
    }

    void keepsWholeLinesAtBothEndsOfALongOutput()
    {
        OutputBuffer output;
        for (int number = 100000; number < 200000; ++number)
            output.append(QByteArray::number(number) + '\n');
        const QStringList lines = output.text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.first(), "100000");
        QCOMPARE(lines.last(), "199999");
        const qsizetype leftOut = (100000 - (lines.size() - 1)) * 7;
        QCOMPARE(lines.filter("left out"), QStringList{QString("[... about %1 bytes left out ...]").arg(leftOut)});
        QVERIFY(output.tail().endsWith("\n199999\n") && output.tail().size() <= 4000);
    }

    void neverCutsInsideACharacter()
    {
        OutputBuffer output;
        output.append(QByteArray("中").repeated(50000) + "\xe4");
        QCOMPARE(output.tail().remove("中"), QString());
        QVERIFY(output.text().remove("中").startsWith("\n[... about"));
        QVERIFY(output.text().remove("中").endsWith("...]\n"));
    }
};

GATEHOUSE_TEST(OutputBufferTest)

} // namespace gatehouse::test

#include "OutputBufferTest.moc"
