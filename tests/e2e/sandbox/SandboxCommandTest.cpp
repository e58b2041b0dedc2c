#include "tests/e2e/sandbox/SandboxProgram.h"
#include "tests/support/Patience.h"

#include <csignal>
#include <unistd.h>

namespace gatehouse::test {

/// `gatehouse sandbox`, on the real `local` provider.
class SandboxCommandTest : public QObject {
    Q_OBJECT

private slots:
    void createsListsAndDeletes()
    {
        const SandboxProgram f;
        const Ended created = f.sandbox({"create", "local", "--ttl", "2h"});
        VERIFY_EXIT(created, 0);
        const QString id = created.out.chopped(1);
        const Json listed = f.onlyListed();
        QCOMPARE(textOf(listed, "id"), id);
        QCOMPARE(textOf(listed, "state"), "running");
        QCOMPARE(textOf(listed, "network"), "off");
        const auto timeOf = [&](const char *key) { return QDateTime::fromString(textOf(listed, key), Qt::ISODate); };
        QCOMPARE(timeOf("created").secsTo(timeOf("expires")), 7200);
        VERIFY_CONTAINS(f.sandbox({"list"}).out, id);
        QCOMPARE(f.sandbox({"ls", id, "."}).out, "");

        const Ended removed = f.sandbox({"rm", id, "--json"});
        VERIFY_EXIT(removed, 0);
        QVERIFY(memberOf(memberOf(removed.result(), "data"), "patch").is_null());
        QCOMPARE(dumpJson(f.listed()), "[]");
        QCOMPARE(f.shell(id, "true").code, 1);
    }

    void listsProviders()
    {
        const Json local = memberOf(SandboxProgram().sandbox({"providers", "--json"}).result(), "data").at(0);
        QCOMPARE(textOf(local, "name"), "local");
        QCOMPARE(textOf(local, "origin"), "built_in");
        QVERIFY(flagOf(local, "usable") && flagOf(local, "default"));
    }

    void execKeepsWordsBytesStreamsAndTheCode()
    {
        const SandboxProgram f;
        const QString id = f.create();
        const Ended ended = f.shell(id, "pwd; echo oops >&2; exit 7");
        VERIFY_EXIT(ended, 7);
        QCOMPARE(ended.out, "/workspace\n");
        QCOMPARE(ended.err, "oops\n");
        QCOMPARE(f.sandbox({"exec", id, "--", "printf", "<%s>", "a b", "", "$HOME", "--json", "-h", "--"}).out,
                 "<a b><><$HOME><--json><-h><-->");
        QCOMPARE(f.sandbox({"exec", id, "--stdin", "--", "cat"}, "in\x1b[0m").out, "in\x1b[0m");

        const Ended asJson = f.sandbox({"exec", id, "--json", "--", "sh", "-c", "echo hi; exit 3"});
        VERIFY_EXIT(asJson, 3);
        QCOMPARE(dumpJson(memberOf(asJson.result(), "data")),
                 dumpJson({{"exit_code", 3}, {"stdout", "hi\n"}, {"stderr", ""}}));
        QCOMPARE(f.sandbox({"exec", id, "--timeout", "1", "--", "sleep", "300"}).code, 124);
    }

    void execSendsNoEscapeToATerminal()
    {
        SandboxProgram f;
        const QString id = f.create();
        Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDOUT_FILENO] = terminal.theirs();
        QCOMPARE(f.sandbox({"exec", id, "--", "printf", "a\\033[2Jb"}).code, 0);
        EVENTUALLY_EQUAL(terminal.received(), "a<U+001B>[2Jb");
    }

    void aSignalStopsExec()
    {
        const SandboxProgram f;
        const auto program = f.start({"sandbox", "exec", f.create(), "--", "sh", "-c", "echo begun; sleep 300"});
        EVENTUALLY_EQUAL(program->out(), "begun\n");
        program->sendSignal(SIGINT);
        QCOMPARE(program->finish().code, 130);
    }

    void theShellRunsInTheSandbox()
    {
        for (const char *network : {"off", "example.invalid"}) {
            SandboxProgram f;
            const QString id = f.create({"local", "--network", network});
            Channel terminal(Channel::Kind::Terminal);
            f.setup.streams = {{STDIN_FILENO, terminal.theirs()}, {STDOUT_FILENO, terminal.theirs()}};
            const auto program = f.start({"sandbox", "shell", id});
            terminal.type("echo in-$PWD; exit 5\n");
            EVENTUALLY(terminal.received().contains("in-/workspace"));
            QCOMPARE(program->finish().code, 5);
        }
    }

    void aParentFolderIsCopiedIntoTheDestinationAndNotBesideIt()
    {
        SandboxProgram f;
        const QString id = f.create();
        f.scratch.write("up/below/b.txt", "two\n");
        f.shell(id, "mkdir -p out/in");
        f.setup.folder = f.scratch.path("up/below");
        QCOMPARE(f.sandbox({"push", id, "..", "out/in", "--force"}).code, 0);
        QCOMPARE(f.shell(id, "find out -type f").out, "out/in/below/b.txt\n");
    }

    void copiesBothWaysAndReplacesOnlyIfTold()
    {
        const SandboxProgram f;
        const QString id = f.create();
        f.scratch.write("data/raw.bin", QByteArray("\0\xff\r\n", 4));
        QCOMPARE(f.sandbox({"push", id, "data", "/workspace/data"}).code, 0);
        QCOMPARE(f.sandbox({"push", id, "a.txt", "."}).code, 0);
        QCOMPARE(f.sandbox({"ls", id, "/workspace"}).out, "a.txt\ndata/\n");
        QCOMPARE(integerOf(memberOf(f.sandbox({"ls", id, "data", "--json"}).result(), "data").at(0), "size"), 4);
        QCOMPARE(f.sandbox({"ls", id, "nowhere"}).code, 1);
        QCOMPARE(f.sandbox({"pull", id, "data", "back"}).code, 0);
        QCOMPARE(f.scratch.read("back/raw.bin"), QByteArray("\0\xff\r\n", 4));

        f.shell(id, "echo two > a.txt");
        const Ended refused = f.sandbox({"pull", id, "a.txt", "."});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.err, "--force");
        QCOMPARE(f.scratch.read("a.txt"), "one\n");
        QCOMPARE(f.sandbox({"pull", id, "a.txt", ".", "--force"}).code, 0);
        QCOMPARE(f.scratch.read("a.txt"), "two\n");
    }

    void uploadsLessIgnoredAndSecretFilesAndGivesADiff()
    {
        const SandboxProgram f;
        const QString id = f.create({"--sandbox-upload"});
        QCOMPARE(f.sandbox({"ls", id}).out, ".gitignore\na.txt\n");
        QCOMPARE(f.sandbox({"diff", id}).out, "");
        f.shell(id, "echo two >> a.txt");
        const Ended diff = f.sandbox({"diff", id});
        QCOMPARE(textOf(memberOf(f.sandbox({"diff", id, "--json"}).result(), "data"), "patch"), diff.out);
        QCOMPARE(f.scratch.read("a.txt"), "one\n");
        QVERIFY(f.applies(f.script(diff.out.toUtf8())));
        QCOMPARE(f.scratch.read("a.txt"), "one\ntwo\n");
    }

    void refusesToUploadAHomeFolder()
    {
        SandboxProgram f;
        f.setup.folder = f.scratch.home();
        const Ended ended = f.sandbox({"create", "--upload"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "home");
        QCOMPARE(dumpJson(f.listed()), "[]");
    }

    void rmSavesUnreviewedWorkFirst()
    {
        const SandboxProgram f;
        const QString id = f.create({"--upload"});
        f.shell(id, "echo new > made.txt");
        QCOMPARE(f.copiesOf("made.txt"), 1);
        const QString patch = textOf(memberOf(f.sandbox({"rm", id, "--json"}).result(), "data"), "patch");
        QCOMPARE(f.copiesOf("made.txt"), 0);
        QVERIFY(f.applies(patch));
        QCOMPARE(f.scratch.read("made.txt"), "new\n");
    }

    void rmKeepsASandboxWhoseWorkNoPatchCanHold()
    {
        const SandboxProgram f;
        const QString id = f.create();
        f.shell(id, "truncate -s 70M large");
        const Ended ended = f.sandbox({"rm", id});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "large is left out");
        QCOMPARE(f.shell(id, "ls").out, "large\n");
        QCOMPARE(f.sandbox({"rm", "--discard", id}).code, 0);
    }

    void withoutLibArchiveNothingIsMadeAndNoWorkIsLost()
    {
        SandboxProgram f;
        const QString id = f.create();
        f.shell(id, "echo 1 > one; echo 2 > two");
        // The loader gives up at the first file of that name.
        f.scratch.write(f.scratch.home() + "/lib/libarchive.so.13", "");
        f.setup.environment["LD_LIBRARY_PATH"] = f.scratch.home() + "/lib";
        for (const QStringList &words : QList<QStringList>{{"create"}, {"diff", id}, {"rm", id}}) {
            const Ended ended = f.sandbox(words);
            VERIFY_EXIT(ended, 1);
            VERIFY_CONTAINS(ended.err, "need libarchive");
        }

        f.setup.environment.remove("LD_LIBRARY_PATH");
        QCOMPARE(textOf(f.onlyListed(), "id"), id);
        QCOMPARE(f.sandbox({"ls", id}).out, "one\ntwo\n");
    }

    void theNextStartSweepsWhatHasExpired()
    {
        SandboxProgram f;
        const QString lasting = f.create();
        const QString id = f.create();
        f.shell(id, "echo new > made.txt");
        QCOMPARE(f.sandbox({"extend", id, "1s"}).code, 0);
        const QDateTime over = QDateTime::currentDateTimeUtc().addSecs(1);
        EVENTUALLY(QDateTime::currentDateTimeUtc() > over);

        f.model.say("Hello.");
        const Ended ended = f.run({"-n", "hi"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(ended.err, id + ".patch");
        QCOMPARE(f.copiesOf("made.txt"), 0);
        QCOMPARE(textOf(f.onlyListed(), "id"), lasting);
    }

    void aSnapshotIsMadeOnceAndThenUsed()
    {
        const SandboxProgram f;
        f.scratch.write("old.txt", "old\n");
        const QString setup = f.script("echo ran >> ~/count");
        f.create({"--snapshot-name", "base", "--upload", "--setup", setup});
        QVERIFY(QFile::remove(f.scratch.path("old.txt")));
        const QString id = f.create({"--snapshot-name", "base", "--upload"});
        QCOMPARE(f.shell(id, "cat ~/count; ls").out, "ran\na.txt\n");
        QCOMPARE(f.sandbox({"diff", id}).out, "");
    }

    void aSnapshotIsListedReplacedOnlyIfToldAndDeleted()
    {
        const SandboxProgram f;
        const QString id = f.create();
        QCOMPARE(f.sandbox({"snapshot", id, "base"}).code, 0);
        VERIFY_CONTAINS(f.sandbox({"snapshot", id, "base"}).err, "already");
        QCOMPARE(f.sandbox({"snapshot", "--force", id, "base"}).code, 0);
        QCOMPARE(f.sandbox({"snapshots", "local"}).out, "base\n");
        QCOMPARE(f.sandbox({"rm-snapshot", "local", "base"}).code, 0);
        VERIFY_CONTAINS(f.sandbox({"rm-snapshot", "local", "base"}).err, "no snapshot base");
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *line, int code, const char *message) {
            QTest::newRow(line) << line << code << message;
        };
        row("create locl", 2, "local");
        row("create --ttl soon", 2, "--ttl");
        row("create --ttl 0", 2, "no length of time");
        row("create --network a..b", 2, "--network");
        row("create --memory much", 2, "--memory");
        row("create --snapshot-name ../up", 2, "cannot name");
        row("create --cpus 2", 1, "cannot limit");
        row("create --setup nowhere.sh", 1, "nowhere.sh");
        row("exec gh-1", 2, "ID -- CMD");
        row("exec gh-1 -- true", 1, "No sandbox has the ID");
        row("rm --forget ..", 1, "No sandbox has the ID");
        row("diff ../records", 1, "No sandbox has the ID");
    }

    void refusesBadInput()
    {
        QFETCH(const QString, line);
        QFETCH(const int, code);
        QFETCH(const QString, message);
        const SandboxProgram f;
        const Ended ended = f.sandbox(line.split(' '));
        VERIFY_EXIT(ended, code);
        VERIFY_CONTAINS(ended.err, message);
        QCOMPARE(ended.out, "");
        QCOMPARE(dumpJson(f.listed()), "[]");
    }
};

GATEHOUSE_TEST(SandboxCommandTest)

} // namespace gatehouse::test

#include "SandboxCommandTest.moc"
