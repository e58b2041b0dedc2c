#include "services/preview/Preview.h"

#include "services/base/Folders.h"
#include "services/sandbox/providers/Bubblewrap.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Programs.h"
#include "tests/support/Expect.h"
#include "tests/support/Permits.h"
#include "tests/support/ProjectShell.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QHostAddress>
#include <QTcpServer>

namespace gatehouse::test {

class PreviewTest : public QObject {
    Q_OBJECT

    /// Makes bubblewrap look like one that is too old for overlays.
    static std::unique_ptr<ScopedVariable> withoutOverlays(const Scratch &scratch)
    {
        const QString folder = scratch.home() + "/old";
        scratch.write(folder + "/bwrap", "#!/bin/sh\ncase \"$*\" in *--overlay-src*) echo 'bwrap: Unknown option "
                                         "--overlay-src' >&2; exit 1;; esac\nexec " +
                                             findProgram("bwrap").toUtf8() + " \"$@\"\n");
        QFile::setPermissions(folder + "/bwrap", QFile::ReadOwner | QFile::ExeOwner);
        return std::make_unique<ScopedVariable>("PATH", folder.toUtf8() + ':' + qgetenv("PATH"));
    }

    static Result<Preview> preview(const Scratch &scratch, const QString &text, const QList<ChangeSet> &pending = {},
                                   int seconds = 60)
    {
        QFETCH_GLOBAL(const bool, copies);
        const auto old = copies ? withoutOverlays(scratch) : nullptr;
        return previewCommand(
            {.command = {text, scratch.project(), seconds}, .pending = pending, .largestBinary = 1000}, {}, {});
    }

    /// As in "+new ~changed -deleted".
    static QString summaryOf(const Scratch &scratch, const Preview &preview)
    {
        QStringList words;
        for (const FileChange &file : preview.changes.files) {
            const char survivor = file.before.exists() ? '~' : '+';
            words << QChar(file.after.exists() ? survivor : '-') + relativeTo(scratch.project(), file.path);
        }
        return words.join(' ');
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("copies");
        QTest::newRow("overlay") << false;
        QTest::newRow("copy") << true;
    }

    void initTestCase()
    {
        if (const Result<> works = tryBubblewrap({}); !works)
            QSKIP(qPrintable(works.error().message));
    }

    void applyingGivesWhatARealRunWould_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("summary");
        QTest::newRow("edit") << "sed -i s/a/A/ a" << "~a";
        QTest::newRow("touch") << "touch a; : >>d/x" << "";
        QTest::newRow("mode") << "chmod +x a" << "~a";
        QTest::newRow("create") << "mkdir -p n/m e; echo 1 >'n/m/文 \"x\"'; ln -s a l" << "+e +l +n/m/文 \"x\"";
        QTest::newRow("rename") << "mv a b" << "-a +b";
        QTest::newRow("delete a folder") << "rm -r d" << "-d -d/s -d/s/y -d/x";
        QTest::newRow("make a folder anew") << "rm -r d; mkdir d; echo x >d/x" << "-d/s -d/s/y";
        QTest::newRow("folder to file") << "rm -r d; echo f >d" << "~d -d/s -d/s/y -d/x";
        QTest::newRow("file to folder") << "rm a; mkdir a; echo f >a/f" << "~a +a/f";
    }

    void applyingGivesWhatARealRunWould()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, summary);
        QFETCH_GLOBAL(const bool, copies);
        const Scratch scratch;
        const QString setUp = "find . -mindepth 1 -delete; mkdir -p d/s; echo a >a; echo x >d/x; echo y >d/s/y; ";
        shellIn(scratch, setUp + command);
        const QByteArray real = fingerprintOf(scratch);
        shellIn(scratch, setUp);
        const QByteArray untouched = fingerprintOf(scratch);

        const Result<Preview> seen = preview(scratch, command);
        VERIFY_OK(seen);
        QVERIFY(!copies || seen->usedCopy);
        QCOMPARE(fingerprintOf(scratch), untouched);
        QCOMPARE(summaryOf(scratch, *seen), summary);
        VERIFY_OK(LocalWorkspace(scratch.project()).apply(permitFor(Action(seen->changes))));
        QCOMPARE(fingerprintOf(scratch), real);
        QVERIFY(QDir(stateFolder() + "/previews").isEmpty());
    }

    void whatCannotBeShownIsNamedAndLeftOut()
    {
        const Scratch scratch;
        shellIn(scratch, "git init -q; printf 'build/\\n*.log\\n' >.gitignore; echo k >kept.log; git add -f kept.log; "
                         "echo K=1 >.env");
        const Result<Preview> seen = preview(
            scratch,
            "mkdir build; touch build/a build/b x.log; echo 2 >>kept.log; echo X >>.env; mkfifo pipe; head -c 5000 "
            "/dev/zero >blob; echo '#!/bin/sh' >.git/hooks/pre-commit; mkdir shut; echo 1 >shut/f; chmod 0 shut");
        VERIFY_OK(seen);
        QVERIFY(summaryOf(scratch, *seen).startsWith("~kept.log"));
        QCOMPARE(seen->ignored, (QMap<QString, qsizetype>{{".git", 1}, {"build", 2}, {"x.log", 1}}));
        QCOMPARE(seen->withheld.mid(0, 3), (QStringList{".env", "blob", "pipe"}));
        QVERIFY(QDir(stateFolder() + "/previews").isEmpty());
    }

    void halfOfAMoveIsNotOffered()
    {
        const Scratch scratch;
        shellIn(scratch, "echo '*.bak' >.gitignore; mkdir old new; head -c 5000 /dev/zero >old/logo; echo n >notes; "
                         "echo g >gone");
        const Result<Preview> seen = preview(scratch, "mv old/logo new; mv notes notes.bak; rm -r old gone");
        VERIFY_OK(seen);
        QCOMPARE(summaryOf(scratch, *seen), "-gone");
        QCOMPARE(seen->spared, (QStringList{"notes", "old/logo"}));
    }

    void filesOfOneSizeAreToldApartWhenSomeMove()
    {
        const Scratch scratch;
        shellIn(scratch, "echo '*.bak' >.gitignore; echo 1 >a; echo 2 >b; echo 3 >c");
        const Result<Preview> seen = preview(scratch, "mv a a.bak; rm b; mv c c.bak");
        VERIFY_OK(seen);
        QCOMPARE(summaryOf(scratch, *seen), "-b");
        QCOMPARE(seen->spared, (QStringList{"a", "c"}));
    }

    void aStashIsWarnedOfAndAFolderCanBeRenamed()
    {
        const Scratch scratch;
        shellIn(scratch, "git init -q; mkdir d; echo 1 >d/f; git add d; git commit -qm one; echo 2 >d/f");
        const Result<Preview> stashed = preview(scratch, "git -c user.name=t -c user.email=t@example.invalid stash");
        VERIFY_OK(stashed);
        VERIFY_CONTAINS(describeOmissions(*stashed).join(' '), "can lose work");
        const Result<Preview> moved = preview(scratch, "git mv d e");
        VERIFY_OK(moved);
        QCOMPARE(summaryOf(scratch, *moved), "-d -d/f +e/f");
        QVERIFY(!moved->changesRepository);
    }

    void aSecretThatIsWipedIsNamed()
    {
        const Scratch scratch;
        shellIn(scratch, "echo K=1 | tee .env a.key >b.key");
        const Result<Preview> seen = preview(scratch, ": >.env; sed -i s/1/2/ a.key; cat b.key");
        VERIFY_OK(seen);
        QCOMPARE(seen->withheld, (QStringList{".env", "a.key"}));
    }

    void theCommandSeesNoSecretNoHomeAndNoNetwork()
    {
        const Scratch scratch;
        scratch.write("conf/.env", "in-the-project");
        scratch.write(scratch.home() + "/notes", "in-the-home");
        const ScopedVariable key("SOME_TOKEN", "in-the-environment");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const Result<Preview> seen = preview(
            scratch,
            QString(
                "cat conf/.env ~/notes /proc/*/environ; env; touch /usr/x ~/x; echo >/dev/tcp/127.0.0.1/%1; echo end")
                .arg(server.serverPort()));
        VERIFY_OK(seen);
        QVERIFY2(!seen->result.output.contains("in-the-") && seen->result.output.endsWith("end\n"),
                 qPrintable(seen->result.output));
        QVERIFY(!server.waitForNewConnection(0) && !scratch.exists(scratch.home() + "/x"));
        QVERIFY(seen->changes.files.isEmpty() && seen->withheld.isEmpty());
    }

    void itRunsOnTopOfPendingEdits()
    {
        const Scratch scratch;
        shellIn(scratch, "echo old >a; echo gone >g");
        const FileState plain{.type = FileState::Type::File, .mode = 0644};
        const ChangeSet pending{{{scratch.path("a"), plain.withBytes("old\n"), plain.withBytes("new\n")},
                                 {scratch.path("g"), plain.withBytes("gone\n")},
                                 {scratch.path("n/b"), {}, plain.withBytes("b\n")}}};
        const Result<Preview> seen = preview(scratch, "ls; cat n/b >>a", {pending});
        VERIFY_OK(seen);
        QCOMPARE(seen->result.output, "a\nn\n");
        QCOMPARE(summaryOf(scratch, *seen), "~a");
        QCOMPARE(seen->changes.files[0].before.bytes, "new\n");
        QCOMPARE(seen->changes.files[0].after.bytes, "new\nb\n");
        QVERIFY(!preview(scratch, "true", {pending, pending}));
    }

    void aPendingDeletionMayKnowAFileByItsStampAlone()
    {
        const Scratch scratch;
        shellIn(scratch, "echo large >big; echo k >kept");
        const FileInfo big = LocalWorkspace(scratch.project()).stat(scratch.path("big")).value();
        const ChangeSet deletion{
            {{big.path, {.type = big.type, .mode = big.mode, .size = big.size, .stamp = big.stamp}}}};
        const Result<Preview> seen = preview(scratch, "ls", {deletion});
        VERIFY_OK(seen);
        QCOMPARE(seen->result.output, "kept\n");
        shellIn(scratch, "echo more >>big");
        QVERIFY(!preview(scratch, "ls", {deletion}));
    }

    void aPendingFileMayLieInAFolderThatWasDeletedBeforeIt()
    {
        const Scratch scratch;
        shellIn(scratch, "mkdir d; echo old >d/old");
        const FileState plain{.type = FileState::Type::File, .mode = 0644};
        const ChangeSet deletion{{{scratch.path("d"), {.type = FileState::Type::Folder}},
                                  {scratch.path("d/old"), plain.withBytes("old\n")}}};
        const ChangeSet creation{{{scratch.path("d/new"), {}, plain.withBytes("new\n")}}};
        const Result<Preview> seen = preview(scratch, "ls d", {deletion, creation});
        VERIFY_OK(seen);
        QCOMPARE(seen->result.output, "new\n");
        QCOMPARE(summaryOf(scratch, *seen), "");
    }

    void theTimeLimitEndsIt()
    {
        const Scratch scratch;
        const Result<Preview> seen = preview(scratch, "sleep 600", {}, 1);
        VERIFY_OK(seen);
        QCOMPARE(seen->result.end, CommandResult::End::TimedOut);
        VERIFY_CONTAINS(describeOmissions(*seen).join(' '), "time limit");
    }

    void theHomeFolderIsNoProject()
    {
        const Scratch scratch;
        const Result<Preview> seen = previewCommand({.command = {"true", scratch.home(), 60}}, {}, {});
        QVERIFY(!seen);
        VERIFY_CONTAINS(seen.error().message, "secrets");
    }
};

GATEHOUSE_TEST(PreviewTest)

} // namespace gatehouse::test

#include "PreviewTest.moc"
