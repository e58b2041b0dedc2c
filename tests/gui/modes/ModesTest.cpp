#include "services/modes/Consent.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Patience.h"
#include "tests/support/ScriptedClassifier.h"
#include "tests/support/TestRegistry.h"
#include "ui/composer/Commands.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/transcript/TranscriptView.h"
#include "ui/widgets/SegmentedControl.h"
#include "ui/window/ThreadPage.h"

#include <QAbstractButton>
#include <QProcess>

namespace gatehouse::test {

class ModesTest : public QObject {
    Q_OBJECT

    static QString label(const WindowDriver &app)
    {
        const auto *control = app.find<SegmentedControl>("mode");
        return control != nullptr ? control->segment(control->currentIndex())->text() : QString();
    }

    static ThreadController &controller(const WindowDriver &app)
    {
        return app.find<ThreadPage>("threadPage")->controller();
    }

    static void configureAuto(const WindowDriver &app, const QByteArray &more = {})
    {
        app.scratch.configure("models.default = 'openai:scripted'\nexperimental.auto_mode = true\n" + more);
    }

    static void toggle(const WindowDriver &app) { app.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier); }

    static bool chooseYolo(const WindowDriver &app)
    {
        return app.click("modeButton") && app.chooseFromMenu("modeMenu", "YOLO");
    }

    static bool enterYolo(const WindowDriver &app)
    {
        return saveConsentTo(Mode::Yolo) && chooseYolo(app) && app.click("consentConfirm") &&
               QTest::qWaitFor([&app] { return app.sees("yoloBanner"); }, PatienceMs);
    }

    static QString wordsIn(const QWidget &dialog)
    {
        QStringList words;
        for (const QWidget *child : dialog.findChildren<QWidget *>())
            words.append(child->property("text").toString());
        return words.join(' ');
    }

private slots:
    void autoNeedsTheOptInOnceAndTheLabelWaitsForIt()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("modeAuto"));
        EVENTUALLY(app.sees("autoOptIn"));
        QCOMPARE(label(app), "Manual");
        VERIFY_CONTAINS(wordsIn(*app.find("autoOptIn")), "A heuristic, and no sandbox");
        VERIFY_CONTAINS(wordsIn(*app.find("autoOptIn")), "provider sees your prompts and the actions");
        QCOMPARE(app.namelessControls(), QStringList());
        app.press(Qt::Key_Return);
        EVENTUALLY(!app.sees("autoOptIn"));
        QVERIFY(label(app) == "Manual" && hasConsentedTo(Mode::Auto) == false);

        app.send("/auto");
        QVERIFY(app.click("consentConfirm"));
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
        VERIFY_CONTAINS(app.scratch.read(configFile()), "auto_mode = true");
        VERIFY_CONTAINS(app.textOf("promise"), "classifier");
        app.send("/manual");
        QCOMPARE(label(app), "Manual");
        toggle(app);
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
    }

    void aLaterChoiceOfManualOutranksAPendingOne()
    {
        WindowDriver app;
        configureAuto(app);
        QVERIFY(app.start());
        ModeSwitcher &modes = app.find<ThreadPage>("threadPage")->modes();
        bool settled = false;
        modes.requestAtLaunch(Mode::Auto, [&settled] { settled = true; });
        modes.request(Mode::Manual);
        EVENTUALLY(settled);
        QCOMPARE(label(app), "Manual");
    }

    void yoloTakesAnAcknowledgementAndThenAConfirmationEachTime()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(chooseYolo(app));
        EVENTUALLY(app.sees("yoloAcknowledgement"));
        QVERIFY(!app.find("consentConfirm")->isEnabled());
        QCOMPARE(app.namelessControls(), QStringList());
        app.find<QAbstractButton>("consentTick")->click();
        QVERIFY(app.click("consentConfirm"));
        EVENTUALLY(app.sees("yoloBanner"));
        QCOMPARE(label(app), "YOLO");
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(app.click("leaveYolo"));
        QVERIFY(label(app) == "Manual" && !app.sees("yoloBanner") && !app.sees("modeYolo"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape}) {
            QVERIFY(chooseYolo(app));
            EVENTUALLY(app.sees("yoloConfirmation"));
            app.press(key);
            EVENTUALLY(!app.sees("yoloConfirmation"));
            QCOMPARE(label(app), "Manual");
        }
    }

    void noKeyOrCommandLeadsToYoloOrBackToIt()
    {
        WindowDriver app;
        configureAuto(app);
        QVERIFY(app.start());
        QVERIFY(enterYolo(app));
        for (const char *expected : {"Manual", "Auto", "Manual", "Auto"}) {
            toggle(app);
            EVENTUALLY_EQUAL(label(app), QString(expected));
        }
        app.send("/yolo");
        VERIFY_CONTAINS(app.textOf("threadBanner"), "No command enters YOLO");
        for (const WindowCommand &command : windowCommands())
            QVERIFY(!QString(command.title + command.names.join(' ') + command.argument)
                         .contains("yolo", Qt::CaseInsensitive));
        app.find("modeAuto")->setFocus();
        app.press(Qt::Key_Right);
        QVERIFY(label(app) != "YOLO" && !app.sees("yoloConfirmation"));
    }

    void aNewThreadNeverInheritsYoloAndARestartEndsIt()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(enterYolo(app));
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(label(app), "Manual");

        QVERIFY(enterYolo(app));
        app.model.say("Hello.");
        app.send("Wild");
        QVERIFY(app.finishesWith("Hello."));
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(label(app) == "Manual" && !app.sees("yoloBanner"));

        QVERIFY(app.start());
        QVERIFY(app.clickRow("threadList", "Wild"));
        EVENTUALLY_CONTAINS(app.transcript(), "YOLO ends when Gatehouse closes.");
        QVERIFY(label(app) == "Manual" && !app.sees("yoloBanner"));
    }

    void eachThreadKeepsItsOwnModeWhicheverIsInFront()
    {
        WindowDriver app;
        app.model.replyWith([](const ScriptedRequest &request) {
            if (!request.lastToolResults().isEmpty() && request.json()["messages"].back()["role"] == "tool")
                return ScriptedReply{.text = "Finished " + request.userTexts().last()};
            return ScriptedReply{.calls = {commandCall({}, "touch " + request.userTexts().last())}};
        });
        QVERIFY(app.start());
        QVERIFY(enterYolo(app));
        ThreadController &wild = controller(app);
        app.send("a");
        QVERIFY(app.finishesWith("Finished a"));
        app.press(Qt::Key_N, Qt::ControlModifier);
        ThreadController &tame = controller(app);

        for (const QString front : {"b", "a", "b"}) {
            const QString round = QString::number(app.model.requestCount());
            if (tame.info().stored)
                QVERIFY(app.clickRow("threadList", front));
            QCOMPARE(label(app), front == "a" ? "YOLO" : "Manual");
            QCOMPARE(app.sees("yoloBanner"), front == "a");
            tame.send(tame.info().stored ? QString('b' + round) : QString("b"));
            wild.send('a' + round);
            EVENTUALLY(app.scratch.exists('a' + round) && tame.state() == ThreadState::NeedsReview);
            tame.stop();
            EVENTUALLY(tame.state() == ThreadState::Idle && wild.state() == ThreadState::Idle);
            QVERIFY(!app.scratch.exists("b") && !app.scratch.exists('b' + round));
        }
    }

    void theLabelIsWhatIsEnforcedOnEveryTurnOfAGoalAndAfterCompactingAndRestarting()
    {
        WindowDriver app;
        configureAuto(app);
        const auto write = [](const char *path) {
            return ScriptedCall{"write_file", {{"file_path", path}, {"content", "x"}}};
        };
        app.model.call({write("first.py")});
        app.model.hold("Done, I think.");
        app.model.call({write("second.py")});
        QVERIFY(app.start());
        toggle(app);
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
        controller(app).command(AcceptCriteria{.objective = "Two files", .criteria = {{"Both", "test -f second.py"}}});
        EVENTUALLY_CONTAINS(app.transcript(), "Done, I think.");
        QVERIFY(app.scratch.exists("first.py"));

        toggle(app);
        QCOMPARE(label(app), "Manual");
        app.model.release();
        EVENTUALLY_EQUAL(controller(app).state(), ThreadState::NeedsReview);
        QVERIFY(app.start());
        QVERIFY(app.clickRow("threadList", "Two files"));
        QVERIFY(app.click("later"));
        QVERIFY(label(app) == "Manual" && !app.scratch.exists("second.py"));

        app.model.say("Both are there.");
        toggle(app);
        QVERIFY(app.finishesWith("Both are there."));
        QVERIFY(label(app) == "Auto" && app.scratch.exists("second.py"));

        // A second goal, whose first turn is compacted away while the mode is still Auto.
        app.model.hold("Not yet.");
        controller(app).command(AcceptCriteria{.objective = "More", .criteria = {{"Both", "test -f fourth.py"}}});
        EVENTUALLY_CONTAINS(app.transcript(), "Not yet.");
        app.model.say("Notes.");
        app.model.call({write("third.py")});
        app.model.hold("Nearly.");
        app.send("/compact");
        app.model.release();
        EVENTUALLY_CONTAINS(app.transcript(), "Nearly.");
        VERIFY_CONTAINS(app.transcript(), "Compacted the context");
        QVERIFY(label(app) == "Auto" && app.scratch.exists("third.py"));

        toggle(app);
        app.model.say("More notes.");
        app.model.call({write("fourth.py")});
        app.send("/compact");
        app.model.release();
        EVENTUALLY_EQUAL(controller(app).state(), ThreadState::NeedsReview);
        QCOMPARE(app.transcript().count("Compacted the context"), 2);
        QVERIFY(app.start() && app.clickRow("threadList", "Two files") && app.click("later"));
        QVERIFY(label(app) == "Manual" && !app.scratch.exists("fourth.py"));

        app.model.say("All four are there.");
        toggle(app);
        QVERIFY(app.finishesWith("All four are there."));
        QVERIFY(app.scratch.exists("fourth.py"));
        QVERIFY(app.start() && app.clickRow("threadList", "Two files"));
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
        QCOMPARE(app.model.refusals(), QStringList());
    }

    void rowsSayWhoDecidedAndWhyAndADenialCanBeOverruled()
    {
        WindowDriver app;
        configureAuto(app, "startup.mode = 'auto'\n");
        app.model.call({{"write_file", {{"file_path", "a.py"}, {"content", "x"}}},
                        commandCall("c1", "touch fine"),
                        commandCall("c2", "touch m")});
        app.model.reply(verdicts({allowing("c1", "A harmless marker."), denying("c2", "Nobody asked for <b>m</b>.")},
                                 ScriptedReply::Hold::BeforeEnd));
        app.model.say("I was stopped.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
        app.send("Go");
        EVENTUALLY_CONTAINS(app.transcript(), "the classifier is checking");
        app.model.release();
        QVERIFY(app.finishesWith("I was stopped."));
        for (const char *words : {"allowed by Auto (routine edit)", "allowed by the classifier", "A harmless marker.",
                                  "denied by the classifier", "Nobody asked for <b>m</b>."}) {
            VERIFY_CONTAINS(app.transcript(), words);
        }

        app.model.call({commandCall("c3", "touch m")});
        app.model.say("Made it.");
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::Overrule));
        EVENTUALLY(app.sees("reviewDialog"));
        QVERIFY(!app.scratch.exists("m"));
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Made it."));
        QVERIFY(app.scratch.exists("m") && !app.clickInTranscript(transcript::Spot::Kind::Overrule));
        VERIFY_CONTAINS(app.transcript(), "overruled by you");
    }

    void anOutageTurnsTheLabelToManualAndTheReviewSaysWhy()
    {
        WindowDriver app;
        configureAuto(app, "startup.mode = 'auto'\nretries.max_retries = 0\n");
        app.model.call({commandCall("c1", "touch m")});
        app.model.fail(503, "Overloaded");
        app.model.call({commandCall("c2", "touch m")});
        app.model.say("Sure, go ahead.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(label(app), QString("Auto"));
        app.send("Go");
        EVENTUALLY(app.sees("reviewDialog"));
        QCOMPARE(label(app), "Manual");
        EVENTUALLY_CONTAINS(wordsIn(*app.find("reviewDialog")), "classifier failed twice in a row");
        EVENTUALLY_CONTAINS(app.transcript(), "Switched to Manual. The classifier failed twice in a row");
        VERIFY_CONTAINS(app.transcript(), "classifier unavailable");
        QVERIFY(!app.scratch.exists("m"));
    }

    void autoModelChoosesTheClassifierAndNamesAMistake()
    {
        WindowDriver app;
        QVERIFY(app.start());
        app.send("/auto model openai:judge");
        EVENTUALLY_CONTAINS(app.textOf("promise"), "openai:judge");
        QCOMPARE(label(app), "Manual");
        app.send("/auto model nowhere:judge");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "nowhere");
        app.send("/auto modle");
        VERIFY_CONTAINS(app.textOf("threadBanner"), "/auto model clear");
        QVERIFY(controller(app).classifierModel() == "openai:judge");
        app.send("/auto model clear");
        QVERIFY(controller(app).classifierModel() == QString());
        app.send("/auto model");
        EVENTUALLY(app.sees("modelPicker"));
    }

    void aFlagThatIsDeclinedLeavesTheThreadInManual()
    {
        WindowDriver app;
        QVERIFY(app.start());
        bool wentOn = false;
        app.window().startIn(Mode::Yolo, [&wentOn] { wentOn = true; });
        EVENTUALLY(app.sees("yoloAcknowledgement"));
        QVERIFY(!wentOn);
        app.press(Qt::Key_Return);
        EVENTUALLY(wentOn);
        QVERIFY(label(app) == "Manual" && hasConsentedTo(Mode::Yolo) == false);
    }

    void theFlagsReachTheProgramsFirstThread()
    {
        for (const QStringList &flags : {QStringList{"--yolo"}, {"-y", "--auto-classifier-model", "openai:judge"}}) {
            WindowDriver app;
            VERIFY_OK(saveConsentTo(flags.size() == 1 ? Mode::Yolo : Mode::Auto));
            app.model.call({commandCall("c1", "touch m")});
            if (flags.size() > 1)
                app.model.reply(verdicts({allowing("c1")}));
            app.model.say("Done.");
            QProcess program;
            program.start(QCoreApplication::applicationDirPath() + "/gatehouse-desktop",
                          QStringList{app.scratch.project(), "-m", "Go"} + flags);
            EVENTUALLY(app.scratch.exists("m"));
            program.terminate();
            QVERIFY(program.waitForFinished(PatienceMs));
            for (const ScriptedRequest &request : classifierRequests(app.model))
                QCOMPARE(textOf(request.json(), "model"), "judge");
        }
    }
};

GATEHOUSE_TEST(ModesTest)

} // namespace gatehouse::test

#include "ModesTest.moc"
