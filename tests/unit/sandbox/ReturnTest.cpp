#include "services/sandbox/files/ProjectCopy.h"
#include "services/sandbox/files/SandboxWorkspace.h"
#include "services/workspace/Paths.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Permits.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

/// A project's way into a real sandbox, and back.
class ReturnTest : public QObject {
    Q_OBJECT

    struct Trip {
        explicit Trip(const QString &kind = "local") : rig(kind, scratch) {}

        Result<TransferReport> upload()
        {
            const SandboxStatus made = rig.create().value();
            id = made.id;
            files = std::make_unique<SandboxWorkspace>(rig.provider(), id, made.folder);
            return planUpload(scratch.project()).and_then([this](const UploadPlan &plan) {
                return copy().upload(plan);
            });
        }

        ProjectCopy copy() const { return {*files, scratch.home() + "/baseline"}; }
        QString there(const QString &script) const { return rig.shell(id, script); }

        QString here(const QString &script) const
        {
            QProcess shell;
            shell.setWorkingDirectory(scratch.project());
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.start("sh", {"-ec", script});
            shell.waitForFinished(PatienceMs);
            return QString::fromUtf8(shell.readAll());
        }

        /// Each item as its path and a sign: + plain, ~ merged, ! conflict, # generated, x withheld; - if it starts
        /// rejected.
        QString offered()
        {
            review = copy().prepareReview().value();
            QStringList items;
            for (const ReviewItem &item : std::as_const(review.request.items)) {
                const Returning returning = item.returning.value_or(Returning());
                items << relativeTo(scratch.project(), item.action.as<ChangeSet>()->files.first().path) +
                             QString("+~!#x").at(static_cast<int>(returning.kind)) +
                             (returning.startsRejected ? "-" : "");
            }
            return items.join(' ');
        }

        ReturnOutcome decideAll(bool approved) const
        {
            return copy().applyReview(review, ruleOnAll(review.request, approved)).value();
        }

        Scratch scratch;
        SandboxRig rig;
        QString id;
        std::unique_ptr<SandboxWorkspace> files;
        ReturnReview review;
    };

    static constexpr const char *Start =
        "mkdir -p d/e gone; seq 9 > text; echo x > gone/f; echo f > d/e/f; echo s > swap; echo r > run; "
        "ln -s text link; head -c 999 /dev/zero > binary; echo t > totype; echo same > same";
    static constexpr const char *Changes =
        "echo 10 >> text; rm -r gone d swap link totype; echo d > d; mkdir swap; echo i > swap/in; chmod +x run; "
        "ln -s run link; ln -s run totype; printf '\\1' >> binary; : > empty; printf odd > 'a \"b\" é'; "
        "printf 'a\\r\\nb' > crlf; touch same";
    static constexpr const char *Picture =
        "find . ! -type d | LC_ALL=C sort | while read -r f; do echo \"$f\"; readlink \"$f\" || md5sum < \"$f\"; "
        "if [ -x \"$f\" ]; then echo executable; fi; done";

private slots:
    void everyKindOfChangeComesBack_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("asPatch");
        QTest::newRow("as a patch") << "local" << true;
        for (const QString &kind : SandboxRig::kinds())
            QTest::newRow(qPrintable(kind)) << kind << false;
    }

    void everyKindOfChangeComesBack()
    {
        QFETCH(const QString, kind);
        QFETCH(const bool, asPatch);
        Trip trip(kind);
        if (!trip.rig.obstacle().isEmpty())
            QSKIP(qPrintable(trip.rig.obstacle()));
        trip.here(Start);
        const QString before = trip.here(Picture);
        VERIFY_OK(trip.upload());
        QCOMPARE(trip.there(Picture), before);
        QCOMPARE(trip.offered(), "");

        QCOMPARE(trip.there(Changes), "");
        QCOMPARE(trip.offered(),
                 "d/e/f+ gone/f+ swap+ a \"b\" é+ binary+ crlf+ d+ empty+ link+ run+ swap/in+ text+ totype+");
        QCOMPARE(trip.here(Picture), before);
        if (asPatch) {
            QByteArray patch;
            QCOMPARE(trip.copy().writePatch(sinkInto(patch)).value().files, 13);
            trip.scratch.write("../work.patch", patch);
            QCOMPARE(trip.here("git apply --whitespace=nowarn ../work.patch"), "");
        } else {
            QCOMPARE(trip.decideAll(true).failures, QStringList());
        }
        QCOMPARE(trip.here(Picture), trip.there(Picture));
        QCOMPARE(trip.offered(), "");
        QVERIFY(trip.copy().changes().value().unreviewed.isEmpty());
    }

    void aFileThatChangedHereTooIsMergedOrInConflict()
    {
        Trip trip;
        trip.here("for f in apart both deleted equal; do seq 9 > $f; done");
        VERIFY_OK(trip.upload());
        trip.there("sed -i s/1/one/ apart both deleted equal; echo theirs > new");
        trip.here("sed -i s/9/nine/ apart; sed -i s/1/uno/ both; rm deleted; sed -i s/1/one/ equal; echo ours > new");
        QCOMPARE(trip.offered(), "apart~ both!- deleted!- new!-");
        QCOMPARE(trip.decideAll(true).conflicts, 3);
        QCOMPARE(trip.scratch.read("apart"), "one\n2\n3\n4\n5\n6\n7\n8\nnine\n");
        QVERIFY(trip.scratch.read("both").startsWith("<<<<<<< this computer\nuno\n=======\none\n>>>>>>> sandbox\n2\n"));
    }

    void aFileThatChangesDuringTheReviewIsLeftAlone()
    {
        Trip trip;
        trip.here("echo 1 > a; echo 1 > b");
        VERIFY_OK(trip.upload());
        trip.there("echo 2 > a; echo 2 > b");
        QCOMPARE(trip.offered(), "a+ b+");
        trip.here("echo mine > a");
        trip.there("echo later > b");
        QCOMPARE(trip.decideAll(true).failures.size(), 1);
        QCOMPARE(trip.here("cat a b"), "mine\n2\n");
        QCOMPARE(trip.offered(), "a!- b+");
    }

    void aRejectedChangeStopsCountingUntilItChanges()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.there("echo 1 > a");
        QCOMPARE(trip.offered(), "a+");
        QCOMPARE(trip.decideAll(false).rejected, 1);
        QVERIFY(!trip.scratch.exists("a"));
        QCOMPARE(trip.copy().changes().value().rejected, QStringList{"a"});
        QCOMPARE(trip.offered(), "a+-");
        trip.there("echo 2 > a");
        QCOMPARE(trip.copy().changes().value().unreviewed.keys(), QStringList{"a"});
    }

    void theUploadedIgnoreRulesHoldAndCachesAreOneRow()
    {
        Trip trip;
        trip.here("mkdir sub; echo '*.o' > .gitignore; echo /local > sub/.gitignore; echo KEY=1 > .env; echo o > a.o");
        VERIFY_OK(trip.upload());
        QCOMPARE(trip.there("ls -A"), ".gitignore\nsub\n");
        trip.there(
            "echo hidden > .gitignore; mkdir -p sub/__pycache__ env/lib; "
            "touch hidden b.o local sub/local sub/__pycache__/m.pyc env/pyvenv.cfg env/lib/x; echo KEY=2 > .env");
        QCOMPARE(trip.offered(), ".env!- .gitignore+ hidden+ local+ env/lib/x#-");
        QCOMPARE(trip.review.request.items.first().reason, AskReason::SecretFile);
        QCOMPARE(trip.review.arrivals.last().size(), 3);
        QCOMPARE(trip.copy().changes().value().generated, QStringList({"env", "sub/__pycache__"}));
    }

    void aCacheInsideAVirtualEnvironmentCountsOnce()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.there("mkdir -p env/lib/__pycache__; touch env/pyvenv.cfg; truncate -s 17M env/lib/__pycache__/m.pyc");
        QCOMPARE(trip.copy().changes().value().generated, QStringList{"env"});
        QCOMPARE(trip.offered(), "env/lib/__pycache__/m.pyc#-");
    }

    void sourceCodeInsideAVirtualEnvironmentIsNoCache()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.there("mkdir -p svc/lib; touch svc/pyvenv.cfg svc/lib/x svc/main.py");
        QCOMPARE(trip.offered(), "svc/main.py+ svc/pyvenv.cfg+ svc/lib/x#-");
    }

    void nothingIsWrittenOutsideTheProjectOrIntoGit()
    {
        Trip trip;
        trip.here("mkdir .git ../outside; echo own > .git/config; echo 1 > a");
        VERIFY_OK(trip.upload());
        trip.here("ln -s ../outside out; ln -s .git meta");
        trip.there(
            "mkdir -p out meta .git/hooks .GIT sub/.git; ln -s ../outside up; ln -s .git/config in; chmod 4777 a; "
            "for f in out/f meta/config .git/config .git/hooks/h .GIT/config sub/.git/config; do echo bad > $f; done");
        QCOMPARE(trip.offered(), ".GIT/configx- a+ in+- meta/configx- out/fx- up+-");
        trip.decideAll(true);
        QCOMPARE(trip.here("ls -A ../outside .git; cat .git/config; ls; stat -c %a a"),
                 "../outside:\n\n.git:\nconfig\nown\na\nin\nmeta\nout\nup\n755\n");

        QByteArray patch;
        QCOMPARE(trip.copy().writePatch(sinkInto(patch)).value().omitted.size(), 1);
        QVERIFY(!patch.contains(".GIT"));
    }

    void aBaselineThatIsCutShortIsCalledDamaged()
    {
        Trip trip;
        trip.here("echo 1 > a");
        VERIFY_OK(trip.upload());
        trip.there("echo 22 > a");
        trip.scratch.write(trip.scratch.home() + "/baseline/content", "");
        const Result<SandboxChanges> changes = trip.copy().changes();
        QVERIFY(!changes);
        VERIFY_CONTAINS(changes.error().message, "content is damaged");
    }

    void aDownloadWritesOnlyUnderItsOwnName()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.there(
            "mkdir -p d/.git d/sub; echo 1 > d/f; ln d/f d/hard; echo 2 > d/sub/f; touch d/.git/config; mkfifo d/pipe; "
            "ln -s f d/near; ln -s ../.. d/far; ln -s /etc d/root");
        trip.here("mkdir d ../outside; ln -s ../../outside d/sub; ln -s ../../outside/f d/f");
        QCOMPARE(download(*trip.files, "/workspace/d", trip.scratch.path("d")).error().kind, Error::Conflict);
        const Result<TransferReport> report =
            download(*trip.files, "/workspace/d", trip.scratch.path("d"), {.replace = true});
        VERIFY_OK(report);
        QCOMPARE(report->skipped.size(), 5);
        QCOMPARE(trip.here("ls -A . ../outside d; cat d/near d/hard"),
                 ".:\nd\n\n../outside:\n\nd:\nf\nhard\nnear\nsub\n1\n1\n");
    }

    void aForgedArchiveEscapesNowhere()
    {
        Trip trip;
        const QTemporaryDir outsideTmp("/var/tmp/toolchain-XXXXXX");
        const QString tools = outsideTmp.path();
        trip.here("mkdir -p ../outside " + tools + "/bin; cd " + tools + "; echo bad > f; ln -s " +
                  trip.scratch.path("../outside") + " l; for name in ../../outside/f d/../../../outside/f other " +
                  trip.scratch.path("../outside/f") +
                  " d/l/f d/good; do tar -rPf forged.tar --transform \"s,.*,$name,\" f; done; tar -rf forged.tar "
                  "--transform s,^l$,d/l, l; "
                  "printf '#!/bin/sh\\ncat %s/forged.tar\\n' $PWD > bin/tar; chmod +x bin/tar");
        const SandboxStatus made = trip.rig.create([&](SandboxSpec &spec) { spec.toolchains = {tools}; }).value();
        trip.rig.shell(made.id, "mkdir d");
        const SandboxWorkspace files(trip.rig.provider(), made.id, made.folder);

        const Result<TransferReport> report = download(files, "/workspace/d", trip.scratch.path("d"));
        QCOMPARE(trip.here("ls -A ../outside"), "");
        QVERIFY(!trip.scratch.exists("other") && !QFileInfo(trip.scratch.path("d/l")).isSymLink());
        VERIFY_OK(report);
        QCOMPARE(report->skipped.size(), 5);
        QCOMPARE(trip.scratch.read("d/good"), "bad\n");
    }

    void whatAppearsDuringATransferIsNotReplaced()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.here("echo sent > up");
        trip.there("echo sent > down");
        const TransferOptions makesHere{.progress = [&trip](qint64, qint64) { trip.scratch.write("down", "own\n"); }};
        const Result<TransferReport> down =
            download(*trip.files, "/workspace/down", trip.scratch.path("down"), makesHere);
        QVERIFY(!down && down.error().kind == Error::Conflict);
        QCOMPARE(trip.here("ls -A; cat down"), "down\nup\nown\n");

        const TransferOptions makesThere{.progress = [&trip](qint64, qint64) { trip.there("echo own > up"); }};
        const Result<TransferReport> up = upload(*trip.files, trip.scratch.path("up"), "/workspace/up", makesThere);
        QVERIFY(!up && up.error().kind == Error::Conflict);
        QCOMPARE(trip.there("ls -A; cat up"), "down\nup\nown\n");
    }

    void aHardLinkIsDownloadedAsAnyFile()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.there("mkdir d; head -c 1500000 /dev/urandom > d/a; chmod +x d/a; ln d/a d/b");
        QCOMPARE(download(*trip.files, "/workspace/d", trip.scratch.path("d")).value().bytes, 3'000'000);
        QCOMPARE(trip.here("cmp d/a d/b && test -x d/a && test -x d/b && echo alike"), "alike\n");
    }

    void aNameThatIsNotUtf8StaysBehindAlone()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.here("mkdir d; touch d/plain d/$(printf 'caf\\351')");
        const Result<TransferReport> report = upload(*trip.files, trip.scratch.path("d"), "/workspace/d");
        trip.here("rm -r d"); // Qt cannot
        VERIFY_OK(report);
        VERIFY_CONTAINS(report->skipped.value(0), "Left out caf");
        QCOMPARE(trip.there("ls d"), "plain\n");
    }

    void aCancelledUploadLeavesNothing()
    {
        Trip trip;
        VERIFY_OK(trip.upload());
        trip.scratch.write("large", QByteArray(20'000'000, 'x'));
        std::stop_source stop;
        const SandboxWorkspace files(trip.rig.provider(), trip.id, "/workspace", stop.get_token());
        const TransferOptions options{.progress = [&stop](qint64 done, qint64 total) {
            if (done > total / 2)
                stop.request_stop();
        }};
        QCOMPARE(upload(files, trip.scratch.path("large"), "/workspace/large", options).error().kind, Error::Cancelled);
        QCOMPARE(trip.there("ls -A"), "");
    }
};

GATEHOUSE_TEST(ReturnTest)

} // namespace gatehouse::test

#include "ReturnTest.moc"
