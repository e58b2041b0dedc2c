#include "services/llm/ReplyStream.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ReplyStreamTest : public QObject {
    Q_OBJECT

    static Reply replyTo(const Protocol &protocol, const QByteArrayList &pieces)
    {
        const Endpoint endpoint{.protocol = &protocol};
        ReplyStream stream(endpoint, "model", [](const Progress &) {});
        for (const QByteArray &piece : pieces)
            stream.feed(piece);
        return stream.finish().value_or(Reply{.text = "failed"});
    }

private slots:
    void blanksBeforeTheFirstEventAreSkippedHoweverTheyArrive()
    {
        const QByteArray event = R"(data: {"choices":[{"delta":{"content":"a"},"finish_reason":"stop"}]})";
        QCOMPARE(replyTo(openAiChat(), {" ", event}).text, "a");
        QCOMPARE(replyTo(openAiChat(), {' ' + event}).text, "a");
    }

    void aReplyThatIsNotStreamedHasTheLimitOfAnyResponse()
    {
        const QByteArray whole = R"({"choices":[{"message":{"content":"a"},"finish_reason":"stop"}]})";
        QCOMPARE(replyTo(openAiChat(), {whole, " "}).text, "a");
        QCOMPARE(replyTo(openAiChat(), {whole, QByteArray(HttpResponse::LargestBody, ' ')}).text, "failed");
    }

    void aReplyThatTheServerGaveUpOnIsNoAnswer()
    {
        for (const char *reason : {"error", "abort", "insufficient_system_resource", "network_error"}) {
            const QByteArray event = R"(data: {"choices":[{"delta":{"content":"a"},"finish_reason":"WHY"}]})";
            QCOMPARE(replyTo(openAiChat(), {QByteArray(event).replace("WHY", reason), "\n\ndata: [DONE]\n\n"}).text,
                     "failed");
        }
    }

    void anImpossibleCountOfTokensIsNotBelieved()
    {
        QCOMPARE(replyTo(ollamaChat(), {R"({"done":true,"prompt_eval_count":7,"eval_count":-5})"}).usage,
                 Usage{.input = 7});
        const QByteArray events = R"(data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":)"
                                  R"({"input_tokens":9223372036854775807,"cache_read_input_tokens":3}})"
                                  "\n\n"
                                  R"(data: {"type":"message_stop"})";
        QCOMPARE(replyTo(anthropicMessages(), {events}).usage, Usage({.input = 3, .cachedInput = 3}));
    }
};

GATEHOUSE_TEST(ReplyStreamTest)

} // namespace gatehouse::test

#include "ReplyStreamTest.moc"
