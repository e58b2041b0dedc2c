#include "services/net/Http.h"
#include "tests/support/Patience.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QSslKey>
#include <QSslServer>
#include <QSslSocket>
#include <QStandardPaths>
#include <QTest>

namespace gatehouse::test {

class TlsTest : public QObject {
    Q_OBJECT

private slots:
    void trustsOnlyTheAuthoritiesThatItWasGiven()
    {
        if (QStandardPaths::findExecutable("openssl").isEmpty())
            QSKIP("This needs the package openssl.");
        const Scratch scratch;
        QProcess openssl;
        openssl.start("openssl",
                      {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                       "subjectAltName=IP:127.0.0.1", "-keyout", scratch.path("key"), "-out", scratch.path("cert")});
        QVERIFY(openssl.waitForFinished(PatienceMs) && openssl.exitCode() == 0);

        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(scratch.read("cert")));
        tls.setPrivateKey(QSslKey(scratch.read("key"), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer server;
        server.setSslConfiguration(tls);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::pendingConnectionAvailable, &server, [&server] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket,
                    [socket] { socket->write("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi"); });
        });

        const HttpRequest request{.url = QUrl("https://127.0.0.1:" + QString::number(server.serverPort()))};
        const auto refused = HttpClient().send(request, {});
        QVERIFY(!refused);
        QCOMPARE(refused.error().kind, HttpFailure::Misconfigured);
        for (const QString &useless : {scratch.path("missing"), scratch.path("key"), QString("cert")}) {
            const ScopedVariable named("SSL_CERT_FILE", useless);
            const auto failed = HttpClient().send(request, {});
            QVERIFY(!failed && failed.error().detail.contains("SSL_CERT_FILE names " + useless));
        }
        const ScopedVariable authority("SSL_CERT_FILE", scratch.path("cert"));
        QCOMPARE(HttpClient().send(request, {}).value().body, "hi");
    }
};

GATEHOUSE_TEST(TlsTest)

} // namespace gatehouse::test

#include "TlsTest.moc"
