#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class WebSearchTest : public QObject {
    Q_OBJECT

    static constexpr const char *Key = "dummy-search-key";

    static ScriptedCall search()
    {
        return {"web_search", {{"query", "c++ & 20"}, {"max_results", 1}, {"topic", "news"}}};
    }

    static QByteArray results()
    {
        const Json one{{"title", "One"}, {"url", "https://one.test"}, {"content", "First"}, {"raw_content", nullptr}};
        return dumpJson({{"results", {one, {{"title", "Two"}, {"url", "https://two.test"}}}}});
    }

private slots:
    void withNoServiceItIsNotOffered()
    {
        Session s;
        s.model.call({search()});
        s.model.say("ok");
        s.send("go");
        QVERIFY(!s.model.lastRequest().toolNames().contains("web_search"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "TAVILY_API_KEY");
    }

    void tavilyGetsTheApprovedQueryAndTheKey()
    {
        Session s;
        WebServer web;
        const ScopedVariable key("TAVILY_API_KEY", Key);
        s.scratch.configure("[web]\ntavily_url = '" + web.url("").toUtf8() + "'\n");
        web.serve("/search", results(), "application/json");
        s.model.call({search(), runCall("echo key=$TAVILY_API_KEY.")});
        s.model.say("ok");
        s.send("go");
        QVERIFY(web.requests().isEmpty());
        QVERIFY(s.model.lastRequest().body.size() < 12000); // with every tool on offer
        s.rule({true, true});

        const WebServer::Request request = web.requests().value(0);
        VERIFY_CONTAINS(request.head, "POST /search");
        VERIFY_CONTAINS(request.head, QByteArray("Bearer ") + Key);
        QCOMPARE(
            dumpJson(parseJson(request.body)),
            dumpJson({{"query", "c++ & 20"}, {"max_results", 1}, {"topic", "news"}, {"include_raw_content", false}}));
        QVERIFY(s.model.lastToolResults().value(0).endsWith("1. One\nhttps://one.test\nFirst"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(1), "key=.");
    }

    void searxngNeedsNoKeyAndGetsNone()
    {
        Session s({.headless = true, .allowedWeb = {"127.0.0.1"}});
        WebServer web;
        const ScopedVariable key("TAVILY_API_KEY", Key);
        s.scratch.configure("[web]\nsearxng_url = '" + web.url("/sx/").toUtf8() + "'\n");
        web.serve("/sx/search", results(), "application/json");
        s.model.call({search()});
        s.model.say("ok");
        s.send("go");
        QCOMPARE(web.targets(), QByteArrayList{"/sx/search?q=c%2B%2B%20%26%2020&format=json&categories=news"});
        QVERIFY(!web.requests().value(0).head.toLower().contains("authorization"));
        QVERIFY(s.model.lastToolResults().value(0).endsWith("First"));
    }

    void aServiceThatFailsSaysWhy()
    {
        Session s({.allowedWeb = {"127.0.0.1"}});
        WebServer web;
        const ScopedVariable key("TAVILY_API_KEY", Key);
        const auto resultOf = [&](const QByteArray &setting, int status, const QByteArray &body) {
            s.scratch.configure("[web]\n" + setting + " = '" + web.url("").toUtf8() + "'\n");
            web.serve("/search", body, "application/json", status);
            s.model.call({search()});
            s.model.say("ok");
            s.send("go");
            return s.model.lastToolResults().value(0);
        };
        VERIFY_CONTAINS(resultOf("tavily_url", 432, dumpJson({{"detail", {{"error", QString("Limit for ") + Key}}}})),
                        "HTTP 432. Limit for [masked key]");
        VERIFY_CONTAINS(resultOf("tavily_url", 401, ""), "gatehouse auth set tavily");
        VERIFY_CONTAINS(resultOf("searxng_url", 403, ""), "search.formats");
        VERIFY_CONTAINS(resultOf("searxng_url", 200, "<html>"), "did not answer with search results");
    }
};

GATEHOUSE_TEST(WebSearchTest)

} // namespace gatehouse::test

#include "WebSearchTest.moc"
