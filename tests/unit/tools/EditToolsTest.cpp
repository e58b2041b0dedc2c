#include "services/text/TextCodec.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QScopeGuard>
#include <QTest>

#include <sys/stat.h>
#include <unistd.h>

namespace gatehouse::test {

class EditToolsTest : public QObject {
    Q_OBJECT

    static constexpr uid_t Nobody = 65534;

    static struct stat statusOf(const QString &path)
    {
        struct stat status{};
        lstat(qPrintable(path), &status);
        return status;
    }

private slots:
    void anEditChangesNoOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QString &from, const QString &to,
                            const QByteArray &after) { QTest::newRow(name) << before << from << to << after; };
        row("CRLF", "a\r\nb\r\nc\r\n", "a\nb", "a\nx\nb", "a\r\nx\r\nb\r\nc\r\n");
        row("CRLF in the call", "a\r\nb\r\n", "a\r\nb", "a\r\nx\r\nb", "a\r\nx\r\nb\r\n");
        row("CRLF at the end", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc");
        row("mixed endings", "a\r\nb\nc\r\n", "a\nb", "a\nx\nb", "a\r\nx\nb\nc\r\n");
        row("mixed endings inside", "a\r\nb\nc\r\nd\ne\r\n", "a\nb\nc\nd\ne", "A\nb\nc\nd\nE", "A\r\nb\nc\r\nd\nE\r\n");
        row("GBK", "// \xd6\xd0\xce\xc4\nint a=1;\n", "1", "2", "// \xd6\xd0\xce\xc4\nint a=2;\n");
        row("GBK text", "// \xd6\xd0\xce\xc4\n", "中文", "英文", "// \xd3\xa2\xce\xc4\n");
        row("windows-1252", "x=1\ncaf\xe9 \x99\n", "x=1", "x=2", "x=2\ncaf\xe9 \x99\n");
        row("UTF-16", QByteArray::fromHex("fffe61000d000a00"), "a", "b\nc",
            QByteArray::fromHex("fffe62000d000a0063000d000a00"));
        row("placeholders", "a", "a", "%1 \\1 $0", "%1 \\1 $0");
    }

    void anEditChangesNoOtherByte()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        ToolBench bench;
        bench.write("f", before);
        VERIFY_CONTAINS(bench.edit("f", from, to).content, "Updated f");
        QTEST(bench.read("f"), "after");
    }

    void aByteOrderMarkStaysSingleAndUnseen()
    {
        const QByteArray mark = "\xef\xbb\xbf";
        ToolBench bench;
        bench.write("f", mark + "<P>1</P>");
        bench.edit("f", "<P>1", "<Q>2");
        bench.edit("f", "<Q>2", "<S>4");
        bench.edit("f", QChar(QChar::ByteOrderMark) + QString("<S>4"), QChar(QChar::ByteOrderMark) + QString("<R>3"));
        QCOMPARE(bench.read("f"), mark + "<R>3</P>");
        QCOMPARE(bench.call("read_file", {{"file_path", "f"}}).content, "1  <R>3</P>");
        bench.overwrite("f", "new");
        QCOMPARE(bench.read("f"), mark + "new");
        bench.overwrite("f", QChar(QChar::ByteOrderMark) + QString("newer"));
        QCOMPARE(bench.read("f"), mark + "newer");
    }

    void overwritingKeepsTheEncodingAndLineEndings()
    {
        ToolBench bench;
        bench.write("f", "\xd6\xd0\xce\xc4\r\n");
        const Json arguments{{"file_path", "f"}, {"content", "a\n文\n"}};
        const FileChange change = effectOf<ChangeSet>(bench.prepare("write_file", arguments)).files.value(0);
        QCOMPARE(decodeText(change.before.bytes, change.encoding), "中文\r\n");
        const ToolOutcome outcome = bench.call("write_file", arguments);
        QCOMPARE(bench.read("f"), "a\r\n\xce\xc4\r\n");
        QVERIFY(outcome.summary == (ToolSummary{.path = bench.path("f"), .added = 2, .removed = 1}));
    }

    void textThatReplacesABinaryFileCanBeReviewed()
    {
        const ToolBench bench;
        bench.write("f", QByteArray(4, 0));
        const Prepared prepared = bench.prepare("write_file", {{"file_path", "f"}, {"content", "text"}});
        QCOMPARE(effectOf<ChangeSet>(prepared).files.value(0).encoding, "UTF-8");
    }

    void aCharacterThatDoesNotFitIsNamed()
    {
        ToolBench bench;
        bench.write("f", "caf\xe9\n");
        const ToolOutcome outcome = bench.edit("f", "café", "café 中");
        QCOMPARE(outcome.status, ToolStatus::Failed);
        VERIFY_CONTAINS(outcome.content, "“中” (U+4E2D) cannot be written in windows-1252");
        QCOMPARE(bench.read("f"), "caf\xe9\n");
    }

    void theUsersChoiceOfEncodingWins()
    {
        ToolBench bench;
        bench.write("f", "\xa4\xa4\n");
        bench.encodings.insert(bench.project(), "Big5");
        bench.edit("f", "中", "中文");
        QCOMPARE(bench.read("f"), "\xa4\xa4\xa4\xe5\n");
    }

    void aFailedEditSaysWhatNearlyMatched_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("said");
        QTest::newRow("tab") << "all:\n    echo a"
                             << "At line 2, column 1, the file has 1 tab where old_string has 4 spaces. The closest "
                                "text is:\n1  all:\n2  \techo a";
        QTest::newRow("tab alone") << "    echo a\n" << "the file has 1 tab where old_string has 4 spaces";
        QTest::newRow("trailing space") << "clean:\n\trm"
                                        << "the file has 1 space where old_string has the end of the line";
        QTest::newRow("other word") << "\trm -rf built output"
                                    << R"(has "build output" where old_string has "built output")";
        QTest::newRow("line numbers") << "1  all:\n2  \techo a" << "Leave out the line numbers";
        QTest::newRow("before the start") << "x\ny\nall:\n\techo a" << "1  all:";
        QTest::newRow("unrelated") << "zzzz" << "Nothing in it comes close";
        QTest::newRow("several") << "\t" << "occurs 2 times, at lines 2, 4";
        QTest::newRow("empty") << "" << "old_string is empty";
    }

    void aFailedEditSaysWhatNearlyMatched()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, said);
        const QByteArray makefile = "all:\n\techo a\nclean: \n\trm -rf build output\n";
        ToolBench bench;
        bench.write("Makefile", makefile);
        const ToolOutcome outcome = bench.edit("Makefile", from, "x");
        QCOMPARE(outcome.status, ToolStatus::Failed);
        VERIFY_CONTAINS(outcome.content, said);
        QCOMPARE(bench.read("Makefile"), makefile);
    }

    void theClosestOfSimilarLinesIsChosen()
    {
        ToolBench bench;
        bench.write("f", "size = 100\nsize = 100000\n");
        VERIFY_CONTAINS(bench.edit("f", "sise = 100000", "x").content, "At line 2,");
    }

    void replaceAllTakesEveryPlace()
    {
        ToolBench bench;
        bench.write("f", "aaa\r\naa\n");
        bench.call("edit_file", {{"file_path", "f"}, {"old_string", "aa"}, {"new_string", "b"}, {"replace_all", true}});
        QCOMPARE(bench.read("f"), "ba\r\nb\n");
    }

    void changingNothingIsNoAction()
    {
        ToolBench bench;
        bench.write("f", "a\r\n");
        const Prepared prepared = bench.prepare("write_file", {{"file_path", "f"}, {"content", "a\n"}});
        QVERIFY(std::holds_alternative<ToolOutcome>(prepared));
        VERIFY_CONTAINS(bench.edit("f", "a", "a").content, "Nothing changed");
        VERIFY_CONTAINS(bench.overwrite("new/empty", "").content, "Created new/empty");
        QVERIFY(bench.exists("new/empty"));
    }

    void modeAndOwnerAreKeptAndShownToTheGate()
    {
        ToolBench bench;
        const uid_t owner = geteuid() == 0 ? Nobody : geteuid();
        for (const quint32 mode : {0755U, 0600U, 0444U}) {
            const QString name = QString::number(mode);
            bench.write(name, "a");
            QVERIFY(chown(qPrintable(bench.path(name)), owner, getegid()) == 0 &&
                    chmod(qPrintable(bench.path(name)), mode) == 0);
            const Json arguments{{"file_path", name}, {"content", "b"}};
            QCOMPARE(effectOf<ChangeSet>(bench.prepare("write_file", arguments)).files.value(0).before.mode, mode);
            bench.call("write_file", arguments);
            QCOMPARE(bench.read(name), "b");
            QCOMPARE(statusOf(bench.path(name)).st_mode & 0777U, mode);
            QCOMPARE(statusOf(bench.path(name)).st_uid, owner);
        }
    }

    void aNewFileHonoursTheUsersMask()
    {
        const auto restore = qScopeGuard([previous = umask(027)] { umask(previous); });
        ToolBench bench;
        bench.overwrite("f", "a");
        QCOMPARE(statusOf(bench.path("f")).st_mode & 0777U, 0640U);
    }

    void aFileChangedDuringReviewIsNotOverwritten()
    {
        ToolBench bench;
        bench.write("f", "x=1 y=1");
        const Json arguments{{"file_path", "f"}, {"old_string", "x=1"}, {"new_string", "x=2"}};
        const Prepared prepared = bench.prepare("edit_file", arguments);
        bench.write("f", "x=1 y=9");
        const Result<ToolOutcome> outcome = bench.commit("edit_file", arguments, prepared);
        QVERIFY(!outcome && outcome.error().kind == Error::Conflict);
        QCOMPARE(bench.read("f"), "x=1 y=9");
    }

    void awkwardNamesLeadToTheSameFile()
    {
        const QString name = "文档/my \"café\" 50%1.txt";
        ToolBench bench;
        bench.write(name, "a\n");
        QCOMPARE(bench.edit(name, "a", "b").content, "Updated " + name + " (+1 -1 lines).");
        QCOMPARE(bench.call("grep", {{"pattern", "b"}}).content, name);
        QCOMPARE(bench.call("glob", {{"pattern", "*"}}).content, name);
    }

    void aLinkIsWrittenThroughButAHardLinkIsNot()
    {
        ToolBench bench;
        bench.write("real", "a");
        QVERIFY(QFile::link("real", bench.path("soft")));
        QCOMPARE(link(qPrintable(bench.path("real")), qPrintable(bench.path("hard"))), 0);
        VERIFY_CONTAINS(bench.edit("soft", "a", "b").content, "hard links");
        QVERIFY(S_ISLNK(statusOf(bench.path("soft")).st_mode));
        QCOMPARE(bench.read("real"), "b");
        QCOMPARE(bench.read("hard"), "a");
    }

    void whatCannotBeAFileFailsBeforeReview()
    {
        ToolBench bench;
        bench.write("d/f", QByteArray("\0", 1));
        VERIFY_CONTAINS(bench.overwrite("d", "x").content, "is a folder");
        VERIFY_CONTAINS(bench.overwrite("e/", "x").content, "names a folder");
        VERIFY_CONTAINS(bench.overwrite("d/f/g/h", "x").content, "d/f is a file");
        VERIFY_CONTAINS(bench.edit("d/f", "a", "b").content, "binary");
        VERIFY_CONTAINS(bench.edit("none", "a", "b").content, "use write_file");
    }

    void anUnwritableFileIsReportedAndLeftAlone()
    {
        ToolBench bench;
        bench.write("d/f", "a");
        const Json arguments{{"file_path", "d/f"}, {"content", "b"}};
        const Prepared prepared = bench.prepare("write_file", arguments);
        QVERIFY(chmod(qPrintable(bench.path("..")), 0755) == 0 && chmod(qPrintable(bench.path("d")), 0555) == 0);
        const uid_t user = geteuid();
        const auto restore =
            qScopeGuard([&] { QVERIFY(seteuid(user) == 0 && chmod(qPrintable(bench.path("d")), 0755) == 0); });
        if (user == 0 && (seteuid(Nobody) != 0 || !bench.exists("d/f")))
            QSKIP("Root may write anywhere, and no other user can reach the scratch folder.");

        const ToolOutcome outcome = bench.commit("write_file", arguments, prepared).value();
        QCOMPARE(outcome.status, ToolStatus::Failed);
        VERIFY_CONTAINS(outcome.content, "Permission denied. Check the owner and permissions");
        QCOMPARE(bench.read("d/f"), "a");
    }
};

GATEHOUSE_TEST(EditToolsTest)

} // namespace gatehouse::test

#include "EditToolsTest.moc"
