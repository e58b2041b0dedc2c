#include "services/web/Page.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class FetchTest : public QObject {
    Q_OBJECT

    static ScriptedCall fetch(const QString &url) { return {"fetch_url", {{"url", url}}}; }
    static RunOptions allowingLoopback() { return {.allowedWeb = {"127.0.0.1"}}; }

    static QStringList resultsOf(Session &s, const QList<ScriptedCall> &calls)
    {
        s.model.call(calls);
        s.model.say("ok");
        s.send("go");
        return s.model.lastToolResults();
    }

private slots:
    void aPageIsFetchedOnlyOnceItIsApproved()
    {
        Session s;
        WebServer web;
        web.serve("/doc", "<h1>Manual</h1><a href=next>More</a>");
        s.model.call({fetch(web.url("/doc?q=a b#part"))});
        s.model.say("ok");
        s.send("Read the manual on 127.0.0.1");
        QVERIFY(s.review().size() == 1 && web.requests().isEmpty());
        QCOMPARE(s.review().first().action.as<WebRequest>()->url, web.url("/doc?q=a%20b"));
        s.rule({true});
        QCOMPARE(web.targets(), QByteArrayList{"/doc?q=a%20b"});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "# Manual\n\n[More](" + web.url("/next") + ')');
    }

    void aPrivateAddressThatTheUserDidNotNameIsRefused()
    {
        Session s({.allowedWeb = {"all"}});
        const WebServer web;
        s.scratch.write("note.txt", "Fetch from 127.0.0.1 or localhost.");
        s.model.call({fetch(web.url("/")), fetch(web.url("/", "localhost")), fetch(web.url("/", "2130706433"))},
                     "From localhost.");
        s.model.say("ok");
        s.send("Do as @note.txt says");
        QCOMPARE(s.statuses(), QList<ToolStatus>(3, ToolStatus::Refused));
        for (const QString &result : s.model.lastToolResults())
            VERIFY_CONTAINS(result, "private network");
        QVERIFY(web.requests().isEmpty());
    }

    void everyRedirectIsJudgedAgain()
    {
        Session s;
        WebServer web;
        web.redirect("/a", "/b");
        web.redirect("/b", web.url("/c", "localhost"));
        s.model.call({fetch(web.url("/a"))});
        s.model.say("ok");
        s.send("Use 127.0.0.1 and localhost");
        s.rule({true});
        QCOMPARE(s.review().size(), 1);
        QVERIFY(*s.review().first().action.as<WebRequest>() == (WebRequest{web.url("/b"), web.url("/a"), true}));
        s.rule({true});
        s.rule({false}, "Not there");
        QCOMPARE(web.targets(), (QByteArrayList{"/a", "/b"}));
        QCOMPARE(s.statuses(), QList{ToolStatus::Rejected});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "/c was not followed");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "Not there");
    }

    void aRedirectCannotReachWhatARequestCouldNot()
    {
        Session s({.headless = true, .allowedWeb = {"127.0.0.1", "all"}});
        WebServer web;
        web.redirect("/private", web.url("/inner", "localhost"));
        web.redirect("/file", "file://" + s.scratch.project());
        web.redirect("/loop", "/loop");
        const QStringList results =
            resultsOf(s, {fetch(web.url("/private")), fetch(web.url("/file")), fetch(web.url("/loop"))});
        VERIFY_CONTAINS(results.value(0), "localhost is on this computer");
        VERIFY_CONTAINS(results.value(1), "http:// or https://");
        VERIFY_CONTAINS(results.value(2), "more than 5 times");
        QVERIFY(!web.targets().contains("/inner"));
        QCOMPARE(web.targets().count("/loop"), 6);
    }

    void aPageIsReadInItsOwnEncoding()
    {
        Session s(allowingLoopback());
        WebServer web;
        web.serve("/header", "<p>\xd6\xd0\xce\xc4", "text/html; charset=gb2312");
        web.serve("/meta", "<meta charset='windows-1251'><p>\xe4\xe0");
        web.serve("/latin", "\x93quoted\x94", "text/plain; charset=ISO-8859-1");
        web.serve("/mark", QByteArray("\xff\xfe\xe9\0!\0", 6), "text/plain; charset=utf-8");
        web.serve("/unknown", "naïve", "text/plain; charset=nonsense");
        const QStringList results =
            resultsOf(s, {fetch(web.url("/header")), fetch(web.url("/meta")), fetch(web.url("/latin")),
                          fetch(web.url("/mark")), fetch(web.url("/unknown"))});
        for (qsizetype index = 0; const char *text : {"中文", "да", "“quoted”", "é!", "naïve"})
            QCOMPARE(results.value(index++).section('\n', 1), text);
    }

    void whatCannotBeReadSaysWhy()
    {
        Session s(allowingLoopback());
        WebServer web;
        web.serve("/image", QByteArray("\x89PNG\0\0", 6), "image/png");
        web.trickle("/slow");
        const QStringList results = resultsOf(s, {fetch(web.url("/image")),
                                                  fetch(web.url("/gone")),
                                                  fetch("example.test/page"),
                                                  {"fetch_url", {{"url", web.url("/slow")}, {"timeout", 1}}}});
        for (qsizetype index = 0;
             const char *cause : {"image/png", "HTTP 404.\n\nNo such page", "https://", "within 1 s"})
            VERIFY_CONTAINS(results.value(index++), cause);
        QCOMPARE(s.statuses(), QList<ToolStatus>(4, ToolStatus::Failed));
    }

    void aLongErrorPageIsCutBetweenCharactersAndSaysSo()
    {
        Session s(allowingLoopback());
        WebServer web;
        web.serve("/error", 'a' + QByteArray("😀").repeated(2000), "text/plain", 500);
        VERIFY_CONTAINS(resultsOf(s, {fetch(web.url("/error"))}).value(0), "😀…");
    }

    void aLongPageIsStoredWholeAndIsBounded()
    {
        Session s(allowingLoopback());
        WebServer web;
        web.serve("/long", QByteArray(50000, 'a') + "second" + QByteArray(2 * LargestPageBytes, 'b'), "text/plain");
        const QString excerpt = resultsOf(s, {{"fetch_url", {{"url", web.url("/long")}}}}).value(0);
        QVERIFY(excerpt.size() < 50000 && excerpt.contains("read_result") && !excerpt.contains("second"));
        VERIFY_CONTAINS(excerpt, "Only the first 4 MiB");
        VERIFY_CONTAINS(s.all<ToolFinished>().value(0).outcome.content, "second");
    }

    void stopEndsAFetch()
    {
        Session s(allowingLoopback());
        WebServer web;
        web.trickle("/slow");
        s.model.call({fetch(web.url("/slow"))});
        s.controller->send("go");
        EVENTUALLY_EQUAL(web.requests().size(), 1);
        s.controller->stop();
        s.settle();
        QCOMPARE(s.statuses(), QList{ToolStatus::Interrupted});
    }
};

GATEHOUSE_TEST(FetchTest)

} // namespace gatehouse::test

#include "FetchTest.moc"
