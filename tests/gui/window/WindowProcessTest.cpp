#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QFile>
#include <QProcess>

#include <csignal>

namespace gatehouse::test {

class WindowProcessTest : public QObject {
    Q_OBJECT

    static void launch(QProcess &program, const QStringList &arguments)
    {
        program.start(QCoreApplication::applicationDirPath() + "/gatehouse-desktop", arguments);
    }

    static bool aReviewIsStored()
    {
        const auto threads = withStore([](const ThreadStore &store) { return store.list(); });
        return threads && threads->size() == 1 && threads->first().awaitsPerson;
    }

    static QStringList programsIn(const QString &folder)
    {
        QStringList names;
        for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            if (QFile::symLinkTarget("/proc/" + id + "/cwd") != folder)
                continue;
            if (QFile name("/proc/" + id + "/comm"); name.open(QIODevice::ReadOnly))
                names.append(QString::fromUtf8(name.readAll()).trimmed());
        }
        return names;
    }

private slots:
    void anOpenReviewSurvivesAKill()
    {
        WindowDriver app;
        app.model.call({{"write_file", {{"file_path", "new.txt"}, {"content", "fresh\n"}}}}, "I will add a file.");
        QProcess program;
        launch(program, {app.scratch.project(), "-m", "Add a file"});
        EVENTUALLY(aReviewIsStored());
        program.kill();
        QVERIFY(program.waitForFinished(PatienceMs));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);

        app.model.say("Added.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.statusOf("Add a file"), QString("Review"));
        QVERIFY(app.clickRow("threadList", "Add a file"));
        EVENTUALLY(app.sees("reviewDialog"));
        QVERIFY(!app.scratch.exists("new.txt"));
        QCOMPARE(app.model.requestCount(), 1);
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Added."));
        VERIFY_CONTAINS(app.transcript(), "I will add a file.");
        QCOMPARE(app.scratch.read("new.txt"), "fresh\n");
        QCOMPARE(app.model.refusals(), QStringList());
    }

    void aSignalEndsTheProgramAndItsCommand_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void aSignalEndsTheProgramAndItsCommand()
    {
        QFETCH(const int, signal);
        WindowDriver app;
        app.scratch.write("wait.sh", "echo $$ > pid\nexec sleep 600\n");
        app.model.call({{"execute", {{"command", "sh wait.sh"}}}});
        QProcess program;
        launch(program, {app.scratch.project(), "-S", "all", "-m", "Wait"});
        EVENTUALLY(app.scratch.read("pid").endsWith('\n'));

        QCOMPARE(::kill(static_cast<pid_t>(program.processId()), signal), 0);
        QVERIFY(program.waitForFinished(PatienceMs));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 128 + signal);
        EVENTUALLY(!QFile::exists("/proc/" + app.scratch.read("pid").trimmed() + "/exe"));
        // Only an orderly end writes this.
        QVERIFY(app.scratch.exists(app.scratch.home() + "/.local/state/gatehouse/window.ini"));
    }

    void quittingLeavesNoProcessOfAPipeline()
    {
        WindowDriver app;
        const auto running = [&app] { return programsIn(app.scratch.project()); };
        app.model.call({{"execute", {{"command", "sleep 300 | cat"}, {"timeout", 600}}}});
        QVERIFY(app.start());
        app.send("Wait");
        QVERIFY(app.click("approve"));
        EVENTUALLY(running().contains("sleep") && running().contains("cat"));

        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.window().isHidden());
        app.quit();
        EVENTUALLY_EQUAL(running(), QStringList());
    }

    void aWrongCommandLineIsAUsageError()
    {
        const Scratch scratch;
        QProcess program;
        launch(program, {scratch.project(), "--json"});
        QVERIFY(program.waitForFinished(PatienceMs));
        QCOMPARE(program.exitCode(), 2);
        VERIFY_CONTAINS(program.readAllStandardError(), "--json");
    }

    void aMissingDisplayIsNamed()
    {
        const Scratch scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("QT_QPA_PLATFORM");
        QProcess program;
        program.setProcessEnvironment(environment);
        launch(program, {scratch.project()});
        QVERIFY(program.waitForFinished(PatienceMs));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        VERIFY_CONTAINS(program.readAllStandardError(), "no display");
    }
};

GATEHOUSE_TEST(WindowProcessTest)

} // namespace gatehouse::test

#include "WindowProcessTest.moc"
