#include "app/cli/RunFlags.h"
#include "tests/e2e/ProgramFixture.h"

#include <QDir>

namespace gatehouse::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void helpFitsTwoScreensAndOffersOnlyWhatWorks()
    {
        const ProgramFixture f;
        const Ended help = f.run({"--help"});
        VERIFY_EXIT(help, 0);
        const QStringList lines = help.out.split('\n');
        QVERIFY(lines.size() <= 51);
        for (const QString &line : lines)
            QVERIFY2(line.size() <= 80, qPrintable(line));
        for (const char *word :
             {"--non-interactive", "--allow-fs-tools", "--timeout", "--goal", "--yolo", "--rubric", "grade", "doctor"})
            VERIFY_CONTAINS(help.out, word);
        for (const char *word : {"--mcp-config"})
            QVERIFY(!help.out.contains(word));
        VERIFY_CONTAINS(f.run({"sandbox", "--help"}).out, "--sandbox-patch FILE");
        QCOMPARE(f.run({"-h"}).out, help.out);
        QCOMPARE(f.run({"help"}).out, help.out);
    }

    void everySubcommandHasItsOwnHelp()
    {
        const ProgramFixture f;
        for (const char *name : {"threads", "config", "auth", "doctor", "grade"}) {
            const Ended help = f.run({name, "--help"});
            VERIFY_EXIT(help, 0);
            QVERIFY(help.out.contains(QRegularExpression(QString("\n  (gatehouse )?") + name)));
            VERIFY_CONTAINS(help.out, "--json");
            for (const QString &line : help.out.split('\n'))
                QVERIFY2(line.size() <= 80, qPrintable(line));
            QCOMPARE(f.run({"help", name}).out, help.out);
        }
    }

    void everyFlagThatWorksIsInSomeHelp()
    {
        const ProgramFixture f;
        const QString main = f.run({"--help"}).out;
        QString helps = main;
        for (const QString &line : main.section("Commands:\n", 1).section("\nFlags:", 0, 0).split('\n'))
            helps += f.run({line.simplified().section(' ', 0, 0), "--help"}).out;
        for (const QString &line : helps.split('\n'))
            QVERIFY2(line.size() <= 80, qPrintable(line));
        for (const RunFlag &entry : runFlags() + gradeFlags()) {
            const QRegularExpression listed("\n +" + entry.flag.spellings().join(", ") + ' ');
            QVERIFY2(helps.contains(listed) == static_cast<bool>(entry.apply), qPrintable(entry.flag.names));
        }
    }

    void printsItsVersion()
    {
        const Ended version = ProgramFixture().run({"--version"});
        VERIFY_EXIT(version, 0);
        QVERIFY(QRegularExpression(R"(^gatehouse \d+\.\d+\.\d+\n$)").match(version.out).hasMatch());
    }

    void aMistakeExitsTwoAndNamesTheRemedy_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *words, const char *message) { QTest::newRow(words) << words << message; };
        row("-n hi --timout 5", "Did you mean --timeout?");
        row("-n hi --max-turn=5", "Did you mean --max-turns?");
        row("-n hi --retries 5", "Did you mean --max-retries?");
        row("-n hi -json", "Did you mean --json?");
        row("-n hi -Q", "Did you mean -q?");
        row("-n hi -x", "There is no flag -x.");
        row("-n", "needs a value");
        row("-n -q hi", "needs a value");
        row("--model= -n hi", "needs a value");
        row("-n hi --quiet=false", "takes no value");
        row("-n hi --timeout 0", "--timeout: \"0\" is not a whole number");
        row("-n hi --timeout 5s", "--timeout: \"5s\" is not a whole number");
        row("-n hi --max-turns 99999999999", "--max-turns");
        row("-n hi --max-retries -1", "--max-retries");
        row("-n hi --recursion-limit many", "--recursion-limit");
        row("-n hi -M opnai:scripted", "Did you mean");
        row("-n hi -S all,ls", "-S/--shell-allow-list");
        row("-n hi --allow-fs-tools read_file,gerp", "Did you mean grep?");
        row("-n hi --allow-fs-tools grep", "must include read_file");
        row("-n hi --allow-fs-tools all,grep", "cannot be mixed");
        row("-n hi -m hello", "-m/--message is for the window");
        row("-n hi -y", "A headless run never asks");
        row("-n hi --yolo", "A headless run never asks");
        row("-n hi -y", "A headless run never asks");
        row("-n hi --auto-classifier-model openai:m", "is for the window");
        row("-y --yolo", "not both");
        row("--auto-classifier-model nowhere:m", "--auto-classifier-model: ");
        row("-n hi --mcp-config a.json", "--mcp-config: There is no file /");
        row("-n hi --goal ship", "its criteria with --rubric");
        row("--goal ship -m hi", "leave out -m");
        row("--goal ship --rubric done", "Give one or the other");
        row("--goal ship --rubric-model openai:x", "Give one or the other");
        row("--goal ship --rubric-max-iterations 2", "Give one or the other");
        row("--rubric done", "is for headless runs");
        row("-n hi --rubric @", "The rubric is empty");
        row("-n hi --rubric-model openai:x", "--rubric-model needs --rubric");
        row("-n hi --rubric-max-iterations 2", "--rubric-max-iterations needs --rubric");
        row("-n hi --rubric done --rubric-max-iterations 0", "not a whole number");
        row("-n hi --rubric done --rubric-model opnai:x", "--rubric-model: ");
        row("-n hi --rubric done --base main", "There is no flag --base");
        row("grade", "gatehouse grade --rubric");
        row("grade . --rubric done", "grades the current folder");
        row("grade --rubric done --bse main", "Did you mean --base?");
        row("grade --rubric done --base ", "--base: Name a commit");
        row("grade --rubric done --base main", "not in a Git checkout");
        row("grade --rubric done -M opnai:x", "-M/--model: ");
        row("--default-model", "does not have --default-model");
        for (const char *flag :
             {"-y", "--yolo", "-n hi", "-m hi", "-q", "--timeout 5", "-r", ".", "--sandbox", "--profile ci"})
            row(qPrintable(QString("--acp ") + flag), "cannot be used with --acp");
        row("-n hi --interpreter --no-interpreter", "not both");
        row("-n hi --interpreter-tools all", "needs --interpreter");
        row("-n hi --interpreter --interpreter-tools all,ls", "Give all, or a list");
        row("-n hi --interpreter --interpreter-tools safe,exeucte", "Did you mean execute?");
        for (const char *words : {"-q", "--no-stream", "--timeout 5", "--max-turns 5", "-m hi -q"})
            row(words, "is for headless runs");
        row("-n fix the bug", "put a task in quotes");
        row("-n hi nowhere", "There is no folder \"nowhere\"");
        row("-n hi q", "There is no folder \"q\"");
        row("-n hi file.txt", "is a file");
        row("thread list", "Did you mean threads?");
        row("help thread", "Did you mean threads?");
        row("skills lsit", "Did you mean list?");
        row("-n hi -a ../x", "cannot name an agent");
        row("-s deploy --goal x", "leave out -s");
        row("threads", "one of: list, show, export, delete");
        row("threads lsit", "Did you mean list?");
        row("threads rewind --turn 1", "threads rewind ID");
        row("threads show", "gatehouse threads show ID");
        row("threads list --limt 3", "Did you mean --limit?");
        row("threads list -n 0", "not a whole number");
        row("threads list --sort size", "either updated or created");
        row("config get models.defualt", "Did you mean models.default?");
        row("auth set opnai", "Did you mean");
        row("doctor now", "gatehouse doctor");
    }

    void aMistakeExitsTwoAndNamesTheRemedy()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, message);
        const ProgramFixture f;
        f.scratch.write("file.txt", "text");
        const Ended ended = f.run(words.split(' '));
        VERIFY_EXIT(ended, 2);
        VERIFY_CONTAINS(ended.err, message);
        QCOMPARE(ended.out, "");
        QCOMPARE(f.model.requestCount(), 0);
    }

    void aUsageErrorStillEndsInAResultLine()
    {
        const ProgramFixture f;
        for (const QStringList &words :
             {QStringList{"--json", "-n", "hi", "--nope"}, QStringList{"--json"}, QStringList{"--json", "-n", " "}}) {
            const Ended ended = f.run(words);
            VERIFY_EXIT(ended, 2);
            QCOMPARE(textOf(ended.result(), "type"), "result");
            QCOMPARE(textOf(ended.result(), "status"), "usage_error");
        }
    }

    void aPipedTaskMakesWindowFlagsWrong()
    {
        const Ended ended = ProgramFixture().run({"-y"}, "a task");
        VERIFY_EXIT(ended, 2);
        VERIFY_CONTAINS(ended.err, "A headless run never asks");
        const Ended withGoal = ProgramFixture().run({"--goal", "ship"}, "a task");
        VERIFY_EXIT(withGoal, 2);
        VERIFY_CONTAINS(withGoal.err, "--rubric");
    }

    void anyTextCanBeTheTask_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("task");
        for (const char *task : {"- a list item", "--help is broken", "-5", "--", "threads", "[a,b]", "a=b", "修复 %1"})
            QTest::newRow(task) << QStringList{"-n", task} << task;
        QTest::newRow("joined to the letter") << QStringList{"-n=a=b"} << "a=b";
        QTest::newRow("a flag itself") << QStringList{"--non-interactive=--json"} << "--json";
    }

    void anyTextCanBeTheTask()
    {
        QFETCH(const QStringList, words);
        ProgramFixture f;
        f.model.say("ok");
        const Ended ended = f.run(words);
        VERIFY_EXIT(ended, 0);
        QTEST(f.lastPrompt(), "task");
    }

    void worksInTheFolderThatIsNamed_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("folder");
        QTest::newRow("first") << QStringList{"a b", "-n", "go"} << "a b";
        QTest::newRow("last") << QStringList{"-n", "go", "a b"} << "a b";
        QTest::newRow("named like a command") << QStringList{"./config", "-n", "go"} << "config";
        QTest::newRow("with a dash") << QStringList{"-n", "go", "--", "-d"} << "-d";
    }

    void worksInTheFolderThatIsNamed()
    {
        QFETCH(const QStringList, words);
        QFETCH(const QString, folder);
        ProgramFixture f;
        QVERIFY(QDir().mkpath(f.scratch.path(folder)));
        f.model.call({writeCall("made.txt", "here")});
        f.model.say("ok");
        const Ended ended = f.run(words);
        VERIFY_EXIT(ended, 0);
        QCOMPARE(f.scratch.read(folder + "/made.txt"), "here");
    }
};

GATEHOUSE_TEST(UsageTest)

} // namespace gatehouse::test

#include "UsageTest.moc"
