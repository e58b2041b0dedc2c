#include "services/base/Folders.h"
#include "services/sandbox/providers/Bubblewrap.h"
#include "tests/e2e/ProgramFixture.h"
#include "tests/support/ProjectShell.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QDirIterator>

#include <csignal>

namespace gatehouse::test {

class HistoryCommandsTest : public QObject {
    Q_OBJECT

    static QString runTurn(ProgramFixture &f, const QString &command, const QStringList &flags = {})
    {
        f.model.call({commandCall(command)});
        return f.converse("go", "ok", flags + QStringList{"-S", "all"});
    }

private slots:
    void previewPrintsAPatchThatGitApplies()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
        const ProgramFixture f;
        shellIn(f.scratch, "git init -q; printf 'a\\r\\n' >f; echo x >old");
        const QString script = "sed -i s/a/b/ f; chmod +x f; rm old; head -c 9 /dev/zero >bin; echo said; exit 7";
        const Ended ended = f.run({"preview", "--", "sh", "-c", script});
        VERIFY_EXIT(ended, 7);
        VERIFY_CONTAINS(ended.err, "said");
        QCOMPARE(f.scratch.read("f"), "a\r\n");
        f.scratch.write("../p.patch", ended.out.toUtf8());
        QCOMPARE(shellIn(f.scratch, "git apply ../p.patch; test -x f; ls; cat f"), "bin\nf\nb\r\n");

        const Json data = f.run({"preview", "--json", "--", "rm", "--", "bin"}).result()["data"];
        QCOMPARE(dumpJson(data["files"]), R"([{"path":"bin","status":"deleted"}])");
        VERIFY_EXIT(f.run({"preview"}), 2);
    }

    void aPatchThatIsNotUtf8SurvivesJson()
    {
        ProgramFixture f;
        const auto patchOf = [&f](const QStringList &words) {
            const Json data = memberOf(f.run(words).result(), "data");
            return QByteArray::fromBase64(textOf(data, "patch_base64").toLatin1());
        };
        f.scratch.write("old.txt", "caf\xe9 au lait\n");
        const QString id = runTurn(f, "mv old.txt new.txt; echo more >>new.txt");
        QVERIFY(patchOf({"threads", "rewind", id, "--turn", "1", "--json"}).contains("caf\xe9 au lait\n"));
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
        QVERIFY(patchOf({"preview", "--json", "--", "rm", "new.txt"}).contains("-caf\xe9 au lait\n"));
    }

    void rewindPrintsTheDiffAndNeedsAYes()
    {
        ProgramFixture f;
        const QString id = runTurn(f, "echo 1 >f");
        runTurn(f, "echo 2 >f", {"-r"});
        const Ended shown = f.run({"threads", "rewind", id, "--turn", "2"});
        VERIFY_EXIT(shown, 0);
        VERIFY_CONTAINS(shown.out, "-2\n+1\n");
        QCOMPARE(f.scratch.read("f"), "2\n");

        QCOMPARE(f.run({"threads", "rewind", id, "--turn", "2", "--yes"}).code, 0);
        QCOMPARE(f.scratch.read("f"), "1\n");
        QCOMPARE(f.run({"threads", "show", id}).out.count("> go"), 1);
        QCOMPARE(f.run({"threads", "rewind", id, "--turn", "2"}).code, 2);
        QCOMPARE(f.run({"threads", "rewind", id, "--undo", "--yes"}).code, 0);
        QCOMPARE(f.scratch.read("f"), "2\n");
        QCOMPARE(f.run({"threads", "show", id}).out.count("> go"), 2);
    }

    void aKillDuringACheckpointLeavesEveryRepositoryWhole()
    {
        ProgramFixture f;
        shellIn(f.scratch, "git init -q; git init -q nested; git init -q ../sub; git -C ../sub commit -q --allow-empty "
                           "-m s; git -c protocol.file.allow=always submodule add -q ../sub sub; git commit -qm one; "
                           "mkdir many; seq 4000 | split -l 1 -a 4 - many/");
        const QString repositories = ".git nested/.git sub/.git";
        const QByteArray before = fingerprintOf(f.scratch, repositories);
        f.model.call({commandCall("sleep 600")});
        const std::unique_ptr<Program> program = f.start({"-S", "all", "-n", "go"});
        QVERIFY(QTest::qWaitFor(
            [] {
                return QDirIterator(dataFolder() + "/checkpoints", {QString(38, '?')}, QDir::Files,
                                    QDirIterator::Subdirectories)
                    .hasNext();
            },
            60'000));
        program->sendSignal(SIGKILL);
        program->finish();

        QCOMPARE(fingerprintOf(f.scratch, repositories), before);
        QCOMPARE(shellIn(f.scratch, "git status -s; git -C sub status -s; git -C nested status -s"),
                 "?? many/\n?? nested/\n");
        const QString id = runTurn(f, "rm many/aaaa");
        QCOMPARE(f.run({"threads", "rewind", id, "--turn", "1", "--yes"}).code, 0);
        QCOMPARE(f.scratch.read("many/aaaa"), "1\n");
    }
};

GATEHOUSE_TEST(HistoryCommandsTest)

} // namespace gatehouse::test

#include "HistoryCommandsTest.moc"
