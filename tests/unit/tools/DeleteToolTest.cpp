#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QTest>

namespace gatehouse::test {

class DeleteToolTest : public QObject {
    Q_OBJECT

    static void fillFolder(ToolBench &bench)
    {
        bench.write("d/sub/text", "a\nb\n");
        bench.write("d/.env", "KEY=hunter2\n");
        bench.write("d/large", QByteArray(5000000, 'x'));
        bench.write("kept/f", "");
        QCOMPARE(bench.call("execute", {{"command", "ln -s ../kept d/link && mkfifo d/pipe"}}).content,
                 "[Exit code 0]");
    }

private slots:
    void aFolderIsShownWithAllThatItHolds()
    {
        ToolBench bench;
        fillFolder(bench);
        const Json arguments{{"file_path", "d"}};
        const Prepared prepared = bench.prepare("delete", arguments);
        QStringList shown;
        for (const FileChange &change : effectOf<ChangeSet>(prepared).files)
            shown << change.path.mid(bench.project().size() + 1) + (change.before.holdsBytes() ? "" : "*");
        QCOMPARE(shown.join(' '), "d d/.env d/large* d/link d/pipe* d/sub d/sub/text");

        const ToolOutcome outcome = bench.commit("delete", arguments, prepared).value();
        QCOMPARE(outcome.content, "Deleted d, with 6 entries in it.");
        QCOMPARE(outcome.summary.removed, 3);
        QVERIFY(!bench.exists("d") && bench.exists("kept/f"));
    }

    void aFolderThatChangedIsLeftWhole_data()
    {
        QTest::addColumn<QString>("meanwhile");
        QTest::newRow("added") << "touch d/sub/new";
        QTest::newRow("edited") << "echo c >> d/sub/text";
        QTest::newRow("large file edited") << "printf y 1<> d/large";
        QTest::newRow("link redirected") << "ln -sfn sub d/link";
    }

    void aFolderThatChangedIsLeftWhole()
    {
        QFETCH(const QString, meanwhile);
        ToolBench bench;
        fillFolder(bench);
        const Json arguments{{"file_path", "d"}};
        const Prepared prepared = bench.prepare("delete", arguments);
        bench.call("execute", {{"command", meanwhile}});
        const Result<ToolOutcome> outcome = bench.commit("delete", arguments, prepared);
        QVERIFY(!outcome && outcome.error().kind == Error::Conflict);
        QVERIFY(bench.exists("d/sub/text") && bench.exists("d/.env"));
    }

    void aLinkGoesAndItsTargetStays()
    {
        ToolBench bench;
        bench.write("kept/f", "");
        QVERIFY(QFile::link("kept", bench.path("link")) && QFile::link("nowhere", bench.path("dangling")));
        QCOMPARE(bench.call("delete", {{"file_path", "link/"}}).content, "Deleted link.");
        QCOMPARE(bench.call("delete", {{"file_path", "dangling"}}).content, "Deleted dangling.");
        QCOMPARE(bench.call("glob", {{"pattern", "*"}}).content, "kept/f");
        QCOMPARE(bench.call("ls", {}).content, "kept/");
    }

    void someThingsAreNeverOffered()
    {
        ToolBench bench;
        bench.call("execute", {{"command", "mkdir odd; touch odd/$'\\xff'; mkfifo pipe"}});
        for (const auto &[name, said] : {std::pair(".", "working folder"),
                                         {"..", "working folder"},
                                         {"", "empty"},
                                         {"none", "does not exist"},
                                         {"odd", "not UTF-8"},
                                         {"pipe", "not an ordinary file"}}) {
            const Prepared prepared = bench.prepare("delete", {{"file_path", name}});
            QVERIFY2(std::holds_alternative<ToolOutcome>(prepared), name);
            VERIFY_CONTAINS(std::get<ToolOutcome>(prepared).content, said);
        }
        bench.call("execute", {{"command", "rm -r odd"}});
    }

    void aFolderTooLargeToReviewIsRefused()
    {
        ToolBench bench;
        bench.call("execute", {{"command", "mkdir d && cd d && seq 50001 | xargs touch"}});
        VERIFY_CONTAINS(bench.call("delete", {{"file_path", "d"}}).content, "too many to review");
        VERIFY_CONTAINS(bench.call("ls", {{"path", "d"}}).content, "Only the first 1000 entries");
        QVERIFY(bench.call("glob", {{"pattern", "*"}}).content.startsWith("d/1\nd/10\nd/100\n"));
    }
};

GATEHOUSE_TEST(DeleteToolTest)

} // namespace gatehouse::test

#include "DeleteToolTest.moc"
