#include "tests/e2e/ProgramFixture.h"

namespace gatehouse::test {

class HeadlessGateTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandRunsOnlyIfTheListCoversAllOfIt()
    {
        ProgramFixture f;
        f.scratch.write("present.txt", "");
        f.model.call({commandCall("ls && touch m"), commandCall("ls; touch m"), commandCall("ls > m"),
                      commandCall("ls $(touch m)"), commandCall("ls -a")});
        f.model.say("ok");
        const Ended ended = f.run({"-q", "-S", "ls, git status", "-n", "go"});
        VERIFY_EXIT(ended, 0);
        QVERIFY(!f.scratch.exists("m"));
        const QStringList results = f.model.lastToolResults();
        QCOMPARE(results.size(), 5);
        for (const QString &refusal : results.first(4))
            VERIFY_CONTAINS(refusal, "-S");
        VERIFY_CONTAINS(results.last(), "present.txt");
        QCOMPARE(ended.err.count("refused"), 4);
        VERIFY_CONTAINS(ended.err, "-S");
    }

    void withNoListNoCommandRuns()
    {
        ProgramFixture f;
        f.model.call({commandCall("touch m")});
        f.model.say("ok");
        QCOMPARE(f.run({"-n", "go"}).code, 0);
        QVERIFY(!f.scratch.exists("m"));
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "-S");
    }

    void theFlagReplacesTheConfiguredList()
    {
        ProgramFixture f;
        f.scratch.configure(QByteArray(ProgramFixture::Settings) + "[shell]\nallow_list = [\"touch\"]\n");
        for (const QStringList &flags : {QStringList{"-S", "ls"}, QStringList{"-S", ""}, QStringList()}) {
            f.model.call({commandCall("touch m")});
            f.model.say("ok");
            QCOMPARE(f.run(flags + QStringList{"-n", "go"}).code, 0);
            QCOMPARE(f.scratch.exists("m"), flags.isEmpty());
        }
    }

    void aFileToolThatIsLeftOutIsNeitherOfferedNorRun()
    {
        ProgramFixture f;
        f.model.call({writeCall("m", "x"), commandCall("touch m")});
        f.model.say("ok");
        QCOMPARE(f.run({"--allow-fs-tools", "Read_File, grep", "-S", "all", "-n", "go"}).code, 0);
        QVERIFY(!f.scratch.exists("m"));
        const QStringList offered = f.model.lastRequest().toolNames();
        QVERIFY(offered.contains("read_file") && offered.contains("grep"));
        for (const char *tool : {"write_file", "edit_file", "delete", "execute", "ls", "ask_user"})
            QVERIFY2(!offered.contains(tool), tool);
        VERIFY_CONTAINS(f.model.lastToolResults().value(0), "--allow-fs-tools");
    }

    void whatWouldNeedAPersonIsRefused()
    {
        ProgramFixture f;
        f.scratch.write(".env", "TOKEN=very-private\n");
        f.model.call(
            {writeCall("../outside.txt", "x"), writeCall("AGENTS.md", "x"), {"read_file", {{"file_path", ".env"}}}});
        f.model.say("ok");
        QCOMPARE(f.run({"--allow-fs-tools", "all", "-n", "go"}).code, 0);
        QCOMPARE(f.storedCallStatuses(f.newestThread()).join(' '), "refused refused refused");
        QVERIFY(!f.scratch.exists("../outside.txt") && !f.scratch.exists("AGENTS.md"));
        QVERIFY(!f.model.lastRequest().body.contains("very-private"));
    }

    void theKeyReachesNoCommandNoOutputAndNoLog()
    {
        ProgramFixture f;
        f.setup.environment["GATEHOUSE_LOG_LEVEL"] = "debug";
        f.scratch.write("notes.txt", QByteArray("the key is ") + ScriptedModel::Key);
        f.model.call({commandCall("env > env.txt; cat notes.txt")});
        f.model.fail(401, QString("Incorrect key: ") + ScriptedModel::Key);
        const Ended ended = f.run({"--json", "-S", "all", "-n", "go"});
        VERIFY_EXIT(ended, 1);

        const QString environment = f.scratch.read("env.txt");
        const QString log = f.scratch.read(f.scratch.home() + "/.local/state/gatehouse/gatehouse.log");
        const QString exported = f.run({"threads", "export", f.newestThread()}).out;
        VERIFY_CONTAINS(environment, "PATH=");
        VERIFY_CONTAINS(exported, "the key is ");
        QVERIFY(!log.isEmpty());
        for (const QString &text :
             {environment, log, exported, ended.out, ended.err, f.model.lastToolResults().join("")})
            QVERIFY2(!text.contains(ScriptedModel::Key), qPrintable(text));
    }
};

GATEHOUSE_TEST(HeadlessGateTest)

} // namespace gatehouse::test

#include "HeadlessGateTest.moc"
