#include "services/agent/Mentions.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

/// What passes between the user and the model in a turn.
class TurnTest : public QObject {
    Q_OBJECT

    using enum TurnEnded::Reason;

private slots:
    void aMessageTypedMidTurnWaitsAndIsDeliveredAtTheNextStep()
    {
        Session s;
        s.model.hold("Working");
        s.model.say("Noted.");
        s.controller->send("first");
        EVENTUALLY_EQUAL(s.streamed, "Working");
        s.controller->send("never mind this");
        s.controller->send("second");
        s.controller->withdraw(0);
        QCOMPARE(s.controller->waitingMessages(), QStringList{"second"});
        QCOMPARE(s.returned, QStringList{"never mind this"});

        s.model.release();
        s.settle();
        QCOMPARE(s.model.lastRequest().userTexts(), (QStringList{"first", "second"}));
        QCOMPARE(s.controller->info().title, "first");
        QCOMPARE(s.controller->info().usage.input, 200);
    }

    void aStopKeepsWhatWasStreamedAndReturnsWhatWasWaiting()
    {
        Session s;
        s.model.hold("Half a");
        s.controller->send("first");
        EVENTUALLY_EQUAL(s.streamed, "Half a");
        s.controller->send("second");
        s.controller->stop();
        s.settle();
        QCOMPARE(s.ending().reason, Stopped);
        QVERIFY(s.all<AssistantMessage>().first().interrupted);
        QCOMPARE(s.all<AssistantMessage>().first().reply.text, "Half a");
        QCOMPARE(s.returned, QStringList{"second"});
    }

    void retryGoesOnAfterAnErrorWithoutRepeatingAnything()
    {
        Session s({.shellAllowList = QStringList{"all"}});
        s.model.call({runCall("echo once >> log")});
        s.model.fail(500, "broken");
        s.send("go");
        QCOMPARE(s.ending().reason, Failed);

        s.model.say("Done.");
        s.controller->retry();
        s.settle();
        QCOMPARE(s.ending().reason, Completed);
        QCOMPARE(s.scratch.read("log"), "once\n");
        QCOMPARE(s.model.lastRequest().userTexts(), QStringList{"go"});
    }

    void automaticRetriesRepeatNoCall()
    {
        Session s({.shellAllowList = QStringList{"all"}});
        s.model.say("Hello.");
        s.send("Hello");
        s.options.model.maxRetries = 2;
        s.reopen();
        s.model.call({runCall("echo once >>log")});
        s.model.fail(429, "Slow down", {{"Retry-After", "0"}});
        s.model.fail(529, "Overloaded", {{"Retry-After", "0"}});
        s.model.say("Done.");
        s.send("Go");
        QCOMPARE(s.model.requestCount(), 5);
        QCOMPARE(s.scratch.read("log"), "once\n");
    }

    void aTurnThatCannotStartGivesTheTextBack()
    {
        Session s;
        s.scratch.configure("[models\n");
        s.send("my long request");
        VERIFY_CONTAINS(s.failures.value(0).message, "config.toml");
        QCOMPARE(s.returned, QStringList{"my long request"});
        QVERIFY(!s.controller->info().stored);
    }

    void theStepLimitCountsModelCalls()
    {
        Session s({.maxTurns = 2});
        s.model.replyWith(
            [](const ScriptedRequest &) { return ScriptedReply{.calls = {{"ls", Json::object(), "same"}}}; });
        s.send("go");
        QCOMPARE(s.ending().reason, StepLimit);
        QCOMPARE(s.model.requestCount(), 2);
        QVERIFY(s.all<ToolFinished>().value(0).callId != s.all<ToolFinished>().value(1).callId);
    }

    void aCallWrittenAsTextTakesTheUsualRoad()
    {
        Session s;
        s.model.say(R"(<tool_call>{"name":"write_file","arguments":{"file_path":"a.txt","content":"x"}}</tool_call>)");
        s.model.say("Done.");
        s.send("go");
        QVERIFY(!s.scratch.exists("a.txt"));
        s.rule({true});
        QCOMPARE(s.scratch.read("a.txt"), "x");
    }

    void unreadableMarkupIsNeverFinishedWork()
    {
        Session s;
        s.model.replyWith(
            [](const ScriptedRequest &) { return ScriptedReply{.text = "<tool_call>{\"name\":\"ls\", oops"}; });
        s.send("go");
        QCOMPARE(s.ending().reason, Failed);
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().last(), "real tool call");
    }

    void aCallInAReplyThatWasCutOffDoesNotRun()
    {
        Session s({.headless = true});
        s.model.reply({.calls = {writeCall("a.txt", "half")}, .cutOff = true});
        s.model.say("Done.");
        s.send("go");
        QCOMPARE(s.statuses(), QList{ToolStatus::NotRun});
        QCOMPARE(s.ending().reason, Completed);
        QVERIFY(!s.scratch.exists("a.txt"));
    }

    void theFormsAnswersAndTheTodosReachTheirReaders()
    {
        Session s;
        s.model.call(
            {{"write_todos", Json::parse(R"({"todos":[{"content":"Ask","status":"in_progress"}]})")},
             {"ask_user",
              Json::parse(
                  R"({"questions":[{"question":"Name?"},)"
                  R"({"question":"Which?","type":"multi_select","choices":[{"value":"a"},{"value":"b"}]}]})")}});
        s.model.say("Done.");
        s.send("go");
        QCOMPARE(s.controller->state(), ThreadState::NeedsAnswer);
        QVERIFY(s.all<TodosUpdated>().value(0).todos == (QList<Todo>{{"Ask", Todo::Status::InProgress}}));
        s.reopen();
        s.answer(FormAnswer{{{"Ada"}, {"a", "b"}}});
        QCOMPARE(s.model.lastToolResults().value(1), "Q: Name?\nA: Ada\n\nQ: Which?\nA: [\"a\",\"b\"]");
    }

    void findsMentionsButNotAddresses()
    {
        const QString quoted = "my \"c\" d.txt";
        const QString message = "me@host.org (@a.txt) 看@b.py，@\"" + QString(quoted).replace('"', "\\\"") + "\" @@ @";
        QCOMPARE(findMentions(message), (QStringList{"a.txt)", "b.py", quoted}));
    }

    void mentionedFilesAreAttachedAndSecretOnesAsk()
    {
        Session s;
        s.scratch.write("文档/my \"café\" 50%.txt", "first file\n");
        s.scratch.write("b.txt", "second file\n");
        s.scratch.write(".env", "TOKEN=hunter2\n");
        s.model.say("Seen.");
        s.send(QString("Compare @'文档/my \\'café\\' 50%.txt', @decorator, @.env and @b.txt.").replace('\'', '"'));
        s.rule({false});
        const QByteArray request = s.model.lastRequest().body;
        QVERIFY(request.contains("first file") && request.contains("second file") && !request.contains("hunter2"));
        QCOMPARE(s.all<FileAttached>().size(), 2);
        VERIFY_CONTAINS(s.all<Notice>().value(0).text, ".env was not attached");
    }

    void agentsFilesAreReadHoweverTheyWereSavedButNeverThroughToASecret()
    {
        Session s;
        s.scratch.write(s.scratch.home() + "/.config/gatehouse/AGENTS.md", "Mine\r\nfirst");
        s.scratch.write("AGENTS.md", QByteArray("\xff\xfeU\0s\0e\0", 8));
        s.scratch.write(".gatehouse/x", "");
        s.scratch.write(".env", "TOKEN=hunter2\n");
        QVERIFY(QFile::link("../.env", s.scratch.path(".gatehouse/AGENTS.md")));
        for (const char *message : {"one", "two"}) {
            s.model.say("Yes.");
            s.send(message);
        }
        const QString system = s.model.lastRequest().system();
        VERIFY_CONTAINS(system, "\nMine\nfirst\n");
        VERIFY_CONTAINS(system, "\nUse\n");
        QVERIFY(!system.contains("hunter2"));
        QCOMPARE(s.all<Notice>().size(), 1);
    }

    void theKeyIsNeitherInheritedNorRepeated()
    {
        Session s({.shellAllowList = QStringList{"all"}});
        s.scratch.write("notes.txt", ScriptedModel::Key);
        s.model.call({runCall("echo \"[$OPENAI_API_KEY]\"; cat notes.txt")});
        s.model.say("Done.");
        s.send("go @notes.txt");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "[]\n[masked key]");
        QVERIFY(!s.model.lastRequest().body.contains(ScriptedModel::Key));
    }
};

GATEHOUSE_TEST(TurnTest)

} // namespace gatehouse::test

#include "TurnTest.moc"
