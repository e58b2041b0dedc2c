#include "services/gate/Policy.h"
#include "services/workspace/LocalWorkspace.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

/// What the rules alone say in Auto and in YOLO.
class RoutineTest : public QObject {
    Q_OBJECT

    using enum Verdict::Kind;

    static Verdict::Kind judge(const Scratch &scratch, const Effect &effect, Mode mode = Mode::Auto,
                               Isolation isolation = Isolation::None)
    {
        const LocalWorkspace files(scratch.project());
        const PathRules paths;
        const GoalState goal;
        return Policy{.mode = mode, .paths = paths, .files = files, .goal = goal, .isolation = isolation}
            .judge(Action(effect))
            .kind;
    }

    static FileChange edit(const QString &path, quint32 mode = 0644)
    {
        return {path, {FileState::Type::File, "a", mode, 1}, {FileState::Type::File, "b", mode, 1}, "UTF-8"};
    }

    static QStringList words(const char *text) { return QString(text).split(' '); }

private slots:
    void editsOfOrdinarySourceFilesAreRoutine()
    {
        const Scratch scratch;
        for (const QString &name : words("a.py src/Main.CPP web/app.tsx README.md notes.txt tests/test_a.py"))
            QVERIFY2(judge(scratch, ChangeSet{{edit(scratch.path(name))}}) == Allow, qPrintable(name));
    }

    void configurationIsNeverRoutine()
    {
        const Scratch scratch;
        for (const QString &name :
             words("CMakeLists.txt sub/cmakelists.TXT Makefile build.rs setup.py conanfile.py vite.config.ts "
                   "Package.swift "
                   "build.gradle.kts vcpkg.json package.json pyproject.toml Cargo.toml go.mod requirements.txt "
                   "dev-requirements.txt requirements/base.txt node_modules/x/index.js .gitlab-ci.yml ci/deploy.py "
                   ".github/scripts/a.js .husky/a.js hooks/post.py run.sh .bashrc .eslintrc.js Dockerfile tool "
                   "tests/conftest.py sitecustomize.py jest.setup.js CLAUDE.local.md .cursor/rules/a.md")) {
            QVERIFY2(judge(scratch, ChangeSet{{edit(scratch.path(name))}}) == Classify, qPrintable(name));
        }
    }

    void deletionsProgramsAndMixedChangesAreNotRoutine()
    {
        const Scratch scratch;
        FileChange deletion = edit(scratch.path("a.py"));
        deletion.after = {};
        QCOMPARE(judge(scratch, ChangeSet{{deletion}}), Classify);
        QCOMPARE(judge(scratch, ChangeSet{{edit(scratch.path("a.py"), 0755)}}), Classify);
        QCOMPARE(judge(scratch, ChangeSet{{edit(scratch.path("a.py")), edit(scratch.path("Makefile"))}}), Classify);
    }

    void whatOnlyAPersonMayApproveNeverReachesTheClassifier()
    {
        const Scratch scratch;
        const QList<Effect> effects{
            ChangeSet{{edit(scratch.path("AGENTS.md"))}},  ChangeSet{{edit(scratch.path("sub/.git/a.py"))}},
            ChangeSet{{edit(scratch.path(".env"))}},       ChangeSet{{edit(scratch.home() + "/a.py")}},
            ChangeSet{{edit(scratch.path("a.py"), 0444)}}, SecretRead{scratch.path(".env")},
            ChangeSet{{edit(scratch.path("CLAUDE.md"))}}};
        for (const Effect &effect : effects) {
            QCOMPARE(judge(scratch, effect), Ask);
            QCOMPARE(judge(scratch, effect, Mode::Yolo), Allow);
        }
    }

    void onlyReadOnlyGitWithHarmlessOptionsIsRoutine()
    {
        const Scratch scratch;
        const auto verdictOn = [&](const QString &text) { return judge(scratch, Command{text, scratch.project(), 5}); };
        for (const char *text :
             {"git status", "git status -sb", "git --no-pager log --oneline -5", "git diff -U3 -- a/b",
              "git log --format=%h/%s --since=1.week", "git status && git diff --stat 2>&1"}) {
            QVERIFY2(verdictOn(text) == Allow, text);
        }
        for (const char *text :
             {"git diff --output=m", "git diff --outp=m", "git log --output m", "git diff --ext-diff", "git diff -Om",
              "git log --show-signature", "git diff --no-index a /etc/passwd", "git show HEAD:.env", "git status > m",
              "git -c core.pager=x log", "git status; touch m", "git status $(touch m)", "./git status", "git push",
              "git checkout .", "git status --help", "ls"}) {
            QVERIFY2(verdictOn(text) == Classify, text);
        }
        scratch.write(".git/config", "[core]\n\tfsmonitor = touch m\n");
        QCOMPARE(verdictOn("git status"), Classify);
    }

    void theWebAndSubagentsGoToTheClassifier()
    {
        const Scratch scratch;
        QCOMPARE(judge(scratch, WebRequest{"https://example.org/"}), Classify);
        QCOMPARE(judge(scratch, WebSearch{"q", "https://example.org/"}), Classify);
        QCOMPARE(judge(scratch, Delegation{"general-purpose", "Look around"}), Classify);
    }

    void autoAsksInASandbox()
    {
        const Scratch scratch;
        QCOMPARE(judge(scratch, ChangeSet{{edit(scratch.path("a.py"))}}, Mode::Auto, Isolation::OpenSandbox), Ask);
        QCOMPARE(judge(scratch, Command{"make", scratch.project(), 5}, Mode::Auto, Isolation::OpenSandbox), Ask);
    }
};

GATEHOUSE_TEST(RoutineTest)

} // namespace gatehouse::test

#include "RoutineTest.moc"
