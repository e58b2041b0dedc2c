#include "services/llm/Connect.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>

namespace gatehouse::test {

class AnthropicMessagesTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheSystemPromptAndTheLastTwoUserTurnsForTheCache()
    {
        ScriptedTalk talk(ScriptedModel::AnthropicSpec);
        talk.answer({.calls = {{"a", "ls", "{}"}}});
        talk.answer({.calls = {{"b", "ls", "{}"}, {"c", "ls", "{}"}}});
        talk.add({.text = "And this"});
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        const ScriptedRequest request = talk.server.lastRequest();
        QCOMPARE(request.path, "/v1/messages");
        QCOMPARE(request.headers.value("anthropic-version"), "2023-06-01");
        QCOMPARE(request.headers.value("x-api-key"), ScriptedModel::Key);
        QCOMPARE(request.body.count("cache_control"), 3);
        for (const char *mark : {"/system/0/cache_control", "/messages/2/content/0/cache_control",
                                 "/messages/4/content/2/cache_control"}) {
            QCOMPARE(talk.sent(mark), jsonText("{'type':'ephemeral'}"));
        }
    }

    void returnsThinkingBlocksInTheirPlaces()
    {
        const QByteArray content =
            jsonText("[{'signature':'S','thinking':'','type':'thinking'},{'text':'One','type':'text'},"
                     "{'id':'a','input':{'p':1},'name':'ls','type':'tool_use'},"
                     "{'data':'R','type':'redacted_thinking'},{'text':'Two','type':'text'}]");
        ScriptedTalk talk(ScriptedModel::AnthropicSpec);
        talk.server.raw({jsonText("{'type':'message','stop_reason':'tool_use','content':" + content +
                                  ",'usage':{'input_tokens':1,'cache_creation_input_tokens':20,"
                                  "'cache_read_input_tokens':300,'output_tokens':4}}")});
        const Reply reply = talk.ask().value();
        QCOMPARE(reply.text, "OneTwo");
        QCOMPARE(reply.usage, (Usage{321, 300, 4, 20}));
        talk.answer(reply);
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.sent("/messages/1/content"), content);
    }

    void retriesAnOverloadInsideTheStream()
    {
        ScriptedTalk talk(ScriptedModel::AnthropicSpec);
        talk.server.raw({eventsOf({"{'type':'message_start'}",
                                   "{'type':'error','error':{'type':'overloaded_error','message':'Overloaded'}}"})});
        talk.server.say("Yes.");
        QCOMPARE(talk.ask().value().text, "Yes.");
        VERIFY_CONTAINS(talk.reported<RetryScheduled>().first().cause, "overloaded");
    }

    void aRefusalIsNoAnswer()
    {
        ScriptedTalk talk(ScriptedModel::AnthropicSpec);
        talk.server.raw({eventsOf({"{'type':'message_delta','delta':{'stop_reason':'refusal'}}"})});
        QCOMPARE(talk.askInVain().kind, Error::Denied);
    }
};

GATEHOUSE_TEST(AnthropicMessagesTest)

} // namespace gatehouse::test

#include "AnthropicMessagesTest.moc"
