#include "services/net/Http.h"

#include "tests/support/Patience.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/TestRegistry.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTest>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <utility>

namespace gatehouse::test {

class HttpTest : public QObject {
    Q_OBJECT

    static HttpRequest chatWith(const ScriptedModel &server)
    {
        return {.url = QUrl(server.baseUrl() + "/chat/completions"),
                .headers = {{"Content-Type", "application/json"}},
                .body = dumpJson({{"messages", Json::array({{{"role", "user"}, {"content", "hi"}}})}})};
    }

    /// TCP_NODELAY of each of this process's connections to the port.
    static QList<int> noDelayTowards(int port)
    {
        QList<int> flags;
        for (const QString &name : QDir("/dev/fd").entryList(QDir::System | QDir::NoDotAndDotDot)) {
            sockaddr_in6 peer{};
            socklen_t size = sizeof peer;
            if (getpeername(name.toInt(), reinterpret_cast<sockaddr *>(&peer), &size) != 0 ||
                std::cmp_not_equal(ntohs(peer.sin6_port), port))
                continue;
            size = sizeof(int);
            getsockopt(name.toInt(), IPPROTO_TCP, TCP_NODELAY, &flags.emplace_back(), &size);
        }
        return flags;
    }

private slots:
    void keepsOneConnectionThatSendsWithoutDelay()
    {
        ScriptedModel server;
        server.say("one");
        server.say("two");
        HttpClient http;
        QVERIFY(http.send(chatWith(server), {}).value().body.contains("one"));
        QVERIFY(http.send(chatWith(server), {}).value().body.contains("two"));
        QCOMPARE(server.lastRequest().connection, 1);
        QCOMPARE(noDelayTowards(QUrl(server.baseUrl()).port()), QList<int>{1});
    }

    void goesThroughAProxy()
    {
        ScriptedModel proxy;
        proxy.say("relayed");
        HttpRequest request = chatWith(proxy);
        request.proxy.address = "http://" + request.url.authority();
        request.url = QUrl("http://model.invalid/v1/chat/completions");
        QVERIFY(HttpClient().send(request, {}).value().body.contains("relayed"));
        QCOMPARE(proxy.lastRequest().path, "http://model.invalid/v1/chat/completions");
    }

    void silenceIsCountedFromTheLastByte()
    {
        for (const int limit : GrowingLimits) {
            ScriptedModel server;
            server.saySlowly(QString(15, 'x'), 1, limit * 100); // half as long again as the limit
            HttpRequest request = chatWith(server);
            request.longestSilence = std::chrono::seconds(limit);
            QByteArray body;
            QDeadlineTimer silence(request.longestSilence, Qt::PreciseTimer);
            const auto response = HttpClient().send(request, {}, [&](QByteArrayView bytes) {
                body += bytes;
                silence.setRemainingTime(request.longestSilence, Qt::PreciseTimer);
                return true;
            });
            // Only a machine that really stood still for that long gets another try.
            if (!response && response.error().kind == HttpFailure::Silent && silence.hasExpired() && !isLongest(limit))
                continue;
            QVERIFY(response.has_value() && body.contains("[DONE]"));
            return;
        }
    }

    void doesNotWaitForAnEndThatTheSinkNoLongerNeeds()
    {
        ScriptedModel server;
        server.hold("all there is");
        HttpClient http;
        QCOMPARE(http.send(chatWith(server), {}, [](QByteArrayView) { return false; }).value().status, 200);
        EVENTUALLY_EQUAL(server.openConnections(), 0);
    }

    void refusesAnEndlessBody()
    {
        ScriptedModel server;
        server.reply({.raw = QByteArrayList(33, QByteArray(qsizetype{1} << 20, 'x'))});
        QCOMPARE(HttpClient().send(chatWith(server), {}).error().kind, HttpFailure::TooLarge);
    }
};

GATEHOUSE_TEST(HttpTest)

} // namespace gatehouse::test

#include "HttpTest.moc"
