#include "services/config/KeyStore.h"
#include "services/sandbox/ProviderTrial.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QtConcurrentRun>

namespace gatehouse::test {

/// The cloud providers in the manager. A web server on loopback gives the one answer that is needed.
class SandboxProvidersTest : public QObject {
    Q_OBJECT

private slots:
    void credentialsAreEnteredTestedAndForgotten()
    {
        WebServer service;
        const ScopedVariable address("RUNLOOP_BASE_URL", service.url(""));
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("showProviders") && app.clickRow("providerList", "runloop"));
        EVENTUALLY_CONTAINS(app.textOf("providerProblem"), "RUNLOOP_API_KEY");
        VERIFY_CONTAINS(app.textOf("providerLacks"), "fixes the TTL");
        QCOMPARE(app.namelessControls().join(", "), "");
        QCOMPARE(app.find<QLineEdit>("credential1")->echoMode(), QLineEdit::Password);

        service.serve("/v1/devboxes", "{\"message\":\"<b>Unknown</b> key\"}", "application/json", 401);
        QVERIFY(app.fillIn("credential1", "a-wrong-key") && app.click("testProvider"));
        EVENTUALLY_CONTAINS(app.textOf("providerOutcome"), "Runloop refused the credentials (401 <b>Unknown</b> key)");
        QVERIFY2(storedKeys().value().isEmpty(), "What the service refuses must not be saved.");

        service.serve("/v1/devboxes", "{\"devboxes\":[]}", "application/json");
        QVERIFY(app.fillIn("credential1", " the-right-key "));
        app.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(app.textOf("providerOutcome"), "It answers");
        VERIFY_CONTAINS(service.requests().last().head, "Bearer the-right-key\r\n");
        EVENTUALLY(!app.sees("providerProblem"));
        QCOMPARE(app.textOf("credential1"), "");
        QCOMPARE(storedKeys().value().size(), 1);

        service.serve("/v1/devboxes", "{}", "application/json", 401);
        QVERIFY(app.fillIn("credential1", "a-mistyped-key") && app.click("testProvider"));
        EVENTUALLY_CONTAINS(app.textOf("providerOutcome"), "Nothing was saved.");
        QCOMPARE(readStoredKey("sandbox-runloop").value(), "the-right-key");

        QVERIFY(app.click("forgetCredentials"));
        EVENTUALLY(app.sees("providerProblem"));
        QVERIFY(storedKeys().value().isEmpty());
    }

    void closeClosesWhileTheCaretIsInAField()
    {
        const WebServer service;
        const ScopedVariable address("RUNLOOP_BASE_URL", service.url(""));
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("showProviders") && app.clickRow("providerList", "runloop"));
        QVERIFY(app.fillIn("credential1", "half-a-key") && app.click("formConfirm"));
        EVENTUALLY(!app.sees("providerList"));
        QVERIFY(service.requests().isEmpty());
    }

    void aStoppedTestPutsTheEarlierCredentialsBack()
    {
        WebServer service;
        const ScopedVariable address("RUNLOOP_BASE_URL", service.url(""));
        const Scratch scratch;
        const CloudAccount &account = *cloudAccountOf("runloop");
        QVERIFY(saveCredentials(account, {"the-right-key"}, {}));
        service.trickle("/v1/devboxes");

        std::stop_source stop;
        QFuture<void> trial =
            QtConcurrent::run([&] { std::ignore = saveIfAccepted(account, {"an-untested-key"}, stop.get_token()); });
        const bool wasAsked = QTest::qWaitFor([&service] { return !service.requests().isEmpty(); }, PatienceMs);
        stop.request_stop();
        trial.waitForFinished();
        QVERIFY(wasAsked);
        QCOMPARE(readStoredKey("sandbox-runloop").value(), "the-right-key");
    }

    void whatAProviderCannotDoIsGreyedOutWithTheReason()
    {
        const WebServer service;
        const ScopedVariable address("BEDROCK_AGENTCORE_DP_ENDPOINT", service.url(""));
        const ScopedVariable id("AWS_ACCESS_KEY_ID", "an-id");
        const ScopedVariable secret("AWS_SECRET_ACCESS_KEY", "a-dummy-secret");
        WindowDriver app;
        app.scratch.configure("models.default = 'openai:scripted'\nsandboxes.default = 'agentcore'\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox"));
        EVENTUALLY_CONTAINS(app.textOf("providerSummary"), "bills your account");
        QVERIFY(!app.find("snapshot")->isEnabled());
        VERIFY_CONTAINS(app.find("snapshot")->toolTip(), "AgentCore has no snapshots.");
        QCOMPARE(app.textOf("networkMode"), "Open");
        QVERIFY(service.requests().isEmpty());
    }
};

GATEHOUSE_TEST(SandboxProvidersTest)

} // namespace gatehouse::test

#include "SandboxProvidersTest.moc"
