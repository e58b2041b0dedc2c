#include "services/net/Proxy.h"

#include "services/net/Address.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ProxyTest : public QObject {
    Q_OBJECT

    static QString route(const QString &url, const ProxySettings &settings = {})
    {
        const QNetworkProxy proxy = proxyFor(QUrl(url), settings).value();
        return proxy.type() == QNetworkProxy::NoProxy ? "direct"
                                                      : proxy.hostName() + ':' + QString::number(proxy.port());
    }

private slots:
    void followsTheVariableForTheScheme()
    {
        QCOMPARE(route("https://model.invalid"), "direct");
        const ScopedVariable all("ALL_PROXY", "socks5h://all.invalid");
        const ScopedVariable secure("https_proxy", "secure.invalid:3128");
        QCOMPARE(route("https://model.invalid"), "secure.invalid:3128");
        QCOMPARE(route("http://model.invalid"), "all.invalid:1080");
        QCOMPARE(route("https://model.invalid", {"http://own.invalid:1"}), "own.invalid:1");
        QCOMPARE(route("https://model.invalid", {"none"}), "direct");
    }

    void honoursExceptions_data()
    {
        QTest::addColumn<QString>("exceptions");
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("direct");
        QTest::newRow("localhost") << "" << "http://localhost:1" << true;
        QTest::newRow("loopback") << "" << "http://127.8.0.1" << true;
        QTest::newRow("loopback, IPv6") << "" << "http://[::1]:1" << true;
        QTest::newRow("named like loopback") << "" << "http://127.0.0.1.invalid" << false;
        QTest::newRow("all") << "*" << "http://a.invalid" << true;
        QTest::newRow("subdomain") << "x.invalid, .Corp.invalid" << "http://a.corp.invalid" << true;
        QTest::newRow("mere suffix") << "corp.invalid" << "http://notcorp.invalid" << false;
        QTest::newRow("port") << "a.invalid:443" << "https://a.invalid" << true;
        QTest::newRow("other port") << "a.invalid:8443" << "https://a.invalid" << false;
        QTest::newRow("subnet") << "192.0.2.0/24" << "http://192.0.2.7" << true;
        QTest::newRow("other subnet") << "192.0.2.0/30" << "http://192.0.2.7" << false;
        QTest::newRow("IPv6") << "2001:db8::1" << "http://[2001:db8::1]" << true;
    }

    void honoursExceptions()
    {
        QFETCH(const QString, exceptions);
        QFETCH(const QString, url);
        const ScopedVariable variable("no_proxy", exceptions);
        QTEST(route(url, {"proxy.invalid:1"}) == "direct", "direct");
    }

    void namesAnUnusableProxyWithoutItsPassword()
    {
        const QString message = proxyFor(QUrl("https://a.invalid"), {"ftp://me:p@ss@proxy.invalid"}).error().message;
        QVERIFY(message.contains("ftp://proxy.invalid"));
        QVERIFY(!message.contains("ss@"));
    }

    void originIgnoresAllButSchemeHostAndPort()
    {
        QCOMPARE(originOf(QUrl("HTTPS://me:pw@API.invalid:443/v1?a=b")), "https://api.invalid");
        QCOMPARE(originOf(QUrl("http://api.invalid:443/v1")), "http://api.invalid:443");
    }
};

GATEHOUSE_TEST(ProxyTest)

} // namespace gatehouse::test

#include "ProxyTest.moc"
