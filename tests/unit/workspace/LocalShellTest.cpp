#include "services/workspace/LocalWorkspace.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Permits.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>

namespace gatehouse::test {

class LocalShellTest : public QObject {
    Q_OBJECT

    static constexpr const char *FolderVariable = "GATEHOUSE_TEST_COMMAND_FOLDER";

    /// Children that detach themselves in every way, one of them deaf to SIGTERM.
    static QString unrulyChildren()
    {
        return "sleep 300 & setsid sleep 300 & (setsid env -i sleep 300 &); (trap '' TERM; sleep 300) & set -m; sleep "
               "300 & ";
    }

    static CommandResult run(const QString &folder, const QString &text, int seconds = 60,
                             const std::stop_token &stop = {}, const OutputSink &show = {})
    {
        const Action action(Command{.text = text, .folder = folder, .timeoutSeconds = seconds});
        return LocalWorkspace(folder, {"MODEL_KEY"}).run(permitFor(action), show, stop).value();
    }

    static qsizetype processesIn(const QString &folder)
    {
        const QStringList ids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
        return std::ranges::count(ids, folder,
                                  [](const QString &id) { return QFile::symLinkTarget("/proc/" + id + "/cwd"); });
    }

private slots:
    void nothingWaitsForAPerson_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::newRow("git -c core.pager='sleep 300' --paginate log") << 0;
        QTest::newRow("git -c core.editor='sleep 300' commit --allow-empty") << 1;
        QTest::newRow("read x") << 1;
        QTest::newRow("cat") << 0;
        QTest::newRow("read x < /dev/tty") << 1;
    }

    void nothingWaitsForAPerson()
    {
        const Scratch scratch;
        scratch.write(scratch.home() + "/.gitconfig", "[user]\nname = Test\nemail = test@example.invalid\n");
        const QString history =
            "git init -qb main && for n in $(seq 200); do printf 'commit refs/heads/main\\ncommitter T <t> "
            "1 +0000\\ndata 1\\nx\\n'; done | git fast-import --quiet";
        QCOMPARE(run(scratch.project(), history).exitCode, 0);

        const CommandResult result = run(scratch.project(), QTest::currentDataTag(), 20);
        QCOMPARE(result.end, CommandResult::End::Exited);
        QTEST(result.exitCode, "exitCode");
    }

    void commandsInheritNeitherKeysNorDescriptors()
    {
        const Scratch scratch;
        qputenv("MODEL_KEY", "hidden");
        qputenv("OTHER", "shown");
        const int descriptor = fcntl(STDOUT_FILENO, F_DUPFD, 100);
        const QString output =
            run(scratch.project(), "echo $MODEL_KEY$OTHER; test -e /proc/$$/fd/100 && echo open").output;
        close(descriptor);
        qunsetenv("MODEL_KEY");
        qunsetenv("OTHER");
        QCOMPARE(output, "shown\n");
    }

    void aClosedPipeEndsItsWriterQuietly()
    {
        const Scratch scratch;
        QCOMPARE(run(scratch.project(), "yes | head -1").output, "y\n");
    }

    void endlessOutputStaysBoundedAndTimesOut()
    {
        const Scratch scratch;
        qint64 updates = 0;
        qsizetype longest = 0;
        CommandResult result;
        for (const int limit : GrowingLimits) {
            updates = 0;
            result = run(scratch.project(), "echo first; yes", limit, {}, [&](const QString &tail) {
                ++updates;
                longest = std::max(longest, tail.size());
            });
            if (updates > 0 && result.output.contains("bytes left out"))
                break;
        }
        QCOMPARE(result.end, CommandResult::End::TimedOut);
        QVERIFY(result.output.startsWith("first\ny\n") && result.output.endsWith("y\ny\n"));
        VERIFY_CONTAINS(result.output, "bytes left out");
        QVERIFY(result.output.size() < 31000 && longest <= 4000);
        QVERIFY(updates > 0 && updates <= (result.milliseconds / 40) + 1);
    }

    void noProcessOutlivesItsCommand()
    {
        const Scratch scratch;
        const CommandResult result = run(scratch.project(), unrulyChildren() + "exit 3");
        QCOMPARE(result.exitCode, 3);
        VERIFY_CONTAINS(result.output, "left running were ended");
        QCOMPARE(processesIn(scratch.project()), 0);
    }

    void noProcessOutlivesATimeout()
    {
        const Scratch scratch;
        QCOMPARE(run(scratch.project(), unrulyChildren() + "sleep 300 | cat", 1).end, CommandResult::End::TimedOut);
        QCOMPARE(processesIn(scratch.project()), 0);
    }

    void aStopLetsTheCommandTidyUpAndLeavesNoProcess()
    {
        const Scratch scratch;
        std::stop_source stop;
        qsizetype running = 0;
        const QString text = unrulyChildren() + "trap ': > tidied' EXIT; echo ready; sleep 300 | cat";
        const CommandResult result = run(scratch.project(), text, 60, stop.get_token(), [&](const QString &) {
            running = std::max(running, processesIn(scratch.project()));
            stop.request_stop();
        });
        QCOMPARE(result.end, CommandResult::End::Stopped);
        QVERIFY(running >= 7);
        QVERIFY(scratch.exists("tidied"));
        QCOMPARE(processesIn(scratch.project()), 0);
    }

    void noProcessOutlivesAKillOfGatehouse()
    {
        // This test starts itself again, to have something to kill.
        if (qEnvironmentVariableIsSet(FolderVariable)) {
            run(qEnvironmentVariable(FolderVariable), unrulyChildren() + "touch ready; sleep 300 | cat");
            return;
        }
        const Scratch scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(FolderVariable, scratch.project());
        environment.insert("TMPDIR", scratch.home());
        QProcess gatehouse;
        gatehouse.setProcessEnvironment(environment);
        gatehouse.start(QCoreApplication::applicationFilePath(), {"LocalShellTest", QTest::currentTestFunction()});
        EVENTUALLY(scratch.exists("ready"));
        QVERIFY(processesIn(scratch.project()) >= 7);

        gatehouse.kill();
        QVERIFY(gatehouse.waitForFinished(PatienceMs));
        EVENTUALLY_EQUAL(processesIn(scratch.project()), 0);
    }

    void aCommandThatCannotStartSaysWhy()
    {
        const Scratch scratch;
        LocalWorkspace workspace(scratch.project());
        const auto errorOf = [&](const QString &text, const QString &folder) {
            const Action action(Command{.text = text, .folder = folder, .timeoutSeconds = 30});
            return workspace.run(permitFor(action), {}, {}).error().message;
        };
        VERIFY_CONTAINS(errorOf("true", scratch.path("gone")), "no longer exists");
        VERIFY_CONTAINS(errorOf("# " + QString(3000000, 'x'), scratch.project()), "too long");
    }
};

GATEHOUSE_TEST(LocalShellTest)

} // namespace gatehouse::test

#include "LocalShellTest.moc"
