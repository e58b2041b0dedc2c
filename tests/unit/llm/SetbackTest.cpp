#include "services/llm/Connect.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>
#include <QTimer>

namespace gatehouse::test {

class SetbackTest : public QObject {
    Q_OBJECT

private slots:
    void waitsAsLongAsTheServerAsks()
    {
        ScriptedTalk talk;
        talk.server.fail(429, "Slow down", {{"Retry-After", "3"}});
        talk.server.fail(529, "Overloaded");
        talk.server.say("At last");
        QDateTime due;
        talk.onProgress = [&due](const Progress &step) {
            if (const auto *retry = std::get_if<RetryScheduled>(&step))
                due = retry->at;
            else if (due.isValid())
                QVERIFY(QDateTime::currentDateTimeUtc() >= due.addMSecs(-5));
        };
        const QDateTime start = QDateTime::currentDateTimeUtc();
        QCOMPARE(talk.ask().value().text, "At last");
        const QList<RetryScheduled> retries = talk.reported<RetryScheduled>();
        QCOMPARE(retries.size(), 2);
        QVERIFY(retries.first().at >= start.addSecs(3));
        VERIFY_CONTAINS(retries.first().cause, "429");
        QCOMPARE(retries.last().attempt, 2);
        QCOMPARE(retries.last().limit, 5);
        QCOMPARE(talk.server.requests().first().body, talk.server.lastRequest().body);
    }

    void aStopEndsTheCountdown()
    {
        ScriptedTalk talk;
        const QDateTime at = QDateTime::currentDateTimeUtc().addSecs(280);
        const QByteArray date = QLocale::c().toString(at, "ddd, dd MMM yyyy HH:mm:ss 'GMT'").toUtf8();
        talk.server.fail(503, "Busy", {{"Retry-After", date}});
        talk.stopAt<RetryScheduled>();
        QCOMPARE(talk.askInVain().kind, Error::Cancelled);
        QVERIFY(talk.reported<RetryScheduled>().first().at >= at.addSecs(-2));
        QCOMPARE(talk.server.requestCount(), 1);
    }

    void givesUpAtTheLimitOrWhenAskedToWaitForHours()
    {
        ScriptedTalk talk;
        talk.choice.maxRetries = 2;
        talk.server.replyWith([](const ScriptedRequest &) {
            return ScriptedReply{.text = "Broken", .status = 500, .headers = {{"retry-after-ms", "1"}}};
        });
        VERIFY_CONTAINS(talk.askInVain().message, "Broken");
        QCOMPARE(talk.server.requestCount(), 3);
        talk.server.fail(429, "Later", {{"Retry-After", "7200"}});
        VERIFY_CONTAINS(talk.askInVain().message, "120 minutes");
        QCOMPARE(talk.server.requestCount(), 4);
    }

    void explainsWhatNoRetryCures_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, int status, const QByteArray &body, Error::Kind kind, const char *words) {
            QTest::newRow(name) << status << jsonText(body) << static_cast<int>(kind) << words;
        };
        row("quota", 429, "{'error':{'message':'No','code':'insufficient_quota'}}", Error::Quota, "used up");
        row("credit", 400, "{'error':{'message':'Your credit balance is too low'}}", Error::Quota, "used up");
        row("payment", 402, "{}", Error::Quota, "used up");
        row("forbidden", 403, "<html>No</html>", Error::Auth, "denied access");
        row("unknown model", 404, "{'error':'model x not found, try pulling it'}", Error::NotFound,
            "no model \"scripted\"");
        row("unknown model, 400", 400, "{'error':{'message':'Model Not Exist'}}", Error::NotFound, "no model");
        row("wrong path", 404, "404 page not found", Error::NotFound, "Check the address");
        row("overflow, OpenAI", 400, "{'error':{'code':'context_length_exceeded'}}", Error::Overflow, "new thread");
        row("overflow, Anthropic", 400, "{'error':{'message':'prompt is too long: 9 > 8'}}", Error::Overflow, "9 > 8");
        row("overflow, llama.cpp", 500, "{'error':{'message':'exceeds the available context size'}}", Error::Overflow,
            "new thread");
        row("overflow, vLLM", 400, "{'object':'error','message':'maximum context length is 8'}", Error::Overflow,
            "is 8");
        row("overflow, Kimi", 400, "{'error':{'message':'Your request exceeded model token limit: 8'}}",
            Error::Overflow, "8");
        row("overflow, LM Studio", 400, "{'error':'(n_keep: 9 >= n_ctx: 8)'}", Error::Overflow, "n_keep");
        row("overflow, Responses", 200,
            eventsOf({"{'type':'response.failed','response':{'error':{'code':'context_length_exceeded'}}}"}),
            Error::Overflow, "new thread");
        row("an error event", 200, eventsOf({"{'type':'error','code':'invalid_prompt','message':'Odd'}"}),
            Error::Invalid, "Odd");
        row("no deployment", 404, "{'error':{'code':'DeploymentNotFound'}}", Error::NotFound, "no model");
        row("overflow in a stream", 200, eventsOf({"{'error':{'message':'context length'}}"}), Error::Overflow,
            "new thread");
        row("in a list", 400, "[{'error':{'message':'Odd'}}]", Error::Invalid, "It said: Odd");
        row("terminal escape", 400, "{'error':'\\u001b[2J %1'}", Error::Invalid, "<U+001B>[2J %1");
        row("a web page", 200, "<!doctype html>", Error::Invalid, "not in the openai protocol");
        row("other JSON", 200, "{'status':'ok'}", Error::Invalid, "not in the openai protocol");
        row("filtered", 200, eventsOf({"{'choices':[{'delta':{},'finish_reason':'content_filter'}]}"}), Error::Denied,
            "withheld");
    }

    void explainsWhatNoRetryCures()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, words);
        ScriptedTalk talk;
        talk.server.reply({.status = status, .raw = {body}});
        const Error error = talk.askInVain();
        VERIFY_CONTAINS(error.message, words);
        VERIFY_CONTAINS(error.message, "OpenAI");
        QTEST(static_cast<int>(error.kind), "kind");
        QCOMPARE(talk.server.requestCount(), 1);
    }

    void neverTakesADamagedStreamForAReply_data()
    {
        const QByteArray half = "{'choices':[{'delta':{'content':'Half'}}]}";
        QTest::addColumn<QByteArray>("stream");
        QTest::newRow("ends early") << eventsOf({half});
        QTest::newRow("a garbled event") << eventsOf({half, half.chopped(5), "[DONE]"});
        QTest::newRow("an error inside") << eventsOf({half, "{'error':{'message':'Upstream','code':502}}", "[DONE]"});
    }

    void neverTakesADamagedStreamForAReply()
    {
        QFETCH(const QByteArray, stream);
        ScriptedTalk talk;
        talk.server.raw({stream});
        talk.server.say("Whole");
        QCOMPARE(talk.ask().value().text, "Whole");
    }

    void namesADeadServerAtOnce()
    {
        ScriptedTalk talk("ollama:x");
        const QString address = ScriptedModel().baseUrl();
        const ScopedVariable variable("OLLAMA_BASE_URL", address);
        const Error error = talk.askInVain();
        QCOMPARE(error.kind, Error::Network);
        VERIFY_CONTAINS(error.message, "Cannot reach Ollama at " + address);
        QVERIFY(talk.reported<RetryScheduled>().isEmpty());
    }

    void eachProviderHasItsOwnPatience()
    {
        ScriptedTalk talk;
        talk.scratch.configure("[models.providers.openai]\ntimeout = 1\n");
        talk.server.replyWith(
            [](const auto &) { return ScriptedReply{.text = "Late", .hold = ScriptedReply::Hold::BeforeFirstByte}; });
        const Error error = talk.askInVain();
        QCOMPARE(error.kind, Error::Timeout);
        VERIFY_CONTAINS(error.message, "\"timeout\" under [models.providers.openai]");
        EVENTUALLY_EQUAL(talk.server.openConnections(), 0);

        talk.switchTo(ScriptedModel::AnthropicSpec);
        QTimer releasing;
        releasing.callOnTimeout([&talk] { talk.server.release(); });
        releasing.start(1500);
        QCOMPARE(talk.ask().value().text, "Late");
    }

    void aStopEndsTheWaitForTheFirstByte()
    {
        ScriptedTalk talk;
        talk.server.replyWith([&talk](const ScriptedRequest &) {
            talk.stop.request_stop();
            return ScriptedReply{.hold = ScriptedReply::Hold::BeforeFirstByte};
        });
        QCOMPARE(talk.askInVain().kind, Error::Cancelled);
        QCOMPARE(talk.reported<AwaitingModel>().size(), 1);
    }
};

GATEHOUSE_TEST(SetbackTest)

} // namespace gatehouse::test

#include "SetbackTest.moc"
