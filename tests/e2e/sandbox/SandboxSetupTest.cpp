#include "tests/e2e/sandbox/SandboxProgram.h"
#include "tests/support/Patience.h"

#include <csignal>

namespace gatehouse::test {

/// Setup scripts and profiles, in the real `local` sandbox.
class SandboxSetupTest : public QObject {
    Q_OBJECT

    static void permit(const SandboxProgram &f, const QByteArray &name)
    {
        f.scratch.configure(ProgramFixture::Settings + QByteArray("[sandboxes]\npass_env = [\"") + name + "\"]\n");
    }

private slots:
    void runsAfterTheUploadAndBeforeTheNetworkIsLimited()
    {
        SandboxProgram f;
        f.setup.environment["GREETING"] = "hello";
        const QString setup = f.script("echo \"${GREETING}|$GREETING|${HOME}|$(cat a.txt)|${http_proxy:+online}\"\r\n");
        const Ended ended = f.sandbox({"create", "--upload", "--setup", setup});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(ended.err, "  hello||/home/sandbox|one|online\n");
        QCOMPARE(textOf(f.onlyListed(), "network"), "off");
        QCOMPARE(f.shell(ended.out.trimmed(), "echo ${http_proxy:-offline}").out, "offline\n");
    }

    void aSecretThatIsNotPermittedStopsTheCreation()
    {
        SandboxProgram f;
        f.setup.environment["DEPLOY_TOKEN"] = "hunter2";
        const Ended ended = f.run({"--sandbox", "--sandbox-setup", f.script("echo ${DEPLOY_TOKEN}"), "-n", "go"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "DEPLOY_TOKEN");
        VERIFY_CONTAINS(ended.err, "sandboxes.pass_env");
        QVERIFY(!ended.err.contains("hunter2") && !ended.err.contains("Starting"));
    }

    void aPermittedSecretIsMaskedInLaterRunsAndInSnapshots()
    {
        SandboxProgram f;
        permit(f, "DEPLOY_TOKEN");
        f.setup.environment["DEPLOY_TOKEN"] = "hunter2";
        const QString setup = f.script("echo ${DEPLOY_TOKEN} | tee ~/token; printf hun; sleep 0.1; echo ter2");
        const Ended created = f.sandbox({"create", "--setup", setup, "--snapshot-name", "base"});
        VERIFY_EXIT(created, 0);
        QCOMPARE(created.err.count("[masked key]"), 2);
        QCOMPARE(f.shell(created.out.trimmed(), "cat ~/token").out, "hunter2\n");

        f.setup.environment.remove("DEPLOY_TOKEN");
        for (const QString &flag : {"--sandbox-id=" + created.out.trimmed(), QString("--sandbox-snapshot-name=base")}) {
            f.model.call({commandCall("cat ~/token")});
            f.model.say("Done.");
            const Ended ended = f.run({"--json", "--sandbox", flag, "-S", "all", "-n", "go"});
            VERIFY_EXIT(ended, 0);
            VERIFY_CONTAINS(f.model.lastToolResults().value(0), "[masked key]");
            QVERIFY(!QString(ended.out + ended.err + f.model.lastRequest().body).contains("hunter2"));
        }
    }

    void aFailedSetupDeletesTheSandboxAndKeepsTheLog()
    {
        const SandboxProgram f;
        const QString setup = f.script("touch made.txt; echo 'No such package' >&2; exit 9");
        const Ended ended = f.run({"-q", "--sandbox", "--sandbox-setup", setup, "-n", "go"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "exit code 9.\n  No such package");
        VERIFY_CONTAINS(f.scratch.read(ended.err.section("The whole log is in ", 1).section('\n', 0, 0)), "No such");
        QCOMPARE(dumpJson(f.listed()), "[]");
        QCOMPARE(f.copiesOf("made.txt"), 0);
        QCOMPARE(f.model.requestCount(), 0);
    }

    void aFailedSetupLeavesAnAttachedSandboxAlone()
    {
        const SandboxProgram f;
        const QString id = f.create();
        QCOMPARE(f.run({"--sandbox-id", id, "--sandbox-setup", f.script("touch made.txt; false"), "-n", "go"}).code, 1);
        QCOMPARE(f.sandbox({"ls", id}).out, "made.txt\n");
    }

    void anInterruptedSetupLeavesNothingUsable_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("KILL") << SIGKILL;
    }

    void anInterruptedSetupLeavesNothingUsable()
    {
        QFETCH(const int, number);
        const SandboxProgram f;
        const auto program = f.start({"sandbox", "create", "--setup", f.script("echo begun; sleep 300")});
        EVENTUALLY(program->err().contains("begun"));
        const Json starting = f.onlyListed();
        QCOMPARE(textOf(starting, "state"), "starting");
        program->sendSignal(number);
        program->finish();
        QCOMPARE(textOf(f.onlyListed(), "state"), number == SIGKILL ? "left_running" : "");
        // Its network is still open.
        QCOMPARE(f.shell(textOf(starting, "id"), "true").code, 1);
    }

    void untrustedWorksOnACopyAndRefusesTheProjectsScript()
    {
        SandboxProgram f;
        f.scratch.write("setup.sh", "true");
        QVERIFY(QFile::link(f.script("true"), f.scratch.path("link.sh")));
        for (const char *name : {"setup.sh", "link.sh"}) {
            const Ended refused = f.run({"--profile", "untrusted", "--sandbox-setup", name, "-n", "go"});
            VERIFY_EXIT(refused, 1);
            VERIFY_CONTAINS(refused.err, "no setup script from the project");
        }

        f.model.call({commandCall("pwd; cat a.txt")});
        f.model.say("Done.");
        const Ended ended =
            f.run({"--profile", "untrusted", "--sandbox-setup", f.script("true"), "-S", "all", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "/workspace\none");
        VERIFY_CONTAINS(f.run({"-r", "--sandbox", "--sandbox-setup", "setup.sh", "-n", "go"}).err, "no setup script");
    }

    void readOnlyStaysWithTheThread()
    {
        SandboxProgram f;
        f.converse("hi", "Hello.", {"--profile", "read-only"});
        f.model.call({writeCall("b.txt", "bee\n"), commandCall("touch ran")});
        f.model.say("Done.");
        QCOMPARE(f.run({"-r", "-S", "all", "--allow-fs-tools", "all", "-n", "write"}).code, 0);
        const QStringList offered = f.model.lastRequest().toolNames();
        QVERIFY(offered.contains("grep"));
        for (const char *tool : {"write_file", "edit_file", "delete", "execute"})
            QVERIFY2(!offered.contains(tool), tool);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "read-only profile");
        QVERIFY(!f.scratch.exists("b.txt") && !f.scratch.exists("ran"));
        VERIFY_CONTAINS(f.run({"-r", "--profile", "trusted", "-n", "write"}).err, "keeps its profile, read-only");
    }

    void ciDemandsItsFlagsOnEveryRun()
    {
        SandboxProgram f;
        f.model.say("Done.");
        const Ended ended = f.run({"--profile", "ci", "--allow-fs-tools", "read_file", "--timeout", "60", "--rubric",
                                   "- It passes\n  check: true", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        const Ended resumed = f.run({"-r", "-n", "go on"});
        VERIFY_EXIT(resumed, 2);
        VERIFY_CONTAINS(resumed.err, "ci profile");
    }
};

GATEHOUSE_TEST(SandboxSetupTest)

} // namespace gatehouse::test

#include "SandboxSetupTest.moc"
