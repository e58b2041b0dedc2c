#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Expect.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/Patience.h"

#include <csignal>

namespace gatehouse::test {

class McpCommandTest : public QObject {
    Q_OBJECT

private slots:
    void trustIsGivenAndExplainedOnTheCommandLine()
    {
        const ProgramFixture f;
        const FakeMcp fake(f.scratch);
        fake.define(Json::object(), ".mcp.json");
        const auto explain = [&f](const QStringList &flags = {}) {
            return f.run(QStringList{"policy", "explain", "--mode", "headless", "--tool", "fake_echo"} + flags).out;
        };
        VERIFY_CONTAINS(f.run({"mcp", "tools", "--json"}).out, R"("state":"untrusted")");
        QCOMPARE(fake.starts(), 0);
        VERIFY_CONTAINS(explain({"--trust-project-mcp", "--allow-mcp", "fake/*"}), "allow: --allow-mcp fake/*");
        VERIFY_CONTAINS(f.run({"mcp", "trust", "fak"}).err, "Did you mean fake?");
        VERIFY_CONTAINS(f.run({"mcp", "trust", "fake"}).out, "server.py");
        VERIFY_CONTAINS(explain(), "deny: not in --allow-mcp");
        QCOMPARE(f.run({"mcp", "trust", "fake", "echo"}).code, 0);
        VERIFY_CONTAINS(explain(), "allow: always allow calls of the MCP tool fake/echo, until its definition");
        const qsizetype starts = fake.starts();
        VERIFY_CONTAINS(f.run({"mcp", "untrust", "fake", "ech"}).err, "fake/ech is not trusted");
        QCOMPARE(f.run({"mcp", "untrust", "fake", "echo"}).code, 0);
        QCOMPARE(fake.starts(), starts);
        VERIFY_CONTAINS(explain(), "deny: not in --allow-mcp");
        QCOMPARE(f.run({"mcp", "disable", "fake"}).code, 0);
        VERIFY_CONTAINS(f.run({"mcp", "list", "--trust-project-mcp"}).out, "Disabled");
        QCOMPARE(fake.alive(), 0);
    }

    void trustPromisesNothingThatADenyRuleForbids()
    {
        const ProgramFixture f;
        const FakeMcp fake(f.scratch);
        fake.define(Json::object(), ".mcp.json");
        QCOMPARE(f.run({"mcp", "trust", "fake"}).code, 0);
        const Rule deny{.stance = Rule::Stance::Deny, .kind = Rule::Kind::McpTool, .pattern = "fake/*"};
        VERIFY_OK(withStore([&deny](ThreadStore &store) { return storeRules(store, {deny}); }));
        for (const char *verb : {"trust", "untrust"})
            VERIFY_CONTAINS(f.run({"mcp", verb, "fake", "echo"}).out, "A rule denies fake/echo");
    }

    void theDoctorNamesAFaultInAFile()
    {
        const ProgramFixture f;
        f.scratch.write(".mcp.json", "{\n\"mcpServers\": {\"a\": {}}}");
        VERIFY_CONTAINS(f.run({"doctor"}).out, ".mcp.json:2: A server is defined by");
    }

    void noServerOutlivesAKill()
    {
        ProgramFixture f;
        const FakeMcp fake(f.scratch);
        fake.define(Json::object(), "servers.json");
        f.model.call({{"fake_surroundings"}, {"fake_hang"}});
        const auto program = f.start({"-n", "go", "--mcp-config", "servers.json", "--allow-mcp", "all"});
        EVENTUALLY_EQUAL(fake.calls(), 2);
        QCOMPARE(fake.alive(), 2);
        program->sendSignal(SIGKILL);
        EVENTUALLY_EQUAL(fake.alive(), 0);
    }
};

GATEHOUSE_TEST(McpCommandTest)

} // namespace gatehouse::test

#include "McpCommandTest.moc"
