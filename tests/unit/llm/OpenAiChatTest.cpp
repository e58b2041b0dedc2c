#include "services/llm/Connect.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>

namespace gatehouse::test {

class OpenAiChatTest : public QObject {
    Q_OBJECT

    static QByteArray part(const QByteArray &members, const QByteArray &name, const QByteArray &arguments)
    {
        const QByteArray named = name.isEmpty() ? name : "'name':'" + name + "',";
        return "{'tool_calls':[{" + members + "'function':{" + named + "'arguments':'" + arguments + "'}}]}";
    }

    static QByteArrayList byteByByte(const QByteArray &bytes)
    {
        QByteArrayList pieces;
        for (const char byte : bytes)
            pieces.append(QByteArray(1, byte));
        return pieces;
    }

private slots:
    void keepsTwoCallsApart_data()
    {
        const QByteArray open = R"({\'p\':\')";
        const QByteArray one = "文档\\'}";
        const QByteArray two = "目录\\'}";
        const auto row = [](const char *name, const QByteArrayList &parts) { QTest::newRow(name) << deltasOf(parts); };
        QTest::addColumn<QByteArray>("stream");
        row("no index",
            {part("'id':'a',", "ls", open), part("", "", one), part("'id':'b',", "ls", open), part("", "", two)});
        row("both at index 0", {part("'index':0,'id':'a',", "ls", open), part("'index':0,", "", one),
                                part("'index':0,'id':'b',", "ls", open), part("'index':0,", "", two)});
        row("interleaved by index", {part("'index':0,'id':'a',", "ls", open), part("'index':1,'id':'b',", "ls", open),
                                     part("'index':0,", "", one), part("'index':1,", "", two)});
        row("interleaved by id, names repeated", {part("'id':'a',", "ls", open), part("'id':'b',", "ls", open),
                                                  part("'id':'a',", "ls", one), part("'id':'b',", "ls", two)});
        row("neither id nor index", {part("", "ls", open + one), part("", "ls", open + two)});
        row("one id for both",
            {part("'index':0,'id':'a',", "ls", open + one), part("'index':0,'id':'a',", "ls", open + two)});
        row("a new id for each fragment",
            {part("'index':0,'id':'a',", "ls", open), part("'index':0,'id':'x',", "", one),
             part("'index':1,'id':'b',", "ls", open + two)});
    }

    void keepsTwoCallsApart()
    {
        QFETCH(const QByteArray, stream);
        ScriptedTalk talk;
        talk.server.raw(byteByByte(stream));
        const QList<ToolCall> calls = talk.ask().value().calls;
        QCOMPARE(calls.size(), 2);
        QCOMPARE(calls.at(0).name + calls.at(0).arguments, jsonText("ls{'p':'文档'}"));
        QCOMPARE(calls.at(1).name + calls.at(1).arguments, jsonText("ls{'p':'目录'}"));
    }

    void takesAnAnswerThatIsNotStreamed()
    {
        ScriptedTalk talk;
        talk.server.raw({jsonText("{'choices':[{'message':{'content':'Hi','tool_calls':[{'id':'a','function':"
                                  "{'name':'ls','arguments':{'p':1}}},{'id':'b','function':{'name':'ls'}}]}}],"),
                         jsonText("'usage':{'prompt_tokens':5,'prompt_cache_hit_tokens':3,'completion_tokens':2}}")});
        const Reply reply = talk.ask().value();
        QCOMPARE(reply.text, "Hi");
        QCOMPARE(reply.calls, (QList<ToolCall>{{"a", "ls", "{\"p\":1}"}, {"b", "ls", "{}"}}));
        QCOMPARE(reply.usage, (Usage{5, 3, 2}));
    }

    void survivesMembersOfTheWrongType()
    {
        ScriptedTalk talk;
        talk.server.raw({eventsOf({"7", "[]", "{'choices':7,'usage':[]}", "{'choices':[7]}"}) +
                         deltasOf({"7", "{'content':7,'tool_calls':7,'reasoning_details':[7],'reasoning':{}}",
                                   "{'content':[{'type':'text','text':'Hi'}],'tool_calls':[7,null]}"})});
        QCOMPARE(talk.ask().value(), Reply{.text = "Hi"});
    }

    void leadingThinkTagsAreReasoning_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("reasoning");
        QTest::addColumn<QString>("text");
        QTest::newRow("usual") << "\n<think>\na < b</think>\n\nYes <b>" << "a < b" << "Yes <b>";
        QTest::newRow("empty") << "<think>\n\n</think>\n\nYes" << "" << "Yes";
        QTest::newRow("never closed") << "<think>Hm </thi" << "Hm </thi" << "";
        QTest::newRow("not leading") << "Use <think>x</think>" << "" << "Use <think>x</think>";
        QTest::newRow("another tag") << " <thing>" << "" << " <thing>";
        QTest::newRow("half a tag") << "<thi" << "" << "<thi";
    }

    void leadingThinkTagsAreReasoning()
    {
        QFETCH(const QString, content);
        ScriptedTalk talk;
        for (const int pieceSize : {0, 1, 3}) {
            talk.server.reply({.text = content, .pieceSize = pieceSize});
            const Reply reply = talk.ask().value();
            QTEST(reply.reasoning.text, "reasoning");
            QTEST(reply.text, "text");
        }
    }

    void returnsSignaturesAsTheyCame()
    {
        ScriptedTalk talk;
        talk.server.raw({deltasOf(
            {"{'reasoning':'A','reasoning_details':[{'type':'reasoning.text','index':0,'text':'A'}]}",
             "{'reasoning':'B','reasoning_details':[{'type':'reasoning.text','index':0,'text':'B','signature':'S'}]}",
             part("'id':'a','extra_content':{'google':{'thought_signature':'G'}},", "ls", "{}")})});
        talk.answer(talk.ask().value());
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/messages/2/reasoning"), "\"AB\"");
        QCOMPARE(talk.sent("/messages/2/reasoning_details"),
                 jsonText("[{'index':0,'signature':'S','text':'AB','type':'reasoning.text'}]"));
        QCOMPARE(talk.sent("/messages/2/tool_calls/0/extra_content/google/thought_signature"), "\"G\"");
    }

    void doesWithoutUsageWhereTheOptionIsRefused()
    {
        ScriptedTalk talk;
        talk.server.fail(422, "Extra inputs are not permitted: stream_options");
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QVERIFY(talk.server.requests().first().body.contains("include_usage"));
        QCOMPARE(talk.sent("/stream_options"), "");
    }

    void mergesParametersFromProviderModelAndFlag()
    {
        ScriptedTalk talk;
        talk.scratch.configure("[models.providers.openai.params]\nseed = 1\ntop_p = 0.5\ntemperature = 1\n"
                               "chat_template_kwargs = { enable_thinking = false }\nextra_body = { top_k = 4 }\n"
                               "scripted = { seed = 2, temperature = 2 }\n'gpt-5.5' = { seed = 9 }\n");
        talk.choice.parameters = jsonText("{'temperature':0,'stream_options':null}");
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        Json options = talk.server.lastRequest().json();
        options.erase("messages");
        options.erase("tools");
        QCOMPARE(dumpJson(options), jsonText("{'chat_template_kwargs':{'enable_thinking':false},'model':'scripted',"
                                             "'seed':2,'stream':true,'temperature':0,'top_k':4,'top_p':0.5}"));

        talk.switchTo(ScriptedModel::Spec);
        talk.choice.parameters = jsonText("{'messages':[]}");
        VERIFY_CONTAINS(talk.askInVain().message, "\"messages\"");
    }

    void learnsALocalServersWindowAfterTheFirstReply_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QByteArray>("page");
        const auto row = [](const char *provider, const QByteArray &path, const QByteArray &page) {
            QTest::newRow(provider) << provider << path << jsonText(page);
        };
        row("lmstudio", "/api/v0/models", "{'data':[{'id':'deepseek','loaded_context_length':4096}]}");
        row("llamacpp", "/props", "{'default_generation_settings':{'n_ctx':4096}}");
        row("vllm", "/v1/models", "{'data':[{'id':'deepseek','max_model_len':4096}]}");
    }

    void learnsALocalServersWindowAfterTheFirstReply()
    {
        QFETCH(const QString, provider);
        QFETCH(const QByteArray, path);
        QFETCH(const QByteArray, page);
        ScriptedTalk talk(provider + ":deepseek");
        talk.server.useAsLocalServer(provider);
        talk.server.serve(path, parseJson(page));
        talk.server.replyWith([&talk](const ScriptedRequest &) {
            return ScriptedReply{.text = QString::number(talk.server.otherRequests().size())};
        });
        QCOMPARE(talk.ask().value().text, "0");
        QCOMPARE(talk.client->contextWindow(), 4096);
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.server.otherRequests().size(), 1);
        QVERIFY(!talk.server.lastRequest().headers.contains("authorization"));
    }
};

GATEHOUSE_TEST(OpenAiChatTest)

} // namespace gatehouse::test

#include "OpenAiChatTest.moc"
