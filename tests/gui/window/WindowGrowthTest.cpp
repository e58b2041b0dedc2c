#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "ui/transcript/TranscriptView.h"
#include "ui/window/ThreadPage.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QPointer>
#include <QSignalSpy>
#include <QTest>

#include <malloc.h>

namespace gatehouse::test {

/// Finds the window's timers that are running: those of its objects, and any without a parent that has fired.
class TimerWatch : public QObject {
public:
    TimerWatch()
    {
        QApplication::setCursorFlashTime(0); // as the program does
        qApp->installEventFilter(this);
    }
    ~TimerWatch() override { QApplication::setCursorFlashTime(m_flashTime); }
    Q_DISABLE_COPY_MOVE(TimerWatch)

    [[nodiscard]] QStringList running(QWidget &window) const
    {
        QObjectList objects = window.findChildren<QObject *>() << &window;
        for (const QPointer<QObject> &timer : m_fired)
            objects.append(timer);
        QStringList names;
        for (QObject *object : std::as_const(objects)) {
            if (object != nullptr && !QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty())
                names.append(object->metaObject()->className());
        }
        return names;
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Timer && watched->inherits("QTimer") && !m_fired.contains(watched))
            m_fired.append(watched);
        return false;
    }

private:
    int m_flashTime = QApplication::cursorFlashTime();
    mutable QList<QPointer<QObject>> m_fired;
};

/// That memory levels off, and that the window comes to rest. `bootstrap bench` does the same at a larger size.
class WindowGrowthTest : public QObject {
    Q_OBJECT

    static constexpr qint64 OutputBytes = 100'000;

    static QByteArray output() { return QByteArray(99, 'x').append('\n').repeated(OutputBytes / 100); }

    static qint64 heapBytes()
    {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<qint64>(heap.uordblks) + static_cast<qint64>(heap.hblkhd);
    }

    static bool heapIsCounted()
    {
        const qint64 before = heapBytes();
        const QByteArray sample(100 * OutputBytes, 'x');
        return heapBytes() - before > sample.size() / 2;
    }

    static transcript::BlockList &blocksOf(const WindowDriver &app)
    {
        return app.find("threadPage")->findChild<transcript::TranscriptView *>()->blocks();
    }

    static bool runTurns(const WindowDriver &app, int count)
    {
        ThreadController &thread = app.find<ThreadPage>("threadPage")->controller();
        QSignalSpy changes(&thread, &ThreadController::stateChanged);
        for (int turn = 0; turn < count; ++turn) {
            thread.send("Again");
            while (thread.state() != ThreadState::Idle) {
                if (!changes.wait(PatienceMs))
                    return false;
            }
        }
        return true;
    }

    static Result<> storeThread(const QString &project, const QString &title, int turns)
    {
        ThreadInfo thread = ThreadInfo::create(project);
        thread.title = title;
        QList<Event> events;
        for (int turn = 1; turn <= turns; ++turn) {
            const QString id = "call" + QString::number(turn);
            const QList<Payload> payloads{
                UserMessage{"Again"},
                AssistantMessage{.reply = {.calls = {{id, "execute", R"({"command":"cat big"})"}}}},
                ToolFinished{.callId = id, .outcome = {.content = output()}},
                AssistantMessage{.reply = {.text = "Read."}}, TurnEnded()};
            for (const Payload &payload : payloads)
                events.append(
                    {.sequence = events.size() + 1, .turn = turn, .time = thread.created, .payload = payload});
        }
        return withStore([&](ThreadStore &store) { return store.append(thread, events); });
    }

private slots:
    void init()
    {
        if (!heapIsCounted())
            QSKIP("A sanitizer has replaced the heap.");
    }

    void manyTurnsWithLargeOutputStopAddingToTheHeap()
    {
        constexpr int Turns = 80; // more than the transcript keeps
        qint64 produced = 0;
        const TimerWatch timers;
        WindowDriver app;
        app.scratch.configure("models.default = 'openai:scripted'\nshell.allow_list = ['cat']\n"
                              "models.providers.openai.profile.max_input_tokens = 16000\n");
        app.scratch.write("big", output());
        app.model.skipChecks(); // or it would keep each request, on this heap
        app.model.replyWith([calls = std::make_shared<bool>(false)](const ScriptedRequest &request) -> ScriptedReply {
            if (!request.body.contains(R"("tools":[)"))
                return {.text = "A summary."};
            *calls = !*calls;
            const Usage usage{.input = request.body.size() / 4, .output = 10};
            if (*calls)
                return {.calls = {{"execute", {{"command", "cat big"}}}}, .usage = usage};
            return {.text = "Read.", .usage = usage};
        });
        QVERIFY(app.start());
        connect(&app.find<ThreadPage>("threadPage")->controller(), &ThreadController::eventAppended,
                app.find("threadPage"), [&produced](const Event &event) {
                    if (const auto *finished = event.as<ToolFinished>())
                        produced += finished->outcome.content.size();
                });

        QVERIFY(runTurns(app, Turns));
        const qint64 before = heapBytes();
        QVERIFY(runTurns(app, Turns));
        QVERIFY(produced >= OutputBytes * Turns * 2);
        // Kept as text, the output would take twice its size.
        QCOMPARE_LT(heapBytes() - before, OutputBytes * Turns);
        EVENTUALLY_EQUAL(timers.running(app.window()), QStringList());
    }

    void switchingBetweenManyThreadsKeepsAFewPages()
    {
        constexpr int Threads = 8;
        constexpr int Turns = 5;
        constexpr int Rounds = 12;
        const TimerWatch timers;
        WindowDriver app;
        for (int thread = 0; thread < Threads; ++thread)
            VERIFY_OK(storeThread(app.scratch.project(), QString::number(thread), Turns));
        QVERIFY(app.start());

        qint64 before = 0;
        for (int round = 0; round <= Rounds; ++round) {
            for (int thread = 0; thread < Threads; ++thread) {
                QVERIFY(app.clickRow("threadList", QString::number(thread)));
                QCOMPARE(app.textOf("threadTitle"), QString::number(thread));
                QVERIFY(QTest::qWaitFor([&app] { return blocksOf(app).count() >= 3 * Turns; }, PatienceMs));
            }
            EVENTUALLY_EQUAL(app.window().findChildren<ThreadPage *>().size(), 5);
            if (round == 0)
                before = heapBytes();
        }
        // A tenth of what the pages that were opened since have held.
        QCOMPARE_LT(heapBytes() - before, OutputBytes * 2 * Turns * Threads * Rounds / 10);
        EVENTUALLY_EQUAL(timers.running(app.window()), QStringList());
    }
};

GATEHOUSE_TEST(WindowGrowthTest)

} // namespace gatehouse::test

#include "WindowGrowthTest.moc"
