#include "services/base/Folders.h"
#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/SandboxWorkspace.h"
#include "services/workspace/FileActs.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <QDir>
#include <QFile>

#include <thread>
#include <vector>

namespace gatehouse::test {

/// What the window does with sandboxes, on the real `local` provider.
class SandboxThreadTest : public QObject {
    Q_OBJECT

    static QString provideFor(Session &session, SandboxRequest request = {})
    {
        const ThreadInfo &thread = session.controller->info();
        request.project = thread.folder;
        request.profile = thread.profile;
        const Result<ThreadSandbox> sandbox = provideSandbox(request, {}, {}).and_then([&](const SandboxRecord &made) {
            return bindSandbox(made.id, thread);
        });
        if (!sandbox)
            qWarning().noquote() << sandbox.error().message;
        session.controller->setSandbox(sandbox.value_or(ThreadSandbox()));
        return session.controller->info().sandbox.name;
    }

private slots:
    void aLocalSandboxLastsAsLongAsItsThread()
    {
        Session s;
        const QString id = provideFor(s);
        QVERIFY(!findSandbox(id).value().expires.isValid());
        QVERIFY(sandboxesToSettle().isEmpty());
        QVERIFY(sweepSandboxes({}).isEmpty());

        s.model.call({writeCall("b.txt", "bee\n")});
        s.send("go");
        s.reopen();
        QCOMPARE(s.controller->info().sandbox.name, id);
        s.model.say("Done.");
        s.rule({true});
        QCOMPARE(s.statuses(), {ToolStatus::Done});
        QCOMPARE(s.all<SandboxAttached>().size(), 1);
        QVERIFY(!s.scratch.exists("b.txt"));

        disclaimSandbox(id);
        QVERIFY(sweepSandboxes({}).isEmpty());
        QVERIFY(!findSandbox(id).value().leftRunning);
        const Result<QList<SandboxRemoval>> removals = releaseSandboxesOf(s.controller->info().id, {});
        VERIFY_OK(removals);
        VERIFY_CONTAINS(s.scratch.read(removals->value(0).patch), "+bee");
        QVERIFY(listSandboxes().value().isEmpty());
    }

    void aRememberedNoteStaysOnThisComputer()
    {
        Session s;
        QVERIFY(!provideFor(s).isEmpty());
        s.model.say("Noted.");
        s.send("/remember Use tabs");
        s.rule({true});
        QCOMPARE(s.scratch.read("AGENTS.md"), "- Use tabs\n");
    }

    void aSharedSandboxWaitsForItsLastThread()
    {
        Session s;
        const QString id = provideFor(s, {.ttlSeconds = 600});
        const ThreadInfo other = ThreadInfo::create(s.scratch.project());
        VERIFY_OK(bindSandbox(id, other));
        QVERIFY(findSandbox(id).value().expires.isValid());
        QVERIFY(releaseSandboxesOf(s.controller->info().id, {}).value().isEmpty());
        QCOMPARE(releaseSandboxesOf(other.id, {}).value().size(), 1);
    }

    void oneWhoseThreadWasNeverStoredIsSwept()
    {
        Session s;
        disclaimSandbox(provideFor(s));
        QCOMPARE(sweepSandboxes({}).size(), 1);
        QVERIFY(listSandboxes().value().isEmpty());
    }

    void oneWithoutAThreadIsSettledOnQuitting()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        QCOMPARE(sandboxesToSettle().size(), 1);
        disclaimSandbox(id);
        QVERIFY(sandboxesToSettle().isEmpty());
        QVERIFY(findSandbox(id).value().leftRunning);
        QVERIFY(!keepSandbox(id).value().leftRunning);
    }

    void aThreadThatNeedsASandboxNeverWorksWithoutOne_data()
    {
        QTest::addColumn<QString>("profile");
        for (const char *name : {"trusted", "untrusted", "isolated", "ci"})
            QTest::newRow(name) << name;
    }

    void aThreadThatNeedsASandboxNeverWorksWithoutOne()
    {
        QFETCH(const QString, profile);
        Session s({.profile = profileNamed(profile)});
        if (profile == "trusted")
            s.controller->requireSandbox();
        s.send("go");
        QCOMPARE(s.failures.value(0).kind, Error::Denied);
        QCOMPARE(s.returned, {"go"});
        QCOMPARE(s.model.requestCount(), 0);
    }

    void isolatedWorksUnaskedOnlyWhileItsNetworkIsClosed()
    {
        Session s({.profile = Profile::Isolated});
        s.scratch.write("a.txt", "one\n");
        const QString id = provideFor(s);
        s.model.call({editCall("a.txt", "one", "two"), runCall("cat a.txt")});
        s.model.reply({.calls = {runCall("true")}, .hold = ScriptedReply::Hold::BeforeFirstByte});
        s.controller->send("go");
        EVENTUALLY_EQUAL(s.model.requestCount(), 2);
        VERIFY_CONTAINS(s.model.lastToolResults().value(1), "two");
        QCOMPARE(s.scratch.read("a.txt"), "one\n");

        VERIFY_OK(setSandboxNetwork(id, {NetworkPolicy::Mode::Open}, {}));
        s.model.release();
        s.settle();
        QCOMPARE(s.review().size(), 1);
        s.controller->stop();
        s.settle();
        s.send("again");
        VERIFY_CONTAINS(s.failures.value(0).message, "is open");
    }

    void untrustedStillAsks()
    {
        Session s({.profile = Profile::Untrusted});
        provideFor(s);
        s.model.call({runCall("true")});
        s.send("go");
        QCOMPARE(s.review().size(), 1);
    }

    void aSandboxOfAnotherProjectIsRefused()
    {
        Session s;
        const QString id = provideFor(s, {.upload = true});
        const Result<ThreadSandbox> bound = bindSandbox(id, ThreadInfo::create(s.scratch.home()));
        QVERIFY(!bound);
        VERIFY_CONTAINS(bound.error().message, s.scratch.project());
    }

    void theEndOfTheTtlStopsTheTurn()
    {
        Session s;
        const QString id = provideFor(s);
        s.model.call({runCall("true"), runCall("true")});
        s.send("go");
        VERIFY_OK(changeRecord(id, [](SandboxRecord &record) { record.expires = record.created; }));
        s.rule({true, true});
        QCOMPARE(s.statuses(), QList({ToolStatus::Done, ToolStatus::NotRun}));
        VERIFY_CONTAINS(s.ending().error.value_or(Error()).message, "TTL");
    }

    void criteriaGoAlongToAnotherSandbox()
    {
        Session s;
        s.scratch.write("test.txt", "1\n");
        provideFor(s, {.upload = true});
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky,
                                 .criteria = {{.text = "It passes", .check = "true", .protect = {"test.txt"}}}});
        s.scratch.write("test.txt", "2\n");
        provideFor(s, {.upload = true});
        s.model.say("Done.");
        s.send("go");
        QCOMPARE(s.review().size(), 1);
        QCOMPARE(s.review().first().reason, AskReason::Tampering);
    }

    void theUserActsOnFiles()
    {
        Session s;
        const std::shared_ptr<OpenSandbox> sandbox = OpenSandbox::open(provideFor(s), {}).value();
        Workspace &files = sandbox->workspace();
        const auto create = [&files](const QString &path, const QByteArray &bytes) {
            return saveChange(files,
                              {.path = path, .after = {.type = FileState::Type::File, .bytes = bytes, .mode = 0644}});
        };
        VERIFY_OK(create("/workspace/a", "one"));
        VERIFY_OK(create("/workspace/b", "two"));
        QCOMPARE(create("/workspace/a", "lost").error().kind, Error::Conflict);
        QCOMPARE(renamePath(files, "/workspace/a", "b", {}).error().kind, Error::Conflict);
        VERIFY_OK(renamePath(files, "/workspace/a", "it's $(odd)", {}));
        QCOMPARE(files.read("/workspace/it's $(odd)", 100).value(), "one");
        VERIFY_OK(deletePath(files, "/workspace/it's $(odd)", {}));
        QCOMPARE(runTypedCommand(files, "ls", {}, {}).value().output.trimmed(), "b");
    }

    void allowingAHostAddsToTheList()
    {
        Session s;
        const QString id = provideFor(s);
        VERIFY_OK(allowSandboxHost(id, "One.invalid", {}));
        QCOMPARE(allowSandboxHost(id, "two.invalid", {}).value().network.toText(), "one.invalid,two.invalid");
        QVERIFY(sandboxStatus(id, {}).value().network == findSandbox(id).value().network);
    }

    void allowingAHostOfOneWordKeepsTheNetworkClosed()
    {
        Session s;
        const QString id = provideFor(s);
        const QStringList hosts{"open", "intranet", "pypi", "two.invalid"};
        for (const QString &host : hosts)
            VERIFY_OK(allowSandboxHost(id, host, {}));
        const NetworkPolicy listed{NetworkPolicy::Mode::Allowlist, hosts};
        QVERIFY(findSandbox(id).value().network == listed);
        QVERIFY(sandboxStatus(id, {}).value().network == listed);
    }

    void allowingAHostNeverOpensTheNetwork()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        VERIFY_OK(changeRecord(id, [](SandboxRecord &record) { record.network = {NetworkPolicy::Mode::Open}; }));
        VERIFY_OK(allowSandboxHost(id, "a.invalid", {}));
        QVERIFY(sandboxStatus(id, {}).value().network == NetworkPolicy{NetworkPolicy::Mode::Off});
    }

    void hostsThatAreAllowedAtOnceAreAllKept()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        const QStringList hosts{"a.invalid", "b.invalid", "c.invalid"};
        std::vector<std::jthread> threads;
        threads.reserve(hosts.size());
        for (const QString &host : hosts)
            threads.emplace_back([&id, host] { std::ignore = allowSandboxHost(id, host, {}); });
        threads.clear();
        QStringList allowed = findSandbox(id).value().network.toText().split(',');
        allowed.sort();
        QCOMPARE(allowed, hosts);
        QVERIFY(sandboxStatus(id, {}).value().network == findSandbox(id).value().network);
    }

    void aStopLeavesNoPartOfASnapshot()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        VERIFY_OK(snapshotSandbox(id, "base", {}));
        const std::stop_source stop;
        stop.request_stop();
        VERIFY_OK(removeSandboxSnapshot("local", "base", stop.get_token()));
        QCOMPARE(snapshotsOf("local", {}).value(), QStringList());
    }

    void noSnapshotIsTakenWhoseSecretsCannotBeNoted()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        scratch.write(snapshotFolder("local", "base"), "in the way");
        QVERIFY(!snapshotSandbox(id, "base", {}));
        QCOMPARE(snapshotsOf("local", {}).value(), QStringList());
    }

    void aRemovalThatWasBrokenOffStillNamesItsPatch()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        scratch.write(savedPatchFile(id), "saved before");
        VERIFY_OK(changeRecord(id, [](SandboxRecord &record) { record.stage = SandboxRecord::Stage::Preparing; }));
        QCOMPARE(removeSandbox(id, UnreviewedWork::Save, {}).value().patch, savedPatchFile(id));
        QCOMPARE(scratch.read(savedPatchFile(id)), "saved before");
    }

    void aLockThatCannotBeTakenIsNamedAsTheCause()
    {
        const Scratch scratch;
        const QString id = provideSandbox({.project = scratch.project()}, {}, {}).value().id;
        const QString lock = dataFolder() + "/threads.lock";
        QVERIFY(QFile::remove(lock) && QDir().mkdir(lock));
        const Result<SandboxRemoval> removal = removeSandbox(id, UnreviewedWork::Save, {});
        QVERIFY(!removal);
        VERIFY_CONTAINS(removal.error().message, lock);
    }

    void rescuedEditsReplaceNoEarlierOnes()
    {
        const Scratch scratch;
        const QString folder = rescueEdits("gh-1", {{"/workspace/a", "first"}}).value();
        VERIFY_OK(rescueEdits("gh-1", {{"/workspace/a", "second"}}));
        QCOMPARE(scratch.read(folder + "/1-a"), "first");
        QCOMPARE(scratch.read(folder + "/2-a"), "second");
    }

    void aDamagedRecordIsNamedAndCanBeForgotten()
    {
        Session s;
        const QString id = provideFor(s);
        s.scratch.write(recordFolder(id) + "/record.json", "{");
        s.send("go");
        VERIFY_CONTAINS(s.failures.value(0).message, "--forget");
        VERIFY_OK(forgetSandbox(id));
        QCOMPARE(findSandbox(id).error().kind, Error::NotFound);
    }
};

GATEHOUSE_TEST(SandboxThreadTest)

} // namespace gatehouse::test

#include "SandboxThreadTest.moc"
