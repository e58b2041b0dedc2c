#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <QFile>

#include <unistd.h>

namespace gatehouse::test {

class WindowLaunchTest : public QObject {
    Q_OBJECT

    /// Runs a copy of `gatehouse` that has nothing beside it.
    static void installAlone(ProgramFixture &f)
    {
        f.setup.executable = f.scratch.home() + "/gatehouse";
        f.setup.environment["QT_QPA_PLATFORM"] = "offscreen";
        QVERIFY(QFile::copy(Program::builtExecutable(), f.setup.executable));
    }

    /// Puts a fake beside that copy, which prints its arguments.
    static void installFakeDesktop(ProgramFixture &f)
    {
        installAlone(f);
        const QString fake = f.setup.executable + "-desktop";
        f.scratch.write(fake, "#!/bin/sh\nfor word; do printf '<%s>' \"$word\"; done\n");
        QVERIFY(QFile::setPermissions(fake, QFile::ReadOwner | QFile::ExeOwner));
    }

private slots:
    void saysSoWhenThereIsNoDisplay()
    {
        const Ended ended = ProgramFixture().run({"."});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "no display");
        VERIFY_CONTAINS(ended.err, "-n TEXT");
    }

    void saysSoWhenTheDisplayCannotBeOpened()
    {
        ProgramFixture f;
        f.setup.environment["QT_QPA_PLATFORM"] = "no-such-platform";
        const Ended ended = f.run({"."});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "no-such-platform");
        VERIFY_CONTAINS(ended.err, "-n TEXT");
    }

    void saysSoWhenTheDesktopProgramIsMissing()
    {
        ProgramFixture f;
        installAlone(f);
        const Ended ended = f.run({"."});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, f.scratch.home() + "/gatehouse-desktop is missing");
    }

    void handsOverTheFolderTheFlagsAndThePipedText()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        const Ended ended = f.run({"-m", "-style", "-S", "git status", "."}, "piped\n");
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, '<' + f.scratch.project() + "><--message=piped\n\n-style><--shell-allow-list=git status>");
    }

    void handsOverAGoalWithItsFolder()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        QCOMPARE(f.run({"--goal", "Ship it"}).out, '<' + f.scratch.project() + "><--goal=Ship it>");
    }

    void handsOverAModeWithItsFolder()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        QCOMPARE(f.run({"--yolo", "-m", "Go"}).out, '<' + f.scratch.project() + "><--message=Go><--yolo>");
    }

    void askingForNoSandboxExcludesNothing()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        const Ended ended = f.run({"--sandbox", "none", "--contain", "--auto-classifier-model", "openai:m"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(ended.out, "<--auto-classifier-model=openai:m><--contain>");
        QCOMPARE(f.run({"--sandbox", "--contain"}).code, 2);
    }

    void namesTheCurrentFolderOnlyFromATerminal()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        const Ended fromLauncher = f.run({});
        VERIFY_EXIT(fromLauncher, 0);
        QCOMPARE(fromLauncher.out, "");

        const Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDIN_FILENO] = terminal.theirs();
        QCOMPARE(f.run({}).out, '<' + f.scratch.project() + '>');
        QCOMPARE(f.run({"--new-thread"}).out, "<--new-thread>");
    }

    void findsTheThreadBeforeOpeningTheWindow()
    {
        ProgramFixture f;
        installFakeDesktop(f);
        const Ended none = f.run({"-r"});
        VERIFY_EXIT(none, 1);
        VERIFY_CONTAINS(none.err, "no thread to resume");

        const QString thread = f.converse("hi", "hello");
        QCOMPARE(f.run({"-r"}).out, '<' + f.scratch.project() + "><--resume=" + thread + '>');
    }

    void theRealWindowSendsTheFirstMessage()
    {
        ProgramFixture f;
        f.setup.environment["QT_QPA_PLATFORM"] = "offscreen";
        f.converse("earlier", "Yes.");
        f.model.say("Hello.");
        const auto program = f.start({"-r", "-m", "-reverse", "--allow-fs-tools", "read_file", "-S", ""});
        EVENTUALLY_EQUAL(f.model.requestCount(), 2);
        QCOMPARE(f.model.lastRequest().userTexts(), QStringList({"earlier", "-reverse"}));
        QVERIFY(!f.model.lastRequest().toolNames().contains("write_file"));
        QVERIFY(QFile::symLinkTarget(QString("/proc/%1/exe").arg(program->pid())).endsWith("/gatehouse-desktop"));
    }

    void loadsNoDisplayLibrary()
    {
        ProgramFixture f;
        f.model.hold();
        const auto program = f.start({"-n", "hi"});
        EVENTUALLY_EQUAL(f.model.requestCount(), 1);
        const QString mapped = f.scratch.read(QString("/proc/%1/maps").arg(program->pid()));
        VERIFY_CONTAINS(mapped.mid(mapped.indexOf("libQt6Core")), "libQt6Core");
        for (const char *library : {"libQt6Gui", "libQt6Widgets", "libX11", "libxcb", "libwayland", "libGL"})
            QVERIFY2(!mapped.contains(library), library);
    }
};

GATEHOUSE_TEST(WindowLaunchTest)

} // namespace gatehouse::test

#include "WindowLaunchTest.moc"
