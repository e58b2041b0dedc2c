#include "models/transcript/TranscriptModel.h"

#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTest>

namespace gatehouse::test {

class TranscriptModelTest : public QObject {
    Q_OBJECT

    static Event logged(Payload payload) { return {.payload = std::move(payload)}; }
    static AssistantMessage calling(const QString &name, const QString &arguments)
    {
        return {.reply = {.calls = {{"c", name, arguments}}}};
    }

    static QStringList rowsOf(const TranscriptModel &model)
    {
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows.append(model.index(row).data().toString());
        return rows;
    }

    static QStringList rowsAfter(const QList<Payload> &payloads)
    {
        TranscriptModel model("/p");
        for (const Payload &payload : payloads)
            model.append(logged(payload));
        return rowsOf(model);
    }

    /// One step of a turn, with whatever a server might stream first. Returns what of it is stored.
    static QList<Event> playStep(TranscriptModel &live, QRandomGenerator &random, const QString &id)
    {
        QList<Event> log;
        const auto record = [&](Payload payload) {
            log.append(logged(std::move(payload)));
            live.append(log.last());
        };
        const auto sometimes = [&] { return random.bounded(2) == 0; };
        record(UserMessage{"ask " + id});
        const QList<Progress> noise{AwaitingModel{}, TextDelta{"void"}, ReasoningDelta{"hm"}, CallStreaming{"ls"},
                                    RetryScheduled{}};
        for (int count = random.bounded(6); count > 0; --count)
            live.advance(noise[random.bounded(static_cast<int>(noise.size()))]);
        if (sometimes())
            record(Notice{"notice " + id});
        if (sometimes()) {
            record(TurnEnded{TurnEnded::Reason::Failed, Error{Error::Network, "down"}});
            return log;
        }
        record(AssistantMessage{.reply = {.text = sometimes() ? "say " + id : QString(),
                                          .reasoning = {sometimes() ? "think " + id : QString()},
                                          .calls = {{id, "execute", R"({"command":"make"})"}}}});
        record(ActionProposed{id, "d"});
        record(ActionDecided{id, "d", true});
        record(ActionStarted{id, "d"});
        live.advance(CommandOutput{id, "building"});
        record(ToolFinished{id, {.content = "built", .summary = {.exitCode = 0}}});
        record(TodosUpdated{{{"step " + id}}});
        return log;
    }

private slots:
    void aResumedThreadEqualsTheLiveOne()
    {
        for (quint32 seed = 1; seed <= 40; ++seed) {
            QRandomGenerator random(seed);
            TranscriptModel live("/p");
            TranscriptModel resumed("/p");
            const QAbstractItemModelTester liveTester(&live);
            const QAbstractItemModelTester resumedTester(&resumed);
            QList<EventPage> pages;
            for (int step = 0; step < 6; ++step)
                pages.prepend({playStep(live, random, QString::number(step)), step > 0});
            for (const EventPage &page : pages)
                resumed.prepend(page);

            QCOMPARE(rowsOf(resumed), rowsOf(live));
            QVERIFY(resumed.entries() == live.entries());
            QVERIFY(resumed.todos() == live.todos());
            QVERIFY(resumed.ending() == live.ending());
            QVERIFY(!resumed.hasEarlier());
        }
    }

    void aNewRequestVoidsWhatWasStreamed()
    {
        TranscriptModel model("/p");
        model.advance(TextDelta{"half an "});
        model.advance(TextDelta{"answer"});
        model.advance(ReasoningDelta{"late thought"});
        QCOMPARE(rowsOf(model), QStringList({"late thought", "half an answer"}));
        model.advance(AwaitingModel{});
        QCOMPARE(model.rowCount(), 0);
        QVERIFY(std::holds_alternative<AwaitingModel>(model.activity()));
    }

    void aRowSaysOnlyWhatHappened_data()
    {
        QTest::addColumn<ToolStatus>("status");
        QTest::addColumn<QString>("row");
        QTest::newRow("done") << ToolStatus::Done << "Edited a.py +2 −1";
        QTest::newRow("failed") << ToolStatus::Failed << "Edit a.py failed";
        QTest::newRow("rejected") << ToolStatus::Rejected << "Edit a.py rejected by you";
        QTest::newRow("refused") << ToolStatus::Refused << "Edit a.py refused by a rule";
        QTest::newRow("interrupted") << ToolStatus::Interrupted << "Edit a.py stopped while running";
        QTest::newRow("not run") << ToolStatus::NotRun << "Edit a.py not run";
        QTest::newRow("unknown") << ToolStatus::Unknown << "Edit a.py started, outcome unknown";
    }

    void aRowSaysOnlyWhatHappened()
    {
        QFETCH(const ToolStatus, status);
        const ToolFinished finish{"c", {.status = status, .summary = {.added = 2, .removed = 1}}};
        QTEST(rowsAfter({calling("edit_file", R"({"file_path":"/p/a.py"})"), finish}).join('\n'), "row");
    }

    void anApprovalLapsesWhenTheCallIsShownAgain()
    {
        QList<Payload> log{calling("delete", R"({"file_path":"a"})"), ActionProposed{"c", "1"},
                           ActionDecided{"c", "1", true}, ActionStarted{"c", "1"}};
        QCOMPARE(rowsAfter(log), {"Deleting a approved by you"});
        log.append(ActionProposed{"c", "2"});
        QCOMPARE(rowsAfter(log), {"Delete a waits for your review"});
        QCOMPARE(rowsAfter(log + QList<Payload>{ToolFinished{"c", {ToolStatus::NotRun}}}), {"Delete a not run"});
        log.append(ActionDecided{"c", "2", false});
        QCOMPARE(rowsAfter(log), {"Delete a rejected by you"});
    }

    void aRowNamesTheRuleThatAllowedIt()
    {
        QCOMPARE(rowsAfter({calling("execute", R"({"command":"make"})"),
                            ActionDecided{"c", "1", true, Decider::Rule, "-S make"},
                            ToolFinished{"c", {.summary = {.exitCode = 2, .milliseconds = 61'000}}}}),
                 {"Ran make exit 2 · 1 min 1 s · allowed by -S make"});
    }

    void aRowNamesTheFileThatWasReallyTouched()
    {
        QCOMPARE(rowsAfter({calling("write_file", R"({"file_path":"link"})"),
                            ToolFinished{"c", {.summary = {.path = "/p-other/real"}}}}),
                 {"Wrote /p-other/real"});
    }

    void anyCallCanBeDescribed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<bool>("showsArguments");
        QTest::newRow("ls") << "ls" << "{}" << "." << false;
        QTest::newRow("odd name") << "read_file" << "{\"file_path\":\"/p/文档/my \\\"café\\\" 50%.txt\"}"
                                  << R"(文档/my "café" 50%.txt)" << false;
        QTest::newRow("glob") << "glob" << R"({"pattern":"*.py"})" << "*.py" << false;
        QTest::newRow("question") << "ask_user" << R"({"questions":[{"question":"Why?"}]})" << "Why?" << false;
        QTest::newRow("plan") << "write_todos" << R"({"todos":[]})" << "" << false;
        QTest::newRow("unknown tool") << "teleport" << "{}" << "teleport" << true;
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads this as a raw string.
        QTest::newRow("cut off") << "execute" << "{\"command\":\"rm" << "" << true;
        QTest::newRow("wrong type") << "grep" << R"({"pattern":7})" << "" << true;
        QTest::newRow("no object") << "ask_user" << "[1]" << "" << true;
    }

    void anyCallCanBeDescribed()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, arguments);
        const CallDescription call = describeCall({"c", name, arguments}, "/p");
        QTEST(call.subject, "subject");
        QTEST(call.rawArguments == arguments, "showsArguments");
    }

    void onlyTheLastEndingCanBeActedOn()
    {
        TranscriptModel model("/p");
        const TurnEnded failure{TurnEnded::Reason::Failed, Error{Error::Auth, "Wrong key."}};
        model.append(logged(failure));
        model.append(logged(Notice{"By the way."}));
        QVERIFY(model.ending() == failure);
        model.append(logged(UserMessage{"again"}));
        QVERIFY(!model.ending());
        model.prepend({{logged(failure)}});
        QVERIFY(!model.ending());
    }
};

GATEHOUSE_TEST(TranscriptModelTest)

} // namespace gatehouse::test

#include "TranscriptModelTest.moc"
