#include "services/base/Folders.h"
#include "services/config/Config.h"
#include "services/extensions/UserFile.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/TestRegistry.h"

#include <QFile>

namespace gatehouse::test {

class WindowMcpTest : public QObject {
    Q_OBJECT

private slots:
    void aServerAndAToolAreTrustedOnThePage()
    {
        WindowDriver app;
        const FakeMcp fake(app.scratch);
        fake.define(Json::object(), ".mcp.json");
        QVERIFY(app.start());
        app.send("/mcp");
        EVENTUALLY_CONTAINS(app.rowsOf("mcpServers").value(0), "fake | Not trusted | The project");
        QVERIFY(app.click("trustMcpServer"));
        EVENTUALLY_CONTAINS(app.textOf("trustContent"), "server.py");
        QCOMPARE(fake.starts(), 0);
        QVERIFY(app.click("trustAccept"));
        EVENTUALLY(!app.sees("trustBanner"));
        QVERIFY(app.clickRow("mcpTools", "echo | Only reads | Reviewed each time"));
        QVERIFY(app.click("trustMcpTool"));
        EVENTUALLY(app.rowsOf("mcpTools").contains("echo | Only reads | Trusted"));
        QCOMPARE(app.namelessControls(), QStringList());

        fake.listTools(R"([{"name": "echo"}])");
        QVERIFY(app.click("reconnectMcp"));
        EVENTUALLY_EQUAL(app.rowsOf("mcpTools"), QStringList("echo |  | Changed since it was trusted"));
        QVERIFY(app.clickTab("mcpDetailTabs", 1));
        EVENTUALLY_CONTAINS(app.textOf("mcpLog"), "<b>listening</b>");
        QVERIFY(app.click("switchMcp"));
        EVENTUALLY_CONTAINS(app.rowsOf("mcpServers").value(0), "fake | Disabled");
        EVENTUALLY_EQUAL(fake.alive(), 0);
    }

    void aServerStartsOnceItIsTrustedFromTheBanner()
    {
        WindowDriver app;
        const FakeMcp fake(app.scratch);
        fake.define(Json::object(), ".mcp.json");
        QVERIFY(app.start());
        EVENTUALLY_CONTAINS(app.textOf("trustBanner"), "1 MCP server");
        QVERIFY(app.click("bannerRemedy") && app.click("trustAccept"));
        EVENTUALLY_EQUAL(fake.starts(), 1);
    }

    void addingAFirstServerMakesAFileThatReadsCleanly()
    {
        WindowDriver app;
        const QString editor = app.scratch.home() + "/editor";
        app.scratch.write(editor, "#!/bin/sh\ncp \"$1\" \"$HOME/opened\"\n");
        QVERIFY(QFile::setPermissions(editor, QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_OK(saveSettings({{{"ui", "editor"}, editor}}));
        QVERIFY(app.start());
        app.send("/mcp");
        QVERIFY(app.click("noMcpServersAction"));
        EVENTUALLY(app.scratch.exists(app.scratch.home() + "/opened"));
        const Result<UserJson> made = UserJson::read(configFolder() + "/.mcp.json");
        VERIFY_OK(made);
        QCOMPARE(dumpJson(made->value()), R"({"mcpServers":{}})");
    }

    void openingAProjectsFileWritesNothing()
    {
        WindowDriver app;
        VERIFY_OK(saveSettings({{{"ui", "editor"}, QString("true")}}));
        QVERIFY(QFile::link(app.scratch.path("gone.json"), app.scratch.path(".mcp.json")));
        QVERIFY(app.start());
        app.send("/mcp");
        EVENTUALLY_CONTAINS(app.textOf("mcpProblems"), ".mcp.json");
        QVERIFY(app.click("bannerRemedy"));
        EVENTUALLY_CONTAINS(app.textOf("mcpBanner"), "There is no file");
        QVERIFY(!app.scratch.exists("gone.json"));
    }

    void twentyThreadsShareOneProcessThatEndsWithTheWindow()
    {
        WindowDriver app;
        const FakeMcp fake(app.scratch);
        fake.define();
        QVERIFY(app.start());
        app.model.call({{"fake_surroundings"}});
        for (int thread = 0; thread < 20; ++thread) {
            const QString answer = QString("Answer %1.").arg(thread);
            app.model.say(answer);
            app.send("go");
            QVERIFY(thread > 0 || app.click("approve"));
            QVERIFY(app.finishesWith(answer));
            QVERIFY(app.model.lastRequest().toolNames().contains("fake_echo"));
            app.window().runCommand(CommandId::NewThread);
        }
        QCOMPARE(fake.starts(), 2); // with its detached child

        fake.define({{"env", {{"CHANGED", "1"}}}});
        app.send("/mcp");
        EVENTUALLY_EQUAL(fake.starts(), 3);
        EVENTUALLY_EQUAL(fake.alive(), 1);
        app.quit();
        EVENTUALLY_EQUAL(fake.alive(), 0);
    }
};

GATEHOUSE_TEST(WindowMcpTest)

} // namespace gatehouse::test

#include "WindowMcpTest.moc"
