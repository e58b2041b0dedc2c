#include "services/sandbox/files/SandboxWorkspace.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Permits.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class WorkspaceConformanceTest : public QObject {
    Q_OBJECT

    using Type = FileState::Type;
    using Depth = WorkspaceReader::Depth;

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<SandboxRig> m_rig;
    std::unique_ptr<Workspace> m_workspace;

    QString at(const QString &name) const { return childOf(m_workspace->folder(), name); }

    static FileState file(const QByteArray &bytes, quint32 mode = 0644)
    {
        return {.type = Type::File, .bytes = bytes, .mode = mode, .size = bytes.size()};
    }

    Result<> apply(const QList<FileChange> &changes)
    {
        return m_workspace->apply(permitFor(Action(ChangeSet{changes})));
    }

    CommandResult run(const QString &text, int seconds = 120, const std::stop_token &stop = {},
                      const OutputSink &show = {})
    {
        const Command command{.text = text, .folder = m_workspace->folder(), .timeoutSeconds = seconds};
        return m_workspace->run(permitFor(Action(command)), show, stop).value();
    }

    void arrange(const QString &script)
    {
        const CommandResult result = run("set -e; umask 022; " + script);
        QVERIFY2(result.exitCode == 0, qPrintable(result.output));
    }

    QStringList found(SearchQuery query) const
    {
        query.root = m_workspace->folder();
        const SearchResult result = m_workspace->search(query, {}).value();
        QStringList lines;
        for (const FoundFile &hit : result.files) {
            lines << relativeTo(query.root, hit.path);
            for (const FoundLine &line : hit.lines)
                lines.last() += ':' + QString::number(line.number) + ':' + QString::fromLatin1(line.text);
        }
        return result.moreFiles ? lines << "..." : lines;
    }

private slots:
    // Every kind of workspace has a row here. The tests reach it through its interface alone.
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        if (SandboxRig::faked().isEmpty())
            QTest::newRow("folder") << "folder";
        for (const QString &kind : SandboxRig::kinds())
            QTest::newRow(qPrintable(kind)) << kind;
    }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        QFETCH_GLOBAL(const QString, kind);
        if (kind == "folder") {
            m_workspace = std::make_unique<LocalWorkspace>(m_scratch->project());
            return;
        }
        m_rig = std::make_unique<SandboxRig>(kind, *m_scratch);
        if (const QString obstacle = m_rig->obstacle(); !obstacle.isEmpty()) {
            cleanup();
            QSKIP(qPrintable(obstacle));
        }
        const Result<SandboxStatus> made = m_rig->create();
        VERIFY_OK(made);
        m_workspace = std::make_unique<SandboxWorkspace>(m_rig->provider(), made->id, made->folder);
    }

    void cleanup()
    {
        m_workspace.reset();
        m_rig.reset();
        m_scratch.reset();
    }

    void resolvesLinksEvenToNothing()
    {
        arrange("mkdir -p a/b; ln -s a/b deep; ln -s gone/new dangling; ln -s loop loop");
        QCOMPARE(m_workspace->resolve("./deep//x").value(), at("a/b/x"));
        QCOMPARE(m_workspace->resolve("deep/../x").value(), at("a/x"));
        QCOMPARE(m_workspace->resolve("gone/../deep").value(), at("a/b"));
        QCOMPARE(m_workspace->resolve("dangling").value(), at("gone/new"));
        QCOMPARE(m_workspace->resolve("/..").value(), "/");
        QVERIFY(!m_workspace->resolve("loop"));
        QVERIFY(!m_workspace->resolve(QString("a") + QChar(QChar::Null) + "b"));
    }

    void refusesSystemFoldersAndSpecialFiles()
    {
        arrange("mkfifo pipe; ln -s /dev/null null");
        for (const char *path : {"/proc/self/cwd", "/sys", "/tmp/../dev/null", "null"})
            QCOMPARE(m_workspace->resolve(path).error().kind, Error::Denied);
        QCOMPARE(m_workspace->read(at("pipe"), 10).error().kind, Error::Denied);
        QCOMPARE(m_workspace->search({.root = at("pipe")}, {}).error().kind, Error::Denied);
    }

    void readsWholeFilesOrSaysWhyNot()
    {
        arrange("printf 'a\\0b' > f; : > empty; mkdir d");
        QCOMPARE(m_workspace->read(at("f"), 3).value(), QByteArray("a\0b", 3));
        QCOMPARE(m_workspace->read(at("empty"), 0).value(), QByteArray());
        QCOMPARE(m_workspace->read(at("f"), 2).error().kind, Error::TooLarge);
        QCOMPARE(m_workspace->read(at("none"), 2).error().kind, Error::NotFound);
        QCOMPARE(m_workspace->read(at("d"), 2).error().kind, Error::Invalid);
    }

    void listsInOrderWithoutFollowingLinks()
    {
        arrange("mkdir -p d/e; touch d/e/f .z; ln -s d link");
        const auto names = [this](Depth depth, qsizetype limit) {
            const Listing listing = m_workspace->list(m_workspace->folder(), depth, limit).value();
            QStringList list;
            for (const FileInfo &entry : listing.entries)
                list << relativeTo(m_workspace->folder(), entry.path);
            return list.join(' ') + (listing.complete ? "" : " ...");
        };
        QCOMPARE(names(Depth::Children, 3), ".z d link");
        QCOMPARE(names(Depth::Children, 2), ".z d ...");
        QCOMPARE(names(Depth::Everything, 5), ".z d d/e d/e/f link");
        QCOMPARE(m_workspace->stat(at("link")).value().target, "d");
    }

    void searchesInOrderAndWithinLimits()
    {
        arrange("mkdir .git; echo out > .gitignore; for f in c a .h out .git/x; do printf 'x\\nhit\\r\\nHit\\n' > $f; "
                "done;"
                "printf 'hit\\0' > binary; ln -s a link");
        using Kind = SearchQuery::Kind;
        QCOMPARE(found({}).join(' '), ".gitignore .h a binary c");
        QCOMPARE(found({.kind = Kind::Literal, .pattern = "hit"}).join(' '), ".h:2:hit a:2:hit c:2:hit");
        QCOMPARE(found({.kind = Kind::Literal, .pattern = "h.t"}), QStringList());
        QCOMPARE(found({.kind = Kind::Literal, .pattern = "x", .includeIgnored = true}).last(), "out:1:x");
        QCOMPARE(found({.kind = Kind::Regex, .pattern = "^h.t$", .ignoreCase = true, .maxFiles = 2, .maxLines = 3})
                     .join(' '),
                 ".h:2:hit:3:Hit a:2:hit ...");
    }

    void findsEveryWayOfNotBeingUtf8()
    {
        arrange(R"sh(printf 'é中😀\n' > good; printf 'caf\351\n' > a; printf '\326\320' > b; printf 'x\231' > c;)sh"
                R"sh(printf '\303\251\251' > d; printf '\344\270 ' > e)sh");
        QCOMPARE(found({.kind = SearchQuery::Kind::NotUtf8, .maxLines = 0}).join(' '), "a b c d e");
    }

    void createsReplacesAndRemoves()
    {
        VERIFY_OK(apply({{.path = at("a/b/f"), .after = file("1", 0750)},
                         {.path = at("l"), .after = {.type = Type::Link, .bytes = "a"}}}));
        VERIFY_OK(apply({{.path = at("a/b/f"), .before = file("1", 0750), .after = file("2", 0750)}}));
        QCOMPARE(run("cat l/b/f; stat -c %a a/b/f; ls -A a/b").output, "2750\nf\n");
        VERIFY_OK(apply({{.path = at("l"), .before = {.type = Type::Link, .bytes = "a"}}}));
        QCOMPARE(run("ls -A").output, "a\n");
    }

    void aFolderTakesThePlaceOfALinkAndNothingIsWrittenThroughIt()
    {
        arrange("mkdir d; printf 1 > d/f; ln -s d l");
        const FileChange inner{.path = at("l/f"), .after = file("2")};
        QVERIFY(!apply({inner}));
        VERIFY_OK(apply({{.path = at("l"), .before = {.type = Type::Link, .bytes = "d"}}, inner}));
        QCOMPARE(run("cat d/f l/f").output, "12");
    }

    void aConflictAnywhereChangesNothing_data()
    {
        QTest::addColumn<QString>("meanwhile");
        QTest::newRow("same size and time") << "cp -p d/f t; printf 2 > d/f; touch -r t d/f";
        QTest::newRow("longer") << "printf 1 >> d/f";
        QTest::newRow("mode") << "chmod 444 d/f";
        QTest::newRow("deleted") << "rm d/f";
        QTest::newRow("became a link") << "mv d/f t; ln -s ../t d/f";
        QTest::newRow("parent became a link") << "mv d t; ln -s t d";
        QTest::newRow("new file appeared") << "touch new";
    }

    void aConflictAnywhereChangesNothing()
    {
        QFETCH(const QString, meanwhile);
        arrange("mkdir d; printf 1 > d/f; " + meanwhile);
        const QString snapshot = "find . | sort; cat new d/f";
        const QString before = run(snapshot).output;
        const Result<> applied = apply(
            {{.path = at("new"), .after = file("n")}, {.path = at("d/f"), .before = file("1"), .after = file("3")}});
        QVERIFY(!applied && applied.error().kind == Error::Conflict);
        QCOMPARE(run(snapshot).output, before);
    }

    void aPermitIsGoodOnlyForItsOwnKindOfEffect()
    {
        const Action read(SecretRead{at("f")});
        QCOMPARE(m_workspace->apply(permitFor(read)).error().kind, Error::Denied);
        QCOMPARE(m_workspace->run(permitFor(read), {}, {}).error().kind, Error::Denied);
    }

    void commandsGiveBothStreamsInOrderAndTheirExitCode()
    {
        const CommandResult result = run("echo 1; echo 2 >&2; echo 3; pwd; exit 7");
        QCOMPARE(result.output, "1\n2\n3\n" + m_workspace->folder() + '\n');
        QCOMPARE(result.exitCode, 7);
        QCOMPARE(run("kill -9 $$").exitCode, 137);
        QCOMPARE(run("--version").exitCode, 127);
    }

    void outputIsKeptOnTimeoutAndOnStop()
    {
        CommandResult late;
        for (const int limit : GrowingLimits)
            late = late.output.isEmpty() ? run("echo begun; sleep 300", limit) : late;
        QCOMPARE(late.end, CommandResult::End::TimedOut);
        QCOMPARE(late.output, "begun\n");

        std::stop_source stop;
        const CommandResult stopped =
            run("echo begun; sleep 300", 60, stop.get_token(), [&](const QString &) { stop.request_stop(); });
        QCOMPARE(stopped.end, CommandResult::End::Stopped);
        QCOMPARE(stopped.output, "begun\n");
    }
};

GATEHOUSE_TEST(WorkspaceConformanceTest)

} // namespace gatehouse::test

#include "WorkspaceConformanceTest.moc"
