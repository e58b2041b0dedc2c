#include "services/base/Folders.h"
#include "services/history/CheckpointStore.h"
#include "services/history/ThreadHistory.h"
#include "services/workspace/Paths.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/ProjectShell.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <QDir>
#include <QDirIterator>

namespace gatehouse::test {

class RewindTest : public QObject {
    Q_OBJECT

    struct Thread : Session {
        Thread() : Session({.shellAllowList = QStringList{"all"}}) {}

        void turn(const QString &message, const QString &command)
        {
            model.call({runCall(command)});
            model.say("Answer to " + message);
            send(message);
        }

        std::unique_ptr<ThreadHistory> history() const { return ThreadHistory::open(controller->info(), {}).value(); }
        Undoing plan(qsizetype chapter) const
        {
            return history()->planRewind(history()->chapters().at(chapter).sequence).value();
        }

        void rewind(qsizetype chapter, bool conversation = true, bool files = true)
        {
            const auto opened = history();
            VERIFY_OK(opened->rewind(files ? plan(chapter).changes : ChangeSet(),
                                     {.to = opened->chapters().at(chapter).sequence, .conversation = conversation},
                                     opened->sequence()));
            reopen();
        }

        /// What the model is told that the user has said, once they say one thing more.
        QString prompts()
        {
            model.say("ok");
            send("next");
            QStringList texts = model.lastRequest().userTexts().join('\n').split('\n', Qt::SkipEmptyParts);
            texts.removeIf([](const QString &text) { return text.startsWith('<'); });
            return texts.join(' ');
        }

        QStringList changed(qint64 sequence) const
        {
            QStringList names;
            const ChangeSet changes = history()->changesOf(sequence).value().changes;
            for (const FileChange &file : changes.files)
                names << relativeTo(scratch.project(), file.path);
            return names;
        }
    };

private slots:
    void aRewindReachesTheModelOfAThreadThatStaysOpen()
    {
        Thread t;
        const QString path = "文档/my \"café\" 50%.txt";
        t.scratch.write(path, "before");
        t.turn("one", "true");
        const QByteArray before = fingerprintOf(t.scratch);
        t.turn("two", "echo after >'" + path + "'");
        QCOMPARE(t.changed(0), QStringList{path});
        {
            const auto history = t.history();
            VERIFY_OK(history->rewind(t.plan(1).changes,
                                      {.to = history->chapters().at(1).sequence, .conversation = true},
                                      history->sequence()));
        }
        QCOMPARE(fingerprintOf(t.scratch), before);
        QCOMPARE(t.prompts(), "one next");
    }

    void filesAndConversationGoBackAndComeBack()
    {
        Thread t;
        t.turn("one", "echo 1 >f; echo keep >gone; chmod +x gone");
        const QByteArray afterOne = fingerprintOf(t.scratch);
        t.turn("two", "echo 2 >f; rm gone; ln -s f link; echo n >'my \"café\" 50%.txt'");
        const QByteArray afterTwo = fingerprintOf(t.scratch);
        QCOMPARE(t.changed(0), (QStringList{"f", "link", "my \"café\" 50%.txt"}));
        QCOMPARE(t.changed(t.history()->chapters().first().sequence), (QStringList{"f", "gone"}));

        t.rewind(1);
        QCOMPARE(fingerprintOf(t.scratch), afterOne);
        QCOMPARE(t.changed(0), (QStringList{"f", "gone"}));
        QCOMPARE(t.prompts(), "one next");
        QVERIFY(t.history()->chapters().at(2).isRewind);
        t.rewind(2);
        QCOMPARE(fingerprintOf(t.scratch), afterTwo);
        QCOMPARE(t.prompts(), "one two next");
        QVERIFY(t.model.refusals().isEmpty());
    }

    void eitherHalfCanGoBackAlone()
    {
        Thread t;
        t.turn("one", "echo 1 >f");
        t.turn("two", "echo 2 >f");
        t.rewind(1, false, true);
        QCOMPARE(t.scratch.read("f"), "1\n");
        QCOMPARE(t.prompts(), "one two next");
        VERIFY_CONTAINS(t.model.lastRequest().body, "has undone some");
        t.rewind(0, true, false);
        QCOMPARE(t.scratch.read("f"), "1\n");
        QCOMPARE(t.prompts(), "next");
    }

    void theUsersOwnEditsStayOrConflict()
    {
        Thread t;
        shellIn(t.scratch, "seq 20 | tee apart >same");
        t.turn("one", "sed -i 1s/1/agent/ apart same");
        shellIn(t.scratch, "sed -i 20s/20/mine/ apart; sed -i s/agent/mine/ same; echo mine >new");
        t.turn("two", "sed -i 10s/10/agent/ apart");
        QCOMPARE(t.changed(0), (QStringList{"apart", "same"}));
        QVERIFY(t.history()->changesOf(0).value().changes.files.first().before.bytes.endsWith("mine\n"));

        const Undoing undoing = t.plan(0);
        QCOMPARE(undoing.changes.files.size(), 2);
        QCOMPARE(undoing.changes.files[0].after.bytes, shellIn(t.scratch, "seq 19; echo mine"));
        QCOMPARE(undoing.conflicts, QStringList{t.scratch.path("same")});
    }

    void anEditDuringAReviewIsNotTheAgents()
    {
        Session s;
        s.model.call({writeCall("a", "1")});
        s.model.call({writeCall("b", "2")});
        s.model.say("ok");
        s.send("go");
        s.rule({true});
        s.scratch.write("mine", "x");
        s.rule({true});
        QCOMPARE(ThreadHistory::open(s.controller->info(), {}).value()->changesOf(0).value().changes.files.size(), 2);
    }

    void anEditWhileTheModelThinksIsNotTheAgents()
    {
        Thread t;
        t.model.call({runCall("echo 1 >f")});
        t.model.hold();
        t.controller->sendMessage({"go"});
        EVENTUALLY_EQUAL(t.model.requestCount(), 2);
        t.scratch.write("mine", "x");
        t.controller->stop();
        EVENTUALLY_EQUAL(t.controller->state(), ThreadState::Idle);
        QCOMPARE(t.changed(0), QStringList{"f"});
    }

    void whatNoCheckpointHoldsIsNeverDeleted_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("survivor");
        QTest::addColumn<QString>("named");
        QTest::newRow("a large file moves") << "mv large moved" << "moved" << "large, moved";
        QTest::newRow("a secret moves") << "mv .env env.old" << "env.old" << ".env";
        QTest::newRow("an ignored file moves") << "mv app server" << "server/data.db" << "app/data.db";
        QTest::newRow("an ignored file is staged") << "git add -f app/data.db" << "app/data.db" << "";
        QTest::newRow("a secret is overwritten") << "echo K=2 >>.env" << ".env" << ".env";
    }

    void whatNoCheckpointHoldsIsNeverDeleted()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, survivor);
        QFETCH(const QString, named);
        Thread t;
        shellIn(t.scratch, "git init -q; truncate -s 9M large; echo K=1 >.env; mkdir app; echo rows >app/data.db; echo "
                           "app/data.db >.gitignore");
        t.turn("one", command);
        QCOMPARE(t.plan(0).warnings.join(' ').section(": ", -1), named);
        t.rewind(0);
        QVERIFY(t.scratch.exists(survivor));
    }

    void aFolderComesBackInPlaceOfALink()
    {
        Thread t;
        shellIn(t.scratch, "mkdir -p old/in; echo 1 >old/in/f");
        t.turn("one", "mv old new; ln -s new old");
        QVERIFY(t.plan(0).warnings.isEmpty());
        t.rewind(0);
        QCOMPARE(shellIn(t.scratch, "find . ! -type d; cat old/in/f"), "./old/in/f\n1\n");
        t.rewind(1);
        QCOMPARE(shellIn(t.scratch, "readlink old; cat new/in/f"), "new\n1\n");
    }

    void aFolderWithTheUsersFileInItStaysAndTheRestGoesBack()
    {
        Thread t;
        t.scratch.write("f", "1");
        t.turn("one", "rm f; mkdir f; echo 2 >f/made");
        t.scratch.write("f/mine", "x");
        VERIFY_CONTAINS(t.plan(0).warnings.join(' '), "stay as they are: f");
        t.rewind(0);
        QCOMPARE(shellIn(t.scratch, "ls f"), "mine\n");
    }

    void aTurnThatChangesNothingStoresNothing()
    {
        Thread t;
        t.prompts();
        QVERIFY(t.all<Checkpoint>().isEmpty());
    }

    void secretsAreNeverStoredAndIgnoredFilesOnlyWhenEdited()
    {
        Session s({.headless = true, .shellAllowList = QStringList{"all"}});
        shellIn(s.scratch, "printf 'cache/\\nlocal.ini\\n' >.gitignore; mkdir cache; echo c >cache/c; echo old "
                           ">local.ini; echo K=hunter2 >.env");
        s.model.call({editCall("local.ini", "old", "new"), runCall("echo K=hunter3 >.env; rm .gitignore")});
        s.model.say("ok");
        s.send("go");
        const auto history = ThreadHistory::open(s.controller->info(), {}).value();
        const ChangeSet changes = history->planRewind(1).value().changes;
        QCOMPARE(changes.files.size(), 2);
        QCOMPARE(changes.files[1].after.bytes, "old\n");
        QVERIFY(!shellIn(s.scratch, "git init -q .; GIT_OBJECT_DIRECTORY=$(echo '" + dataFolder() +
                                        "'/checkpoints/*/objects) git cat-file --batch-all-objects --batch")
                     .contains("hunter"));
    }

    void gitIsLeftAlone()
    {
        Thread t;
        shellIn(t.scratch, "git init -q; echo 1 >f; git add f; git commit -qm one");
        t.turn("one", "echo 2 >f");
        shellIn(t.scratch, "echo s >s; git add s; git stash -q -- s; echo c >c; git add c; git commit -qm two; git "
                           "branch b; echo g >g; git add g");
        const QByteArray before = fingerprintOf(t.scratch, ".git c g");
        t.rewind(0);
        QCOMPARE(t.scratch.read("f"), "1\n");
        QCOMPARE(fingerprintOf(t.scratch, ".git c g"), before);
    }

    void aNestedRepositoryWithoutCommitsSpoilsNoCheckpoint()
    {
        Thread t;
        t.turn("one", "echo v1 >f");
        shellIn(t.scratch, "echo v2 >f; git init -q nested; echo n >nested/n");
        t.turn("two", "echo v3 | tee f >nested/n");
        t.rewind(1);
        QCOMPARE(t.scratch.read("f") + t.scratch.read("nested/n"), "v2\nn\n");
    }

    void aFailedCheckpointIsSaidAndRestoresNothing()
    {
        Thread t;
        t.scratch.write(dataFolder() + "/checkpoints", "in the way");
        t.turn("one", "echo 1 >f");
        QCOMPARE(t.all<Checkpoint>().size(), 1);
        QVERIFY(!t.all<Checkpoint>().first().failure.isEmpty() && t.scratch.exists("f"));
        QFile::remove(dataFolder() + "/checkpoints");
        QVERIFY(t.plan(0).changes.files.isEmpty());
        VERIFY_CONTAINS(t.plan(0).warnings.join(' '), "failed");
    }

    void aRewindThatCouldNotBeUndoneIsRefused()
    {
        Thread t;
        t.turn("one", "echo 1 >f");
        const auto history = t.history();
        const ChangeSet changes = t.plan(0).changes;
        const QString folder = dataFolder() + "/checkpoints";
        QVERIFY(QDir().rename(folder, folder + ".aside"));
        t.scratch.write(folder, "in the way");
        const Result<> done = history->rewind(changes, {.to = 1, .conversation = true}, history->sequence());
        VERIFY_CONTAINS(done ? QString() : done.error().message, "no checkpoint could be taken");
        QVERIFY(t.scratch.exists("f"));
        QCOMPARE(t.history()->sequence(), history->sequence());

        QVERIFY(QFile::remove(folder) && QDir().rename(folder + ".aside", folder));
        t.rewind(0);
        QVERIFY(!t.scratch.exists("f"));
    }

    void aStalePlanChangesNothing()
    {
        Thread t;
        t.turn("one", "echo 1 | tee f >g");
        const auto history = t.history();
        const ChangeSet changes = t.plan(0).changes;
        t.scratch.write("g", "mine");
        QCOMPARE(history->rewind(changes, {.to = 1, .conversation = true}, history->sequence()).error().kind,
                 Error::Conflict);
        QVERIFY(t.scratch.exists("f"));
        QCOMPARE(t.prompts(), "one next");
        QCOMPARE(history->rewind({}, {.to = 1, .conversation = true}, history->sequence()).error().kind,
                 Error::Conflict);
    }

    void checkpointsArePrunedByAgeAndBySize()
    {
        Thread t;
        t.turn("one", "head -c 800000 /dev/urandom >f");
        t.turn("two", "echo small >f");
        t.turn("three", "head -c 800000 /dev/urandom >f");
        const QDateTime later = QDateTime::currentDateTimeUtc().addDays(2);
        pruneCheckpoints({}, later, {});
        QVERIFY(t.plan(0).warnings.isEmpty());
        pruneCheckpoints({.maxMebibytes = 1}, later, {});
        VERIFY_CONTAINS(t.plan(1).warnings.join(' '), "pruned");
        QCOMPARE(t.plan(2).changes.files.value(0).after.bytes, "small\n");
        pruneCheckpoints({.maxAgeDays = 1}, later, {});
        QVERIFY(
            !QDirIterator(dataFolder() + "/checkpoints", {QString(38, '?')}, QDir::Files, QDirIterator::Subdirectories)
                 .hasNext());

        const QByteArray before = t.scratch.read("f");
        t.turn("four", "echo 4 >f");
        QCOMPARE(t.plan(3).changes.files.value(0).after.bytes, before);
    }

    void aForkHasTheEarlierConversationAndItsOwnFuture()
    {
        Thread t;
        t.turn("one", "echo 1 >f");
        t.turn("two", "echo 2 >f");
        const Result<ThreadInfo> fork = forkThread(t.controller->info(), t.history()->chapters().last().sequence);
        VERIFY_OK(fork);
        QCOMPARE(t.prompts(), "one two next");
        t.controller = std::make_unique<ThreadController>(*fork, t.options);
        QCOMPARE(t.prompts(), "one next");
        QVERIFY(t.controller->loadAction(t.all<ActionProposed>().first().digest).result());
        QCOMPARE(t.scratch.read("f"), "2\n");
    }
};

GATEHOUSE_TEST(RewindTest)

} // namespace gatehouse::test

#include "RewindTest.moc"
