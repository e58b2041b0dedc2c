#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/mcp/McpEndpoint.h"
#include "services/mcp/McpOverview.h"
#include "services/mcp/OAuthSignIn.h"
#include "services/mcp/OAuthTokens.h"
#include "services/workspace/Programs.h"
#include "tests/support/Expect.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

#include <QFile>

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

    void onlyTheProjectsOwnServerRunsThereUnasked()
    {
        const Scratch scratch;
        scratch.write(configFolder() + "/.mcp.json",
                      servers(R"("user": {"command": "x"}, "opted": {"command": "x", "cwd": "."},
            "pointed": {"command": "node", "args": ["${workspaceFolder}/a.js"]})"));
        scratch.write(".mcp.json", servers(R"("project": {"command": "x"})"));
        scratch.write("flag.json", servers(R"("flag": {"command": "x"})"));
        scratch.write("a.js", "");
        const McpOptions options{.file = scratch.path("flag.json"), .editorServers = R"({"editor": {"command": "x"}})"};
        QStringList inProject;
        const McpListing listing = listMcpServers(scratch.project(), options, {});
        for (const McpEntry &entry : listing.entries) {
            if (!entry.launch.folder.isEmpty())
                inProject.append(entry.name);
        }
        QCOMPARE(inProject, (QStringList{"opted", "project"}));
        QCOMPARE(describe(listMcpServers(scratch.project(), options, {}, false)),
                 "editor x enabled, flag x enabled, opted x broken, pointed node ${workspaceFolder}/a.js broken, user "
                 "x enabled");
    }

    void theFlagsCoverNothingThatIsWrittenLater()
    {
        const Scratch scratch;
        const McpOptions options{.file = scratch.path("flag.json"), .trustProject = true};
        scratch.write("flag.json", servers(R"("flag": {"command": "x"})"));
        scratch.write(".mcp.json", servers(R"("a": {"command": "x"}, "b": {"command": "x"})"));
        QCOMPARE(describe(listMcpServers(scratch.project(), options, {})), "a x enabled, b x enabled, flag x enabled");
        scratch.write("flag.json", servers(R"("flag": {"command": "y"})"));
        scratch.write(".mcp.json", servers(R"("a": {"command": "x"}, "b": {"command": "y"}, "c": {"command": "y"})"));
        QCOMPARE(describe(listMcpServers(scratch.project(), options, {})),
                 "a x enabled, b y untrusted, c y untrusted, flag x enabled");
    }

    void trustInAProjectsServerEndsWhenItsScriptChanges()
    {
        const Scratch scratch;
        scratch.write(".mcp.json",
                      servers(R"("s": {"command": "node", "args": ["a.db", "my server.js"], "cwd": "tools"})"));
        scratch.write("tools/a.db", "one");
        scratch.write("tools/my server.js", "one");
        const Trustable shown = mcpTrustables(scratch.project()).value(0);
        VERIFY_CONTAINS(shown.content, "==> tools/my server.js <==");
        QVERIFY(shown.content.startsWith("{\n  \"command\": \"node\",\n  \"args\": [\n    \"a.db\","));
        VERIFY_OK(setTrusted(shown, true));
        scratch.write("tools/a.db", "two");
        QCOMPARE(describe(listMcpServers(scratch.project(), {}, {})), "s node a.db my server.js enabled");
        scratch.write("tools/my server.js", "two");
        QCOMPARE(describe(listMcpServers(scratch.project(), {}, {})), "s node a.db my server.js changed");
    }

    void aScriptIsFoundInTheFolderThatTheCommandEnters()
    {
        const Scratch scratch;
        scratch.write("my tools/a.py", "x");
        scratch.write("b/c/d.py", "x");
        scratch.write(".mcp.json",
                      servers(R"("a": {"command": "uv", "args": ["--directory", "my tools", "run", "a.py"]},
            "b": {"command": "sh", "args": ["-c", "cd 'b' && cd c && python3 d.py"]})"));
        const QList<Trustable> shown = mcpTrustables(scratch.project());
        VERIFY_CONTAINS(shown.value(0).content, "==> my tools/a.py <==");
        VERIFY_CONTAINS(shown.value(1).content, "==> b/c/d.py <==");

        scratch.write(
            configFolder() + "/.mcp.json",
            servers(R"("u": {"command": "uv", "args": ["--directory=${workspaceFolder}/b/c", "run", "d.py"]})"));
        QCOMPARE(listMcpServers(scratch.project(), {}, {}, false).entries.value(0).standing,
                 McpEntry::Standing::Broken);
    }

    void aLinkThatLeadsNowhereIsNamed()
    {
        const Scratch scratch;
        QVERIFY(QFile::link(scratch.path("gone.json"), scratch.path(".mcp.json")));
        VERIFY_CONTAINS(listMcpServers(scratch.project(), {}, {}).problems.value(0), scratch.path(".mcp.json"));
    }

    void aSecretOfSeveralWordsIsMaskedWhole()
    {
        const Scratch scratch;
        scratch.write(configFolder() + "/.mcp.json", servers(R"("s": {"command": "x",
            "env": {"A_PASSWORD": "dummy words of mine", "AUTHORIZATION": "Bearer dummy-of-the-bearer"}})"));
        listMcpServers(scratch.project(), {}, {});
        QCOMPARE(maskSecrets("dummy words of mine"), SecretMask);
        QCOMPARE(maskSecrets("dummy-of-the-bearer"), SecretMask);
    }

    void aGatewayThatGivesUpCountsAsABrokenConnection()
    {
        QCOMPARE(refusalIn({.status = 502}).kind, Error::Network);
        QCOMPARE(refusalIn({.status = 504}).kind, Error::Network);
        QCOMPARE(refusalIn({.status = 400}).kind, Error::Invalid);
    }

    void anAddressIsShownWithItsTrueHostAndNoSecret()
    {
        QCOMPARE(shownAddress("https://a.example/@b.example/mcp?key=1"), "https://a.example/@b.example/mcp");
        QCOMPARE(shownAddress("https://me:word@a.example/mcp"), "https://a.example/mcp");
        QCOMPARE(shownAddress("https://me:${WORD}@${HOST}/mcp"), "https://${HOST}/mcp");
    }

    void manyAlternativesMergeIntoOneList()
    {
        Json schema;
        for (int kind = 0; kind < 150; ++kind)
            schema["oneOf"].push_back({{"properties", {{"kind", {{"const", kind}}}}}});
        const Result<FittedSchema> fitted = fitSchema(schema);
        VERIFY_OK(fitted);
        QCOMPARE(memberOf(memberOf(memberOf(parseJson(fitted->parameters), "properties"), "kind"), "anyOf").size(),
                 150U);
    }

    void aServerIsFoundOnTheLoginShellsPath()
    {
        const Scratch scratch;
        const QString program = scratch.home() + "/tools/my-server";
        scratch.write(scratch.home() + "/.bash_profile", "echo Welcome\nexport PATH=$HOME/tools:$PATH\n");
        scratch.write(program, "#!/bin/sh\nexec python3 -S \"$@\"\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable shell("SHELL", "/bin/bash");
        const QFuture<Result<>> adopted = adoptLoginPath(std::chrono::minutes(1));
        const McpServer server({.name = "s",
                                .command = {"my-server", FakeMcp::program(), scratch.home()},
                                .startTimeout = std::chrono::minutes(2)},
                               {});
        server.awaitSettled({});
        VERIFY_OK(adopted.result());
        QCOMPARE(server.status().problem, "");
        QCOMPARE(server.status().tools.size(), 6);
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
        row(R"("z": {"command": "x", "disabled": "true"})", "\"disabled\" must be true or false");
        row(R"("z": {"command": "x"}, "z": {"command": "y"})", "\"z\" comes again further down");
        row(R"("z": {"command": "./x"})", "Give the program's whole path");
        row(R"("z": {"url": "ORIGIN", "oauth": {"callbackPort": 99999}})", "\"callbackPort\" must be a number");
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
        QCOMPARE(listing.faultyFiles.last(), scratch.path(".mcp.json"));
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

    void aServerThatDiesIsQuotedWithoutItsPasswordAndToldWhereItRan()
    {
        const Scratch scratch;
        const QString script = "echo \"Error: no $PWD/a.js for db://me:dummy-word@db\" >&2; exit 3";
        const McpServer server({.name = "s", .command = {"sh", "-c", script}}, {});
        server.awaitSettled({});
        VERIFY_CONTAINS(server.status().problem, "exit code 3. It does not run in the project");
        VERIFY_CONTAINS(server.status().problem, "db://me:[masked key]@db");
        VERIFY_CONTAINS(server.log(), "db://me:[masked key]@db");
    }

    void aSignInThatWouldNeverBeUsedIsRefused()
    {
        const Scratch scratch;
        const WebServer web;
        const Result<> done = signIn(
            {.transport = McpTransportKind::Http, .url = QUrl(web.url("/mcp")), .headers = {{"AUTHORIZATION", "x"}}},
            [](const QUrl &) {}, {});
        QVERIFY(!done);
        VERIFY_CONTAINS(done.error().message, "has an Authorization header");
    }

    void aFarewellSpendsNoRefreshToken()
    {
        const Scratch scratch;
        WebServer web;
        web.serve("/token", R"({"access_token": "dummy-access", "refresh_token": "dummy-refresh"})");
        web.serve("/mcp", "", "text/plain", 401);
        const McpLaunch launch{.name = "s", .transport = McpTransportKind::Http, .url = QUrl(web.url("/mcp"))};
        VERIFY_OK(redeemGrant({.tokenEndpoint = web.url("/token")}, {{"code", "c"}}, launch, {}));
        McpEndpoint endpoint(launch);
        QVERIFY(!endpoint.send({}, {}));
        QCOMPARE(web.targets().join(' '), "/token /mcp /token /mcp");
        endpoint.sendFarewell({}, {});
        QCOMPARE(web.targets().join(' '), "/token /mcp /token /mcp /mcp");
        VERIFY_CONTAINS(web.requests().last().head, "Bearer dummy-access");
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
