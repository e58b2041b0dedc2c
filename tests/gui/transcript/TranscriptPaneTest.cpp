#include "ui/transcript/TranscriptPane.h"

#include "services/agent/ThreadController.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Scratch.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/TestRegistry.h"
#include "ui/transcript/ActivityLine.h"
#include "ui/transcript/TranscriptView.h"

#include <QAbstractButton>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QVBoxLayout>

#include <algorithm>

namespace gatehouse::test {
namespace {

/// A pane over a real controller, above a line that stands for the composer.
struct PaneFixture {
    explicit PaneFixture(const ThreadInfo &info) : controller(info, {.model = {.spec = ScriptedModel::Spec}})
    {
        auto *column = new QVBoxLayout(&window);
        column->addWidget(pane, 1);
        column->addWidget(composer);
        window.resize(800, 600);
        window.show();
        window.activateWindow();
        composer->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&window, PatienceMs));
        controller.open();
    }

    bool shows(const QString &name) const
    {
        const auto *widget = pane->findChild<QWidget *>(name);
        return widget != nullptr && widget->isVisible();
    }
    void click(const QString &name) const
    {
        EVENTUALLY(shows(name));
        pane->findChild<QAbstractButton *>(name)->click();
    }
    /// The visible labels in a widget, joined by spaces.
    QString labelsOf(const QString &name) const
    {
        QStringList texts;
        for (const QLabel *label : pane->findChild<QWidget *>(name)->findChildren<QLabel *>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
        return texts.join(' ');
    }
    bool hasRunningTimer() const { return std::ranges::any_of(pane->findChildren<QTimer *>(), &QTimer::isActive); }

    ThreadController controller;
    QWidget window;
    TranscriptPane *pane = new TranscriptPane(controller, &window);
    QLineEdit *composer = new QLineEdit(&window);
};

} // namespace

class TranscriptPaneTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<ScriptedModel> m_model;

    ThreadInfo newThread() const { return ThreadInfo::create(m_scratch->project()); }

    static Json threeQuestions()
    {
        return parseJson(
            R"({"questions":[)"
            R"({"question":"Which <b>bank</b>?","type":"multiple_choice","choices":[{"value":"A&B"},{"value":"C"}]},)"
            R"({"question":"Which formats?","type":"multi_select","choices":[{"value":"CSV"},{"value":"OFX"}]},)"
            R"({"question":"Anything else?","type":"text","required":false}]})");
    }

private slots:
    void init()
    {
        ThemeManager::instance().install();
        m_scratch = std::make_unique<Scratch>();
        m_model = std::make_unique<ScriptedModel>();
        m_model->useInThisProcess();
    }

    void cleanup()
    {
        m_model.reset();
        m_scratch.reset();
    }

    void theCardCountsWhatWaitsAndTheRowsSayWhatCameOfIt()
    {
        m_scratch->write("a.txt", "one\ntwo\n");
        m_model->call({{"edit_file", {{"file_path", "a.txt"}, {"old_string", "two"}, {"new_string", "2\n3"}}},
                       {"execute", {{"command", "echo hi"}}}});
        m_model->say("Done.");
        PaneFixture f(newThread());
        const QSignalSpy reviews(f.pane, &TranscriptPane::reviewRequested);
        f.controller.send("Go");
        f.click("review");
        QCOMPARE(reviews.size(), 1);
        EVENTUALLY(f.labelsOf("reviewCard").contains("+2 −1"));
        VERIFY_CONTAINS(f.labelsOf("reviewCard"), "2 actions wait for your review");

        const Question question = f.controller.question().value_or(Question());
        const QList<ReviewItem> items = std::get<ReviewRequest>(question.request).items;
        f.controller.answer(question.id,
                            ReviewAnswer{{{items[0].action.digest(), true}, {items[1].action.digest(), false, "No"}}});
        EVENTUALLY_EQUAL(f.controller.state(), ThreadState::Idle);
        QCOMPARE(f.pane->plainText(), "Go\nEdited a.txt +2 −1 · approved by you\nRun echo hi rejected by you\nDone.");
        QVERIFY(!f.shows("reviewCard") && !f.shows("retry"));

        const PaneFixture resumed(f.controller.info());
        QVERIFY(resumed.shows("transcriptPlaceholder"));
        EVENTUALLY_EQUAL(resumed.pane->plainText(), f.pane->plainText());
        QVERIFY(!resumed.shows("transcriptPlaceholder"));
    }

    void aRunningCommandShowsWhatItPrints()
    {
        m_model->call({{"execute", {{"command", "echo step $((6 * 7)); until [ -e go ]; do sleep 0.05; done"}}}});
        m_model->say("Done.");
        PaneFixture f(newThread());
        f.controller.send("Go");
        EVENTUALLY(f.shows("review"));
        const Question question = f.controller.question().value_or(Question());
        const Digest digest = std::get<ReviewRequest>(question.request).items.first().action.digest();
        f.controller.answer(question.id, ReviewAnswer{{{digest, true}}});
        EVENTUALLY(f.pane->plainText().endsWith("step 42"));
        m_scratch->write("go", {});
        EVENTUALLY(f.pane->plainText().endsWith("approved by you\nDone."));
    }

    void anErrorCanBeRetried()
    {
        m_model->fail(401, "Bad key");
        m_model->say("Hello.");
        PaneFixture f(newThread());
        const QSignalSpy setups(f.pane, &TranscriptPane::modelSetupRequested);
        f.controller.send("Hi");
        f.click("chooseModel");
        QCOMPARE(setups.size(), 1);
        f.click("retry");
        EVENTUALLY(f.pane->plainText().endsWith("Hello."));
        QVERIFY(!f.shows("retry") && !f.shows("chooseModel"));
    }

    void waitingAndRetryingAreShownAndLeaveNoTimerRunning()
    {
        m_model->fail(503, "Overloaded", {{"Retry-After", "30"}});
        PaneFixture f(newThread());
        f.controller.send("Hi");
        const auto *activity = f.pane->findChild<QLabel *>("activity");
        EVENTUALLY(activity->isVisible() && activity->text().startsWith("Retry 1 of"));
        const QString first = activity->text();
        EVENTUALLY(activity->text() != first);
        QVERIFY(f.hasRunningTimer());
        f.controller.stop();
        EVENTUALLY(f.shows("retry"));
        QCOMPARE(f.pane->plainText(), "Hi\nStopped");

        m_model->hold();
        f.click("retry");
        EVENTUALLY(activity->isVisible() && activity->text().startsWith("Waiting for the model"));
        f.controller.stop();
        EVENTUALLY(!activity->isVisible() && !f.hasRunningTimer());
        VERIFY_CONTAINS(transcript::describeActivity(AwaitingModel{}, 45, {}), "45 s\nA local model");
        const GoalProgress checking{.stage = GoalProgress::Stage::Checking, .check = "sleep 9"};
        QCOMPARE(transcript::describeActivity(checking, 4, {}), "Checking: sleep 9 · 4 s");
    }

    void theFormAsksForWhatIsRequiredAndLeavesTheKeyboardAlone()
    {
        m_model->call({{"ask_user", threeQuestions()}});
        m_model->say("Thanks.");
        PaneFixture f(newThread());
        f.controller.send("Ask me");
        EVENTUALLY(f.shows("form"));
        QVERIFY(f.composer->hasFocus());
        VERIFY_CONTAINS(f.labelsOf("form"), "Which <b>bank</b>?");

        f.click("choice0.0");
        f.click("submitForm");
        QCOMPARE(f.labelsOf("form").count("needs an answer"), 1);
        QCOMPARE(f.controller.state(), ThreadState::NeedsAnswer);

        QTest::keyClicks(f.pane->findChild<QLineEdit *>("answer0"), "Sparkasse");
        f.click("choice1.0");
        f.click("choice1.1");
        QTest::keyClicks(f.pane->findChild<QLineEdit *>("answer1"), "MT940");
        QTest::keyClick(f.pane->findChild<QLineEdit *>("answer2"), Qt::Key_Return);
        EVENTUALLY(f.pane->plainText().endsWith("Thanks."));
        const QString told = m_model->lastToolResults().join('\n');
        for (const char *answer : {"Sparkasse", "CSV", "OFX", "MT940"})
            QVERIFY2(told.contains(answer), qPrintable(told));
        QVERIFY(!told.contains("A&B") && !f.shows("form"));
        VERIFY_CONTAINS(f.pane->plainText(), "Sparkasse");
    }

    void theFormCanBeReachedByTabAndSkipped()
    {
        m_model->call({{"ask_user", threeQuestions()}});
        m_model->say("Fine.");
        PaneFixture f(newThread());
        f.controller.send("Ask me");
        EVENTUALLY(f.shows("form"));
        QTest::keyClick(f.composer, Qt::Key_Backtab);
        QCOMPARE(f.window.focusWidget()->objectName(), "skipForm");
        QTest::keyClick(f.window.focusWidget(), Qt::Key_Space);
        EVENTUALLY(f.pane->plainText().endsWith("Fine."));
    }

    void thePlanIsALiveList()
    {
        const auto plan = [](const char *first, const char *second) {
            return Json{
                {"todos", {{{"content", "Read"}, {"status", first}}, {{"content", "Fix"}, {"status", second}}}}};
        };
        m_model->call({{"write_todos", plan("completed", "in_progress")}});
        m_model->reply(
            {.calls = {{"write_todos", plan("completed", "completed")}}, .hold = ScriptedReply::Hold::BeforeFirstByte});
        m_model->say("Done.");
        PaneFixture f(newThread());
        QVERIFY(!f.shows("todos"));
        f.controller.send("Go");
        EVENTUALLY(f.labelsOf("todos").contains("1 of 2 done"));
        VERIFY_CONTAINS(f.labelsOf("todos"), "Read Fix");
        m_model->release();
        EVENTUALLY(f.labelsOf("todos").contains("2 of 2 done"));
        QVERIFY(!f.shows("todoSteps"));
        f.click("toggleTodos");
        QVERIFY(f.shows("todoSteps"));
    }

    void aThreadThatGoesOnLetsGoOfItsOldestRowsAndScrollingBringsThemBack()
    {
        m_model->replyWith([step = std::make_shared<int>(0)](const ScriptedRequest &request) {
            if (!request.body.contains(R"("tools":[)"))
                return ScriptedReply{.text = "A summary."};
            if (++*step > 220)
                return ScriptedReply{.text = "The end."};
            return ScriptedReply{.text = QString("Step %1.").arg(*step),
                                 .calls = {{"read_file", {{"file_path", "big"}}}}};
        });
        m_model->skipChecks();
        const ThreadInfo info = newThread();
        QFile big(info.folder + "/big");
        QVERIFY(big.open(QIODevice::WriteOnly) && big.write((QByteArray(999, 'x') + '\n').repeated(15)) > 0 &&
                big.flush());
        PaneFixture f(info);
        f.controller.send("The start.");
        for (int requests = 20; requests <= 220; requests += 20)
            EVENTUALLY(m_model->requestCount() >= requests);
        EVENTUALLY_EQUAL(f.controller.state(), ThreadState::Idle);
        QVERIFY(f.pane->plainText().endsWith("The end."));
        QVERIFY(!f.pane->plainText().contains("Step 1."));
        QVERIFY(QTest::qWaitFor(
            [pane = f.pane] {
                QTest::keyClick(pane->findChild<transcript::TranscriptView *>(), Qt::Key_Home);
                return pane->plainText().contains("The start.");
            },
            PatienceMs));
        const QString whole = f.pane->plainText();
        for (int step = 1; step <= 220; ++step)
            QCOMPARE(whole.count(QString("Step %1.").arg(step)), 1);
    }

    void scrollingUpLoadsTheWholeThread()
    {
        ThreadInfo info;
        QString whole;
        {
            m_model->replyWith([](const ScriptedRequest &request) {
                if (request.toolResults().size() >= 400)
                    return ScriptedReply{.text = "The end."};
                return ScriptedReply{.calls = QList<ScriptedCall>(20, {"ls", {{"path", "."}}})};
            });
            PaneFixture f(newThread());
            f.controller.send("The start.");
            EVENTUALLY(f.pane->plainText().endsWith("The end."));
            EVENTUALLY_EQUAL(f.controller.state(), ThreadState::Idle);
            info = f.controller.info();
            whole = f.pane->plainText();
        }
        const PaneFixture f(info);
        EVENTUALLY(f.pane->plainText().endsWith("The end."));
        QVERIFY(!f.pane->plainText().contains("The start."));
        QVERIFY(QTest::qWaitFor(
            [pane = f.pane, &whole] {
                QTest::keyClick(pane->findChild<transcript::TranscriptView *>(), Qt::Key_Home);
                return pane->plainText() == whole;
            },
            PatienceMs));
    }
};

GATEHOUSE_TEST(TranscriptPaneTest)

} // namespace gatehouse::test

#include "TranscriptPaneTest.moc"
