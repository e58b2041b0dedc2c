#include "services/net/HostList.h"
#include "services/net/Http.h"
#include "services/net/PublicAddress.h"
#include "services/web/LookAlike.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

namespace gatehouse::test {

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    // A pure function: nothing here connects or looks a name up.
    void onlyAddressesOfTheOpenInternetArePublic()
    {
        for (const char *address : {"",
                                    "0.0.0.0",
                                    "127.0.0.1",
                                    "127.255.0.9",
                                    "10.1.2.3",
                                    "172.16.0.0",
                                    "172.31.255.255",
                                    "192.168.1.1",
                                    "169.254.0.1",
                                    "100.64.0.1",
                                    "192.0.0.8",
                                    "198.18.0.1",
                                    "224.0.0.1",
                                    "255.255.255.255",
                                    "::",
                                    "::1",
                                    "fe80::1",
                                    "fe80::1%eth0",
                                    "fd00::1",
                                    "fec0::1",
                                    "ff02::1",
                                    "::ffff:127.0.0.1",
                                    "::ffff:10.0.0.1",
                                    "::10.0.0.1",
                                    "64:ff9b::a00:1",
                                    "64:ff9b:1::1",
                                    "2002:c0a8:101::",
                                    "2001::1",
                                    "2001:db8::1"})
            QVERIFY2(!isPublicAddress(QHostAddress(address)), address);
        for (const char *address :
             {"8.8.8.8", "172.15.255.255", "172.32.0.0", "100.63.255.255", "100.128.0.0", "223.255.255.1",
              "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808", "2002:808:808::"})
            QVERIFY2(isPublicAddress(QHostAddress(address)), address);
    }

    void aListCoversItsHostsAndNoLookAlikes()
    {
        const QStringList list{"Example.com", "*.docs.test", "bücher.test", "[::1]"};
        for (const char *host :
             {"example.com", "EXAMPLE.com.", "a.docs.test", "a.b.docs.test", "xn--bcher-kva.test", "::1"})
            QVERIFY2(!entryCoveringHost(list, host).isEmpty(), host);
        for (const char *host :
             {"", "www.example.com", "example.com.evil.test", "notexample.com", "docs.test", "xdocs.test"})
            QVERIFY2(entryCoveringHost(list, host).isEmpty(), host);
        QCOMPARE(entryCoveringHost({"all"}, "any.test"), "all");
        for (const char *entry : {"https://a.test", "a.test/x", "a.test:80", "*", "a*.test", "u@a.test"})
            QVERIFY2(!parseHostEntry(entry), entry);
    }

    void anEntryCoversTheSameOnceItIsSaved()
    {
        for (const char *host : {"9.", "10.1.", "0x0a.0.0.1.", "a.test."})
            QVERIFY2(!entryCoveringHost({parseHostEntry(host).value()}, host).isEmpty(), host);
    }

    void onlyTheHostItselfNamesIt()
    {
        QVERIFY(listNamesHost({"Wiki.lan"}, "wiki.lan"));
        QVERIFY(!listNamesHost({"all", "*.lan"}, "wiki.lan"));
        QVERIFY(textNamesHost("See http://10.0.0.1:8080/docs.", "10.0.0.1"));
        QVERIFY(textNamesHost("It runs on LOCALHOST.", "localhost"));
        QVERIFY(textNamesHost("请看localhost上的页面", "localhost"));
        QVERIFY(textNamesHost("Open http://[::1]:3000", "::1"));
        QVERIFY(textNamesHost("Open http://wiki/start", "wiki"));
        QVERIFY(!textNamesHost("Read the wiki", "wiki"));
        QVERIFY(!textNamesHost("See 10.0.0.12 and 110.0.0.1", "10.0.0.1"));
        QVERIFY(!textNamesHost("See wiki.lan.example.com and my-wiki.lan", "wiki.lan"));
        QVERIFY(!textNamesHost("See bücher.lan, cher.lané and cher.lan.рф", "cher.lan"));
    }

    void aPinnedRequestGoesToItsAddressUnderItsName()
    {
        WebServer server;
        server.serve("/", "here");
        const QUrl url(server.url("/", "pinned.localhost"));
        const auto response = HttpClient().send({.url = url, .address = QHostAddress(QHostAddress::LocalHost)}, {});
        QVERIFY(response && response->body == "here");
        VERIFY_CONTAINS(server.requests().first().head, "Host: " + url.authority());
        // The server listens on 127.0.0.1 alone, so the address decides and the name does not.
        QVERIFY(!HttpClient().send({.url = QUrl(server.url("/")), .address = QHostAddress("127.0.0.2")}, {}));
    }

    void lookAlikeHostsAreFlagged()
    {
        const auto warnings = [](const QString &url) { return lookAlikeWarnings(QUrl(url).toEncoded()).join('\n'); };
        QCOMPARE(warnings("https://example.com/@user?mail=a@b.test"), "");
        VERIFY_CONTAINS(warnings("https://example.com@evil.test/"), "goes to evil.test");
        VERIFY_CONTAINS(warnings("https://p\u0430ypal.com/"), "mixes alphabets");
        VERIFY_CONTAINS(warnings("https://xn--pypal-4ve.com/"), "p\u0430ypal.com");
        VERIFY_CONTAINS(warnings("https://bücher.test/"), "outside ASCII");
    }
};

GATEHOUSE_TEST(HostsTest)

} // namespace gatehouse::test

#include "HostsTest.moc"
