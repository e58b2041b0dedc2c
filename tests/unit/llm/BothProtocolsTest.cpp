#include "services/llm/Connect.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>

namespace gatehouse::test {

class BothProtocolsTest : public QObject {
    Q_OBJECT

    static QString spec()
    {
        QFETCH_GLOBAL(const QString, model);
        return model;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("openai") << ScriptedModel::Spec;
        QTest::newRow("anthropic") << ScriptedModel::AnthropicSpec;
    }

    void streamsTextCallsAndUsage()
    {
        ScriptedTalk talk(spec());
        talk.server.requireKey(ScriptedModel::Key);
        talk.server.reply({.text = "看看",
                           .calls = {{"ls", {{"path", "文档"}}, "a"}, {"glob", Json::object(), "b"}},
                           .usage = {900, 700, 12},
                           .pieceSize = 1});
        const Result<Reply> reply = talk.ask();
        VERIFY_OK(reply);
        QCOMPARE(reply->text, "看看");
        QCOMPARE(reply->calls, (QList<ToolCall>{{"a", "ls", jsonText("{'path':'文档'}")}, {"b", "glob", "{}"}}));
        QCOMPARE(reply->usage, (Usage{900, 700, 12}));
        QVERIFY(!reply->cutOff);
        QCOMPARE(talk.reported<TextDelta>().size(), 2);
        QCOMPARE(talk.reported<CallStreaming>().last().toolName, "glob");
        QCOMPARE(talk.server.lastRequest().system(), "Be brief.");
        QCOMPARE(talk.server.lastRequest().toolNames(), QStringList{"ls"});

        talk.answer(*reply);
        talk.server.say("Done.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.server.lastToolResults(), (QStringList{"Result of ls", "Result of glob"}));
        QCOMPARE(talk.server.lastRequest().connection, 1);
    }

    void marksAReplyThatWasCutOff()
    {
        ScriptedTalk talk(spec());
        talk.server.reply({.calls = {{"ls", "{\"pa"}}, .cutOff = true});
        const Reply reply = talk.ask().value();
        QVERIFY(reply.cutOff);
        QCOMPARE(reply.calls.first().arguments, "{\"pa");
    }

    void repairsAHistoryThatTheServerWouldRefuse()
    {
        ScriptedTalk talk(spec());
        talk.answer({.calls = {{"functions.ls:0", "ls", "{\"pa"}, {QString(80, 'x'), "ls", "[1]"}}});
        talk.answer({.text = " \n"});
        talk.add({.text = "Go on"});
        talk.add({.text = "please"});
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        QCOMPARE(talk.server.lastRequest().userTexts(), (QStringList{"Hello", "Go on", "please"}));
    }

    void theScriptedServerRefusesOrphans()
    {
        ScriptedTalk talk(spec());
        talk.server.say("Never sent.");
        talk.add({.role = Message::Role::Assistant, .calls = {{"a", "ls", "{}"}}});
        VERIFY_CONTAINS(talk.askInVain().message, "no result follows the call a");
        talk.request.history.removeLast();
        talk.add({.role = Message::Role::Tool, .text = "x", .callId = "b"});
        VERIFY_CONTAINS(talk.askInVain().message, "the result b");
        QCOMPARE(talk.server.repliesLeft(), 1);
    }

    void aReplacedMessageIsNotServedFromTheCache()
    {
        ScriptedTalk talk(spec());
        for (const QString &text : QStringList{"one", "two", "three"}) {
            talk.request.history.clear();
            talk.add({.text = text});
            talk.server.say("Yes.");
            VERIFY_OK(talk.ask());
            QCOMPARE(talk.server.lastRequest().userTexts(), QStringList{text});
        }
    }

    void reasoningGoesBackOnlyToItsProvider()
    {
        ScriptedTalk talk(spec());
        talk.server.reply({.calls = {{"ls"}}, .reasoning = "Private thought", .pieceSize = 4});
        const Reply reply = talk.ask().value();
        QCOMPARE(reply.reasoning.text, "Private thought");
        QCOMPARE(talk.reported<ReasoningDelta>().size(), 4);
        talk.answer(reply);
        talk.server.say("Yes.");
        VERIFY_OK(talk.ask());
        if (talk.server.lastRequest().isAnthropic()) {
            QCOMPARE(talk.sent("/messages/1/content/0"),
                     jsonText("{'signature':'scripted-signature','thinking':'Private thought','type':'thinking'}"));
        } else {
            QCOMPARE(talk.sent("/messages/2/reasoning_content"), "\"Private thought\"");
        }

        for (const QByteArray &protocol : QByteArrayList{"openai", "anthropic"}) {
            talk.scratch.configure(jsonText("[models.providers.other]\nprotocol = '" + protocol + "'\nbase_url = '" +
                                            talk.server.baseUrl().toUtf8() + "'"));
            talk.switchTo("other:model");
            talk.server.say("Yes.");
            VERIFY_OK(talk.ask());
            QVERIFY(!talk.server.lastRequest().body.contains("Private"));
            QVERIFY(!talk.server.lastRequest().body.contains("signature"));
        }
    }

    void retriesAStreamThatBreaksOff()
    {
        ScriptedTalk talk(spec());
        talk.server.reply({.text = "Half", .calls = {{"ls"}}, .hangUp = true});
        talk.server.say("Whole");
        const Reply reply = talk.ask().value();
        QCOMPARE(reply.text, "Whole");
        QVERIFY(reply.calls.isEmpty());
        QCOMPARE(talk.reported<AwaitingModel>().size(), 2);
    }

    void aStopEndsAReplyAndItsConnection()
    {
        ScriptedTalk talk(spec());
        talk.server.hold("So far");
        talk.stopAt<TextDelta>();
        QCOMPARE(talk.askInVain().kind, Error::Cancelled);
        EVENTUALLY_EQUAL(talk.server.openConnections(), 0);
    }

    void asksAgainUnforcedWhereAForcedCallIsRefused()
    {
        ScriptedTalk talk(spec());
        talk.request.forcedTool = "ls";
        talk.server.fail(400, "tool_choice is not supported");
        talk.server.call({{"ls"}});
        VERIFY_OK(talk.ask());
        QVERIFY(talk.server.requests().first().json().contains("tool_choice"));
        QCOMPARE(talk.sent("/tool_choice"), "");
    }

    void namesAWrongKeyWithoutShowingIt()
    {
        ScriptedTalk talk(spec());
        talk.server.requireKey("another");
        const Error error = talk.askInVain();
        QCOMPARE(error.kind, Error::Auth);
        VERIFY_CONTAINS(error.message, spec().section(':', 0, 0).toUpper() + "_API_KEY");
        VERIFY_CONTAINS(error.message, "Incorrect API key");
        QVERIFY(!error.message.contains(ScriptedModel::Key));
    }

    void followsNoRedirect()
    {
        ScriptedTalk talk(spec());
        const ScriptedModel elsewhere;
        talk.server.fail(307, "", {{"Location", elsewhere.baseUrl().toUtf8() + "/messages"}});
        VERIFY_CONTAINS(talk.askInVain().message, elsewhere.baseUrl());
        QCOMPARE(elsewhere.requestCount(), 0);
    }
};

GATEHOUSE_TEST(BothProtocolsTest)

} // namespace gatehouse::test

#include "BothProtocolsTest.moc"
