#include "services/tools/Glob.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QRegularExpression>
#include <QTest>

namespace gatehouse::test {

class ReadToolsTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumberedLinesAndSaysWhatIsLeft()
    {
        ToolBench bench;
        bench.write("f", "a\r\n\tb\r\nc");
        bench.write("empty", "");
        bench.write("image", QByteArray("\0\1", 2));
        QCOMPARE(bench.call("read_file", {{"file_path", "f"}}).content, "1  a\n2  \tb\n3  c");
        QCOMPARE(bench.call("read_file", {{"file_path", "f"}, {"offset", 1}, {"limit", 1}}).content,
                 "2  \tb\n[Lines 2-2 of 3. Read on with offset=2.]");
        VERIFY_CONTAINS(bench.call("read_file", {{"file_path", "f"}, {"offset", 3}}).content, "has 3 lines");
        QCOMPARE(bench.call("read_file", {{"file_path", "empty"}}).content, "[The file is empty.]");
        VERIFY_CONTAINS(bench.call("read_file", {{"file_path", "image"}}).content, "binary file of 2 bytes");
        VERIFY_CONTAINS(bench.call("read_file", {{"file_path", "none"}}).content, "does not exist");
    }

    void aLongFileCanBePagedToItsEnd()
    {
        QByteArray bytes;
        for (int number = 1; number <= 50000; ++number)
            bytes += "line " + QByteArray::number(number) + '\n';
        ToolBench bench;
        bench.write("f", bytes);

        for (qint64 offset = 0; offset < 50000;) {
            const ToolOutcome page =
                bench.call("read_file", {{"file_path", "f"}, {"offset", offset}, {"limit", 50000}});
            const qint64 end = offset + page.summary.count.value_or(0);
            QVERIFY(end > offset && page.content.size() < 50200);
            QVERIFY(page.content.trimmed().startsWith(QString("%1  line %1\n").arg(offset + 1)));
            VERIFY_CONTAINS(page.content, QString("%2  line %2\n[Lines %1-%2 of 50000.").arg(offset + 1).arg(end));
            offset = end;
        }
    }

    void aHugeLineCanBePagedToItsEnd()
    {
        const QString line = QString("0123456789😀x").repeated(350000);
        ToolBench bench;
        bench.write("f", "first\n" + line.toUtf8() + "\nlast\n");
        QCOMPARE(bench.call("read_file", {{"file_path", "f"}}).content,
                 "1  first\n[Lines 1-1 of 3. Read on with offset=1.]");

        const QRegularExpression next("is cut: read on with offset=1, column=(\\d+)");
        QString joined;
        qint64 column = 0;
        do {
            const QString page =
                bench.call("read_file", {{"file_path", "f"}, {"offset", 1}, {"column", column}}).content;
            QVERIFY(page.size() < 50200 && page.isValidUtf16());
            joined += page.section('\n', 0, 0).mid(3);
            column = next.match(page).captured(1).toLongLong();
        } while (column > 0);
        QVERIFY(joined == line);
    }

    void lsMarksFoldersAndLinks()
    {
        ToolBench bench;
        QCOMPARE(bench.call("ls", {}).content, "[The folder is empty.]");
        bench.write("src/a", "");
        bench.write(".hidden", "");
        QVERIFY(QFile::link("src", bench.path("link")));
        QCOMPARE(bench.call("ls", {{"path", "."}}).content, ".hidden\nlink -> src\nsrc/");
        VERIFY_CONTAINS(bench.call("ls", {{"path", "src/a"}}).content, "not a folder");
    }

    void aNulInAPatternDoesNotBeginAnOctalEscape()
    {
        QVERIFY(!Glob::parse(QString("src") + QChar(QChar::Null) + "57b.c"));
    }

    void globFindsFiles_data()
    {
        QTest::addColumn<QString>("found");
        QTest::newRow("*.c") << "a.c\nsrc/b.c\nsrc/deep/c.c";
        QTest::newRow("./*.c") << "a.c";
        QTest::newRow("src/*.{c,h}") << "src/b.c\nsrc/b.h";
        QTest::newRow("src/**/?.c") << "src/b.c\nsrc/deep/c.c";
        QTest::newRow("**/[!ab].c") << "src/deep/c.c";
        QTest::newRow("app/[id]/*") << "app/[id]/😀.ts";
        QTest::newRow("😀.*") << "app/[id]/😀.ts";
        QTest::newRow("build/*") << "build/made.c";
        QTest::newRow("made.c") << "build/made.c\n[Only these ignored files match.]";
        QTest::newRow("*.py") << "[No files match.]";
        QTest::newRow("{a") << "\"{a\" is not a valid glob pattern. An example: src/**/*.{c,h}";
    }

    void globFindsFiles()
    {
        ToolBench bench;
        for (const char *name :
             {".git/x.c", "a.c", "src/b.c", "src/b.h", "src/deep/c.c", "build/made.c", "app/[id]/😀.ts"})
            bench.write(name, "");
        bench.write(".gitignore", "/build\n");
        QTEST(bench.call("glob", {{"pattern", QTest::currentDataTag()}}).content, "found");
    }

    void globLeavesOutWhatIsIgnoredByItsOwnName()
    {
        ToolBench bench;
        for (const char *name : {".git/HEAD", "a.log", "old.log/b.log", "src/c.log", "src/kept.log", "s [x]/#!é\\ .log",
                                 "s [x]/gone.log", "lib/deep/gone.log", "lib/deep/here.log"})
            bench.write(name, "");
        bench.write(".gitignore", "/*.log\n/lib/deep/gone.log\n");
        bench.write("src/.gitignore", "*.log\n!kept.log\n");
        bench.write("s [x]/.gitignore", "gone.log\n");
        const auto glob = [&bench](const char *pattern) { return bench.call("glob", {{"pattern", pattern}}).content; };
        QCOMPARE(glob("*.log"), "lib/deep/here.log\ns [x]/#!é\\ .log\nsrc/kept.log");
        QCOMPARE(glob("lib/**/*.log"), "lib/deep/here.log");
        QCOMPARE(glob("b.log"), "old.log/b.log\n[Only these ignored files match.]");
        QCOMPARE(glob("**/c.log"), "src/c.log\n[Only these ignored files match.]");
        QCOMPARE(glob("*git"), "[No files match.]");
    }

    void globFindsNamesThatEndInADot()
    {
        ToolBench bench;
        for (const char *name : {"Acme Inc./a.c", "é../b.c", "etc."})
            bench.write(name, "");
        QCOMPARE(bench.call("glob", {{"pattern", "*.c"}}).content, "Acme Inc./a.c\né../b.c");
        QCOMPARE(bench.call("glob", {{"pattern", "etc."}}).content, "etc.");
    }

    void setsMeanWhatTheyDoInAShell()
    {
        const auto matches = [](const char *pattern, const char *path) {
            return Glob::parse(pattern).value().matches(path);
        };
        QVERIFY(matches("[!-_]x", "Dx") && !matches("[!-_]x", "-x") && !matches("[!-_]x", "_x"));
        QVERIFY(matches("[!]a]x", "bx") && !matches("[!]a]x", "]x"));
        QVERIFY(!matches("./a[!b]c", "a/c"));
        QVERIFY(matches("[[:digit:][:upper:]_]x", "Ax") && !matches("[[:digit:][:upper:]_]x", "dx"));
        QVERIFY(matches("[[]x[[:]", "[x:"));
    }

    void grepSearchesAnIgnoredFolderThatItIsGiven()
    {
        ToolBench bench;
        for (const char *name : {".venv/lib/a.py", "build/b", "src/c.log"})
            bench.write(name, "hit\n");
        for (const char *name : {".git/HEAD", "build/.gitkeep", "src/d.c"})
            bench.write(name, "");
        bench.write(".gitignore", "build/*\n!.gitkeep\n*.log\n");
        bench.write(".venv/.gitignore", "*\n");
        const auto grep = [&bench](const char *path) {
            return bench.call("grep", {{"pattern", "hit"}, {"path", path}}).content;
        };
        QCOMPARE(grep(".venv/lib"), ".venv/lib/a.py");
        QCOMPARE(grep("build"), "build/b");
        QCOMPARE(grep("src"), "[No matches.]");
        QCOMPARE(grep("."), "[No matches.]");
    }

    void ignoredFilesUseUpNoneOfGlobsLimit()
    {
        ToolBench bench;
        for (int number = 0; number < 600; ++number)
            bench.write(QString("a%1.c").arg(number), "");
        for (const char *name : {".git/HEAD", "src/z.c"})
            bench.write(name, "");
        VERIFY_CONTAINS(bench.call("glob", {{"pattern", "*.c"}}).content, "Only the first 500 files");
        bench.write(".gitignore", "a*.c\n");
        QCOMPARE(bench.call("glob", {{"pattern", "*.c"}}).content, "src/z.c");
    }

    void grepAnswersInEachMode()
    {
        ToolBench bench;
        bench.write("a.c", "f(x)\nF(y) f(z)\n");
        bench.write("src/b.h", "-f(\n");
        QCOMPARE(bench.call("grep", {{"pattern", "f("}}).content, "a.c\nsrc/b.h");
        QCOMPARE(bench.call("grep", {{"pattern", "-f"}, {"path", "src/b.h"}}).content, "src/b.h");
        QCOMPARE(bench.call("grep", {{"pattern", "f("}, {"output_mode", "count"}, {"glob", "*.c"}}).content, "a.c: 2");
        QCOMPARE(
            bench
                .call("grep", {{"pattern", "^f.y"}, {"regex", true}, {"ignore_case", true}, {"output_mode", "content"}})
                .content,
            "a.c:\n  2: F(y) f(z)");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "f("}, {"output_mode", "content"}, {"max_count", 1}}).content,
                        "a.c:\n  1: f(x)\n[There are more results");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "x|y"}}).content, "set regex to true");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "f("}, {"regex", true}}).content, "unclosed group");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "f"}, {"path", "none"}}).content, "does not exist");
    }

    void grepShowsThePartOfALongLineThatMatches()
    {
        ToolBench bench;
        bench.write("f", QByteArray(2000, 'a') + "needle" + QByteArray(5000000, 'b'));
        const QString content = bench.call("grep", {{"pattern", "needle"}, {"output_mode", "content"}}).content;
        QVERIFY(content.contains("aneedleb"));
        QVERIFY(content.size() < 500 && content.endsWith("[...]"));
    }

    void aFileThatTurnsOutBinaryDoesNotGarbleTheResults()
    {
        ToolBench bench;
        for (const char *name : {"a", "b", "c"})
            bench.write(name, "hit\n" + QByteArray("filler\n").repeated(30000) + '\0');
        QCOMPARE(bench.call("grep", {{"pattern", "hit"}, {"output_mode", "count"}}).content, "a: 1\nb: 1\nc: 1");
    }

    void legacyFilesAreReadAndSearchedAsText()
    {
        ToolBench bench;
        bench.write("gbk", "// \xd6\xd0\xce\xc4\nint a;\n");
        bench.write("latin", "caf\xe9\n");
        bench.write("utf16", QByteArray::fromHex("fffe2d4e87650a00"));
        bench.write("utf8", "中文 café\n");
        const auto grep = [&bench](const char *pattern, bool regex = false) {
            return bench.call("grep", {{"pattern", pattern}, {"regex", regex}, {"output_mode", "content"}}).content;
        };
        QCOMPARE(bench.call("read_file", {{"file_path", "gbk"}}).content, "1  // 中文\n2  int a;");
        QCOMPARE(grep("中文"), "gbk:\n  1: // 中文\nutf16:\n  1: 中文\nutf8:\n  1: 中文 café");
        QCOMPARE(grep("//"), "gbk:\n  1: // 中文");
        QCOMPARE(grep("^caf.$", true), "latin:\n  1: café");
    }

    void halfOfALegacyCharacterIsNoMatch()
    {
        ToolBench bench;
        bench.write("f", "\x95\x5c\n"); // "表", whose second byte is a backslash
        bench.encodings.insert(bench.project(), "Shift_JIS");
        QCOMPARE(bench.call("grep", {{"pattern", "\\"}}).content, "[No matches.]");
        QCOMPARE(bench.call("execute", {{"command", "cat f"}}).content, "表\n[Exit code 0]");
    }

    void ripgrepsOwnSettingsAreIgnored()
    {
        ToolBench bench;
        bench.write("f", "a\n");
        bench.write(bench.home() + "/rc", "--invert-match\n");
        qputenv("RIPGREP_CONFIG_PATH", bench.home().toUtf8() + "/rc");
        const QString content = bench.call("grep", {{"pattern", "a"}}).content;
        qunsetenv("RIPGREP_CONFIG_PATH");
        QCOMPARE(content, "f");
    }
};

GATEHOUSE_TEST(ReadToolsTest)

} // namespace gatehouse::test

#include "ReadToolsTest.moc"
