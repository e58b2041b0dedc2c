#include "services/llm/PlainSchema.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>

namespace gatehouse::test {

/// What is done for servers and models that take less than others. `interop models` has the protocols' usual paths.
class ConcessionsTest : public QObject {
    Q_OBJECT

    static void speak(ScriptedTalk &talk, const QByteArray &protocol, const QByteArray &settings = {})
    {
        talk.scratch.configure("[models.providers.openai]\nprotocol = '" + protocol + "'\n" + settings);
    }

    static QByteArray geminiSays(const QByteArray &parts, const QByteArray &reason = "STOP")
    {
        return eventsOf({"{'candidates':[{'content':{'parts':[" + parts + "]},'finishReason':'" + reason + "'}]}"});
    }

private slots:
    void anyToolSchemaBecomesAPlainOne_data()
    {
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("plain");
        const auto row = [](const char *name, const QByteArray &given, const QByteArray &plain) {
            QTest::newRow(name)
                << jsonText("{'$defs':{'n':{'type':'integer'},'t':{'properties':{'kid':{'$ref':'#/$defs/t'}}}},"
                            "'additionalProperties':false,'required':['a','gone'],'properties':{'a':" +
                            given + "}}")
                << jsonText("{'properties':{'a':" + plain + "},'required':['a'],'type':'object'}");
        };
        const QByteArray any = "{'anyOf':[{'type':'string'},{'type':'number'},{'type':'boolean'},{'type':'object'}]}";
        row("optional", "{'anyOf':[{'$ref':'#/$defs/n'},{'type':'null'}],'description':'D'}",
            "{'description':'D','type':'integer'}");
        row("types", "{'type':['string','null','integer'],'description':'D'}",
            "{'anyOf':[{'description':'D','type':'string'},{'type':'integer'}]}");
        row("recursive", "{'$ref':'#/$defs/t'}", "{'properties':{'kid':{'type':'object'}},'type':'object'}");
        row("all of", "{'allOf':[{'$ref':'#/$defs/n'},{'minimum':1,'exclusiveMaximum':9}]}",
            "{'minimum':1,'type':'integer'}");
        row("numbers", "{'enum':[1,2]}", "{'description':'One of [1,2].','type':'number'}");
        row("constant", "{'const':'x','required':true}", "{'enum':['x'],'type':'string'}");
        row("no items", "{'type':'array'}", "{'items':" + any + ",'type':'array'}");
        row("anything", "true", any);
        row("nonsense", "{'type':7,'$ref':'#/no/9','properties':[],'anyOf':3,'enum':null}", "{'type':'object'}");
        QTest::newRow("no JSON") << QByteArray("{") << jsonText("{'type':'object'}");
        QTest::newRow("alternatives at the root")
            << jsonText("{'oneOf':[{'properties':{'a':{'type':'string'}}},{'properties':{'b':{'type':'string'}}}]}")
            << jsonText("{'properties':{'a':{'type':'string'},'b':{'type':'string'}},'type':'object'}");
    }

    void anyToolSchemaBecomesAPlainOne()
    {
        QFETCH(const QByteArray, given);
        QTEST(plainSchema(given), "plain");
    }

    void aRefusedEffortGivesWayToTheNearestAndThenToNone()
    {
        ScriptedTalk talk;
        talk.choice.effort = "max";
        talk.server.replyWith([](const ScriptedRequest &request) {
            const bool takes = textOf(request.json(), "reasoning_effort") == "high";
            return ScriptedReply{.text = "Unsupported reasoning_effort", .status = takes ? 200 : 400};
        });
        VERIFY_OK(talk.ask());
        VERIFY_CONTAINS(talk.client->takeWarnings().value(0), R"(effort "max", so "high" is used)");
        talk.server.fail(400, "Unknown parameter: reasoning_effort");
        VERIFY_CONTAINS(talk.askInVain().message, "Unsupported");
        QCOMPARE(talk.sent("/reasoning_effort"), "");
        QCOMPARE(talk.server.requestCount(), 5);
    }

    void aThinkingBudgetThatIsTooLargeShrinks()
    {
        ScriptedTalk talk("anthropic:claude-haiku-4-5");
        talk.choice.effort = "high";
        talk.server.fail(400, "`max_tokens` must be greater than `thinking.budget_tokens`");
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/thinking/budget_tokens"), "8192");
    }

    void aParameterMayReplaceOneOfAnotherType()
    {
        ScriptedTalk talk;
        speak(talk, "openai", "params.reasoning = true");
        talk.choice.parameters = jsonText("{'reasoning':{'effort':'low'}}");
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/reasoning"), jsonText("{'effort':'low'}"));
    }

    void reasoningThatIsCountedOnlyInTheTotalIsOutput()
    {
        ScriptedTalk talk;
        talk.server.raw({eventsOf({"{'choices':[{'delta':{'content':'a'},'finish_reason':'stop'}],"
                                   "'usage':{'prompt_tokens':100,'completion_tokens':10,'total_tokens':150}}"})});
        QCOMPARE(talk.ask().value().usage.output, 50);
    }

    void geminiIsSentNoGifAndItsLongestReplyIsKept()
    {
        ScriptedTalk talk;
        speak(talk, "gemini");
        talk.add({.text = "See", .mediaType = "image/gif", .picture = "AA=="});
        talk.server.raw({geminiSays("{'text':'a'}", "CONTINUATION")});
        QVERIFY(talk.ask().value().cutOff);
        QVERIFY(!talk.server.lastRequest().body.contains("image/gif"));
    }

    void aQuotaForTheMinuteIsWaitedForAndOneForTheDayIsNot()
    {
        ScriptedTalk talk;
        const auto exceed = [&talk](const QByteArray &quota) {
            talk.server.raw(
                {jsonText("{'error':{'code':429,'message':'You exceeded your current quota. " + QByteArray(600, 'x') +
                          " Please retry in 1s.','details':[{'retryDelay':'0.001s'},"
                          "{'violations':[{'quotaId':'" +
                          quota + "'}]}]}}")});
        };
        exceed("RequestsPerMinutePerProject");
        exceed("RequestsPerDayPerProject");
        QCOMPARE(talk.askInVain().kind, Error::Quota);
        QCOMPARE(talk.server.requestCount(), 2);
    }

    void aLowCountDoesNotOverruleTheConfiguredWindow()
    {
        ScriptedTalk talk;
        speak(talk, "openai", "profile.max_input_tokens = 64000");
        talk.add({.text = QString("lorem ipsum ").repeated(6500)});
        talk.server.reply({.text = "Yes.", .usage = {2048, 0, 1}});
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.client->contextWindow(), 64'000);
    }

    void theThreadsEffortOutranksTheParametersAndThoseTheSettings()
    {
        ScriptedTalk talk("anthropic:claude-haiku-4-5");
        talk.scratch.configure("models.effort = 'low'\n[effort.by_model]\n'anthropic:claude-haiku-4-5' = 'medium'");
        talk.server.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Yes."}; });
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/thinking"), jsonText("{'budget_tokens':8192,'type':'enabled'}"));
        talk.choice.effort = "none";
        talk.choice.parameters = jsonText("{'thinking':{'type':'enabled','budget_tokens':2000}}");
        talk.client.reset();
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/thinking"), jsonText("{'type':'disabled'}"));
    }

    void responsesDoesWithoutSummariesUnreadableReasoningAndOddSchemas()
    {
        ScriptedTalk talk;
        speak(talk, "openai-responses");
        const QByteArray whole =
            jsonText("{'object':'response','error':null,'output':[{'type':'reasoning','id':'rs','summary':[],'"
                     "encrypted_content':'sealed'},"
                     "{'type':'function_call','id':'fc','call_id':'c','name':'ls','arguments':'{}'}]}");
        talk.request.tools.first().parameters = jsonText("{'type':'object','not':{}}");
        talk.server.fail(400, "Your organization must be verified to generate reasoning summaries.");
        talk.server.fail(400, "Invalid schema for function 'ls'");
        talk.server.raw({whole});
        talk.answer(talk.ask().value());
        QCOMPARE(talk.sent("/reasoning") + talk.sent("/tools/0/parameters"), jsonText("{'type':'object'}"));

        talk.server.fail(400, "The encrypted content for item rs could not be verified.");
        talk.server.raw({whole});
        talk.answer(talk.ask().value());
        QCOMPARE(talk.sent("/input/1"),
                 jsonText("{'arguments':'{}','call_id':'c','name':'ls','type':'function_call'}"));
        talk.server.raw({whole});
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.server.lastRequest().body.count("sealed"), 1);
        talk.switchTo("openai:another");
        talk.server.raw({whole});
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.server.lastRequest().body.count("sealed"), 0);
    }

    void geminiGetsEachSignatureBackInItsPlace()
    {
        ScriptedTalk talk;
        speak(talk, "gemini");
        talk.request.tools.first().name = "1up";
        talk.server.fail(400, "Thinking is not enabled for this model");
        talk.server.raw({geminiSays("", "MALFORMED_FUNCTION_CALL")});
        talk.server.raw({geminiSays("{'text':'a'},{'text':'b'},{'text':'c','thoughtSignature':'S'},{'functionCall':{'"
                                    "id':'i','name':'_1up'},'thoughtSignature':'T'}")});
        const Reply reply = talk.ask().value();
        QCOMPARE(reply.calls, (QList<ToolCall>{{"i", "1up", "{}"}}));
        talk.answer(reply);
        talk.server.raw({geminiSays("", "SAFETY")});
        QCOMPARE(talk.askInVain().kind, Error::Denied);
        QCOMPARE(talk.sent("/contents/1/parts"),
                 jsonText("[{'text':'ab'},{'text':'c','thoughtSignature':'S'},{'functionCall':{'args':{},'id':'i','"
                          "name':'_1up'},'thoughtSignature':'T'}]"));
        QCOMPARE(talk.sent("/tools/0/functionDeclarations"), jsonText("[{'description':'Lists.','name':'_1up'}]"));
    }

    void ollamaIsToldAContextSize_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("trained");
        QTest::addColumn<int>("loaded");
        QTest::addColumn<qint64>("size");
        QTest::newRow("a small default") << QByteArray() << 200'000 << 4096 << qint64{32'768};
        QTest::newRow("a large default") << QByteArray() << 200'000 << 65'536 << qint64{65'536};
        QTest::newRow("a small model") << QByteArray() << 8192 << 4096 << qint64{8192};
        QTest::newRow("the user's") << QByteArray("params.num_ctx = 9000") << 200'000 << 65'536 << qint64{9000};
    }

    void ollamaIsToldAContextSize()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const int, trained);
        QFETCH(const int, loaded);
        ScriptedTalk talk;
        speak(talk, "ollama", settings);
        talk.server.serve("/api/show",
                          {{"capabilities", {"tools"}},
                           {"model_info", {{"general.architecture", "x"}, {"x.context_length", trained}}}});
        talk.server.serve("/api/ps", {{"models", {{{"name", "scripted:latest"}, {"context_length", loaded}}}}});
        talk.add({.text = "See", .mediaType = "image/png", .picture = "AA=="});
        talk.server.raw(
            {jsonText("{'message':{'content':'a'}}\n{'mess"), jsonText("age':{'content':'b'},'done':true}")});
        QCOMPARE(talk.ask().value().text, "ab");
        QTEST(talk.client->contextWindow(), "size");
        QTEST(talk.sent("/options/num_ctx").toLongLong(), "size");
        QCOMPARE(talk.sent("/messages/2/images"), "");
        VERIFY_CONTAINS(talk.client->takeWarnings().value(0), "does not take the pictures");
    }

    void theUserIsWarnedWhenAServerCutsThePrompt()
    {
        for (const qint64 counted : {17'000, 2048}) {
            Session session;
            session.model.reply({.text = "Yes.", .usage = {counted, 0, 1}});
            session.send(QString("lorem ipsum ").repeated(6500));
            const bool isCut = counted == 2048;
            QCOMPARE(session.all<Notice>().value(0).text.contains("cut the prompt"), isCut);
            QCOMPARE(session.all<AssistantMessage>().value(0).contextWindow, isCut ? 2048 : 0);
        }
    }

    void strictServersGetWhatTheyDemandOfAnotherModelsHistory()
    {
        for (const QString &provider : QStringList{"deepseek", "mistralai"}) {
            ScriptedTalk talk(provider + ":x");
            talk.server.useAsLocalServer(provider);
            talk.answer({.calls = {{"a", "ls", "{}"}}});
            talk.add({.text = "And then"});
            talk.server.say("Yes.");
            VERIFY_OK(talk.ask());
            QCOMPARE(talk.sent("/messages/2/reasoning_content").isEmpty(), provider != "deepseek");
            QCOMPARE(talk.sent("/messages/4/role") == "\"assistant\"", provider == "mistralai");
        }
    }
};

GATEHOUSE_TEST(ConcessionsTest)

} // namespace gatehouse::test

#include "ConcessionsTest.moc"
