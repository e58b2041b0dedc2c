#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QTest>

namespace gatehouse::test {

class SecretFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readingAsksByAnyName()
    {
        ToolBench bench;
        bench.write(".env", "KEY=hunter2");
        bench.write("sub/settings", "KEY=hunter2");
        QVERIFY(QFile::link(".env", bench.path("notes")) && QFile::link("settings", bench.path("sub/.env")));
        for (const auto &[name, file] : {std::pair(".env", ".env"), {"notes", ".env"}, {"sub/.env", "sub/settings"}}) {
            const Json arguments{{"file_path", name}};
            const Prepared prepared = bench.prepare("read_file", arguments);
            QCOMPARE(effectOf<SecretRead>(prepared).path, bench.path(file));
            QCOMPARE(bench.commit("read_file", arguments, prepared).value().content, "1  KEY=hunter2");
        }
        QVERIFY(std::holds_alternative<ToolOutcome>(bench.prepare("read_file", {{"file_path", ".env.none"}})));
    }

    void leaveToReadOneFileDoesNotFollowALaterLink()
    {
        ToolBench bench;
        bench.write("a/.env", "approved");
        bench.write("b/.env", "other");
        const Json arguments{{"file_path", "a/.env"}};
        const Prepared prepared = bench.prepare("read_file", arguments);
        bench.call("execute", {{"command", "rm -r a; ln -s b a"}});
        const Result<ToolOutcome> outcome = bench.commit("read_file", arguments, prepared);
        QVERIFY(!outcome && outcome.error().kind == Error::Conflict);
    }

    void searchesLeaveThemOut()
    {
        ToolBench bench;
        for (const char *name : {".env", ".env.example", "../home/.ssh/work"})
            bench.write(name, "KEY=caf\xe9");
        bench.encodings.insert(bench.path(".env"), "windows-1252");
        QCOMPARE(bench.call("grep", {{"pattern", "café"}, {"path", ".."}}).content, ".env.example");
        QCOMPARE(bench.call("glob", {{"pattern", "../**"}}).content, ".env.example");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "KEY"}, {"path", ".env"}}).content, "is secret");
        VERIFY_CONTAINS(bench.call("grep", {{"pattern", "KEY"}, {"path", "~/.ssh"}}).content, "is secret");
    }

    void anEditTellsNothingBeforeApproval_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("said");
        QTest::newRow("no match") << "KEY=hunter3" << "KEY=hunter2";
        QTest::newRow("two matches") << "=" << "occurs 2 times";
        QTest::newRow("no change") << "hunter2" << "Nothing changed";
    }

    void anEditTellsNothingBeforeApproval()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, said);
        ToolBench bench;
        bench.write(".env", "KEY=hunter2\nB=1\n");
        const Json arguments{{"file_path", ".env"}, {"old_string", from}, {"new_string", from}};
        const Prepared prepared = bench.prepare("edit_file", arguments);
        QCOMPARE(effectOf<SecretRead>(prepared).path, bench.path(".env"));
        VERIFY_CONTAINS(bench.commit("edit_file", arguments, prepared).value().content, said);
    }

    void leaveToReadIsNeverLeaveToWrite()
    {
        ToolBench bench;
        bench.write(".env", "A=1");
        const Json arguments{{"file_path", ".env"}, {"content", "A=1"}};
        const Prepared prepared = bench.prepare("write_file", arguments);
        bench.write(".env", "A=2");
        const Result<ToolOutcome> outcome = bench.commit("write_file", arguments, prepared);
        QVERIFY(!outcome && outcome.error().kind == Error::Conflict);
        QCOMPARE(bench.read(".env"), "A=2");
    }
};

GATEHOUSE_TEST(SecretFilesTest)

} // namespace gatehouse::test

#include "SecretFilesTest.moc"
