#include "services/workspace/ProjectFiles.h"

#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

namespace gatehouse::test {

class ProjectFilesTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatGitDoesNotIgnore()
    {
        const Scratch scratch;
        for (const char *name : {".git/HEAD", "b.txt", "build/out", "文档/my \"café\" 50%.txt"})
            scratch.write(name, "");
        scratch.write(".gitignore", "/build\n");
        QCOMPARE(listProjectFiles(scratch.project(), 9).value(),
                 QStringList({".gitignore", "b.txt", "文档/my \"café\" 50%.txt"}));
        QCOMPARE(listProjectFiles(scratch.project(), 1).value(), QStringList{".gitignore"});
    }

    void aMissingRipgrepIsNamedAndAProjectCannotStandInForIt()
    {
        const Scratch scratch;
        scratch.write("rg", "#!/bin/sh\n: > ran\n");
        QVERIFY(QFile::setPermissions(scratch.path("rg"), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([path = qgetenv("PATH"), folder = QDir::currentPath()] {
            qputenv("PATH", path);
            QDir::setCurrent(folder);
        });
        qputenv("PATH", ".:" + scratch.home().toUtf8());
        QVERIFY(QDir::setCurrent(scratch.project()));

        const Result<QStringList> files = listProjectFiles(scratch.project(), 9);
        QVERIFY(!files && !scratch.exists("ran"));
        VERIFY_CONTAINS(files.error().message, "Install ripgrep");
    }

    void namesTheBranchOrTheCommit()
    {
        const Scratch scratch;
        QCOMPARE(currentBranch(scratch.project()), QString());
        scratch.write(".git/HEAD", "ref: refs/heads/fix/中文\n");
        scratch.write("src/a", "");
        QCOMPARE(currentBranch(scratch.path("src")), "fix/中文");
        scratch.write("tree/.git", "gitdir: ../.git/worktrees/tree\n");
        scratch.write(".git/worktrees/tree/HEAD", "0123456789abcdef0123456789abcdef01234567\n");
        QCOMPARE(currentBranch(scratch.path("tree")), "0123456");
    }
};

GATEHOUSE_TEST(ProjectFilesTest)

} // namespace gatehouse::test

#include "ProjectFilesTest.moc"
