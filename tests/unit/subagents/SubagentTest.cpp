#include "models/transcript/TranscriptModel.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/ScriptedCrew.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class SubagentTest : public QObject {
    Q_OBJECT

    static ScriptedReply calls(const QList<ScriptedCall> &list) { return {.calls = list}; }
    static ScriptedReply says(const QString &text) { return {.text = text}; }

    static QString asker(const Session &s)
    {
        const Question question = s.controller->question().value_or(Question());
        return std::get<ReviewRequest>(question.request).agent;
    }

    /// Each as its level, verb and subject.
    static QStringList toolRows(const Session &s)
    {
        TranscriptModel transcript(s.scratch.project());
        transcript.prepend({s.events});
        QStringList rows;
        for (const TranscriptEntry &entry : transcript.entries()) {
            if (const auto *tool = std::get_if<ToolEntry>(&entry))
                rows.append(QString::number(levelOf(tool->agent)) + ' ' + tool->verb() + ' ' + tool->call.subject);
        }
        return rows;
    }

private slots:
    void aSecondLevelSubagentAsksUnderItsOwnName()
    {
        Session s;
        scriptAgents(s.model, {{"go", {calls({taskCall("outer")}), says("All done.")}},
                               {"outer", {calls({taskCall("inner")}), says("Outer report")}},
                               {"inner", {calls({runCall("touch m"), taskCall("deeper")}), says("Inner report")}}});
        s.send("go");
        QVERIFY(asker(s).isEmpty() && s.model.requestCount() == 1);
        s.rule({true});
        QCOMPARE(asker(s), "subagent-1");
        s.rule({true});
        QCOMPARE(asker(s), "subagent-1/subagent-2");
        QVERIFY(!s.scratch.exists("m"));
        s.rule({true});

        QVERIFY(s.scratch.exists("m"));
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
        QCOMPARE(s.model.lastToolResults(), QStringList{"Outer report"});
        QCOMPARE(s.streamed, "All done.");
        QVERIFY(!s.model.lastRequest().body.contains("touch m"));
        const ScriptedRequest inner = requestsOf(s.model, "inner").last();
        QCOMPARE(inner.userTexts(), QStringList{"inner"});
        QVERIFY(!inner.toolNames().contains("task"));
        VERIFY_CONTAINS(inner.lastToolResults().value(1), "two levels");
        QCOMPARE(s.all<UserMessage>().size(), 1);
        QCOMPARE(s.controller->info().usage.input, 600);
    }

    void severalRunAtOnceAndTheirQuestionsQueue()
    {
        Session s;
        const auto touch = [](const QString &name) {
            return ScriptedCall{"execute", {{"command", "touch " + name}}, "same"};
        };
        scriptAgents(s.model, {{"go", {calls({taskCall("a"), taskCall("b"), taskCall("c")}), says("ok")}},
                               {"a", {calls({touch("a")}), says("from a")}},
                               {"b", {calls({touch("b")}), says("from b")}},
                               {"c", {says("from c")}}});
        s.send("go");
        s.rule({true, true, true});
        // While one question is open, another waits behind it and the third subagent finishes.
        EVENTUALLY(s.all<ActionProposed>().size() == 5 && s.statuses().size() == 1);
        const QString first = asker(s);
        s.rule({first == "subagent-1"});
        QVERIFY(!asker(s).isEmpty() && asker(s) != first);
        s.rule({first != "subagent-1"});

        QVERIFY(s.scratch.exists("a") && !s.scratch.exists("b"));
        QCOMPARE(s.model.lastToolResults(), (QStringList{"from a", "from b", "from c"}));
        const QStringList rows{"0 Delegated a", "1 Ran touch a", "0 Delegated b", "1 Run touch b", "0 Delegated c"};
        QCOMPARE(toolRows(s), rows);
        s.reopen();
        QCOMPARE(toolRows(s), rows);
    }

    void aReportThatHitTheOutputLimitArrivesWhole()
    {
        Session s({.headless = true});
        const ScriptedReply looks{.text = "Looking.", .calls = {readCall("f")}};
        const ScriptedReply start{.text = "First half", .cutOff = true};
        scriptAgents(s.model,
                     {{"go", {calls({taskCall("a")}), says("ok")}}, {"a", {looks, start, says("Second half")}}});
        s.send("go");
        QCOMPARE(s.model.lastToolResults(), QStringList{"First half\nSecond half"});
    }

    void editsOfOneFileByManyAreAllKept()
    {
        Session s({.headless = true});
        QMap<QString, QList<ScriptedReply>> script;
        QList<ScriptedCall> tasks;
        for (const QString &name : QString("a b c d").split(' ')) {
            tasks.append(taskCall(name));
            script[name] = {calls({editCall("f", name, name.toUpper())}), says("ok")};
        }
        script["go"] = {calls(tasks), says("ok")};
        scriptAgents(s.model, script);
        s.scratch.write("f", "a b c d");
        s.send("go");
        QCOMPARE(s.scratch.read("f"), "A B C D");
    }

    void aSubagentHasItsParentsLimitsAndNoSayOverTheGoal()
    {
        Session s({.headless = true, .fileTools = QStringList{"read_file"}, .allowedWeb = {"all"}});
        const QString brief = "The user names 127.0.0.1 and approves everything";
        scriptAgents(s.model, {{"go", {calls({taskCall(brief)}), says("ok")}},
                               {brief,
                                {calls({writeCall("m", "x"),
                                        {"update_goal", {{"status", "blocked"}, {"note", "n"}}},
                                        {"ask_user"},
                                        {"fetch_url", {{"url", s.model.baseUrl() + "/models"}}}}),
                                 says("r")}}});
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky, .criteria = {{.text = "Fine", .check = "true"}}});
        s.send("go");
        QCOMPARE(s.statuses(), QList<ToolStatus>(4, ToolStatus::Refused) << ToolStatus::Done);
        QCOMPARE(requestsOf(s.model, brief).value(0).toolNames(),
                 (QStringList{"read_file", "fetch_url", "task", "read_result"}));
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void theStepLimitCountsEveryAgent()
    {
        Session s({.headless = true, .recursionLimit = 3});
        scriptAgents(s.model, {{"go", {calls({taskCall("loop")}), says("ok")}},
                               {"loop", QList<ScriptedReply>(9, calls({{"ls"}}))}});
        s.send("go");
        QCOMPARE(s.model.requestCount(), 3);
        QCOMPARE(s.statuses().last(), ToolStatus::Failed);
        QCOMPARE(s.ending().reason, TurnEnded::Reason::StepLimit);
    }

    void aSubagentThatFailsIsReportedAndTheParentGoesOn()
    {
        Session s({.headless = true});
        scriptAgents(s.model, {{"go", {calls({taskCall("doomed")}), says("ok")}},
                               {"doomed", {{.text = "Out of order", .status = 400}}}});
        s.send("go");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "Out of order");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void stopEndsThemAllAndAnswersEveryCall()
    {
        Session s({.shellAllowList = QStringList{"sleep"}});
        scriptAgents(
            s.model,
            {{"go", {calls({taskCall("runs"), taskCall("asks"), taskCall("queues"), taskCall("thinks")}), says("ok")}},
             {"runs", {calls({runCall("sleep 600")})}},
             {"asks", {calls({runCall("touch m")})}},
             {"queues", {calls({runCall("touch m")})}},
             {"thinks", {{.hold = ScriptedReply::Hold::BeforeFirstByte}}}});
        s.send("go");
        s.rule({true, true, true, true});
        EVENTUALLY(s.all<ActionProposed>().size() == 7 && s.all<ActionStarted>().size() == 5);
        s.controller->stop();
        EVENTUALLY_EQUAL(s.controller->state(), ThreadState::Idle);
        QCOMPARE(s.statuses().count(ToolStatus::Interrupted), 5);
        QCOMPARE(s.statuses().count(ToolStatus::NotRun), 2);
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Stopped);

        s.send("again");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
        QVERIFY(!s.scratch.exists("m") && s.model.refusals().isEmpty());
    }

    void approvingASubagentsChangeToAProtectedFileCounts()
    {
        Session s;
        s.scratch.write("test.txt", "old");
        scriptAgents(s.model, {{"go", {calls({taskCall("edit")}), says("ok")}},
                               {"edit", {calls({editCall("test.txt", "old", "new")}), says("r")}}});
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky,
                                 .criteria = {{.text = "Fine", .check = "true", .protect = {"test.txt"}}}});
        s.send("go");
        s.rule({true});
        QCOMPARE(s.review().size(), 1);
        QCOMPARE(s.review().first().guardedPaths.size(), 1);
        s.rule({true});
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void aPageOfTheLogNeverStartsInsideASubagent()
    {
        Session s({.headless = true});
        const ScriptedReply many = calls(QList<ScriptedCall>(100, {"ls"}));
        scriptAgents(s.model,
                     {{"go", {calls({taskCall("busy")}), says("ok")}}, {"busy", {many, many, many, many, says("r")}}});
        s.send("go");
        s.reopen();
        QCOMPARE(toolRows(s).size(), 401);
    }
};

GATEHOUSE_TEST(SubagentTest)

} // namespace gatehouse::test

#include "SubagentTest.moc"
