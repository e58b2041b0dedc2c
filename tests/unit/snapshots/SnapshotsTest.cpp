#include "services/base/Folders.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Permits.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/SnapshotProject.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <array>
#include <future>

namespace gatehouse::test {
namespace {

/// Real files, seen through a workspace that counts reads and fakes a coarse clock or a refusal on request.
struct WatchedFiles : WorkspaceReader {
    explicit WatchedFiles(const WorkspaceReader &files) : real(files) {}

    QString folder() const override { return real.folder(); }
    Result<QString> resolve(const QString &path) const override { return real.resolve(path); }
    Result<FileInfo> stat(const QString &path) const override { return real.stat(path); }

    Result<QByteArray> read(const QString &path, qint64 maxBytes) const override
    {
        reads.append(path);
        return path == refused ? failure(refusal, "Refused.") : real.read(path, maxBytes);
    }

    Result<Listing> list(const QString &path, Depth depth, qsizetype limit) const override
    {
        Result<Listing> listing = path == refused ? failure(refusal, "Refused.") : real.list(path, depth, limit);
        for (qsizetype at = 0; listing && at < listing->entries.size(); ++at) {
            listing->entries[at].settled = !clockStands;
            if (clockStands)
                listing->entries[at].stamp = "one tick";
        }
        return listing;
    }

    Result<SearchResult> search(const SearchQuery &query, const std::stop_token &stop) const override
    {
        return real.search(query, stop);
    }

    const WorkspaceReader &real;
    mutable QStringList reads;
    QString refused;
    Error::Kind refusal = Error::Denied;
    bool clockStands = false;
};

} // namespace

class SnapshotsTest : public QObject {
    Q_OBJECT

private slots:
    void hasTheIdThatGitGivesTheSameFiles()
    {
        SnapshotProject project;
        project.shell("git init -q; mkdir -p a/b a.b; echo 1 >a/b/c; echo 2 >a.b/d; echo 3 >a0; echo 4 >文档.txt; "
                      ": >empty; chmod +x a0; ln -s a/b link; ln -s nowhere dangling");
        const SnapshotId id = project.take();
        QCOMPARE(id, project.shell("git add -A; git write-tree").trimmed());
    }

    void keepsUpWithGitFromOneChangeToTheNext()
    {
        SnapshotProject project;
        project.shell("git init -q; mkdir -p a/b/c a.b a0; echo 1 | tee a/b/c/f a/b/f a/f a.b/f a0/f f");
        for (const char *change : {"true", "echo 2 >>a/b/c/f", "chmod +x a.b/f", "rm a/b/f", "mv a/b a0/b", "true",
                                   "rm -r a0/b; echo 3 >a0/b", "rm f; mkdir f; echo 4 >f/f", "rm -r a* f"}) {
            project.shell(change);
            QCOMPARE(project.take(), project.shell("git add -A; git write-tree").trimmed());
        }
    }

    void keepsExactBytesWhateverTheAttributesSay()
    {
        SnapshotProject project;
        project.shell("git init -q; echo '* text eol=lf ident' >.gitattributes");
        const QByteArray bytes = "$Id: 1 $\r\n\xD6\xD0\xCE\xC4\r\n";
        project.write("f", bytes);
        QCOMPARE(project.snapshots.file(project.take(), "f")->bytes, bytes);
        QVERIFY(!project.snapshots.file(project.take(), "g")->exists());
    }

    void rulesTooLargeToReadFailTheSnapshot()
    {
        SnapshotProject project;
        project.write(".gitignore", QByteArray("private\n").repeated(200'000));
        const Result<SnapshotId> taken = project.snapshots.take({}, {});
        VERIFY_CONTAINS(taken ? QString() : taken.error().message, ".gitignore has more rules");
    }

    void ignoresWhatGitIgnores()
    {
        SnapshotProject project;
        project.write(".gitignore", "\xEF\xBB\xBF*.log\r\n!keep.log\n# c\n/top\nbuild/\na/**/z\n\\#hash\nsp  \n{x,y}\n"
                                    "*.py[co]\ndoc/*\n!doc/in\nq**r\n**/deep/er\n!build/f\n");
        project.write("sub/.gitignore", "!*.log\n/local\n");
        project.write(".ignore", "plain\n");
        project.write(project.home() + "/mine", "*.swp\n");
        for (const char *name :
             {"x.log",   "keep.log",  "top",       "sub/top",   "build/f",      "sub/build",    "a/z",
              "a/b/c/z", "#hash",     "sp",        "x",         "{x,y}",        "m.pyc",        "m.py",
              "doc/out", "doc/in",    "sub/s.log", "sub/local", "sub/in/local", "plain",        "qar",
              "q/r",     "k/deep/er", "excluded",  "f.swp",     "tracked.log",  "build/tracked"}) {
            project.write(name, "x");
        }
        project.shell("git init -q; git config --global core.excludesFile '~/mine'; echo excluded >.git/info/exclude; "
                      "git add -f tracked.log build/tracked; ln -s x link.log");
        QStringList expected = project.shell("git ls-files -co --exclude-standard").split(u'\n', Qt::SkipEmptyParts);
        expected.sort();
        QVERIFY(expected.contains("build/tracked") && !expected.contains("f.swp"));
        QCOMPARE(project.pathsNow(), expected);
    }

    void anEmptyConfigVariableCountsAsUnset()
    {
        SnapshotProject project;
        project.shell("git init -q; mkdir -p ~/.config/git; echo '*.swp' >~/.config/git/ignore; touch a a.swp");
        const ScopedVariable empty("XDG_CONFIG_HOME", "");
        QCOMPARE(project.pathsNow(), QStringList{"a"});
    }

    void aNewRuleNeitherHidesAChangeNorFakesADeletion()
    {
        SnapshotProject project;
        project.shell("mkdir d; echo 1 >d/changed; echo 1 >d/same");
        const SnapshotId before = project.take();
        project.shell("echo d >.gitignore; echo 2 >d/changed; echo 1 >d/new");
        QCOMPARE(project.changedSince(before), QStringList({".gitignore", "d/changed"}));
    }

    void takesNestedRepositoriesAndTouchesNoGitFolder()
    {
        SnapshotProject project;
        project.shell("git init -q; echo '*.txt' >.gitignore; git init -q nested; echo 1 >nested/n.txt; "
                      "git init -q ~/lib; (cd ~/lib; echo 1 >l; git add l; git commit -qm l); "
                      "git -c protocol.file.allow=always submodule -q add ~/lib sub; mkfifo pipe");
        const QString survey = "find .git nested/.git sub/.git -printf '%p %s %C@\\n' | sort";
        const QString before = project.shell(survey);
        QCOMPARE(project.pathsNow(), QStringList({".gitignore", ".gitmodules", "nested/n.txt", "sub/l"}));
        QCOMPARE(project.shell(survey), before);
    }

    void storesNoSecretAndNothingThatOthersCanRead()
    {
        SnapshotProject project;
        project.shell("echo TOKEN=1 >.env; mkdir k; echo 1 >k/id_rsa; echo 1 >.env.example");
        QCOMPARE(project.pathsNow(), QStringList{".env.example"});
        QCOMPARE(project.shell("find '" + dataFolder() + "' -perm /077"), QString());
    }

    void readsAFileOnceUntilItChanges()
    {
        const SnapshotProject project;
        project.shell("echo 1 >same; echo 1 >edited; touch -r edited ~/then");
        WatchedFiles files(project.files);
        const SnapshotId first = *Snapshots::open(files, project.rules)->take({}, {});
        EVENTUALLY(project.files.stat(project.path("edited"))->settled);
        project.shell("echo 2 >edited; touch -r ~/then edited");
        files.reads.clear();
        Result<Snapshots> reopened = Snapshots::open(files, project.rules);
        QCOMPARE(*reopened->changedPaths(first, *reopened->take({}, {})), QStringList{"edited"});
        QCOMPARE(files.reads, QStringList{project.path("edited")});

        const SnapshotId second = *reopened->take({}, {});
        files.reads.clear();
        QCOMPARE(*Snapshots::open(files, project.rules)->take({}, {}), second);
        QCOMPARE(files.reads, QStringList());
    }

    void seesTwoEditsInOneTickOfTheClock()
    {
        const SnapshotProject project;
        WatchedFiles files(project.files);
        files.clockStands = true;
        Result<Snapshots> snapshots = Snapshots::open(files, project.rules);
        for (const char *content : {"1", "2"}) {
            project.write("f", content);
            QCOMPARE(snapshots->file(*snapshots->take({}, {}), "f")->bytes, content);
        }
    }

    void aHugeFileIsNeverReadAndStillCounts()
    {
        const SnapshotProject project;
        project.shell("truncate -s 3G huge");
        EVENTUALLY(project.files.stat(project.path("huge"))->settled);
        const WatchedFiles files(project.files);
        Result<Snapshots> snapshots = Snapshots::open(files, project.rules);
        const SnapshotId before = *snapshots->take({}, {});
        QCOMPARE(*snapshots->take({}, {}), before);
        project.shell("echo x | dd of=huge conv=notrunc");
        const SnapshotId after = *snapshots->take({}, {});
        QCOMPARE(*snapshots->changedPaths(before, after), QStringList{"huge"});
        QCOMPARE(snapshots->file(after, "huge")->size, qint64{3} << 30);
        QCOMPARE(files.reads, QStringList());
        QCOMPARE(*snapshots->amend(before, *snapshots->changes(before, after, {"huge"})), after);
    }

    void whatCannotBeReadIsNotUnchanged()
    {
        const SnapshotProject project;
        project.shell("mkdir d; echo 1 >d/f; echo 1 >g");
        WatchedFiles files(project.files);
        files.clockStands = true;
        Result<Snapshots> snapshots = Snapshots::open(files, project.rules);
        const SnapshotId before = *snapshots->take({}, {});
        files.refused = project.path("g");
        QCOMPARE(*snapshots->changedPaths(before, *snapshots->take({}, {})), QStringList{"g"});
        files.refused = project.path("d");
        QCOMPARE(*snapshots->changedPaths(before, *snapshots->take({}, {})), QStringList({"d", "d/f"}));
        files.refusal = Error::Network;
        QVERIFY(!snapshots->take({}, {}));
    }

    void aNameThatIsNotUtf8StillCounts()
    {
        SnapshotProject project;
        project.shell("echo 1 >$(printf '\\376'); echo 1 >$(printf '\\377')");
        const SnapshotId before = project.take();
        project.shell("echo 22 >$(printf '\\376')");
        QCOMPARE(project.changedSince(before).size(), 1);
        project.shell("rm ./*");
    }

    void refusesAFolderThatHoldsTooMuch()
    {
        const SnapshotProject project;
        project.shell("for n in 1 2 3 4; do echo 12345 >$n; done");
        for (const SnapshotLimits limits : {SnapshotLimits{.mostFiles = 3}, SnapshotLimits{.mostBytes = 20}}) {
            const Result<SnapshotId> id = Snapshots::open(project.files, project.rules, limits)->take({}, {});
            QVERIFY(!id && id.error().kind == Error::TooLarge);
            VERIFY_CONTAINS(id.error().message, project.project());
        }
    }

    void stops()
    {
        SnapshotProject project;
        const std::stop_source source;
        source.request_stop();
        const Result<SnapshotId> id = project.snapshots.take({}, source.get_token());
        QVERIFY(!id && id.error().kind == Error::Cancelled);
    }

    void severalThreadsAgree()
    {
        SnapshotProject project;
        project.shell("for n in $(seq 300); do echo $n >$n; done");
        const auto take = [&project] { return Snapshots::open(project.files, project.rules)->take({}, {}); };
        std::array takes{std::async(std::launch::async, take), std::async(std::launch::async, take)};
        const Result<SnapshotId> first = takes[0].get();
        VERIFY_OK(first);
        QVERIFY(takes[1].get() == first);
        QCOMPARE(project.snapshots.file(*first, "300")->bytes, "300\n");
    }

    void aDamagedCacheCostsNothingAndALostSnapshotIsAnError()
    {
        SnapshotProject project;
        project.write("f", "1");
        const SnapshotId id = project.take();
        project.shell("truncate -s -9 '" + dataFolder() + "'/snapshots/*/stamps");
        QCOMPARE(*Snapshots::open(project.files, project.rules)->take({}, {}), id);
        QVERIFY(!project.snapshots.changedPaths(QString(40, u'1'), id));
        QVERIFY(!project.snapshots.take("nonsense", {}));
    }

    void changesLeadBackToAnOlderSnapshot()
    {
        SnapshotProject project;
        project.shell("mkdir dir; for f in edited private gone script file dir/x relinked; do echo 1 >$f; done; "
                      "chmod 664 edited; chmod 600 private gone; chmod 750 script; ln -s edited link");
        const QString survey = "find . ! -type d -printf '%p %m %y %l\\n' | sort";
        const QString listing = project.shell(survey);
        const SnapshotId before = project.take();
        project.shell("echo 2 >edited; echo 2 >private; chmod -x script; rm -r gone file dir; mkdir -p file/in; "
                      "echo 2 >file/in/y; echo 2 >dir; ln -sf private link; ln -sf edited relinked; echo 2 >new");
        const SnapshotId now = project.take();
        const Result<ChangeSet> back = project.snapshots.changes(now, before, project.changedSince(before));
        VERIFY_OK(back);
        QCOMPARE(*project.snapshots.amend(now, *back), before);
        VERIFY_OK(project.files.apply(permitFor(Action(*back))));
        QCOMPARE(project.take(), before);
        QCOMPARE(project.shell(survey), listing);
    }

    void changesHaveAbsolutePathsAndEncodings()
    {
        SnapshotProject project;
        project.write("binary", QByteArray(3, '\0'));
        project.write("gbk", "\xD6\xD0\xCE\xC4\xB2\xE2\xCA\xD4\n");
        const ChangeSet changes = *project.snapshots.changes({}, project.take(), {"gbk", "binary", "absent"});
        QCOMPARE(changes.files.size(), 2);
        QCOMPARE(changes.files[0].encoding, QByteArray());
        QCOMPARE(changes.files[1].path, project.path("gbk"));
        QCOMPARE(changes.files[1].encoding, "GBK");
    }

    void aPatchNamesEveryFileWithinItsLimit()
    {
        SnapshotProject project;
        project.shell("echo old >z; echo 1 >gone; echo 1 >script");
        const SnapshotId before = project.take();
        project.shell("seq 20000 >a; echo new >z; rm gone; chmod +x script; head -c 9 /dev/zero >blob");
        const SnapshotId after = project.take();
        const QString patch = *project.snapshots.patch(before, after, 2000);
        QVERIFY(patch.size() <= 2000);
        for (const char *part : {"added a\n", "deleted gone\n", "modified z\n", "+++ b/z\n@@ -1 +1 @@\n-old\n+new\n",
                                 "is now an executable file", "0 bytes before, 9 after", "+1\n+2\n", "left out"}) {
            QVERIFY2(patch.contains(part), part);
        }
        VERIFY_CONTAINS(*project.snapshots.patch(before, after, 60), "added a\n[and 4 more]");
        QCOMPARE(*project.snapshots.patch(after, after, 2000), QString());
    }
};

GATEHOUSE_TEST(SnapshotsTest)

} // namespace gatehouse::test

#include "SnapshotsTest.moc"
