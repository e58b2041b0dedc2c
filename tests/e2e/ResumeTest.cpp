#include "services/store/ThreadStore.h"
#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <QDir>

#include <csignal>

namespace gatehouse::test {

class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void aBareFlagTakesTheNewestThreadOfThisFolder()
    {
        ProgramFixture f;
        QVERIFY(QDir().mkpath(f.scratch.path("other")));
        f.converse("old", "a");
        const QString newest = f.converse("new", "b");
        const QString elsewhere = f.converse("elsewhere", "c", {"other"});

        QCOMPARE(f.converse("more", "d", {"-r"}), newest);
        QCOMPARE(f.model.lastRequest().userTexts(), QStringList({"new", "more"}));
        QCOMPARE(f.converse("more", "e", {"-r", "./other"}), elsewhere);
    }

    void theStartOfAnIdRunsInThatThreadsFolder()
    {
        ProgramFixture f;
        const QString thread = f.converse("first", "Earlier words.");
        f.setup.folder = f.scratch.home();
        f.model.call({writeCall("made.txt", "x")});
        f.model.say("Later words.");
        const Ended ended = f.run({"-r", thread.left(6), "-n", "second"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "Later words.\n");
        QVERIFY(f.scratch.exists("made.txt"));
    }

    void aThreadThatCannotBeResumedIsNeverReplacedByANewOne()
    {
        ProgramFixture f;
        const Ended none = f.run({"-r", "-n", "hi"});
        VERIFY_EXIT(none, 1);
        VERIFY_CONTAINS(none.err, "no thread to resume");

        QVERIFY(QDir().mkpath(f.scratch.path("gone")));
        const QString thread = f.converse("hi", "hello", {"gone"});
        const Ended unknown = f.run({"-r", "zzz", "-n", "hi"});
        VERIFY_EXIT(unknown, 1);
        VERIFY_CONTAINS(unknown.err, "zzz");

        const Ended misplaced = f.run({".", "-r", thread, "-n", "hi"});
        VERIFY_EXIT(misplaced, 1);
        VERIFY_CONTAINS(misplaced.err, "That thread works in");

        QVERIFY(QDir().rmdir(f.scratch.path("gone")));
        const Ended homeless = f.run({"-q", "-r", thread, "-n", "hi"});
        VERIFY_EXIT(homeless, 1);
        VERIFY_CONTAINS(homeless.err, f.scratch.path("gone"));
        QCOMPARE(f.model.requestCount(), 1);
    }

    void aRunningThreadHasOneDriver()
    {
        ProgramFixture f;
        f.model.hold("Busy.");
        const auto first = f.start({"-n", "hi"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        const Ended second = f.run({"--json", "-r", "-n", "me too"});
        VERIFY_EXIT(second, 1);
        QCOMPARE(textOf(memberOf(second.result(), "error"), "kind"), "conflict");
        QCOMPARE(f.run({"threads", "delete", f.newestThread()}).code, 1);
        f.model.release();
        QCOMPARE(first->finish().code, 0);
    }

    void runsSideBySideShareANewStore()
    {
        constexpr int Runs = 6;
        ProgramFixture f;
        f.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "ok"}; });
        std::vector<std::unique_ptr<Program>> programs(Runs);
        std::ranges::generate(programs, [&f] { return f.start({"-n", "hi"}); });
        for (const std::unique_ptr<Program> &program : programs) {
            const Ended ended = program->finish();
            VERIFY_EXIT(ended, 0);
        }
        QCOMPARE(memberOf(f.run({"threads", "list", "--json"}).result(), "data").size(), Runs);
    }

    void aThreadSurvivesAKillAndATornWriteAheadLog_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("status");
        QTest::newRow("the call's result is torn") << QByteArray("[checkpoints]\nenabled = false\n") << "unknown";
        QTest::newRow("the checkpoint after it is torn") << QByteArray() << "done";
    }

    void aThreadSurvivesAKillAndATornWriteAheadLog()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const QString, status);
        ProgramFixture f;
        f.scratch.configure(ProgramFixture::Settings + settings);
        const QString thread = f.converse("first question", "First answer.");
        f.model.call({writeCall("a.txt", "x")}, "A whole message.");
        f.model.hold("Half a mess");
        const auto program = f.start({"--json", "-r", "-n", "second question"});
        EVENTUALLY(program->out().contains("Half a mess"));
        program->sendSignal(SIGKILL);
        program->finish();

        QFile writeAheadLog(ThreadStore::file() + "-wal");
        QVERIFY(writeAheadLog.size() > 4096);
        QVERIFY(writeAheadLog.resize(writeAheadLog.size() - 1000));

        QCOMPARE(f.newestThread(), thread);
        QCOMPARE(f.converse("third question", "Back.", {"-r"}), thread);
        const QByteArray sent = f.model.lastRequest().body;
        for (const char *text : {"First answer.", "second question", "A whole message.", "third question"})
            QVERIFY2(sent.contains(text), text);
        QVERIFY(!sent.contains("Half a mess"));
        QCOMPARE(f.storedCallStatuses(thread), QStringList{status});
        QCOMPARE(f.model.refusals(), QStringList());
    }
};

GATEHOUSE_TEST(ResumeTest)

} // namespace gatehouse::test

#include "ResumeTest.moc"
