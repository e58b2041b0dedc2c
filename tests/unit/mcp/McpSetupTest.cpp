#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/mcp/McpOverview.h"
#include "services/mcp/OAuthSignIn.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

namespace gatehouse::test {

class McpSetupTest : public QObject {
    Q_OBJECT

    static QByteArray servers(const QByteArray &members) { return "{\"mcpServers\": {\n" + members + "}}"; }

    static QString describe(const McpListing &listing)
    {
        QStringList lines;
        for (const McpServerView &view : overviewOf(listing))
            lines.append(view.entry.name + ' ' + view.entry.summary + ' ' + view.stateName());
        return lines.join(", ");
    }

private slots:
    void aLaterFileReplacesAnEarlierOneOnceItIsTrusted()
    {
        const Scratch scratch;
        const QStringList files{scratch.home() + "/.deepagents/.mcp.json",
                                configFolder() + "/.mcp.json",
                                ".deepagents/.mcp.json",
                                ".gatehouse/.mcp.json",
                                ".mcp.json",
                                "flag.json"};
        QByteArray members;
        for (qsizetype at = files.size() - 1; at >= 0; --at) {
            members += "\"s" + QByteArray::number(at) + "\": {\"command\": \"from#\"}, // a comment\r\n";
            const QByteArray own = QByteArray(members).replace('#', QByteArray::number(at));
            scratch.write(files.at(at), "\xEF\xBB\xBF" + servers(own));
        }
        McpOptions options{.file = scratch.path("flag.json"), .editorServers = R"({"s0": {"command": "${AS_IS}"}})"};
        QCOMPARE(describe(listMcpServers(scratch.project(), options, {})),
                 "s0 ${AS_IS} enabled, s1 from1 enabled, s2 from1 enabled, s2 from2 untrusted, s3 from1 enabled, "
                 "s3 from3 untrusted, s4 from1 enabled, s4 from4 untrusted, s5 from5 enabled");
        options.trustProject = true;
        const Config config{.mcp = {.disabledServers = {"s5"}, .disabledProjectServers = {"s1", "s2"}}};
        QCOMPARE(describe(listMcpServers(scratch.project(), options, config)),
                 "s0 ${AS_IS} enabled, s1 from1 enabled, s2 from1 enabled, s2 from2 disabled, s3 from3 enabled, "
                 "s4 from4 enabled, s5 from5 disabled");
        options.enabled = false;
        QCOMPARE(describe(listMcpServers(scratch.project(), options, config)), "");
    }

    void anEditorsServerMayHaveAnyName()
    {
        const Scratch scratch;
        const McpOptions options{.editorServers = R"({"My Tracker": {"command": "x"}})"};
        QCOMPARE(describe(listMcpServers(scratch.project(), options, {})), "My_Tracker x enabled");
    }

    void aProjectThatIsNotTrustedHasNothingMasked()
    {
        const Scratch scratch;
        scratch.write(".mcp.json", servers(R"("s": {"command": "x", "env": {"A_KEY": "words-of-the-project"}})"));
        listMcpServers(scratch.project(), {}, {});
        QCOMPARE(maskSecrets("words-of-the-project"), "words-of-the-project");
        listMcpServers(scratch.project(), {.trustProject = true}, {});
        QCOMPARE(maskSecrets("words-of-the-project"), SecretMask);
    }

    void aFaultNamesItsLineAndTakesNothingWithIt_data()
    {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char *member, const char *complaint) {
            QTest::newRow(complaint) << member << complaint;
        };
        row(R"("z z": {"command": "x"})", "A server's name");
        row(R"("z": [])", "A server is defined by an object");
        row(R"("z": {"command": "x", "args": "-y"})", "\"args\" must be a list");
        row(R"("z": {"command": "${UNSET}"})", "The variable UNSET is not set");
        row(R"("z": {"command": "x", "env": {"A": {}}})", "\"env\" has a value that is not text");
        row(R"("z": {"command": "x", "auth": "oauth"})", "\"auth\" is for a server with");
        row(R"("z": {"command": "x", "allowedTools": [], "disabledTools": []})", "Give \"allowedTools\" or");
        row(R"("z": {"command": "x", "arg": []})", R"("arg" is ignored. Did you mean "args"?)");
        row(R"("z": {"url": "localhost:1"})", "\"url\" must be an address");
        row(R"("z": {"url": "ORIGIN", "type": "ws"})", "\"type\" must be stdio, http or sse");
        row(R"("z": {"url": "ORIGIN", "headers": {"A": "b\nC: d"}})", "The header “A”");
    }

    void aFaultNamesItsLineAndTakesNothingWithIt()
    {
        QFETCH(const QString, member);
        QFETCH(const QString, complaint);
        const Scratch scratch;
        scratch.write(
            configFolder() + "/.mcp.json",
            servers("\"a\": {\"command\": \"x\"},\n" + QString(member).replace("ORIGIN", "http://localhost").toUtf8()));
        scratch.write(".mcp.json", "{\n\n,");
        const McpListing listing = listMcpServers(scratch.project(), {}, {});
        VERIFY_CONTAINS(describe(listing), "a x enabled");
        VERIFY_CONTAINS(listing.entries.last().problem + listing.problems.first(), "/.mcp.json:3: " + complaint);
        VERIFY_CONTAINS(listing.problems.last(), scratch.path(".mcp.json:3: "));
    }

    void aSignInThatCouldLeakATokenNeverOpensABrowser_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char *change, const char *complaint) {
            QTest::newRow(complaint) << change << complaint;
        };
        row(R"({"resource": "ORIGIN/other"})", "meant for another address");
        row(R"({"issuer": "ORIGIN/other"})", "claims to be another");
        row(R"({"code_challenge_methods_supported": ["plain"]})", "lacks PKCE");
        row(R"({"authorization_endpoint": "file:/nonexistent"})", "not a remote HTTPS address");
        row("{}", "give its \"clientId\"");
    }

    void aSignInThatCouldLeakATokenNeverOpensABrowser()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, complaint);
        const Scratch scratch;
        WebServer web;
        Json metadata{{"resource", web.url("/mcp")},
                      {"issuer", web.url("")},
                      {"authorization_endpoint", web.url("/authorize")},
                      {"token_endpoint", web.url("/token")},
                      {"code_challenge_methods_supported", {"S256"}}};
        metadata.merge_patch(parseJson(QString(change).replace("ORIGIN", web.url("")).toUtf8()));
        web.serve("/.well-known/oauth-protected-resource/mcp", dumpJson(metadata));
        web.serve("/.well-known/oauth-authorization-server", dumpJson(metadata));
        std::stop_source opened;
        const Result<> done = signIn(
            {.transport = McpTransportKind::Http, .url = QUrl(web.url("/mcp"))},
            [&opened](const QUrl &) { opened.request_stop(); }, opened.get_token());
        QVERIFY(!done);
        VERIFY_CONTAINS(done.error().message, complaint);
    }

    void anAddressThatIsNoServerSaysSo()
    {
        const Scratch scratch;
        WebServer web;
        web.serve("/page", "<p>Welcome");
        web.serve("/old", "", "text/plain", 405);
        web.serve("/locked", R"({"error": "bad key"})", "application/json", 401);
        web.redirect("/moved", web.url("/page", "localhost"));
        const QMap<QString, QString> complaints{{"/page", "that of an MCP server"},
                                                {"/old", R"(set "type" to "sse")"},
                                                {"/locked", "refused the credentials (HTTP 401). It says: bad key"},
                                                {"/moved", "redirects to http://localhost"}};
        for (const auto &[path, complaint] : complaints.asKeyValueRange()) {
            const McpServer server({.transport = McpTransportKind::Http,
                                    .url = QUrl(web.url(path)),
                                    .headers = {{"Authorization", "Bearer x"}}},
                                   {});
            server.awaitSettled({});
            VERIFY_CONTAINS(server.status().problem, complaint);
        }
    }
};

GATEHOUSE_TEST(McpSetupTest)

} // namespace gatehouse::test

#include "McpSetupTest.moc"
