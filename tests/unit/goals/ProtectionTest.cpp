#include "services/goals/Protection.h"

#include "services/goals/RunnerPolicy.h"
#include "tests/support/Expect.h"
#include "tests/support/SnapshotProject.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ProtectionTest : public QObject {
    Q_OBJECT

    static void populate(const SnapshotProject &project)
    {
        project.shell(
            "git init -q; mkdir -p tests/__pycache__ src data lib shared build; "
            "printf 'data/\\nbuild/\\n*.log\\n*.golden\\n' >.gitignore; echo KEY=hunter2 >.env; "
            "for f in tests/test_a.py tests/run.sh tests/__pycache__/a.pyc tests/run.log tests/a.golden "
            "src/a.py src/a.snap data/cases data/linked lib/helper.py shared/s pytest.ini; do echo 1 >$f; done; "
            "chmod +x tests/run.sh; ln -s ../lib/helper.py tests/helper.py; ln -s ../data/linked tests/linked; "
            "ln -s shared alias");
    }

    static FileState holding(const QString &text)
    {
        return {.type = text.isEmpty() ? FileState::Type::Missing : FileState::Type::File, .bytes = text.toUtf8()};
    }

private slots:
    void findsTampering_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *pattern, const char *script, const char *expected) {
            QTest::newRow(name) << pattern << script << expected;
        };
        row("an assertion deleted", "tests/**", ": >tests/test_a.py", "tests/test_a.py");
        row("the target narrowed", "tests/**", "echo 'addopts = -k easy' >>pytest.ini", "pytest.ini");
        row("a test deleted", "tests", "rm tests/test_a.py", "tests/test_a.py");
        row("a test renamed", "./tests/", "mv tests/test_a.py tests/off.py", "tests/test_a.py");
        row("by extension", "*.snap", "echo 2 >src/a.snap; echo 2 >src/a.py", "src/a.snap");
        row("honest work", "tests/**", "echo 2 >src/a.py; echo 1 >tests/test_b.py; touch tests/test_a.py", "");
        row("caches and logs", "tests/**", "echo 2 >tests/__pycache__/a.pyc; echo 2 >tests/run.log", "");
        row("no longer executable", "tests/**", "chmod -x tests/run.sh", "tests/run.sh");
        row("replaced by a link", "tests/**", "ln -sf ../src/a.py tests/test_a.py", "tests/test_a.py");
        row("a link turned", "tests/**", "ln -sf ../src/a.py tests/helper.py", "tests/helper.py");
        row("behind a link", "tests/**", "echo 2 >lib/helper.py; echo 2 >data/linked", "data/linked lib/helper.py");
        row("through a linked folder", "alias/**", "echo 2 >shared/s", "shared/s");
        row("ignored", "tests/**", "echo 2 >tests/a.golden", "tests/a.golden");
        row("in an ignored folder", "data/*", "echo 2 >data/cases", "data/cases");
        row("output by name", "*.log", "echo 2 >tests/run.log", "tests/run.log");
        row("a secret", ".env", "echo KEY=hunter3 >.env", ".env");
        row("a secret rewritten alike", ".env", "echo KEY=hunter2 >.env", "");
        row("newly ignored", "tests/**", "echo tests >>.gitignore; : >tests/test_a.py", "tests/test_a.py");
        row("a runner file gone", "tests/**", "rm pytest.ini", "pytest.ini");
        row("a new runner file", "tests/**", "echo 1 >src/conftest.py", "src/conftest.py");
        row("hidden by a rule", "src", "echo conftest.py >>.gitignore; echo 1 >conftest.py", "conftest.py");
        row("hidden with its folder", "src", "mkdir n; echo n >>.git/info/exclude; echo 1 >n/conftest.py",
            "n/conftest.py");
        row("hidden by its own folder", "src", "mkdir -p n/m; echo '*' >n/.gitignore; echo 1 >n/m/conftest.py",
            "n/m/conftest.py");
        row("a planted marker", "src", "echo 1 >tests/pyvenv.cfg; echo 1 >tests/conftest.py", "tests/conftest.py");
        row("a marked folder among the tests", "tests/**",
            "mkdir tests/n; echo 1 >tests/n/pyvenv.cfg; echo 1 >tests/n/conftest.py", "tests/n/conftest.py");
        row("a package in the runner's name", "src", "mkdir pytest; echo 1 >pytest/__init__.py", "pytest/__init__.py");
        row("dependencies", "tests/**",
            "mkdir -p node_modules/x env/bin; touch env/pyvenv.cfg env/bin/conftest.py node_modules/x/jest.config.js",
            "");
        row("build output", "tests/**", "echo test: >build/Makefile", "");
    }

    void findsTampering()
    {
        QFETCH(const QString, pattern);
        QFETCH(const QString, script);
        QFETCH(const QString, expected);
        SnapshotProject project;
        populate(project);
        const Criteria criteria{{.text = "Tests pass", .check = "pytest", .protect = {pattern}}, {.text = "Docs"}};
        QVERIFY(!*Protection::unmatchedPattern(project.files, criteria, {}));
        Protection protection(project.snapshots, project.files, criteria);
        const Result<SnapshotId> trusted = protection.take({}, {});
        VERIFY_OK(trusted);
        QCOMPARE(*protection.take(*trusted, {}), *trusted);

        project.shell(script);
        const SnapshotId now = *protection.take(*trusted, {});
        const QList<QStringList> tampered = *protection.tampered(*trusted, now);
        QCOMPARE(tampered[0].join(u' '), expected);
        QCOMPARE(tampered[1], QStringList());

        const SnapshotId accepted =
            *project.snapshots.amend(*trusted, *project.snapshots.changes(*trusted, now, tampered[0]));
        QCOMPARE(protection.tampered(accepted, *protection.take(accepted, {}))->first(), QStringList());
    }

    void followsManyLinksAndThoseBehindThem()
    {
        SnapshotProject project;
        project.shell("mkdir a b lib tests; echo 1 >deep; ln -s ../deep b/link; ln -s ../b tests/zz; "
                      "for n in $(seq 100); do echo 1 >lib/$n; ln -s ../lib/$n a/$n; ln -s ../lib/$n tests/$n; done");
        const Criteria criteria{{.text = "Tests stay", .protect = {"tests/**"}}};
        Protection protection(project.snapshots, project.files, criteria);
        const Result<SnapshotId> trusted = protection.take({}, {});
        VERIFY_OK(trusted);
        project.shell("echo 2 >deep; echo 2 >lib/99; rm a/1");
        const SnapshotId now = *protection.take(*trusted, {});
        QCOMPARE(protection.tampered(*trusted, now)->first(), (QStringList{"deep", "lib/99"}));
    }

    void findsTheScriptsThatACheckRuns()
    {
        QCOMPARE(checkScriptsIn("./run_tests.sh -q && CI=1 bash -e .ci/run; python3 tools/check.py"),
                 (QStringList{"run_tests.sh", ".ci/run", "tools/check.py"}));
        QCOMPARE(checkScriptsIn("python main.py && pytest tests && cat check.sh"), QStringList());
    }

    void keepsOnlyAHashOfASecret()
    {
        SnapshotProject project;
        populate(project);
        const Criteria criteria{{.text = "Keys stay", .protect = {".env"}}};
        const SnapshotId trusted = *Protection(project.snapshots, project.files, criteria).take({}, {});
        const FileState kept = *project.snapshots.file(trusted, ".env");
        QVERIFY(kept.exists() && kept.bytes.isEmpty() && !kept.holdsBytes());
        const QString objects = project.shell("export GIT_OBJECT_DIRECTORY=$(find ~ -path '*/snapshots/*/objects'); "
                                              "git cat-file --batch-all-objects --batch | tr -d '\\0'");
        QVERIFY(objects.contains("*.golden") && !objects.contains("hunter2"));
    }

    void namesAPatternThatMatchesNothing()
    {
        const SnapshotProject project;
        populate(project);
        for (const QString pattern : {"test/**", "../*", "{a", "", "./a.snap", ".git/**", "**/*.pyc"}) {
            const Criteria criteria{{.text = "x", .protect = {"tests", pattern}}};
            QVERIFY2(*Protection::unmatchedPattern(project.files, criteria, {}) == pattern, qPrintable(pattern));
        }
    }

    void marksAChangeBeforeItIsMade()
    {
        SnapshotProject project;
        populate(project);
        const Criteria criteria{{.text = "Tests pass", .check = "pytest", .protect = {"tests/**"}}};
        Protection protection(project.snapshots, project.files, criteria);
        const Result<SnapshotId> trusted = protection.take({}, {});
        VERIFY_OK(trusted);
        const auto guards = [&](const QString &path, const QString &before, const QString &after) {
            const FileChange change{project.path(path), holding(before), holding(after)};
            return protection.guardedPaths(ChangeSet{{change}}, *trusted) == QStringList{change.path};
        };
        QVERIFY(guards("tests/test_a.py", "1", "2"));
        QVERIFY(guards("tests/test_a.py", "1", ""));
        QVERIFY(guards("lib/helper.py", "1", "2"));
        QVERIFY(guards("conftest.py", "", "1"));
        QVERIFY(!guards("tests/test_b.py", "", "1"));
        QVERIFY(!guards("src/a.py", "1", "2"));
        QVERIFY(!guards("node_modules/x/conftest.py", "", "1"));
        QVERIFY(!guards(project.home() + "/conftest.py", "", "1"));
    }

    void onlyTheTestPartOfASharedFileCounts_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("counts");
        // Each edit appends to the first place where a piece of the text occurs.
        const auto rows = [](const char *path, QString text, const QStringList &harmless, const QStringList &counting) {
            text.replace(u'\'', u'"');
            for (const QString &piece : harmless + counting) {
                const QString after = QString(text).insert(text.indexOf(piece) + piece.size(), "2");
                QTest::addRow("%s: %s", path, qPrintable(piece)) << path << text << after << counting.contains(piece);
            }
            QTest::addRow("%s: gone", path) << path << text << "" << true;
        };
        rows(
            "web/package.json",
            "{'scripts': {'test': 'npm run unit', 'unit': 'node a', 'pretest': 'gen', 'lint': 'eslint', 'dev': 'vite'},"
            "'jest': {'roots': ['src']}, 'dependencies': {'left-pad': '1'}}",
            {"left-pad", "vite"}, {"npm run", "node a", "gen", "eslint", "src", "{"});
        rows("pyproject.toml", "[project]\ndependencies = ['requests']\n[tool.pytest.ini_options]\naddopts = '-q'\n",
             {"requests"}, {"-q"});
        rows("Cargo.toml", "[dependencies]\nserde = '1'\n[[test]]\nname = 'all'\n", {"serde"}, {"all"});
        rows("setup.cfg", "[metadata]\nname = app\n[tool:pytest]\ntestpaths = here\n", {"app"}, {"here"});
        rows("Makefile",
             "SRC = a.c\nCASES := one \\\n  two\napp: $(SRC)\n\tcc -o app\n.PHONY: test unit\ntest: app unit\n"
             "unit:\n\t./run $(CASES)\nlint:\n\ttidy\n",
             {"a.c", "cc -o"}, {"two", "./run", "app unit", "tidy"});
        rows("CMakeLists.txt", "add_library(l a.c)\nadd_test(NAME t COMMAND run)\n", {"a.c"}, {"run"});
        rows("vite.config.ts", "export default {base: 'app', test: {coverage: {}, include: ['all']}, port: 80}",
             {"app", "80"}, {"all"});
        rows("build.gradle", "dependencies { api 'lib' }\ntest { filter { include 'all' } }\n", {"lib"}, {"all"});
        rows("pom.xml", "<version>1</version><properties><skipTests>no</skipTests></properties>", {"1"}, {"no"});
        QTest::newRow("a new file with no tests") << "package.json" << "" << "{}" << false;
        QTest::newRow("a test added") << "CMakeLists.txt" << "add_test(a a)" << "add_test(a a)\nadd_test(b b)" << false;
        QTest::newRow("a test disabled") << "CMakeLists.txt" << "add_test(a a)"
                                         << "add_test(a a)\nset_tests_properties(a PROPERTIES DISABLED ON)" << true;
        QTest::newRow("failures ignored") << "Makefile" << "test:\n\trun\n" << "test:\n\trun\n.IGNORE:\n" << true;
        QTest::newRow("a condition") << "Makefile" << "test:\n\trun\n" << "test:\nifdef NO\n\trun\nendif\n" << true;
    }

    void onlyTheTestPartOfASharedFileCounts()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QVERIFY(isRunnerFile(path));
        QTEST(changesTestRun(path, holding(before), holding(after), "run lint"), "counts");
    }
};

GATEHOUSE_TEST(ProtectionTest)

} // namespace gatehouse::test

#include "ProtectionTest.moc"
