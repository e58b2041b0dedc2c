#include "services/store/ThreadStore.h"
#include "services/workspace/Programs.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/Patience.h"
#include "tests/support/PrivateBus.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "ui/desktop/SingleInstance.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFile>
#include <QLocalSocket>
#include <QMimeData>
#include <QProcess>
#include <QSignalSpy>
#include <QUrl>
#include <QVariantMap>

namespace gatehouse::test {

/// Stands in for the desktop's notification server and its launcher.
class FakeDesktop : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList notices;
    qint64 badge = -1;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): D-Bus calls it
    uint Notify(const QString & /*program*/, uint /*replaces*/, const QString & /*icon*/, const QString &title,
                const QString &body, const QStringList & /*actions*/, const QVariantMap & /*hints*/, int /*timeout*/)
    {
        notices.append(title + ": " + body);
        return 7;
    }

    void takeBadge(const QString & /*entry*/, const QVariantMap &state) { badge = state.value("count").toLongLong(); }
};

class LauncherTest : public QObject {
    Q_OBJECT

    /// The window's own program, which is ended with the test.
    struct Launch {
        explicit Launch(const QStringList &arguments)
        {
            process.start(QCoreApplication::applicationDirPath() + "/gatehouse-desktop", arguments);
        }
        ~Launch()
        {
            process.kill();
            process.waitForFinished(PatienceMs);
        }
        Q_DISABLE_COPY_MOVE(Launch)

        [[nodiscard]] bool hasHandedOver() const
        {
            return process.state() == QProcess::NotRunning && process.exitCode() == 0;
        }

        QProcess process;
    };

    static void drop(QWidget &window, const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent dropped({5, 5}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&window, &dropped);
        QCOMPARE(dropped.dropAction(), Qt::CopyAction);
    }

private slots:
    void aSecondLaunchHandsOverItsFolder()
    {
        WindowDriver app;
        app.scratch.write("other/file", "");
        QVERIFY(app.start());
        const SingleInstance running;
        connect(&running, &SingleInstance::requested, &app.window(), &MainWindow::takeLaunch);

        const Launch second({app.scratch.path("other")});
        EVENTUALLY_CONTAINS(app.window().windowTitle(), "other");
        EVENTUALLY(second.hasHandedOver());

        app.model.say("Hello.");
        app.send("hello");
        QVERIFY(app.finishesWith("Hello."));
        const Launch third({"--new-thread"});
        EVENTUALLY(app.sees("greeting"));
        VERIFY_CONTAINS(app.window().windowTitle(), "other");
        EVENTUALLY(third.hasHandedOver());
    }

    void aLaunchWithAMessageOrFromElsewhereKeepsItsOwnWindow()
    {
        WindowDriver app;
        const SingleInstance running;
        const QSignalSpy requests(&running, &SingleInstance::requested);
        app.model.say("Hello.");
        const Launch withMessage({app.scratch.project(), "-m", "hello"});
        EVENTUALLY_EQUAL(app.model.requestCount(), 1);

        QLocalSocket elsewhere;
        elsewhere.connectToServer(QDir(qEnvironmentVariable("XDG_RUNTIME_DIR"))
                                      .entryInfoList({"gatehouse-*"}, QDir::System, QDir::Time)
                                      .value(0)
                                      .filePath());
        elsewhere.write("{\"folder\": \"/\", \"display\": \" :9\"}\n");
        EVENTUALLY(elsewhere.canReadLine());
        QCOMPARE(elsewhere.readLine(), "declined\n");
        QVERIFY(requests.isEmpty());
    }

    void newThreadStartsInTheLatestProject()
    {
        WindowDriver app;
        app.model.say("Hello.");
        QVERIFY(app.start());
        app.send("hello");
        QVERIFY(app.finishesWith("Hello.") && app.startOnChooser());
        app.window().takeLaunch({.newThread = true});
        EVENTUALLY(app.sees("greeting"));
        EVENTUALLY(app.rowsOf("threadList").contains("hello"));
    }

    void aDroppedFolderOpens()
    {
        WindowDriver app;
        app.scratch.write("other/file", "");
        QVERIFY(app.startOnChooser());
        drop(app.window(), app.scratch.path("other/file"));
        EVENTUALLY_CONTAINS(app.textOf("windowBanner"), "is a file");
        drop(app.window(), app.scratch.path("other"));
        EVENTUALLY_CONTAINS(app.window().windowTitle(), "other");
    }

    void commandsAndServersFindWhatTheLoginShellAdds()
    {
        WindowDriver app;
        const QString home = app.scratch.home();
        app.scratch.write(home + "/.bash_profile", "echo Welcome, PATH=/nowhere\nexport PATH=$HOME/tools:$PATH\n");
        app.scratch.write(home + "/tools/mytool", "#!/bin/sh\necho found it\n");
        QFile::setPermissions(home + "/tools/mytool", QFile::ReadOwner | QFile::ExeOwner);
        app.scratch.write(home + "/tools/myserver", "#!/bin/sh\nexec python3 \"$@\"\n");
        QFile::setPermissions(home + "/tools/myserver", QFile::ReadOwner | QFile::ExeOwner);
        FakeMcp(app.scratch).define({{"command", "myserver"}});
        const ScopedVariable shell("SHELL", "/bin/bash");
        app.model.call({{"execute", {{"command", "mytool"}}}});
        app.model.say("Done.");

        const Launch fromMenu({app.scratch.project(), "-S", "mytool", "-m", "Run it"});
        EVENTUALLY_EQUAL(app.model.requestCount(), 2);
        VERIFY_CONTAINS(app.model.lastToolResults().value(0), "found it");
        QVERIFY(app.model.lastRequest().toolNames().contains("fake_echo"));
    }

    void theWindowWorksWhileAProfileIsSlowAndSaysWhenItIsGivenUpOn()
    {
        WindowDriver app;
        const QString profile = app.scratch.home() + "/.bash_profile";
        const ScopedVariable shell("SHELL", "/bin/bash");
        app.scratch.write(profile, "until [ -f ~/go ]; do sleep 0.02; done\n");
        QVERIFY(app.start());
        const QFuture<Result<>> adopting = adoptLoginPath(std::chrono::milliseconds(PatienceMs));
        app.window().awaitLoginPath(adopting);
        app.type("still typing");
        QCOMPARE(app.draft(), "still typing");
        QVERIFY(app.click("settings"));
        EVENTUALLY(app.sees("settingsPage"));
        QVERIFY(!adopting.isFinished());
        app.scratch.write(app.scratch.home() + "/go", "");
        EVENTUALLY(adopting.isFinished());
        VERIFY_OK(adopting.result());

        app.scratch.write(profile, "sleep 600\n");
        app.window().awaitLoginPath(adoptLoginPath(std::chrono::milliseconds(100)));
        EVENTUALLY_CONTAINS(app.textOf("windowBanner"), "/bin/bash, took too long");
    }

    void aThreadInTheBackgroundIsCountedUntilItIsSeen()
    {
        WindowDriver app;
        app.model.hold("Working.");
        QVERIFY(app.start());
        app.send("first");
        EVENTUALLY_CONTAINS(app.transcript(), "Working.");
        QVERIFY(app.click("newThread"));
        app.model.release();
        EVENTUALLY(app.window().windowTitle().startsWith("(1) "));

        QVERIFY(app.clickRow("threadList", "first"));
        EVENTUALLY(app.window().windowTitle().startsWith("first"));
        app.model.say("Seen at once.");
        app.send("again");
        QVERIFY(app.finishesWith("Seen at once."));
        QVERIFY(app.window().windowTitle().startsWith("first"));
    }

    void theDesktopIsToldAndItsClickComesBack()
    {
        const Scratch scratch;
        const PrivateBus daemon(scratch);
        if (daemon.address().isEmpty())
            QSKIP("dbus-daemon is not installed.");
        const auto cleanUp = qScopeGuard([] {
            QDBusConnection::disconnectFromBus("desktop");
            QDBusConnection::disconnectFromBus("program");
        });
        const QString name = "org.freedesktop.Notifications";
        const QString path = "/org/freedesktop/Notifications";
        FakeDesktop desktop;
        QDBusConnection bus = QDBusConnection::connectToBus(daemon.address(), "desktop");
        QVERIFY(bus.registerService(name) && bus.registerObject(path, &desktop, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.connect({}, {}, "com.canonical.Unity.LauncherEntry", "Update", &desktop,
                            SLOT(takeBadge(QString, QVariantMap))));

        DesktopNotifier notifier([&daemon] { return QDBusConnection::connectToBus(daemon.address(), "program"); });
        const QSignalSpy opened(&notifier, &DesktopNotifier::opened);
        notifier.notify("thread", "Finished", "<b>R&D</b>");
        notifier.setBadge(2);
        EVENTUALLY_EQUAL(desktop.notices, QStringList{"Finished: &lt;b&gt;R&amp;D&lt;/b&gt;"});
        EVENTUALLY_EQUAL(desktop.badge, 2);

        for (const uint id : {6U, 7U})
            QVERIFY(bus.send(QDBusMessage::createSignal(path, name, "ActionInvoked") << id << "default"));
        EVENTUALLY(!opened.isEmpty());
        QCOMPARE(opened.first().first().toString(), "thread");
    }
};

GATEHOUSE_TEST(LauncherTest)

} // namespace gatehouse::test

#include "LauncherTest.moc"
