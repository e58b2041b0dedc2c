#include "ui/code/Highlighter.h"

#include "tests/support/TestRegistry.h"
#include "ui/code/Languages.h"

#include <QTest>

namespace gatehouse::test {

class HighlighterTest : public QObject {
    Q_OBJECT

    static QStringList runsOf(const QString &code, const QString &language, Syntax syntax)
    {
        QStringList runs;
        for (const CodeSpan &span : highlight(code, language)) {
            if (span.syntax == syntax)
                runs.append(code.mid(span.start, span.length).trimmed());
        }
        return runs;
    }

private slots:
    void coloursCommonLanguages_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("keyword");
        QTest::addColumn<QString>("comment");
        QTest::newRow("Python") << "await f(\"s\") # c" << "await" << "# c";
        QTest::newRow("c++") << "constexpr X x = \"s\"; // c" << "constexpr" << "// c";
        QTest::newRow("ts") << "let x = \"s\" /* c */" << "let" << "/* c */";
        QTest::newRow("go") << "defer f(\"s\") // c" << "defer" << "// c";
        QTest::newRow("rust") << "let x = \"s\"; // c" << "let" << "// c";
        QTest::newRow("sh") << "echo \"s\" # c" << "echo" << "# c";
        QTest::newRow("json") << "[true, \"s\"] // c" << "true" << "// c";
        QTest::newRow("toml") << "a = [true, \"s\"] # c" << "true" << "# c";
        QTest::newRow("sql") << "SELECT \"s\" -- c" << "SELECT" << "-- c";
        QTest::newRow("ruby") << "yield \"s\" # c" << "yield" << "# c";
    }

    void coloursCommonLanguages()
    {
        QFETCH(const QString, code);
        const QString language = QTest::currentDataTag();
        QTEST(runsOf(code, language, Syntax::Keyword).join(u'|'), "keyword");
        QTEST(runsOf(code, language, Syntax::Comment).join(u'|'), "comment");
        QCOMPARE(runsOf(code, language, Syntax::String), QStringList{"\"s\""});
    }

    void spansCountCharactersAndNotBytes()
    {
        const QString code = "x = '中文😀é' + 42";
        QCOMPARE(runsOf(code, "py", Syntax::String), QStringList{"'中文😀é'"});
        QCOMPARE(runsOf(code, "py", Syntax::Number), QStringList{"42"});
    }

    void unknownOrHugeCodeStaysPlain()
    {
        QVERIFY(highlight("if x", "klingon").isEmpty());
        QVERIFY(highlight(QString("if x\n").repeated(MaxHighlightedLength / 4), "python").isEmpty());
    }

    void aFileIsKnownByItsNameOrExtension()
    {
        QCOMPARE(findLanguage(languageOfFile("/p.d/a.b.PY")), findLanguage("python"));
        QCOMPARE(findLanguage(languageOfFile("/p/CMakeLists.txt")), findLanguage("cmake"));
        QVERIFY(findLanguage("cmake") != nullptr);
        QVERIFY(findLanguage(languageOfFile("/p.py/notes.txt")) == nullptr);
    }
};

GATEHOUSE_TEST(HighlighterTest)

} // namespace gatehouse::test

#include "HighlighterTest.moc"
