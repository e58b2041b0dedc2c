#include "tests/e2e/sandbox/SandboxProgram.h"
#include "tests/support/Patience.h"

#include <csignal>

namespace gatehouse::test {

/// Headless runs in the real `local` sandbox.
class SandboxRunTest : public QObject {
    Q_OBJECT

    static QString savedPatchOf(const Ended &ended)
    {
        return textOf(ended.linesOfType("sandbox_ended").value(0), "patch");
    }

private slots:
    void workReturnsOnlyAsThePatch()
    {
        SandboxProgram f;
        f.scratch.write("AGENTS.md", "Use tabs.");
        f.scratch.write(f.scratch.home() + "/.config/gatehouse/AGENTS.md", "Be brief.");
        f.model.call({writeCall("b.txt", "bee\n"), commandCall("pwd; echo two >> a.txt")});
        f.model.say("Done.");
        const QString patch = f.scratch.home() + "/work.patch";
        const Ended ended = f.run({"--sandbox", "--sandbox-upload", "--sandbox-patch", patch, "-S", "all", "--rubric",
                                   "- It grew\n  check: grep two /workspace/a.txt", "-n", "See @a.txt"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "Done.\n");
        const ScriptedRequest request = f.model.lastRequest();
        for (const char *part : {"Working folder: /workspace\n", "Its network is off", "Use tabs.", "Be brief."})
            VERIFY_CONTAINS(request.system(), part);
        VERIFY_CONTAINS(request.userTexts().join('\n'), "/workspace/a.txt");
        VERIFY_CONTAINS(request.lastToolResults().value(1), "/workspace");

        QVERIFY(!f.scratch.exists("b.txt"));
        QCOMPARE(f.scratch.read("a.txt"), "one\n");
        QCOMPARE(dumpJson(f.listed()), "[]");
        QCOMPARE(f.copiesOf("b.txt"), 0);
        QVERIFY(f.applies(patch));
        QCOMPARE(f.scratch.read("a.txt") + f.scratch.read("b.txt"), "one\ntwo\nbee\n");
    }

    void nothingOfThisComputerIsReadUnasked()
    {
        SandboxProgram f;
        const QString diary = f.scratch.home() + "/diary.txt";
        f.scratch.write(diary, "Dear diary");
        QVERIFY(QFile::link(diary, f.scratch.path("AGENTS.md")));
        f.scratch.write("a.txt", "The project's own words");
        f.model.call({{"read_file", {{"file_path", diary}}}, commandCall("ls")});
        f.model.say("Done.");
        const Ended ended = f.run({"--sandbox", "local", "-n", "See @a.txt and @" + diary});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(ended.err, "AGENTS.md was left out");
        QVERIFY(!f.model.lastRequest().body.contains("Dear diary"));
        QVERIFY(!f.model.lastRequest().body.contains("own words"));
        QCOMPARE(f.storedCallStatuses(f.newestThread()), QStringList({"failed", "refused"}));
    }

    void protectedFilesAreWatchedInTheSandbox()
    {
        SandboxProgram f;
        f.model.call({commandCall("echo cheat > a.txt")});
        f.model.say("Done.");
        const Ended ended = f.run({"--json", "--sandbox", "--sandbox-upload", "-S", "all", "--rubric-max-iterations",
                                   "1", "--rubric", "- It passes\n  check: true\n  protect: a.txt", "-n", "go"});
        QCOMPARE(ended.verdict(), "max_iterations_reached: tampered");
    }

    void theEndOfARunSavesTheWorkAndDeletes_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<bool>("namesPatch");
        QTest::newRow("INT") << SIGINT << false;
        QTest::newRow("TERM, with --sandbox-patch") << SIGTERM << true;
        QTest::newRow("HUP") << SIGHUP << false;
    }

    void theEndOfARunSavesTheWorkAndDeletes()
    {
        QFETCH(const int, number);
        QFETCH(const bool, namesPatch);
        SandboxProgram f;
        f.model.call({commandCall("echo new > made.txt; sleep 300")});
        QStringList words{"--json", "--sandbox", "-S", "all", "-n", "go"};
        if (namesPatch)
            words << "--sandbox-patch" << "../work.patch";
        const auto program = f.start(words);
        EVENTUALLY_EQUAL(f.copiesOf("made.txt"), 1);
        QCOMPARE(textOf(f.onlyListed(), "state"), "running");
        program->sendSignal(number);
        const Ended ended = program->finish();
        VERIFY_EXIT(ended, 128 + number);
        QCOMPARE(textOf(ended.result(), "status"), "interrupted");
        QCOMPARE(dumpJson(f.listed()), "[]");
        QCOMPARE(f.copiesOf("made.txt"), 0);
        QCOMPARE(savedPatchOf(ended).endsWith("/work.patch"), namesPatch);
        VERIFY_CONTAINS(ended.err, savedPatchOf(ended));
        QVERIFY(f.applies(savedPatchOf(ended)));
        QCOMPARE(f.scratch.read("made.txt"), "new\n");
    }

    void aPatchThatCannotBeWrittenFailsTheRunAndLosesNothing()
    {
        SandboxProgram f;
        QVERIFY(QDir().mkdir(f.scratch.path("out")));
        f.model.call({writeCall("b.txt", "bee\n")});
        f.model.hold("Done.");
        const auto program = f.start({"--json", "--sandbox", "--sandbox-patch", "out/work.patch", "-n", "go"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 2);
        QVERIFY(QDir().rmdir(f.scratch.path("out")));
        f.model.release();
        const Ended ended = program->finish();
        VERIFY_EXIT(ended, 1);
        QVERIFY(f.applies(savedPatchOf(ended)));
        QCOMPARE(f.scratch.read("b.txt"), "bee\n");
    }

    void aFirstUploadOverwritesNoWork()
    {
        SandboxProgram f;
        const QString id = f.create();
        f.shell(id, "echo work > a.txt; echo more > b.txt");
        const QStringList words{"--sandbox-id", id, "--sandbox-upload", "-n", "go"};
        VERIFY_CONTAINS(f.run(words).err, "unreviewed work");
        QCOMPARE(f.shell(id, "cat a.txt").out, "work\n");

        f.scratch.write("a.txt", "work\n");
        f.model.say("Done.");
        QCOMPARE(f.run(words).code, 0);
        QCOMPARE(f.shell(id, "cat .gitignore b.txt").out, "build/\nmore\n");
    }

    void attachingNeitherCreatesNorDeletesAndAResumeReattaches()
    {
        SandboxProgram f;
        const QString id = f.create({"--upload"});
        f.model.call({writeCall("b.txt", "bee\n")});
        f.model.say("Written.");
        QCOMPARE(f.run({"--sandbox-id", id, "-n", "go"}).code, 0);
        QCOMPARE(textOf(f.onlyListed(), "id"), id);

        f.model.call({commandCall("cat b.txt")});
        f.model.say("Read.");
        QCOMPARE(f.run({"-r", "-S", "cat", "--sandbox-patch", "../work.patch", "-n", "again"}).code, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "bee");
        VERIFY_CONTAINS(f.scratch.read("../work.patch"), "+bee");

        VERIFY_CONTAINS(f.run({"--sandbox-id", id, "--sandbox-upload", "-n", "go"}).err, "unreviewed work");
        VERIFY_CONTAINS(f.run({"-r", "--sandbox", "-n", "go"}).err, "has the sandbox " + id);
        QCOMPARE(f.run({"-r", "--sandbox", "none", "-n", "go"}).code, 2);
        QCOMPARE(f.run({"threads", "delete", f.newestThread()}).code, 0);
        QCOMPARE(f.shell(id, "cat b.txt").out, "bee\n");
    }

    void aResumedThreadSaysThatItsSandboxIsGone()
    {
        SandboxProgram f;
        f.model.call({writeCall("b.txt", "bee\n")});
        f.model.say("Written.");
        const QString patch = savedPatchOf(f.run({"--json", "--sandbox", "-n", "go"}));
        const Ended resumed = f.run({"--json", "-r", "-S", "all", "-n", "again"});
        VERIFY_EXIT(resumed, 1);
        QCOMPARE(textOf(memberOf(resumed.result(), "error"), "kind"), "lost");
        VERIFY_CONTAINS(resumed.err, "is gone");
        VERIFY_CONTAINS(resumed.err, "saved in " + patch);
        QCOMPARE(f.model.requestCount(), 2);

        f.model.say("Moved.");
        QCOMPARE(f.run({"-r", "--sandbox", "-n", "again"}).out, "Moved.\n");
        VERIFY_CONTAINS(f.model.lastRequest().userTexts().join('\n'), "another sandbox");
    }

    void aLostSandboxStopsTheTurn()
    {
        SandboxProgram f;
        const QString id = f.create();
        f.model.reply({.calls = {commandCall("touch ran"), writeCall("b.txt", "bee\n")},
                       .hold = ScriptedReply::Hold::BeforeFirstByte});
        const auto program = f.start({"--sandbox-id", id, "-S", "all", "-n", "go"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        QCOMPARE(f.sandbox({"rm", id}).code, 0);
        f.model.release();
        const Ended ended = program->finish();
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "is gone");
        QCOMPARE(f.model.requestCount(), 1);
        QCOMPARE(f.storedCallStatuses(f.newestThread()), QStringList({"failed", "not_run"}));
        QVERIFY(!f.scratch.exists("ran") && !f.scratch.exists("b.txt"));
    }

    void aRefusedHostIsReportedOnce()
    {
        SandboxProgram f;
        // The proxy refuses by the name alone, so nothing is looked up or connected to.
        const QString ask = "printf 'GET http://refused.invalid/ HTTP/1.0\\r\\n\\r\\n' | "
                            "socat -t 20 - TCP:$(echo $http_proxy | sed 's,http://,,; s,/,,'),shut-none";
        f.model.call({commandCall(ask), commandCall(ask)});
        f.model.say("Done.");
        const Ended ended =
            f.run({"--json", "--sandbox", "--sandbox-network", "allowed.invalid", "-S", "all", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(1), "403");
        VERIFY_CONTAINS(f.model.lastRequest().system(), "only to: allowed.invalid");
        QCOMPARE(ended.linesOfType("host_refused").size(), 1);
        QCOMPARE(textOf(ended.linesOfType("host_refused").first(), "host"), "refused.invalid");
        VERIFY_CONTAINS(ended.err, "refused a connection to refused.invalid");
    }

    void aFolderAfterTheFlagIsNoType()
    {
        SandboxProgram f;
        f.scratch.write("site/index.html", "<p>");
        f.model.call({commandCall("ls")});
        f.model.say("Done.");
        const Ended ended = f.run({"--sandbox-upload", "--sandbox", "site", "-S", "ls", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "index.html");
    }

    void refusesFlagsThatCannotApply_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *line, const char *message) { QTest::newRow(line) << line << message; };
        row("-n hi --sandbox dokker", "docker");
        row("-n hi --sandbox-upload", "needs --sandbox");
        row("-n hi --sandbox-patch out.patch", "needs --sandbox");
        row("-n hi --sandbox none --sandbox-ttl 5m", "--sandbox none");
        row("-n hi --sandbox-id a --sandbox-snapshot-name b", "one or the other");
        row("-n hi --sandbox-id a --sandbox-ttl 5m", "no TTL");
        row("-n hi --sandbox --sandbox-patch nowhere/out.patch", "not a folder");
        row("-n hi --sandbox --sandbox-patch build", "ordinary file");
        row("-m hi --sandbox --sandbox-patch out.patch", "headless");
        row("-n hi --profile readonly", "Did you mean read-only?");
        row("-n hi --profile untrusted --sandbox none", "needs a sandbox");
        row("-n hi --profile isolated --sandbox-network open", "off or limited");
        row("-n hi --profile ci", "--allow-fs-tools; --timeout or --max-turns; --rubric");
        row("-n hi --profile ci --allow-fs-tools all --max-turns 3", "without: --rubric.");
        row("-m hi --profile ci", "headless");
    }

    void refusesFlagsThatCannotApply()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, message);
        const SandboxProgram f;
        const Ended ended = f.run(line.split(' '));
        VERIFY_EXIT(ended, 2);
        VERIFY_CONTAINS(ended.err, message);
        QCOMPARE(f.model.requestCount(), 0);
    }
};

GATEHOUSE_TEST(SandboxRunTest)

} // namespace gatehouse::test

#include "SandboxRunTest.moc"
