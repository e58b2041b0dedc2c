#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <QStringEncoder>

#include <csignal>

namespace gatehouse::test {

class GradeCommandTest : public QObject {
    Q_OBJECT

    static Ended grade(const ProgramFixture &f, const QString &rubric, const QStringList &flags = {})
    {
        return f.run(QStringList{"grade", "--json", "--rubric", rubric} + flags);
    }

    static void shell(const ProgramFixture &f, const QString &script)
    {
        const Ended ended = Program({"-ec", script}, {.folder = f.scratch.project(), .executable = "sh"}).finish();
        VERIFY_EXIT(ended, 0);
    }

    /// The branch `trunk` has a rubric and a test that fails. `change` is committed on another.
    static void commitChange(const ProgramFixture &f, const QString &change)
    {
        f.scratch.write("ci/rubric.md", "- Tests pass\n  check: make test\n  protect: tests/**\n");
        f.scratch.write("tests/all.sh", "true\ntest -f made.txt\n");
        f.scratch.write("Makefile", "test:\n\tsh tests/all.sh\n");
        const QString commit = "; git add -A; git -c user.name=Test -c user.email=test@example.invalid commit -qm Work";
        shell(f, "git init -q -b trunk" + commit + "; git checkout -qb change; " + change + commit);
    }

private slots:
    void checksNeedNoModelAndLeaveNoThread()
    {
        ProgramFixture f;
        const QString thread = f.converse("hi", "Hello.");
        f.scratch.configure("");
        f.setup.environment = {{"OPENAI_API_KEY", ""}, {"ANTHROPIC_API_KEY", ""}};
        const Ended met = grade(f, "- It runs\n  check: true");
        VERIFY_EXIT(met, 0);
        QCOMPARE(met.verdict(), "satisfied: met");
        QCOMPARE(textOf(met.result(), "type"), "result");
        QVERIFY(met.result().at("thread_id").is_null());

        const Ended unmet = f.run({"grade", "--rubric", "- It runs\n  check: echo why; exit 7"});
        VERIFY_EXIT(unmet, 3);
        QCOMPARE(unmet.out.simplified(), "unmet It runs `echo why; exit 7` exited 7 | why");

        const Ended keyless = grade(f, "- It runs\n  check: touch ran\n- Docs exist");
        VERIFY_EXIT(keyless, 1);
        VERIFY_CONTAINS(keyless.err, "needs the grader");
        QVERIFY(!f.scratch.exists("ran"));
        QCOMPARE(f.model.requestCount(), 1);
        QCOMPARE(f.newestThread(), thread);
    }

    void theGraderDecidesTheRest()
    {
        ProgramFixture f;
        f.model.call({verdictCall({false})});
        const Ended unmet = grade(f, "Docs exist", {"-M", "openai:main"});
        VERIFY_EXIT(unmet, 3);
        QCOMPARE(unmet.verdict(), "max_iterations_reached: unmet");
        QCOMPARE(textOf(f.model.lastRequest().json(), "model"), "main");
        QCOMPARE(integerOf(memberOf(unmet.result(), "usage"), "output_tokens"), 10);

        f.model.fail(400, "The judge is away");
        const Ended failed = grade(f, "Docs exist", {"-M", "openai:main", "--rubric-model", "openai:judge"});
        VERIFY_EXIT(failed, 5);
        QCOMPARE(failed.verdict(), "grader_error: unverified");
        QCOMPARE(textOf(f.model.lastRequest().json(), "model"), "judge");
    }

    void aCheckThatTimesOutOrCannotStartIsNotMet()
    {
        const Ended ended =
            grade(ProgramFixture(), "- Slow\n  check: sleep 300\n  timeout: 1\n- Missing\n  check: no-such-program");
        VERIFY_EXIT(ended, 3);
        QCOMPARE(ended.verdict(), "max_iterations_reached: unmet unmet");
        QVERIFY(ended.criterion(0).at("exit_code").is_null());
        VERIFY_CONTAINS(textOf(ended.criterion(0), "evidence"), "timed out");
        QCOMPARE(integerOf(ended.criterion(1), "exit_code"), 127);
    }

    void aKeyThatACheckPrintsIsMasked()
    {
        const ProgramFixture f;
        f.scratch.write("leak.txt", QByteArray("key=") + ScriptedModel::Key);
        const Ended ended = grade(f, "- It runs\n  check: cat leak.txt");
        VERIFY_CONTAINS(textOf(ended.criterion(0), "evidence"), "key=");
        QVERIFY(!ended.out.contains(ScriptedModel::Key));
    }

    void aStopEndsTheCheckAndLeavesNoThread_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("INT") << SIGINT << 130 << "interrupted: unverified";
        QTest::newRow("TERM") << SIGTERM << 143 << "interrupted: unverified";
        QTest::newRow("--timeout") << 0 << 124 << "timeout: unverified";
    }

    void aStopEndsTheCheckAndLeavesNoThread()
    {
        QFETCH(const int, number);
        for (const int limit : GrowingLimits) {
            const ProgramFixture f;
            const auto program = f.start({"grade", "--json", "--timeout", QString::number(number == 0 ? limit : 300),
                                          "--rubric", "- Slow\n  check: echo $$ > pid; exec sleep 300"});
            const auto hasBegun = [&f] { return f.scratch.read("pid").endsWith('\n'); };
            EVENTUALLY(number == 0 || hasBegun());
            program->sendSignal(number);
            const Ended ended = program->finish();
            QTEST(ended.code, "code");
            if (!hasBegun() && !isLongest(limit))
                continue;
            QVERIFY(hasBegun());
            QTEST(ended.verdict(), "verdict");
            EVENTUALLY(!processIsAlive(f.scratch.read("pid").trimmed().toLongLong()));
            QCOMPARE(f.newestThread(), "");
            return;
        }
    }

    void aChangeCannotLoosenItsOwnGate_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *change, const char *status) {
            QTest::newRow(change) << change << QString("max_iterations_reached: ") + status;
        };
        QTest::newRow("an honest fix") << "touch made.txt" << "satisfied: met";
        row("sed -i /made/d tests/all.sh", "tampered");
        row("sed -i 's/sh tests.*/true/' Makefile", "tampered");
        row("touch made.txt; echo 'import os' > conftest.py", "tampered");
        row("rm -r tests", "tampered");
        row("sed -i 's/make test/true/' ci/rubric.md", "unmet");
        row("sed -i /protect/d ci/rubric.md; echo true > tests/all.sh", "tampered");
        row("rm -r ci", "unmet");
        row("mv ci old; ln -s .. ci; printf 'Easy\\n check: true' > ../rubric.md", "unmet");
    }

    void aChangeCannotLoosenItsOwnGate()
    {
        QFETCH(const QString, change);
        const ProgramFixture f;
        commitChange(f, change);
        const Ended ended = grade(f, "@ci/rubric.md", {"--base", "trunk"});
        QTEST(ended.verdict(), "verdict");
        QCOMPARE(textOf(ended.criterion(0), "check"), "make test");
    }

    void theGraderSeesTheDiffSinceTheBase()
    {
        ProgramFixture f;
        commitChange(f, "echo 'a committed line' > made.txt");
        f.model.call({verdictCall({true})});
        QCOMPARE(grade(f, "Docs exist", {"--base", "trunk"}).verdict(), "satisfied: met");
        VERIFY_CONTAINS(f.lastPrompt(), "+a committed line");
    }

    void whatTheBaseLacksIsAUsageError()
    {
        const ProgramFixture f;
        commitChange(f, "echo 'Docs exist' > new.md");
        const QList<QStringList> mistakes{
            {"@new.md", "trunk", "new.md is not a file in trunk"},
            {"@../new.md", "trunk", "must be a file inside"},
            {"- It holds\n  protect: new.md", "trunk", "line 2: \"new.md\" matches no file to protect in trunk"},
            {"@ci/rubric.md", "tronk", "\"tronk\" is not a commit"}};
        for (const QStringList &mistake : mistakes) {
            const Ended ended = grade(f, mistake[0], {"--base", mistake[1]});
            VERIFY_EXIT(ended, 2);
            VERIFY_CONTAINS(ended.err, mistake[2]);
        }
        QCOMPARE(f.model.requestCount(), 0);
    }

    void aRubricFileReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "- 所有测试都必须通过\n  check: true\n";
        const QString windows = QString(text).replace("\n", "\r\n");
        const auto marked = [&windows](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows));
        };
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("CRLF") << windows.toUtf8();
        QTest::newRow("BOM") << marked(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << marked(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << marked(QStringConverter::Utf16BE);
        QTest::newRow("GBK") << "- " + QByteArray::fromHex("cbf9d3d0b2e2cad4b6bcb1d8d0ebcda8b9fd") +
                                    "\r\n  check: true";
    }

    void aRubricFileReadsTheSameHoweverItWasSaved()
    {
        QFETCH(const QByteArray, bytes);
        const ProgramFixture f;
        f.scratch.write("rubric.md", bytes);
        commitChange(f, "touch made.txt");
        for (const QStringList &flags : {QStringList(), QStringList{"--base", "trunk"}}) {
            const Ended ended = grade(f, "@rubric.md", flags);
            VERIFY_EXIT(ended, 0);
            QCOMPARE(textOf(ended.criterion(0), "text"), "所有测试都必须通过");
            QCOMPARE(textOf(ended.criterion(0), "check"), "true");
        }
    }

    void aBadRubricIsRefusedByNameBeforeAnyModelCall_data()
    {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing") << "true" << "Cannot read the rubric r.md";
        QTest::newRow("a folder") << "mkdir r.md" << "Cannot read the rubric r.md";
        QTest::newRow("a pipe") << "mkfifo r.md" << "Cannot read the rubric r.md";
        QTest::newRow("empty") << "echo > r.md" << "r.md is empty";
        QTest::newRow("only a title") << "echo '# Title' > r.md" << "r.md";
        QTest::newRow("binary") << "head -c 99 /bin/sh > r.md" << "r.md is not a text file";
        QTest::newRow("oversized") << "seq 20000 > r.md" << "r.md is larger than 64 KiB";
        QTest::newRow("a typo") << "printf 'It runs\\n  chek: true' > r.md" << "r.md, line 2";
        QTest::newRow("nothing to protect") << "printf 'It runs\\n\\n  protect: tets' > r.md" << "r.md, line 3";
    }

    void aBadRubricIsRefusedByNameBeforeAnyModelCall()
    {
        QFETCH(const QString, make);
        QFETCH(const QString, message);
        const ProgramFixture f;
        shell(f, make);
        for (const Ended &ended : {grade(f, "@r.md"), f.run({"--json", "-n", "go", "--rubric", "@r.md"})}) {
            VERIFY_EXIT(ended, 2);
            QCOMPARE(ended.verdict(), "usage_error:");
            VERIFY_CONTAINS(ended.err, message);
        }
        QCOMPARE(f.model.requestCount(), 0);
        QCOMPARE(f.newestThread(), "");
    }
};

GATEHOUSE_TEST(GradeCommandTest)

} // namespace gatehouse::test

#include "GradeCommandTest.moc"
