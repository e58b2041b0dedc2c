#include "services/text/TextFile.h"

#include "services/text/TextCodec.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

namespace gatehouse::test {

class TextFileTest : public QObject {
    Q_OBJECT

    static Result<QByteArray> replace(const QByteArray &bytes, const QByteArray &encoding, const QString &from,
                                      const QString &to)
    {
        const TextFile file(bytes, encoding);
        return file.replaced({{.start = file.text().indexOf(from), .length = from.size(), .text = to}});
    }

private slots:
    void bytesAroundAnEditSurviveWhateverTheyAre()
    {
        QRandomGenerator random(1); // NOLINT(bugprone-random-generator-seed): repeatable on purpose
        const auto noise = [&random] {
            QByteArray bytes;
            for (int left = random.bounded(40); left > 0; --left)
                bytes += static_cast<char>(random.bounded(256));
            return bytes;
        };
        for (const QByteArray &encoding : commonEncodings()) {
            for (int round = 0; round < 100 && !encoding.startsWith("UTF-16"); ++round) {
                const QByteArray head = noise() + "    ";
                const QByteArray tail = "    " + noise();
                const Result<QByteArray> edited = replace(head + "needle" + tail, encoding, "needle", "pin");
                VERIFY_OK(edited);
                QCOMPARE(*edited, head + "pin" + tail);
            }
        }
    }

    void randomEditsGiveTheIntendedText()
    {
        QRandomGenerator random(2); // NOLINT(bugprone-random-generator-seed): repeatable on purpose
        const QStringList parts{"a", "b", "\n", "\n", "中", "😀", "😁"};
        const auto words = [&] {
            QString text;
            for (int left = random.bounded(12); left > 0; --left)
                text += parts[random.bounded(static_cast<int>(parts.size()))];
            return text;
        };
        for (const QByteArray encoding : {"UTF-8", "UTF-16BE", "UTF-32LE", "GB18030"}) {
            for (int round = 0; round < 300; ++round) {
                const QString head = words() + '\n';
                const QString from = words();
                const QString to = words();
                const QString tail = words();
                const auto onDisk = [&](QString text) {
                    return encodeText(text.replace("\n", "\r\n"), encoding).value();
                };
                const Result<QByteArray> edited =
                    TextFile(onDisk(head + from + tail), encoding)
                        .replaced({{.start = head.size(), .length = from.size(), .text = to}});
                VERIFY_OK(edited);
                QCOMPARE(*edited, onDisk(head + to + tail));
            }
        }
    }

    void aNewLineEndsAsTheLineAtThatPlaceDoes()
    {
        QCOMPARE(replace("\na\r\nb\nc", "UTF-8", "a", "x\ny").value(), "\nx\r\ny\r\nb\nc");
        QCOMPARE(replace("\na\r\nb\nc", "UTF-8", "b", "x\ny").value(), "\na\r\nx\ny\nc");
        QCOMPARE(replace("a\r\nb\nc", "UTF-8", "c", "x\ny").value(), "a\r\nb\nx\ny");
        QCOMPARE(replace("a\nb\r\nc", "UTF-8", "c", "x\ny").value(), "a\nb\r\nx\r\ny");
    }

    void onlyAReturnBeforeALineFeedIsTakenOut() { QCOMPARE(withLineFeeds("\r\n\na\rb\r\r\n\r"), "\n\na\rb\r\n\r"); }

    // Looking for the line's end from each place would take minutes.
    void aHugeLineCanBeBrokenUp()
    {
        const TextFile file("\r\n" + QByteArray("abcdefghi;").repeated(200'000), "UTF-8");
        QList<TextFile::Replacement> breaks;
        for (qsizetype at = 10; at < file.text().size(); at += 10)
            breaks.append({.start = at, .length = 1, .text = ";\n"});
        QVERIFY(file.replaced(breaks).value() == QByteArray("\r\n" + QByteArray("abcdefghi;\r\n").repeated(200'000)));
    }

    void aCharacterWithTwoCodesKeepsItsOwn()
    {
        // 87 90 and 81 E0 are both "≒", and encoding it gives the second.
        QCOMPARE(replace("a\n\x87\x90\nb\n", "Shift_JIS", "a\n≒\nb", "x\n≒\ny").value(), "x\n\x87\x90\ny\n");
    }

    void anEditMayFollowALetterThatCouldTakeAnAccent()
    {
        QCOMPARE(replace("\xe0\xe1=1\xe1", "windows-1255", "=1", "+2").value(), "\xe0\xe1+2\xe1");
    }

    void undecodableBytesAreNeverWrittenBackAsTheirStandIn()
    {
        QCOMPARE(replace("a\xffz", "UTF-8", "a\ufffdz", "b\ufffdz").value(), "b\xffz");
        VERIFY_CONTAINS(replace("a\xffz", "UTF-8", "a\ufffdz", "b\ufffdy").error().message, "U+FFFD");
    }

    void anEditOneCharacterAfterADamagedByteStartsWhereItShould()
    {
        QCOMPARE(replace("\xffxyz", "UTF-8", "y", "-").value_or("refused"), "\xffx-z");
        QCOMPARE(replace("\xffx\r\nz", "UTF-8", "\n", "-").value_or("refused"), "\xffx-z");
    }

    void newTextMayNotMergeWithADamagedByte()
    {
        VERIFY_CONTAINS(replace("\xd6 x", "GBK", " x", "ax").error().message, "read back");
    }
};

GATEHOUSE_TEST(TextFileTest)

} // namespace gatehouse::test

#include "TextFileTest.moc"
