#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"

#include <QDialog>
#include <QDir>

namespace gatehouse::test {

class WindowThreadsTest : public QObject {
    Q_OBJECT

    static bool converse(WindowDriver &app, const QString &message)
    {
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.model.say("Reply to " + message);
        app.send(message);
        return app.finishesWith("Reply to " + message);
    }

    static QStringList storedTitles()
    {
        QStringList titles;
        const auto threads = withStore([](const ThreadStore &store) { return store.list(); });
        for (const ThreadInfo &thread : threads.value_or(QList<ThreadInfo>{{.title = "unreadable"}}))
            titles.append(thread.title);
        return titles;
    }

private slots:
    void aNewProjectSaysThatItIsEmpty()
    {
        WindowDriver app;
        app.scratch.write(".git/HEAD", "ref: refs/heads/fix/<b>\n");
        QVERIFY(QDir().mkpath(app.scratch.path(".git/objects")) && QDir().mkpath(app.scratch.path(".git/refs")));
        QVERIFY(app.start());
        EVENTUALLY_CONTAINS(app.textOf("threadListNote"), "No threads yet");
        QVERIFY(app.sees("greeting"));
        QCOMPARE(app.textOf("place"), "This computer · fix/<b>");
        QCOMPARE(app.namelessControls(), QStringList());
    }

    void twoThreadsWorkAtOnceAndOnlyTheOneInFrontOpensItsReview()
    {
        WindowDriver app;
        app.model.reply({.calls = {{"write_file", {{"file_path", "a.txt"}, {"content", "a"}}}},
                         .hold = ScriptedReply::Hold::BeforeFirstByte});
        QVERIFY(app.start());
        app.send("First");
        EVENTUALLY_EQUAL(app.model.requestCount(), 1);
        QVERIFY(app.click("newThread"));
        app.model.hold("Second is under way");
        app.send("Second");
        EVENTUALLY_CONTAINS(app.transcript(), "Second is under way");
        QCOMPARE(app.statusOf("First"), "Working");
        QCOMPARE(app.statusOf("Second"), "Working");

        app.model.release();
        EVENTUALLY_EQUAL(app.statusOf("First"), QString("Review"));
        QVERIFY(!app.sees("reviewDialog"));
        app.model.say("First is done.");
        QVERIFY(app.clickRow("threadList", "First"));
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("First is done."));
        QVERIFY(!app.transcript().contains("Second"));
        QCOMPARE(app.statusOf("Second"), "Working");
    }

    void aThreadIsResumedWithItsHistoryAndItsDraft()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(converse(app, "Earlier"));
        app.type("half a sentence, \"quoted\"");
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.type("@ new idea");

        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.draft(), QString("@ new idea"));
        QVERIFY(app.clickRow("threadList", "Earlier"));
        EVENTUALLY_CONTAINS(app.transcript(), "Reply to Earlier");
        QCOMPARE(app.draft(), "half a sentence, \"quoted\"");
        app.model.say("Resumed.");
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("Resumed."));
        QCOMPARE(app.model.lastRequest().userTexts(), (QStringList{"Earlier", "half a sentence, \"quoted\""}));

        QVERIFY(app.start());
        QVERIFY(app.clickRow("threadList", "Earlier"));
        QCOMPARE(app.draft(), "");
    }

    void idleThreadsAreLetGoButKeepTheirDrafts()
    {
        WindowDriver app;
        QVERIFY(app.start());
        for (int number = 1; number <= 8; ++number) {
            QVERIFY(converse(app, QString("Thread %1").arg(number)));
            app.type(QString("draft %1").arg(number));
        }
        EVENTUALLY_EQUAL(app.window().findChildren<ThreadPage *>().size(), 5);
        QCOMPARE(app.rowsOf("threadList").size(), 9);
        QVERIFY(app.clickRow("threadList", "Thread 1"));
        EVENTUALLY_CONTAINS(app.transcript(), "Reply to Thread 1");
        QCOMPARE(app.draft(), "draft 1");
    }

    void aThreadIsRenamedWhetherOrNotItIsOpen()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(converse(app, "Old"));
        app.send("/rename <i>Open</i> & %1");
        QCOMPARE(app.textOf("threadTitle"), "<i>Open</i> & %1");
        EVENTUALLY_EQUAL(storedTitles(), QStringList{"<i>Open</i> & %1"});

        QVERIFY(app.start());
        QVERIFY(app.openMenuOfThread("<i>Open</i> & %1"));
        QVERIFY(app.chooseFromMenu("threadMenu", "Rename"));
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.fillIn("promptField", "  "));
        QVERIFY(!app.find("promptConfirm")->isEnabled());
        app.send("Closed");
        EVENTUALLY_EQUAL(app.rowsOf("threadList"), (QStringList{"Today", "Closed"}));
        QCOMPARE(storedTitles(), QStringList{"Closed"});
    }

    void deletingAsksFirstAndStopsTheThread()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(converse(app, "Kept"));
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.model.hold("Working on it");
        app.send("Doomed");
        EVENTUALLY_CONTAINS(app.transcript(), "Working on it");

        QVERIFY(app.click("deleteThread"));
        VERIFY_CONTAINS(app.textOf("promptText"), "Doomed");
        app.press(Qt::Key_Return);
        QVERIFY(!app.sees("prompt"));
        QCOMPARE(app.statusOf("Doomed"), "Working");

        QVERIFY(app.click("deleteThread"));
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY_EQUAL(app.rowsOf("threadList"), (QStringList{"Today", "Kept"}));
        QCOMPARE(storedTitles(), QStringList{"Kept"});
        QVERIFY(app.sees("greeting"));
        QCOMPARE(app.textOf("windowBanner"), "");
    }

    void searchFindsThreadsAndCommands()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(converse(app, "Import bank statements"));
        QVERIFY(converse(app, "Fix rounding"));
        app.type("kept");
        app.press(Qt::Key_Home);
        app.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(app.namelessControls(), QStringList());
        app.type("zzz");
        QCOMPARE(app.textOf("pickerNote"), "Nothing matches.");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.draft(), "kept");

        app.press(Qt::Key_K, Qt::ControlModifier);
        app.send("bank");
        QCOMPARE(app.textOf("threadTitle"), "Import bank statements");
        app.press(Qt::Key_K, Qt::ControlModifier);
        app.send("sidebar");
        QVERIFY(!app.sees("sidebar"));
        app.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(app.sees("sidebar"));
        app.press(Qt::Key_F1);
        QVERIFY(app.sees("helpDialog"));
        QCOMPARE(app.namelessControls(), QStringList());
    }

    void closingAsksOnlyWhileWorkIsRunning()
    {
        WindowDriver app;
        app.model.hold("Working on it");
        QVERIFY(app.start());
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "Working on it");
        app.send("Not delivered");
        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(app.click("promptCancel"));
        QVERIFY(app.window().isVisible() && app.sees("stop"));
        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.window().isHidden());

        QVERIFY(app.start());
        QVERIFY(app.clickRow("threadList", "Go"));
        EVENTUALLY_EQUAL(app.draft(), "Not delivered");
        QVERIFY(app.finishesWith("Go"));
        EVENTUALLY(app.sees("retry"));
        QVERIFY(app.window().close());
    }

    void theChooserOffersRecentProjectsAndNamesOneThatIsGone()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(converse(app, "Hello"));

        QVERIFY(app.startOnChooser());
        QVERIFY(!app.sees("sidebar"));
        QVERIFY(QDir().rename(app.scratch.project(), app.scratch.project() + ".moved"));
        QVERIFY(app.clickRow("recentProjects", "project"));
        EVENTUALLY_CONTAINS(app.textOf("windowBanner"), app.scratch.project());
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(QDir().rename(app.scratch.project() + ".moved", app.scratch.project()));
        app.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(app.rowsOf("threadList"), (QStringList{"Today", "Hello"}));
        QVERIFY(!app.sees("windowBanner"));
    }

    void theThemeChangesAtOnceAndIsKept()
    {
        const auto background = [](const WindowDriver &app) {
            return app.window().grab().toImage().pixelColor(400, 100);
        };
        WindowDriver app;
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(background(app), lightTheme().base);
        app.send("/theme purple");
        VERIFY_CONTAINS(app.textOf("windowBanner"), "purple");
        QVERIFY(app.click("bannerDismiss"));
        app.send("/theme");
        QVERIFY(app.clickRow("pickerList", "Dark"));
        EVENTUALLY_EQUAL(background(app), darkTheme().base);

        app.quit();
        ThemeManager::instance().setPreference(ThemeManager::Preference::System);
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(background(app), darkTheme().base);
    }

    void aLaunchGoesOnInItsOwnThreadWhateverWasOpenedMeanwhile()
    {
        QStringList reached;
        WindowDriver app;
        QVERIFY(app.start());
        const auto *threads = app.window().findChild<ThreadStack *>();
        const QString launched = threads->front()->info().id;
        const auto goOn = [&reached, threads] { reached.append(threads->front()->info().id); };

        app.window().startIn(Mode::Yolo, goOn);
        EVENTUALLY(app.sees("yoloAcknowledgement"));
        auto *question = qobject_cast<QDialog *>(app.find("yoloAcknowledgement")->window());
        app.window().openThread(ThreadInfo::create(app.scratch.project()));
        question->reject();
        EVENTUALLY_EQUAL(reached, QStringList{launched});

        app.window().startUp("until test -e go; do sleep 0.05; done", goOn);
        for (int other = 0; other < 6; ++other)
            app.window().openThread(ThreadInfo::create(app.scratch.project()));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.scratch.write("go", "");
        EVENTUALLY_EQUAL(reached, QStringList(2, launched));
    }
};

GATEHOUSE_TEST(WindowThreadsTest)

} // namespace gatehouse::test

#include "WindowThreadsTest.moc"
