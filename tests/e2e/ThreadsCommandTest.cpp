#include "tests/e2e/ProgramFixture.h"

#include <QDir>

namespace gatehouse::test {

class ThreadsCommandTest : public QObject {
    Q_OBJECT

    static QString listedTitles(const ProgramFixture &f, const QStringList &flags)
    {
        const Json report = f.run(QStringList{"threads", "list", "--json"} + flags).result();
        QStringList titles;
        for (const Json &thread : memberOf(report, "data"))
            titles.append(textOf(thread, "title"));
        return titles.join(' ');
    }

private slots:
    void anEmptyStoreListsNothing()
    {
        const ProgramFixture f;
        QCOMPARE(f.run({"threads", "ls"}).out, "There are no threads.\n");
        QCOMPARE(f.run({"--json", "threads", "list"}).out,
                 R"({"command":"threads list","data":[],"error":null,"schema_version":1})"
                 "\n");
    }

    void listsNewestFirstAndFilters()
    {
        ProgramFixture f;
        QVERIFY(QDir().mkpath(f.scratch.path("other")));
        const QString first = f.converse("one", "a");
        f.converse("two", "b", {"other"});
        f.converse("three", "c");
        f.converse("again", "d", {"-r", first});

        QCOMPARE(listedTitles(f, {}), "one three two");
        QCOMPARE(listedTitles(f, {"-n", "1"}), "one");
        QCOMPARE(listedTitles(f, {"--sort", "created", "--limit", "2"}), "three two");
        QCOMPARE(listedTitles(f, {"--cwd"}), "one three");
        QCOMPARE(listedTitles(f, {"--cwd", "other/"}), "two");
        QVERIFY(f.run({"threads", "list"}).out.section('\n', 1, 1).startsWith(first.left(8) + "  "));
    }

    void showsBrieflyAndExportsInFull()
    {
        ProgramFixture f;
        f.scratch.write("notes.md", "```\nfenced line\n```\n");
        f.model.call({{"read_file", {{"file_path", "notes.md"}}}}, "Let me look.");
        const QString thread = f.converse("What is in *notes*?", "A fence.");

        const Ended shown = f.run({"threads", "show", thread.left(8)});
        VERIFY_EXIT(shown, 0);
        VERIFY_CONTAINS(shown.out, "> What is in *notes*?\n\nLet me look.\n  Read notes.md (3 lines)\nA fence.\n");
        QVERIFY(!shown.out.contains("fenced line"));

        const QString markdown = f.run({"threads", "export", thread}).out;
        QVERIFY(markdown.startsWith("# What is in \\*notes\\*?\n"));
        VERIFY_CONTAINS(markdown.section("``````", 1, 1), "fenced line");
        VERIFY_CONTAINS(markdown.section("``````", 2), "## Agent\n\n```markdown\nA fence.\n```\n");

        const Json data = memberOf(f.run({"threads", "export", thread, "--json"}).result(), "data");
        QCOMPARE(textOf(data, "thread_id"), thread);
        QCOMPARE(textOf(memberOf(data, "events").front(), "text"), "What is in *notes*?");
    }

    void aFilesNameInAnExportIsNotMarkup()
    {
        ProgramFixture f;
        const QString thread = f.converse("See __init__.py, ~old~ and my_file", "Seen.");
        VERIFY_CONTAINS(f.run({"threads", "export", thread}).out, R"(# See \_\_init\_\_.py, \~old\~ and my_file)");
    }

    void deletesOnlyTheThreadThatIsNamed()
    {
        ProgramFixture f;
        f.converse("kept", "a");
        const QString doomed = f.converse("doomed", "b");
        VERIFY_CONTAINS(f.run({"threads", "delete", doomed, "--dry-run"}).out, "Would delete");
        QCOMPARE(f.run({"threads", "delete", ""}).code, 2);
        QCOMPARE(f.run({"threads", "delete", "%"}).code, 1);
        QCOMPARE(listedTitles(f, {}), "doomed kept");

        QCOMPARE(f.run({"threads", "delete", doomed.left(8)}).code, 0);
        QCOMPARE(listedTitles(f, {}), "kept");
        const Ended again = f.run({"threads", "delete", doomed, "--json"});
        VERIFY_EXIT(again, 1);
        QCOMPARE(textOf(memberOf(again.result(), "error"), "kind"), "not_found");
    }
};

GATEHOUSE_TEST(ThreadsCommandTest)

} // namespace gatehouse::test

#include "ThreadsCommandTest.moc"
