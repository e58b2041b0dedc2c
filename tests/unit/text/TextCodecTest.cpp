#include "services/text/TextCodec.h"

#include "services/text/Invisible.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class TextCodecTest : public QObject {
    Q_OBJECT

private slots:
    void guessesAndReadsText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("encoding");
        const auto row = [](const char *name, const QString &text, const QByteArray &encoding) {
            QTest::newRow(name) << text << encoding;
        };
        row("empty", "", "UTF-8");
        row("ASCII", "int a;\n", "UTF-8");
        row("short UTF-8", "é", "UTF-8");
        row("two Chinese characters", "// 中文\nint a=1;\n", "GBK");
        row("Chinese among ASCII", "print(\"你好，世界\")\n", "GBK");
        row("a rare Chinese character", "# 作者是朱镕基先生\n", "GBK");
        row("beyond GBK", "# 今天天气很好😀\n", "GB18030");
        row("long Chinese", QString("// 这个函数用来计算两个数字的和，并且把结果返回给调用者。\n").repeated(4), "GBK");
        row("traditional Chinese", QString("// 這個函數用來計算兩個數字的和，並且把結果傳回給呼叫者。\n").repeated(4),
            "Big5");
        row("Japanese", QString("// この関数は二つの数を足して、結果を返します。C:\\tmp\n").repeated(4), "Shift_JIS");
        row("Korean", QString("// 이 함수는 두 수를 더하고 그 결과를 호출한 곳으로 돌려줍니다.\n").repeated(4),
            "EUC-KR");
        row("Russian", "# Эта функция складывает два числа и возвращает результат.\n", "windows-1251");
        row("French", "x=1\ncafé ™\n", "windows-1252");
        row("Portuguese capitals", "CONFIGURAÇÃO\n", "windows-1252");
        row("a byte that windows-1252 lacks", QString("caf\u00e9 ") + QChar(0x81), "ISO-8859-1");
    }

    void guessesAndReadsText()
    {
        QFETCH(const QString, text);
        QFETCH(const QByteArray, encoding);
        const Result<QByteArray> bytes = encodeText(text, encoding);
        VERIFY_OK(bytes);
        QCOMPARE(guessEncoding(*bytes), encoding);
        QCOMPARE(decodeText(*bytes, encoding), text);
    }

    void aByteOrderMarkNamesTheEncodingAndIsNotText()
    {
        for (const QByteArray encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            const QByteArray bytes = encodeText(QChar(QChar::ByteOrderMark) + QString("a😀\r\n"), encoding).value();
            QCOMPARE(guessEncoding(bytes), encoding);
            QCOMPARE(decodeText(bytes, encoding), "a😀\r\n");
        }
    }

    void aStrayByteDoesNotChangeTheGuess()
    {
        const QString text = QString("这个函数用来计算两个数字的和\n").repeated(5);
        QCOMPARE(guessEncoding(text.toUtf8() + "\xff"), "UTF-8");
        QCOMPARE(guessEncoding(encodeText(text, "GBK").value() + "\xff"), "GBK");
        QCOMPARE(decodeText("a\xffz", "UTF-8"), "a\ufffdz");
    }

    void aCodeBeyondUnicodeReadsAsDamage()
    {
        const QString text = decodeText("a\xf4\x90\x80\x80z", "UTF-8");
        QVERIFY(text.contains(QChar::ReplacementCharacter));
        QCOMPARE(QString(text).remove(QChar::ReplacementCharacter), "az");
    }

    void nulBytesMeanBinary() { QCOMPARE(guessEncoding(QByteArray("\x89PNG\0\0", 6)), QByteArray()); }

    void everyOfferedEncodingWorks()
    {
        for (const QByteArray &encoding : commonEncodings())
            QCOMPARE(decodeText(encodeText("a\\~\n", encoding).value(), encoding), "a\\~\n");
        QVERIFY(!encodeText("a", "no-such-encoding"));
    }

    void aFoldersChoiceYieldsToUnicodeButAFilesDoesNot()
    {
        const EncodingChoices choices{{"/p", "Big5"}, {"/p/ru", "KOI8-R"}, {"/p/own", "GBK"}};
        QCOMPARE(encodingOf("/p/a", "\xd6\xd0", choices), "Big5");
        QCOMPARE(encodingOf("/p/ru/a", "\xd6\xd0", choices), "KOI8-R");
        QCOMPARE(encodingOf("/p2/a", "\xd6\xd0", choices), "GBK");
        QCOMPARE(encodingOf("/p/a", "é", choices), "UTF-8");
        QCOMPARE(encodingOf("/p/own", "é", choices), "GBK");
    }

    void invisibleCharactersAreSpelledOut()
    {
        const QString hidden = QString("a") + QChar(0x202E) + QChar(0x200B) + "\x1b\r\U000E0041";
        QCOMPARE(revealInvisible(hidden), "a<U+202E><U+200B><U+001B><U+000D><U+E0041>");
        QCOMPARE(revealInvisible("中\t😀 é\n"), "中\t😀 é\n");
    }
};

GATEHOUSE_TEST(TextCodecTest)

} // namespace gatehouse::test

#include "TextCodecTest.moc"
