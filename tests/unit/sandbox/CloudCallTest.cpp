#include "services/sandbox/cloud/CloudCall.h"

#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace gatehouse::test {

/// What is sent again, and what never is.
class CloudCallTest : public QObject {
    Q_OBJECT

    QTcpServer m_server;
    QByteArrayList m_answers; ///< A status line and headers. An empty one hangs up.
    int m_requests = 0;

    void answer(QTcpSocket &socket)
    {
        if (!socket.peek(socket.bytesAvailable()).endsWith("[1]"))
            return;
        socket.readAll();
        const QByteArray head = m_answers.value(m_requests++);
        if (head.isEmpty())
            socket.disconnectFromHost();
        else
            socket.write("HTTP/1.1 " + head + "\r\nContent-Length: 2\r\n\r\n{}");
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(*socket); });
        });
    }

    void onlyWhatIsSafeIsRepeated_data()
    {
        QTest::addColumn<bool>("isOnce");
        QTest::addColumn<QByteArrayList>("answers");
        QTest::addColumn<QString>("complaint");
        const QByteArray fine = "200 OK";
        const QByteArray busy = "429 Busy\r\nRetry-After: ";
        QTest::newRow("a dropped create") << true << QByteArrayList{""} << "broke off";
        QTest::newRow("the same, on a used connection") << true << QByteArrayList{busy + "0.01", ""} << "broke off";
        QTest::newRow("a create that crashed") << true << QByteArrayList{"502 Bad"} << "Runloop has failed (502";
        QTest::newRow("a throttled create") << true << QByteArrayList{busy + "0.01", fine} << "";
        QTest::newRow("too long a wait") << false << QByteArrayList{busy + "3600"} << "raise the limit";
        QTest::newRow("the same, as a date")
            << false << QByteArrayList{busy + "Fri, 01 Jan 2100 00:00:00 GMT"} << "raise the limit";
        QTest::newRow("a dropped question") << false << QByteArrayList{"", "503 Later", fine} << "";
        QTest::newRow("a wrong key") << false << QByteArrayList{"401 No"} << "auth set sandbox-runloop";
        QTest::newRow("a redirect") << false << QByteArrayList{"307 Moved\r\nLocation: /other"} << "Runloop says: 307";
    }

    void onlyWhatIsSafeIsRepeated()
    {
        QFETCH(const bool, isOnce);
        QFETCH(const QByteArrayList, answers);
        QFETCH(const QString, complaint);
        m_answers = answers;
        m_requests = 0;
        const QUrl address(QString("http://127.0.0.1:%1").arg(m_server.serverPort()));
        CloudCall call(*cloudAccountOf("runloop"), {address}, {}, [](HttpRequest &, const CloudCredentials &) {}, {});
        const Result<Json> reply = call.ask({.path = "/things", .json = Json::array({1}), .isOnce = isOnce});
        QCOMPARE(m_requests, answers.size());
        QCOMPARE(reply.has_value(), complaint.isEmpty());
        if (!reply)
            VERIFY_CONTAINS(reply.error().message, complaint);
    }
};

GATEHOUSE_TEST(CloudCallTest)

} // namespace gatehouse::test

#include "CloudCallTest.moc"
