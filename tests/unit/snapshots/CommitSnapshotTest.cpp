#include "tests/support/Expect.h"
#include "tests/support/SnapshotProject.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class CommitSnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAnUnchangedCheckout_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("folder");
        const auto row = [](const char *name, const char *script, const char *folder = ".") {
            QTest::newRow(name) << script << folder;
        };
        row("modes and links", "echo 1 >x; chmod 775 x; ln -s f link; commit");
        row("autocrlf", "git config core.autocrlf true; rm f; git checkout -q f; test $(wc -c <f) = 3");
        row("eol, not checked out again", "echo '* text eol=crlf' >.gitattributes; commit");
        row("ident", "echo '* ident' >.gitattributes; echo '$Id$' >i; commit; rm i; git checkout -q i");
        row("a filter", "git config filter.up.clean 'touch ~/ran; tr a b'; echo 'g filter=up' >.gitattributes; "
                        "echo a >g; commit; git config core.fsmonitor 'touch ~/ran'; rm ~/ran");
        row("a secret", "echo 1 >.env; commit");
        row("tracked though ignored", "echo f >.gitignore; commit");
        row("a huge file", "truncate -s 9M huge; commit");
        row("modes not trusted", "git config core.fileMode false; chmod +x f");
        row("a folder below the root", "echo '*.log' >.gitignore; mkdir -p a/b; echo 1 >a/b/f; commit; echo >a/b/x.log",
            "a/b");
        row("a work tree", "echo x >.git/info/exclude; git worktree add -q tree; echo >tree/x", "tree");
        row("sparse", "mkdir d; echo 1 >d/g; commit; git sparse-checkout set other; test ! -e d");
        row("a submodule",
            "git clone -q . ~/lib; git -c protocol.file.allow=always submodule -q add ~/lib sub; commit");
    }

    void equalsAnUnchangedCheckout()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, folder);
        const SnapshotProject project;
        project.shell("commit() { git add -A; git commit -qm m; }; git init -q; echo 1 >f; commit; " + script);
        const QString survey = "find .git -printf '%p %s %C@\\n' | sort";
        const QString untouched = project.shell(survey);
        const LocalWorkspace files(project.path(folder));
        Result<Snapshots> snapshots = Snapshots::open(files, project.rules);
        const Result<SnapshotId> base = snapshots->ofCommit("HEAD");
        VERIFY_OK(base);
        QCOMPARE(*snapshots->changedPaths(*base, *snapshots->take({}, {})), QStringList());

        project.write(files.folder() + "/f", "2\n");
        QCOMPARE(*snapshots->changedPaths(*snapshots->ofCommit("HEAD"), *snapshots->take({}, {})), QStringList{"f"});
        QVERIFY(!project.exists(project.home() + "/ran"));
        QCOMPARE(project.shell(survey), untouched);
    }

    void givesOlderFilesAsACheckoutWouldHaveThem()
    {
        SnapshotProject project;
        project.shell(
            "git init -q; echo '*.bat eol=crlf' >.gitattributes; echo 1 >a.bat; echo 1 >hidden; ln -s a l; "
            "printf 'a\\0b' >binary; git add -A; git commit -qm m; git tag -am v v1; git rm -q a.bat binary l; "
            "git commit -qm m; git update-index --assume-unchanged hidden; echo 2 >hidden");
        const SnapshotId base = *project.snapshots.ofCommit("v1");
        QCOMPARE(project.changedSince(base), QStringList({"a.bat", "binary", "hidden", "l"}));
        QCOMPARE(project.snapshots.file(base, "a.bat")->bytes, "1\r\n");
        QCOMPARE(project.snapshots.file(base, "binary")->bytes, QByteArray("a\0b", 3));
        QCOMPARE(project.snapshots.links(base)->value("l"), "a");
    }

    void namesWhatItCannotFind()
    {
        SnapshotProject project;
        const Result<SnapshotId> outside = project.snapshots.ofCommit("HEAD");
        QVERIFY(!outside);
        VERIFY_CONTAINS(outside.error().message, "not in a Git checkout");
        project.shell("git init -q; echo 1 >f; git add f; git commit -qm m");
        for (const QString revision : {"origin/mian", "HEAD~3", "HEAD:f", "--help", ""}) {
            const Result<SnapshotId> id = project.snapshots.ofCommit(revision);
            QVERIFY(!id);
            VERIFY_CONTAINS(id.error().message, u'"' + revision + "\" is not a commit");
        }
    }
};

GATEHOUSE_TEST(CommitSnapshotTest)

} // namespace gatehouse::test

#include "CommitSnapshotTest.moc"
